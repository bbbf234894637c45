"""For a game whose players keep documents, or bring deck lists and card lists as files."""

from bodoge.effects.aliases import fold
from bodoge.engine import SaveError
from bodoge.engine.seal import seal, unseal
from bodoge.packs import starter_pack
from bodoge.packs.card_lists import CardList, Rows
from bodoge.packs.model.cells import read_id, read_whole
from bodoge.packs.model.columns import headers_of
from bodoge.packs.model.problems import Findings, quoted
from bodoge.packs.model.source import Cells, Sheet
from bodoge.packs.ownership import own_rows
from bodoge.packs.reading.decoding import decode, presumed
from bodoge.packs.reading.markup import scan_xml
from bodoge.ui.tools import Tool, ToolError, Upload, Visit

__all__ = [
    "CardList",
    "Cells",
    "Findings",
    "Rows",
    "SaveError",
    "Sheet",
    "Tool",
    "ToolError",
    "Upload",
    "Visit",
    "decode",
    "fold",
    "headers_of",
    "own_rows",
    "presumed",
    "quoted",
    "read_id",
    "read_whole",
    "scan_xml",
    "seal",
    "starter_pack",
    "unseal",
]

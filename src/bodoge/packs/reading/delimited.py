"""CSV and TSV files."""

import csv
import io
import re
from collections.abc import Container
from itertools import islice

from bodoge.effects.aliases import fold
from bodoge.packs.model.limits import MB, MOST_TABLE_BYTES
from bodoge.packs.model.problems import Place, refusal
from bodoge.packs.model.source import Grid
from bodoge.packs.reading.decoding import Texts
from bodoge.packs.reading.grids import Grids
from bodoge.packs.reading.headings import MOST_TITLE_ROWS

# A spreadsheet would take these for a formula or a date. An apostrophe before one keeps it text.
_ACTIVE = re.compile(r"'*(?!-[0-9]+\Z)(?:[-=+@＝＋－＠]|[0-9]{1,2}[-/][0-9]{1,2}\Z)")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_CURLY_FIELD = re.compile(r"(?:^|(?<=[,;\t]))“([^\n]*?)”(?=[,;\t]|$)", re.MULTILINE)


def guard(text: str) -> str:
    return f"'{text}" if _ACTIVE.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _ACTIVE.match(text) else text


def read_delimited(name: str, texts: Texts, headings: Container[str]) -> Grid:
    """The separator is the one that shows the most `headings`, which are given folded."""
    data = texts.files[name]
    if len(data) > MOST_TABLE_BYTES:
        raise refusal(Place(name), "limit.bytes", most=MOST_TABLE_BYTES // MB)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise refusal(Place(name), "file.renamed")
    text = _FENCE.sub("", texts.text(name))
    top = list(islice(filter(str.strip, io.StringIO(text)), MOST_TITLE_ROWS))
    separator = max(",;\t", key=lambda sign: _headings_shown(top, sign, headings))
    grid = _split(name, text, separator)
    if '"' not in text and _CURLY_FIELD.search(text):
        # A word processor curled the quotes round cells, if straightening them mends the rows.
        straight = _split(name, _CURLY_FIELD.sub(_straightened, text), separator)
        return min(grid, straight, key=_width)
    return grid


def _headings_shown(lines: list[str], separator: str, headings: Container[str]) -> int:
    rows = (line[:10_000].split(separator) for line in lines)
    return max((sum(fold(cell) in headings for cell in row) for row in rows), default=0)


def _split(name: str, text: str, separator: str) -> Grid:
    grids = Grids(name)
    grid = grids.start(name)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    row = 0
    try:
        for row, cells in enumerate(reader, 1):
            grids.spend(not any(cells))
            for column, cell in enumerate(cells):
                if cell:
                    grids.put(row, column, unguard(cell))
    except csv.Error:
        raise refusal(Place(name, row + 1), "file.quote") from None
    return grid


def _straightened(field: re.Match[str]) -> str:
    return '"' + re.sub("[“”]{1,2}", '""', field[1]) + '"'


def _width(grid: Grid) -> int:
    return max(map(max, grid.rows.values()), default=0)

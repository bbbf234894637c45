"""Packs: a game's cards as tables, one row a card."""

from bodoge.packs.model.columns import Column, Keyword, Named, Row
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.problems import PackError, Problem
from bodoge.packs.model.schema import Schema, Tables
from bodoge.packs.opening import open_pack, starter_pack, stored_pack

__all__ = [
    "Column",
    "Keyword",
    "Named",
    "Pack",
    "PackError",
    "Problem",
    "Row",
    "Schema",
    "Tables",
    "open_pack",
    "starter_pack",
    "stored_pack",
]

"""Packs: a game's cards as tables, one row a card."""

from bodoge.packs.columns import Column, Named, Row
from bodoge.packs.opening import open_pack, starter_pack, stored_pack
from bodoge.packs.pack import Pack
from bodoge.packs.problems import PackError, Problem
from bodoge.packs.schema import Schema, Tables

__all__ = [
    "Column",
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

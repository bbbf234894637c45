"""A pack before it is understood: cells of text. This is the form that saves hold."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from bodoge.engine import Record
from bodoge.language import Text
from bodoge.packs.model.problems import Place

FORMAT = 1

Cells = dict[str, str]  # By column; empty cells are left out.


class About(Record):
    """What a pack says of itself, besides its name."""

    author: str = ""
    version: str = ""
    description: Text = Text()


class Source(Record, omit_defaults=True):
    """A whole pack. One that extended another is stored with its parent's rows merged in."""

    game: str
    name: Text
    format: int
    tables: dict[str, list[Cells]]
    pictures: dict[str, bytes]
    about: About | None = None


def about_or_none(author: str, version: str, description: Text) -> About | None:
    """So that a pack that says nothing keeps its digest."""
    return About(author, version, description) if author or version or description else None


def rows_of(source: Source) -> dict[str, tuple[str, Cells]]:
    """Each row with its table, by id."""
    return {cells["id"]: (table, cells) for table, rows in source.tables.items() for cells in rows}


class Grid(NamedTuple):
    """A file or a sheet as it lies: the text of its cells, by row number and column index."""

    name: str
    rows: dict[int, dict[int, str]]


class Spoilt(str):
    """A cell that a spreadsheet no longer holds as it was typed. `key` names the problem."""

    key: str

    @classmethod
    def by(cls, key: str, shown: str) -> "Spoilt":
        cell = cls(shown)
        cell.key = key
        return cell


class Sheet(NamedTuple):
    """One table's rows. `headings` has each column that the file had, as it was spelt there."""

    file: str
    rows: list[tuple[Place, Cells]]
    headings: Mapping[str, str] = MappingProxyType({})


def sheets_of(source: Source, prefix: str = "") -> dict[str, Sheet]:
    """The tables, numbered as an export would number them."""
    return {
        table: Sheet(
            prefix + table, [(Place(prefix + table, n), cells) for n, cells in enumerate(rows, 2)]
        )
        for table, rows in source.tables.items()
    }

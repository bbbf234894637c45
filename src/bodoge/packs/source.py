"""A pack before it is understood: cells of text. This is the form that saves hold."""

from typing import NamedTuple

from bodoge.engine import Record
from bodoge.language import Text

FORMAT = 1

Cells = dict[str, str]  # By column; empty cells are left out.


class Source(Record):
    """A whole pack. One that extended another is stored with its parent's rows merged in."""

    game: str
    name: Text
    format: int
    tables: dict[str, list[Cells]]
    pictures: dict[str, bytes]


class Sheet(NamedTuple):
    """One table as it was read, with each row's number for messages."""

    file: str
    rows: list[tuple[int, Cells]]

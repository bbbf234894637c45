"""What a game's ``screen/printed.py`` says of the things to cut out."""

from typing import Any, NamedTuple


class Shape(NamedTuple):
    """In millimetres, as it lies on an upright page."""

    width: float
    height: float
    round: bool = False
    sideways: bool = False
    scale: float = 1
    """How much larger than on a screen it is drawn, if its text leaves the room."""


CARD = Shape(63, 88, scale=1.1)
LARGE_CARD = Shape(94.5, 132, scale=1.1)
TILE = Shape(47, 47)
CHIP = Shape(44, 44, round=True, scale=0.9)
TOKEN = Shape(21, 21, round=True)
HALF_PAGE = Shape(189, 132)
PAGE = Shape(189, 264, scale=1.1)  # The most that A4 and Letter both have room for.
WIDE_PAGE = Shape(189, 264, sideways=True)


class Back(NamedTuple):
    """It must tell no more than the deck or stack that a piece lies in."""

    label: str = ""
    icon: str = "cards"
    hue: str = ""


class Piece(NamedTuple):
    """The row `id` as its face, or whatever a `macro` of the game's printed.html draws."""

    id: str = ""
    back: Back | None = None
    copies: int = 1
    shape: Shape = CARD
    note: str = ""
    """A line at its foot, for what a screen knows and a real table must be told."""
    macro: str = ""
    """It is given the faces, the row if there is one, and `args`."""
    args: tuple[Any, ...] = ()
    rows: tuple[str, ...] = ()
    """The other rows that are drawn on it."""
    name: str = ""
    """Of a piece that is no row."""
    hue: str = ""
    """Of a round piece's rim."""

    pile: str = ""
    """The deck that it starts in, if that is not all which have its back."""

    @property
    def is_board(self) -> bool:
        return self.shape.width == PAGE.width

    @property
    def shows(self) -> set[str]:
        return {self.id, *self.rows} - {""}

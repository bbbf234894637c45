"""For a game's ``screen/printed.py``."""

from bodoge.printing.pieces import (
    CARD,
    CHIP,
    HALF_PAGE,
    LARGE_CARD,
    PAGE,
    TILE,
    TOKEN,
    WIDE_PAGE,
    Back,
    Piece,
)

__all__ = [
    "CARD",
    "CHIP",
    "HALF_PAGE",
    "LARGE_CARD",
    "PAGE",
    "TILE",
    "TOKEN",
    "WIDE_PAGE",
    "Back",
    "Piece",
]

"""The board is board.html; the frame's defaults do the rest."""

from bodoge.kit import Screen

SCREEN = Screen()

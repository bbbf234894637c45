"""Lays out a game's `Ending` for the sheet that all games share."""

from collections.abc import Sequence
from typing import NamedTuple

from bodoge.ui.board import Board
from bodoge.ui.cues import ORDINARY
from bodoge.ui.endings import Ending, Moment
from bodoge.ui.screen import Screen
from bodoge.ui.telling import brief

MOMENTS = 3
WIDTH, HEIGHT = 280, 96  # Of the curve.
PIN = 24  # The room that a moment's number takes on it.
_GOOD = {"good": True, "bad": False}


class EndSheet(NamedTuple):
    ending: Ending
    best: list[int | None]
    """For each figure, the value that is crowned."""
    points: list[tuple[int, int]]
    pins: dict[int, tuple[int, int]]
    """Where each moment that is on the curve is marked, by its place among the moments."""


def end_sheet(board: Board, screen: Screen) -> EndSheet:
    ending = screen.ending(board)
    moments = ending.moments or _heaviest(board, screen)
    ending = ending._replace(moments=sorted(moments[:MOMENTS], key=lambda moment: moment.entry))
    best = [
        _best([player.values[column] for player in ending.players]) if figure.honour else None
        for column, figure in enumerate(ending.figures)
    ]
    points = _points(ending.curve)
    return EndSheet(ending, best, points, pins_of(ending.moments, points))


def pins_of(
    moments: Sequence[Moment], points: Sequence[tuple[int, int]]
) -> dict[int, tuple[int, int]]:
    """Moments that fall close together stand side by side, in their order."""
    marked = [(at, each.point) for at, each in enumerate(moments) if each.point is not None]
    pins, right = {}, WIDTH
    while marked and points:
        at, point = marked.pop()
        x, y = points[min(point, len(points) - 1)]
        x = min(max(x, PIN * len(marked)), right)
        pins[at], right = (x, y), x - PIN
    return pins


def _heaviest(board: Board, screen: Screen) -> list[Moment]:
    """Of equals, the latest."""
    told = [(e, screen.cue(board, e)) for e in board.log if e["key"] not in screen.headings]
    told.sort(key=lambda each: (each[1].weight, each[0]["number"]), reverse=True)
    return [
        Moment(entry["number"], brief(board, entry, cue), good=_GOOD.get(cue.tone))
        for entry, cue in told[:MOMENTS]
        if cue.weight >= ORDINARY
    ]


def _best(values: Sequence[int | str]) -> int | None:
    """There is no honour in a value that everyone has."""
    numbers = {value for value in values if isinstance(value, int)}
    return max(numbers) if len(numbers) > 1 else None


def _points(curve: Sequence[float]) -> list[tuple[int, int]]:
    if len(curve) < 2:
        return []
    low, high = min(0, *curve), max(0, *curve)
    return [
        (WIDTH * at // (len(curve) - 1), round(HEIGHT * (high - value) / (high - low or 1)))
        for at, value in enumerate(curve)
    ]

"""A seat's true chance of winning: a logistic model of its game, fitted to quick bots' play.

A game's `evaluate` is made to rank a choice's outcomes. It may be far off as odds, but it counts
what odds leave out, such as the cells that a lost run brings home.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import exp, log
from typing import Any, NamedTuple

from bodoge.engine import GameInfo, Table

WEIGHTS = "weights.toml"
_SUREST = 0.999


class Outlook(NamedTuple):
    """Moves are ranked by their worth, and people are told the chance."""

    worth: float
    chance: float


def outlook(game: GameInfo, table: Table[Any, Any], seat: int) -> Outlook:
    """At a table that is still in play. A game with no weights is taken at its `evaluate`."""
    judged = worth(game, table, seat)
    if not (weights := _weights(game)):
        return Outlook(judged, judged)
    if isinstance(found := features(game, table, seat, judged), bool):
        return Outlook(judged, float(found))
    odds = sum([weights.get(name, 0) * value for name, value in found.items()])
    chance = 1 / (1 + exp(-max(-30, min(30, odds))))
    return Outlook(chance if _ranks_moves(game) else judged, chance)


def ranking(game: GameInfo, table: Table[Any, Any], seat: int) -> Outlook:
    """A quicker `outlook` for a bot that tells nobody its chance: only the worth is true."""
    if _ranks_moves(game):
        return outlook(game, table, seat)
    judged = worth(game, table, seat)
    return Outlook(judged, judged)


def worth(game: GameInfo, table: Table[Any, Any], seat: int) -> float:
    return min(1.0, max(0.0, float(game.part("quick").evaluate(table, seat))))


def features(
    game: GameInfo, table: Table[Any, Any], seat: int, judged: float
) -> dict[str, float] | bool:
    """The game's own, each twice, since most count for more or less as the end draws near.

    Where the result is settled though play goes on, it is whether the seat wins.
    """
    part = game.part("features")
    if isinstance(own := part.features(table, seat), bool):
        return own
    guess = min(_SUREST, max(1 - _SUREST, judged))
    found = {"constant": 1.0, "evaluate": log(guess / (1 - guess)), **own}
    late = min(1.0, part.lateness(table))
    return found | {f"{name}, late": late * value for name, value in found.items()}


def merits(game: GameInfo, table: Table[Any, Any], seat: int) -> Mapping[str, float]:
    """What is plainly good for the seat, each with a message. A difference of 1 is worth a word."""
    own = getattr(game.part("features"), "merits", None) if game.has("features") else None
    return own(table, seat) if own else {}


@cache
def _ranks_moves(game: GameInfo) -> bool:
    return bool(_weights(game)) and getattr(game.part("features"), "RANKS_MOVES", False)


@cache
def _weights(game: GameInfo) -> Mapping[str, float]:
    file = files(game.package) / WEIGHTS
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}

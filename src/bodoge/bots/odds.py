"""A seat's true chance of winning: a logistic model of its game, fitted to quick bots' play.

A game's `evaluate` is made to rank a choice's outcomes, so it may be far off as odds.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import exp, log
from typing import Any

from bodoge.engine import GameInfo, Table

WEIGHTS = "weights.toml"
_SUREST = 0.999


def chance(game: GameInfo, table: Table[Any, Any], seat: int) -> float:
    """At a table that is still in play. A game with no weights is taken at its `evaluate`."""
    if not (weights := _weights(game)):
        return judged(game, table, seat)
    found = features(game, table, seat).items()
    odds = sum(weights.get(name, 0) * value for name, value in found)
    return 1 / (1 + exp(-max(-30, min(30, odds))))


def judged(game: GameInfo, table: Table[Any, Any], seat: int) -> float:
    return min(1.0, max(0.0, float(game.part("quick").evaluate(table, seat))))


def features(game: GameInfo, table: Table[Any, Any], seat: int) -> dict[str, float]:
    """The game's own, each twice, since most count for more or less as the end draws near."""
    part = game.part("features")
    guess = min(_SUREST, max(1 - _SUREST, judged(game, table, seat)))
    found = {"constant": 1.0, "evaluate": log(guess / (1 - guess)), **part.features(table, seat)}
    late = min(1.0, part.lateness(table))
    return found | {f"{name}, late": late * value for name, value in found.items()}


@cache
def _weights(game: GameInfo) -> Mapping[str, float]:
    file = files(game.package) / WEIGHTS
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}

"""Bots by the name that a command line gives: one of ours, or ``module:Class``."""

import sys
from importlib import import_module
from inspect import signature
from pathlib import Path
from random import Random
from typing import Any

from bodoge.bots import bot, named
from bodoge.bots.simple import Bot
from bodoge.engine import Match, Option, SetupError


class Guest:
    """Someone else's bot. It is handed a sample, so it cannot see a secret or spoil the match."""

    def __init__(self, kind: Any, seed: int, arguments: dict[str, Any]) -> None:
        self._random = Random(seed)
        if "seed" in signature(kind).parameters:
            arguments = {"seed": self._random.getrandbits(32)} | arguments
        try:
            self._bot = kind(**arguments)
        except Exception as error:
            raise SetupError(f"The bot {kind.__name__} cannot be made: {error}.") from error

    def choose(self, match: Match) -> Option:
        move: Option = self._bot.choose(match.sample(self._random.getrandbits(63)))
        return move


def player(name: str, seed: int, simulations: int | None = None) -> Bot:
    """This may import any module, so `name` must never come from a request."""
    bare, arguments = named(name)
    if ":" in bare:
        return Guest(_find(bare), seed, arguments)
    if name == "search" and simulations is not None:
        return bot(name, seed, simulations=simulations)
    return bot(name, seed)


def _find(name: str) -> Any:
    module, _, attribute = name.partition(":")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        kind = getattr(import_module(module), attribute)
    except Exception as error:  # Importing runs the module, which may raise anything.
        raise SetupError(f"The bot {name!r} cannot be loaded: {error}.") from error
    if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
        raise SetupError(f"The bot {name!r} must be a class with a method choose(match).")
    return kind

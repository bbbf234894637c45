"""Players that are programs. None reads what its seat may not know."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import DecodeError, json

from bodoge.bots.search import SearchBot
from bodoge.bots.simple import Bot, CarelessBot, QuickBot, RandomBot
from bodoge.engine import SetupError
from bodoge.engine.settings import unknown

_BOTS: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "quick": QuickBot,
    "search": SearchBot,
    "easy": CarelessBot,
    "normal": partial(SearchBot, simulations=24),
    "hard": partial(SearchBot, seconds=1.0),
}

TABLE_BOTS = tuple(_BOTS)
LEVELS = ("easy", "normal", "hard")  # Those that people are offered.


def bot(
    name: str,
    seed: int | None = None,
    *,
    simulations: int | None = None,
    seconds: float | None = None,
) -> Bot:
    """A bot by name. With a seed, it makes the same choices on every run, unless it is timed.

    `simulations` and `seconds` limit the thought that "search" gives each decision. They may also
    be written in its name: ``search:simulations=200``.
    """
    name, given = named(name) if isinstance(name, str) else (name, {})
    if not isinstance(name, str) or name not in _BOTS:
        raise SetupError(unknown("bot", name, list(_BOTS)))
    simulations, seconds = given.pop("simulations", simulations), given.pop("seconds", seconds)
    for argument in given:
        raise SetupError(unknown("bot argument", argument, ["simulations", "seconds"]))
    if name == "search":
        return SearchBot(seed, simulations, seconds)
    if simulations is not None or seconds is not None:
        raise SetupError(f"Only the bot 'search' takes simulations or seconds, not {name!r}.")
    return _BOTS[name](seed)


def named(text: str) -> tuple[str, dict[str, Any]]:
    """A name without its arguments, and those: each is ``:key=value``, a number if it can be."""
    if ":" not in text:
        return text, {}
    name, *parts = re.split(r":(\w+)=", text)
    arguments: dict[str, Any] = dict(zip(parts[::2], parts[1::2], strict=True))
    for key, value in arguments.items():
        with suppress(DecodeError):
            arguments[key] = json.decode(value, type=int | float | bool)
    return name, arguments

"""Players that are programs. None reads what its seat may not know."""

from collections.abc import Callable
from typing import Any

from bodoge.bots.simple import Bot, QuickBot, RandomBot
from bodoge.engine import SetupError
from bodoge.engine.settings import unknown

_BOTS: dict[str, Callable[..., Bot]] = {"random": RandomBot, "quick": QuickBot}

TABLE_BOTS = tuple(_BOTS)


def bot(name: str, seed: int | None = None, **budget: Any) -> Bot:
    """A bot by name. With a seed, it makes the same choices on every run."""
    if name not in _BOTS:
        raise SetupError(unknown("bot", name, list(_BOTS)))
    return _BOTS[name](seed, **budget)

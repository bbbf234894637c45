"""Players that are programs. None reads what its seat may not know."""

from collections.abc import Callable
from functools import partial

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

    `simulations` and `seconds` limit the thought that "search" gives each decision.
    """
    if not isinstance(name, str) or name not in _BOTS:
        raise SetupError(unknown("bot", name, list(_BOTS)))
    if name == "search":
        return SearchBot(seed, simulations, seconds)
    if simulations is not None or seconds is not None:
        raise SetupError(f"Only the bot 'search' takes simulations or seconds, not {name!r}.")
    return _BOTS[name](seed)

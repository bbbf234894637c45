"""In a playout, talents are worked out once for as long as cards only change piles.

Most of a conflict is such a time: passing, drawing, stacking and discarding. The rules call `drop`
before they change anything else, and nothing is kept from then until the next watch. The memo has
talents by the character's serial, and the quick bot's surveys by seat and step.
"""

from bodoge.games.buffy.position.play import power_of
from bodoge.games.buffy.state import Game

_HOOKS = ("give", "set_talent", "cap_talent", "make", "allow item limit", "forbid use abilities")


def keep(table: Game) -> None:
    """Starts a memo, unless a talent or an item limit may depend on how many cards a pile has."""
    if table.content.counts_cards or table.state.manual:
        sources = (each for hook in _HOOKS for each in table.state.sources.get(hook, ()))
        if any(power_of(table, source).counts_cards for source in sources):
            return
    table.memo = {}


def drop(table: Game) -> None:
    table.memo = None

"""In a playout, talents are worked out once for as long as cards only change piles.

Most of a conflict is such a time: passing, drawing, stacking and discarding. The rules call `drop`
before they change anything else, and nothing is kept from then until the next watch.
"""

from bodoge.games.buffy.position.play import power_of
from bodoge.games.buffy.state import Game

_HOOKS = ("give", "set_talent", "cap_talent", "make", "allow item limit", "forbid use abilities")


def keep(table: Game) -> None:
    """Starts a memo, unless a talent or an item limit may depend on how many cards a pile has."""
    for hook in _HOOKS if table.content.counts_cards or table.state.manual else ():
        for source in table.state.sources.get(hook, ()):
            if power_of(table, source).counts_cards:
                return
    table.memo = {}


def drop(table: Game) -> None:
    table.memo = None

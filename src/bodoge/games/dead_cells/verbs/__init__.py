"""The words that this game's effects may use. Importing a module registers its terms.

Where two patterns fit, the earlier wins, so the general terms come last.
"""

from bodoge.games.dead_cells.verbs import (
    aliases,
    campaign,
    cards,
    checks,
    combat,
    curses,
    encounters,
    enemies,
    items,
    measures,
    selectors,
    standing,
)
from bodoge.games.dead_cells.verbs.manual import DeadCellsControls
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import add_counters, add_general_terms, add_tokens

add_counters(VOCABULARY)
add_tokens(VOCABULARY, "targets", selectors.bearers)
add_general_terms(VOCABULARY)
DeadCellsControls(VOCABULARY)

__all__ = [
    "VOCABULARY",
    "aliases",
    "campaign",
    "cards",
    "checks",
    "combat",
    "curses",
    "encounters",
    "enemies",
    "items",
    "measures",
    "selectors",
    "standing",
]

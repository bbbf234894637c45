"""The words of this game's effects. Importing each module registers its terms.

Where two patterns fit, the earlier wins, so `cards` comes first and the shared terms last.
"""

from bodoge.games.buffy.verbs import (
    cards,
    characters,
    conditions,
    conflicts,
    fetching,
    filters,
    holdings,
    limits,
    players,
    selectors,
    standing,
    words,
)
from bodoge.games.buffy.verbs.controls import ManualControls
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import add_alternatives, add_counters, add_general_terms, add_tokens

for sort in ("kind", "cards", "place"):
    add_alternatives(VOCABULARY, sort)
add_counters(VOCABULARY)
add_tokens(VOCABULARY, "who", selectors.bearers)
add_general_terms(VOCABULARY)
ManualControls(VOCABULARY)

__all__ = [
    "VOCABULARY",
    "cards",
    "characters",
    "conditions",
    "conflicts",
    "fetching",
    "filters",
    "holdings",
    "limits",
    "players",
    "selectors",
    "standing",
    "words",
]

"""The words of Leviath's effects. Importing each module registers its terms.

Where two patterns fit the earlier wins, so the general terms come last.
"""

from bodoge.games.leviath.verbs import (
    aliases,
    cards,
    humans,
    kaiju,
    pieces,
    places,
    questions,
    standing,
    words,
)
from bodoge.games.leviath.verbs.manual import LeviathControls
from bodoge.games.leviath.vocabulary import VOCABULARY
from bodoge.kit import add_counters, add_general_terms, add_tokens

add_counters(VOCABULARY)
add_tokens(VOCABULARY, "side", words.bearers)
add_general_terms(VOCABULARY)
LeviathControls(VOCABULARY)

__all__ = [
    "VOCABULARY",
    "aliases",
    "cards",
    "humans",
    "kaiju",
    "pieces",
    "places",
    "questions",
    "standing",
]

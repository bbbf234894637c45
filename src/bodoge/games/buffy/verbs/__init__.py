"""The words of this game's effects. Importing each module registers its terms."""

from bodoge.games.buffy.verbs import (
    cards,
    characters,
    conditions,
    conflicts,
    selectors,
    standing,
    words,
)
from bodoge.games.buffy.vocabulary import VOCABULARY

__all__ = [
    "VOCABULARY",
    "cards",
    "characters",
    "conditions",
    "conflicts",
    "selectors",
    "standing",
    "words",
]

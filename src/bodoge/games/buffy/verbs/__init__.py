"""The words of this game's effects. Importing each module registers its terms."""

from bodoge.games.buffy.verbs import (  # noqa: F401
    cards,
    characters,
    conditions,
    conflicts,
    selectors,
    standing,
)
from bodoge.games.buffy.verbs.words import VOCABULARY

__all__ = ["VOCABULARY"]

"""The words that this game's effects may use."""

from bodoge.games.too_many_bones.verbs import adventure, aliases, dice, fighting, selectors
from bodoge.games.too_many_bones.verbs.words import VOCABULARY

__all__ = ["VOCABULARY", "adventure", "aliases", "dice", "fighting", "selectors"]

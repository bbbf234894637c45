"""The words of Leviath's effects. Importing each side's module registers its verbs."""

from bodoge.games.leviath.verbs import humans, kaiju
from bodoge.games.leviath.verbs.words import VOCABULARY

__all__ = ["VOCABULARY", "humans", "kaiju"]

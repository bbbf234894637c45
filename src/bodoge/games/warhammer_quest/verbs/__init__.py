"""The words of effects. Importing each module registers its own."""

from bodoge.games.warhammer_quest.verbs import conditions, enemies, heroes, quest, rolls
from bodoge.games.warhammer_quest.verbs.words import VOCABULARY

__all__ = ["VOCABULARY", "conditions", "enemies", "heroes", "quest", "rolls"]

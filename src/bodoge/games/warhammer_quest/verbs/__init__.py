"""The words of effects. Importing each module registers its own."""

from bodoge.games.warhammer_quest.verbs import (
    aliases,
    amounts,
    belongings,
    conditions,
    enemies,
    groups,
    heroes,
    quest,
    rolls,
    selectors,
    spawning,
    standing,
)
from bodoge.games.warhammer_quest.verbs.manual import QuestControls
from bodoge.games.warhammer_quest.words import VOCABULARY
from bodoge.kit import add_counters, add_general_terms, add_tokens

add_counters(VOCABULARY)
add_tokens(VOCABULARY, "heroes", selectors.heroes_to_mark)
add_tokens(VOCABULARY, "enemies", selectors.enemies_to_mark)
add_general_terms(VOCABULARY)
QuestControls(VOCABULARY)

__all__ = [
    "VOCABULARY",
    "aliases",
    "amounts",
    "belongings",
    "conditions",
    "enemies",
    "groups",
    "heroes",
    "quest",
    "rolls",
    "spawning",
    "standing",
]

"""The pack's tables and the words of its effects."""

from bodoge.games.warhammer_quest import cards
from bodoge.games.warhammer_quest.checks import checked_content
from bodoge.games.warhammer_quest.content import Content
from bodoge.games.warhammer_quest.verbs import VOCABULARY
from bodoge.kit import Keyword, Schema

SCHEMA = Schema(
    {
        "dice": cards.Face,
        "heroes": cards.HeroCard,
        "actions": cards.Action,
        "traits": cards.Trait,
        "enemies": cards.EnemyCard,
        "locations": cards.Location,
        "dungeon": cards.DungeonCard,
        "gear": cards.Gear,
        "quests": cards.Quest,
        "twists": cards.Twist,
        "levels": cards.HouseRule,
        "keywords": Keyword,
    },
    VOCABULARY,
    checked_content,
    Content,
)

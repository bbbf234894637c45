"""What a pack for this game is."""

from bodoge.games.too_many_bones import cards
from bodoge.games.too_many_bones.checks import checked_content
from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.verbs import VOCABULARY
from bodoge.kit import Keyword, Schema

SCHEMA = Schema(
    {
        "gearlocs": cards.Hero,
        "skills": cards.SkillDie,
        "plans": cards.Plan,
        "types": cards.BaddieType,
        "baddies": cards.BaddieChip,
        "encounters": cards.Encounter,
        "choices": cards.Choice,
        "persistents": cards.Persistent,
        "loot": cards.Loot,
        "dice": cards.PlainDie,
        "tracks": cards.Track,
        "keywords": Keyword,
    },
    VOCABULARY,
    checked_content,
    Content,
)

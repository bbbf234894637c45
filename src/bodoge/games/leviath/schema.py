"""The pack's tables and the words of its effects."""

from bodoge.games.leviath import cards
from bodoge.games.leviath.checks import checked_content
from bodoge.games.leviath.content import Content
from bodoge.games.leviath.verbs import VOCABULARY
from bodoge.kit import Keyword, Schema

SCHEMA = Schema(
    {
        "sea": cards.Sea,
        "land": cards.Land,
        "actions": cards.Action,
        "awakenings": cards.Awakening,
        "evolutions": cards.Evolution,
        "maps": cards.Map,
        "keywords": Keyword,
    },
    VOCABULARY,
    checked_content,
    Content,
)

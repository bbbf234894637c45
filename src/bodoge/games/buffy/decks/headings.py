"""The lines of a deck list that name no card: headings, with or without a count."""

import re
from functools import cache

from bodoge.games.buffy import GAME
from bodoge.games.buffy.cards import CARD_TYPES
from bodoge.games.buffy.content import SIDE_OF
from bodoge.kit.tools import fold

_PILES = "resource|main|total|part|リソース|メイン|合計|計|パート"
_FILLERS = "cards?|decks?|piles?|list|and|s|カード|デッキ|リスト|の山|山札|枚|種類?"
_ASIDE = re.compile(
    "[0-9]*(?:side(?:board|deck)?|sb|maybe(?:board)?|considering|サイド(?:ボード|デッキ)?|予備|候補)"
    "[0-9]*(?:cards?|枚)?"
)
_IN_RESOURCES = ("character", "action", "skill", "item", "event", "episode")


def is_heading(line: str) -> bool:
    """``Actions: 22``, ``Challenge Deck``, ``【エッセンス】``"""
    words = re.sub("[0-9]", "", fold(line))
    return bool(words and _headings().fullmatch(words)) or is_aside(line)


def is_aside(heading: str) -> bool:
    """Whether the cards under it are no part of the deck."""
    return bool(_ASIDE.fullmatch(fold(heading)))


def heads_resources(heading: str) -> bool:
    """Whether it names a type of card that a sideboard's own subheading might."""
    return any(word in fold(heading) for kind in _IN_RESOURCES for word in _names(f"type.{kind}"))


def _names(key: str) -> list[str]:
    return [fold(name) for name in GAME.messages.texts[key]]


@cache
def _headings() -> re.Pattern[str]:
    keys = [*(f"type.{kind}" for kind in CARD_TYPES), "side.good", "side.evil"]
    names = [name for key in keys for name in _names(key)]
    # Only in the plural, since "2 Evil Minion" is likelier a card that the pack lacks.
    names += ["{}e?s|{}".format(*_names(f"attribute.{each}")) for each in SIDE_OF]
    return re.compile(f"(?!s$)(?:{'|'.join(names)}|{_PILES}|{_FILLERS}){{1,6}}")

"""The lines of a deck list that name no card: headings, with or without a count."""

import re
from functools import cache

from bodoge.games.buffy import GAME
from bodoge.games.buffy.cards import CARD_TYPES
from bodoge.games.buffy.content import SIDE_OF
from bodoge.kit.tools import fold

_PILES = "resource|main|library|draw|starting|total|part|リソース|メイン|合計|計|パート"
_FILLERS = "cards?|decks?|piles?|stacks?|list|and|s|es|カード|デッキ|リスト|の山|山札|枚|種類?"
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
    keys = [f"type.{kind}" for kind in CARD_TYPES] + [f"attribute.{each}" for each in SIDE_OF]
    names = [name for key in (*keys, "side.good", "side.evil") for name in _names(key)]
    words = sorted([*names, *_PILES.split("|"), *_FILLERS.split("|")], key=len, reverse=True)
    return re.compile(f"(?!e?s$)(?:{'|'.join(words)}){{1,6}}")

"""Cards' names as players write them: in either language, with a level, a part or talents."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import chain, pairwise
from typing import NamedTuple

from bodoge.games.buffy import GAME
from bodoge.games.buffy.content import Content, Facts
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Language, per_pack
from bodoge.kit.tools import fold, read_id

_LEVEL = re.compile(r"(?:(?<![a-z])(?:level|lvl|lv|l)|レベル)\.?\s*([0-9]{1,2})(?![0-9])")
_PART = re.compile(r"(?:(?<![a-z])(?:part|pt)|パート)\.?\s*(1|2|ii|i)(?![a-z0-9])")
_ESSENCE = re.compile(r"(?<![a-z])essences?(?![a-z])|エッセンス")
_SLASHED = re.compile(r"([0-9]{1,2})/([0-9]{1,2})/([0-9]{1,2})/([0-9]{1,2})")
_LABELLED = re.compile(r"(?<![a-z])(bk|sm|we|ch)\s*:?\s*([0-9]{1,2})")
_ACCENTS = re.compile("[\u0300-\u036f]")
_LABELS = ("bk", "sm", "we", "ch")


class Name(NamedTuple):
    """A written name, taken apart."""

    base: str
    level: int
    part: int
    essence: bool
    talents: dict[int, int]


def cards_called(content: Content, written: str, heading: str = "") -> list[Facts]:
    """The cards that a name may mean, under that heading. An id means just its own card."""
    name = _under(heading, written)
    fitting = _fitting(_by_name(content).get(name.base, []), name)
    if len(fitting) != 1 and written in content.cards:
        return [content.cards[written]]
    return fitting


def has_name(card: Facts, written: str) -> bool:
    return any(taken_apart(name).base == taken_apart(written).base for name in card.row.name)


def cards_named(content: Content, written: str) -> list[Facts]:
    """At any level or part."""
    return _by_name(content).get(taken_apart(written).base, [])


def is_name(content: Content, written: str) -> bool:
    return bool(cards_named(content, written)) or written in content.cards


def of_set(cards: Iterable[Facts], written: str) -> list[Facts]:
    return [card for card in cards if card.row.set and fold(card.row.set) == fold(written)]


def nearest_name(content: Content, written: str, heading: str = "") -> str:
    name = _under(heading, written)
    # Comparing names is slow, so only those that share the most pairs of letters are compared.
    index = _by_pair(content)
    alike = Counter(chain.from_iterable(index.get(pair, ()) for pair in _pairs(name.base)))
    for close in get_close_matches(name.base, [base for base, _ in alike.most_common(100)], 1, 0.6):
        like = _by_name(content)[close]
        staged = [c for c in like if name.base.endswith(str(c.level or c.part or "-"))]
        card = (staged or _fitting(like, name) or like)[0]
        lang: Language = "en" if taken_apart(card.row.name("en")).base == close else "ja"
        return lone_name(card, lang)
    return ""


def name_of(card: Facts, lang: Language) -> str:
    name = " ".join(card.row.name(lang).split())
    own = taken_apart(name)
    if card.level and not own.level:
        return GAME.messages.say(lang, "deck.list.level", {"name": name, "n": card.level})
    if card.part and not own.part:
        return GAME.messages.say(lang, "deck.list.part", {"name": name, "n": card.part})
    return name


def lone_name(card: Facts, lang: Language) -> str:
    """The name that needs no heading to tell an essence from its character."""
    name = name_of(card, lang)
    if card.type == "essence" and not taken_apart(name).essence:
        return GAME.messages.say(lang, "deck.list.essence", {"name": name})
    return name


def slug(text: str) -> str:
    """An id made of a name, with room left for a number after it."""
    return "-".join(re.findall(r"[^\W_]+", read_id(text).replace("'", "")))[:56]


def image_id(image: str, in_set: str = "") -> str:
    """The id of a card imported from LackeyCCG, where its image is ``front`` or ``front,back``.

    The set is part of it where several have a picture of that name.
    """
    stem = slug(re.sub(r"(?i)\.(?:png|jpe?g|webp)$", "", image.partition(",")[0]))
    return stem and slug(f"{slug(in_set)[:24]} {stem}")


def _under(heading: str, written: str) -> Name:
    name = taken_apart(written)
    is_essence = _ESSENCE.search(heading.lower()) and not name.level
    return name._replace(essence=True) if is_essence else name


def _fitting(named: list[Facts], name: Name) -> list[Facts]:
    if name.essence and any(card.type == "essence" for card in named):
        return [card for card in named if card.type == "essence"]
    fitting = [
        card
        for card in named
        if card.level == (name.level or min(card.level, 1))
        and card.part == (name.part or min(card.part, 1))
        and all(
            list(card.talents.values())[at : at + 1] == [value]
            for at, value in name.talents.items()
        )
    ]
    return [card for card in fitting if card.type != "essence"] or fitting


def taken_apart(written: str) -> Name:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", written))
    text = unicodedata.normalize("NFC", plain).casefold()
    level, part, essence = _LEVEL.search(text), _PART.search(text), _ESSENCE.search(text)
    talents = {_LABELS.index(label): int(value) for label, value in _LABELLED.findall(text)}
    if slashed := _SLASHED.search(text):
        talents = dict(enumerate(map(int, slashed.groups())))
    for mark in (_SLASHED, _LABELLED, _LEVEL, _PART, _ESSENCE):
        text = mark.sub(" ", text)
    return Name(
        "".join(letter for letter in text if letter.isalnum()),
        int(level[1]) if level else 0,
        (2 if part[1] in ("2", "ii") else 1) if part else 0,
        essence is not None,
        talents,
    )


def _pairs(base: str) -> list[tuple[str, str]]:
    return list(dict.fromkeys(pairwise(f" {base} ")))


@per_pack(1)
def _by_pair(content: Content) -> dict[tuple[str, str], list[str]]:
    index: dict[tuple[str, str], list[str]] = {}
    for base in _by_name(content):
        for pair in _pairs(base):
            index.setdefault(pair, []).append(base)
    return index


@per_pack(1)
def _by_name(content: Content) -> dict[str, list[Facts]]:
    index: dict[str, list[Facts]] = {}
    for card in content.cards.values():
        names = (*card.row.name, *VOCABULARY.aliases.of.get(card.id, ()))
        for base in dict.fromkeys(taken_apart(name).base for name in names if name):
            index.setdefault(base, []).append(card)
    return index

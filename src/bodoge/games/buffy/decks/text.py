"""Deck lists as text, in and out. Cards are sorted into piles by type, never by heading."""

import re
import unicodedata
from collections import Counter
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from bodoge.engine import Message, message
from bodoge.games.buffy.cards import CARD_TYPES
from bodoge.games.buffy.content import Content, Facts
from bodoge.games.buffy.decks.construction import Deck
from bodoge.language import Language

MOST_CHARACTERS = 50_000
MOST_LINES = 1000
MOST_LINE = 200
MOST_CARDS = 1000

HEADINGS = {kind: "Essence" if kind == "essence" else f"{kind.title()}s" for kind in CARD_TYPES}

_TITLE = re.compile(r"(?:deck|デッキ)\s*:\s*(\S.*)", re.IGNORECASE)
_COUNTS = (
    re.compile(r"(?P<count>[0-9]{1,4})\s*(?:[x×]\s|[×枚]|\s)\s*(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*(?:\sx|×)\s*(?P<count>[0-9]{1,4})", re.IGNORECASE),
)
_LEVEL = re.compile(r"(?:(?<![a-z])(?:level|lvl|lv|l)|レベル)\.?\s*([0-9]{1,2})(?![0-9])")
_PART = re.compile(r"(?:(?<![a-z])(?:part|pt)|パート)\.?\s*(1|2|ii|i)(?![a-z0-9])")
_ESSENCE = re.compile(r"(?<![a-z])essences?(?![a-z])|エッセンス")
_SLASHED = re.compile(r"([0-9]{1,2})/([0-9]{1,2})/([0-9]{1,2})/([0-9]{1,2})")
_LABELLED = re.compile(r"(?<![a-z])(bk|sm|we|ch)\s*:?\s*([0-9]{1,2})")
_LABELS = ("bk", "sm", "we", "ch")


class Reading(NamedTuple):
    """The deck as far as it was understood, and each line that was not (``deck.<key>``)."""

    deck: Deck
    problems: list[Message]


class Name(NamedTuple):
    """A written name, taken apart."""

    base: str
    level: int
    part: int
    essence: bool
    talents: dict[int, int]


def read_deck(content: Content, text: str) -> Reading:
    """Reads a list in either language, and adds the Part 2s that it leaves out."""
    lines = text.lstrip("\ufeff").splitlines()
    if len(text) > MOST_CHARACTERS or len(lines) > MOST_LINES:
        return Reading(Deck(), [message("long", lines=MOST_LINES, characters=MOST_CHARACTERS)])
    name, heading = "", ""
    counts: Counter[str] = Counter()
    problems = []
    for number, written in enumerate(lines, 1):
        line = unicodedata.normalize("NFKC", written).strip()[:MOST_LINE]
        if not line or line.startswith(("#", "//")):
            continue
        if title := _TITLE.fullmatch(line):
            name = title[1]
        elif line.endswith(":"):
            heading = line
        else:
            count, card = _count(content, line)
            found = find_card(content, card, heading, number)
            if isinstance(found, Message):
                problems.append(found)
            else:
                counts[found] += count
    if counts.total() > MOST_CARDS:
        return Reading(Deck(name), [*problems, message("many", most=MOST_CARDS)])
    return Reading(with_sequels(content, Deck(name, dict(+counts))), problems)


def find_card(content: Content, written: str, heading: str = "", line: int = 0) -> str | Message:
    """The id of the card that a name means, or why there is none."""
    name = taken_apart(written)
    named = _by_name(content).get(name.base, [])
    if not named and written in content.cards:
        return written
    if _ESSENCE.search(heading.lower()) and not name.level:
        name = name._replace(essence=name.essence or any(c.type == "essence" for c in named))
    fitting = _fitting(named, name)
    if len(fitting) == 1:
        return fitting[0].id
    if written in content.cards:
        return written
    lang: Language = "en" if written.isascii() else "ja"
    if fitting:
        return message("ambiguous", line=line, name=written, ids=[card.id for card in fitting])
    for close in get_close_matches(name.base, _by_name(content), 1, 0.0):
        like = _by_name(content)[close]
        nearest = _written((_fitting(like, name) or like)[0], lang)
        return message("unknown", line=line, name=written, nearest=nearest)
    return message("unknown", line=line, name=written, nearest="")


def with_sequels(content: Content, deck: Deck) -> Deck:
    """The deck with a Part 2 for each Part 1 that lacks one."""
    cards = dict(deck.cards)
    parts = Counter(card.sequel for card in deck.pile(content, "resources") if card.part == 1)
    for sequel, needed in parts.items():
        cards[sequel] = max(needed, cards.get(sequel, 0))
    return Deck(deck.name, cards)


def write_deck(content: Content, deck: Deck, lang: Language = "en") -> str:
    """A list that `read_deck` turns back into the same deck."""
    name = " ".join(deck.name.split())
    lines = [f"Deck: {name}"] if name else []
    for card_type, heading in HEADINGS.items():
        held = [card for card in content.of_type(card_type) if deck.cards.get(card.id)]
        if held:
            total = sum(deck.cards[card.id] for card in held)
            lines.append(f"{heading}:" if card_type == "essence" else f"{heading} ({total}):")
            lines += [_line(content, card, deck.cards[card.id], lang) for card in held]
    return "\n".join(lines) + "\n"


def _line(content: Content, card: Facts, copies: int, lang: Language) -> str:
    written = _written(card, lang)
    if find_card(content, written, HEADINGS[card.type]) != card.id or written.endswith(":"):
        written = card.id
    return f"{copies} {written}"


def _written(card: Facts, lang: Language) -> str:
    name = " ".join(card.row.name(lang).split())
    own = taken_apart(name)
    if card.level and not own.level:
        return f"{name} (Level {card.level})"
    return f"{name}, Part {card.part}" if card.part and not own.part else name


def _count(content: Content, line: str) -> tuple[int, str]:
    """A name may itself begin with a number, so the whole line is tried first."""
    if taken_apart(line).base not in _by_name(content):
        for form in _COUNTS:
            if counted := form.fullmatch(line):
                return int(counted["count"]), counted["name"]
    return 1, line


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
    text = unicodedata.normalize("NFKC", written).casefold()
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


@lru_cache(maxsize=8)
def _by_name(content: Content) -> dict[str, list[Facts]]:
    index: dict[str, list[Facts]] = {}
    for card in content.cards.values():
        for base in dict.fromkeys(taken_apart(name).base for name in card.row.name if name):
            index.setdefault(base, []).append(card)
    return index

"""Deck lists, in and out. Cards are sorted into piles by type, never by heading."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from bodoge.games.buffy.cards import CARD_TYPES
from bodoge.games.buffy.content import Content, Facts
from bodoge.games.buffy.decks.construction import Deck
from bodoge.games.buffy.decks.markup import Entry, is_markup, read_markup
from bodoge.games.buffy.decks.names import (
    cards_called,
    has_name,
    image_id,
    is_name,
    name_of,
    nearest_name,
)
from bodoge.kit import Language, Message, message
from bodoge.kit.tools import quoted

MOST_CHARACTERS = 200_000
MOST_LINES = 5000
MOST_LINE = 200
MOST_CARDS = 1000
MOST_HINTS = 40  # Finding a nearest name is slow, so only the first unknown ones get it.

HEADINGS = {kind: "Essence" if kind == "essence" else f"{kind.title()}s" for kind in CARD_TYPES}

_TITLE = re.compile(r"(?:deck(?: name)?|デッキ名?) ?: ?(.+)", re.IGNORECASE)
_BARE_HEADING = re.compile(rf"(?:{'|'.join(CARD_TYPES)})s?(?: ?\([0-9]+\))?", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*] |[•・] ?)")
_COUNTS = (
    re.compile(r"[x×]?(?P<count>[0-9]{1,4}) ?(?:x |[×枚]| ) ?(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) ?\(?(?:(?<![a-z])x|×) ?(?P<count>[0-9]{1,4})\)?", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) ?(?P<count>[0-9]{1,4})枚"),
    re.compile(r"(?P<count>[0-9]{1,4})x(?P<name>.+)", re.IGNORECASE),
)


class Reading(NamedTuple):
    """The deck as far as it was understood, and each line that was not (``deck.<key>``)."""

    deck: Deck
    problems: list[Message]


def read_deck(content: Content, text: str) -> Reading:
    """Reads a text list in either language, a .dek or an .o8d, and adds missing Part 2s."""
    text = text.replace("\ufeff", "")
    if len(text) > MOST_CHARACTERS or text.count("\n") > MOST_LINES:
        return Reading(Deck(), [message("long", lines=MOST_LINES, characters=MOST_CHARACTERS)])
    name, problems = "", list[Message]()
    if is_markup(text):
        entries, problems = read_markup(text)
    else:
        name, entries = _read_lines(content, text)
    if max(len(entries), sum(entry.copies for entry in entries)) > MOST_CARDS:
        return Reading(Deck(name), [message("many", most=MOST_CARDS)])
    counts: Counter[str] = Counter()
    for entry in entries:
        found = cards_called(content, entry.name, entry.heading)
        if (pictured := content.cards.get(image_id(entry.image))) and has_name(
            pictured, entry.name
        ):
            found = [pictured]
        if len(found) == 1:
            counts[found[0].id] += entry.copies
        else:
            problems.append(_not_one(content, entry, found, len(problems) < MOST_HINTS))
    return Reading(with_sequels(content, Deck(name, dict(+counts))), problems)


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


def _read_lines(content: Content, text: str) -> tuple[str, list[Entry]]:
    name, heading, entries = "", "", []
    for number, written in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = unicodedata.normalize("NFKC", written).replace("\u200b", "")
        line = " ".join(line.split())[:MOST_LINE]
        if not line or line.startswith(("#", "//", "```")):
            continue
        if title := _TITLE.fullmatch(line):
            name = title[1]
        elif line.endswith(":") or (_BARE_HEADING.fullmatch(line) and not is_name(content, line)):
            heading = line
        else:
            entries.append(Entry(number, heading, *_count(content, _BULLET.sub("", line))))
    return name, entries


def _count(content: Content, line: str) -> tuple[int, str]:
    """A name may itself begin with a number, so the whole line is tried first."""
    if not is_name(content, line):
        for form in _COUNTS:
            if counted := form.fullmatch(line):
                return int(counted["count"]), counted["name"]
    return 1, line


def _not_one(content: Content, entry: Entry, found: list[Facts], hint: bool) -> Message:
    line, name = entry.line, quoted(entry.name)
    if found:
        return message("ambiguous", line=line, name=name, ids=[card.id for card in found])
    if hint and (nearest := nearest_name(content, entry.name)):
        return message("unknown", line=line, name=name, nearest=nearest)
    return message("unheard_of", line=line, name=name)


def _line(content: Content, card: Facts, copies: int, lang: Language) -> str:
    """By name where that reads back as this card and no other, and else by id."""
    line = f"{copies} {name_of(card, lang)}"
    read = read_deck(content, f"{HEADINGS[card.type]}:\n{line}").deck
    return line if read.cards.get(card.id) == copies else f"{copies} {card.id}"

"""Deck lists, in and out. Cards are sorted into piles by type, never by heading."""

from collections import Counter
from typing import NamedTuple

from bodoge.games.buffy import GAME
from bodoge.games.buffy.cards import CARD_TYPES
from bodoge.games.buffy.content import Content, Facts
from bodoge.games.buffy.decks.construction import Deck
from bodoge.games.buffy.decks.headings import is_aside
from bodoge.games.buffy.decks.lines import lines_of, read_lines
from bodoge.games.buffy.decks.markup import Entry, is_markup, read_markup
from bodoge.games.buffy.decks.names import (
    cards_called,
    has_name,
    image_id,
    name_of,
    nearest_name,
    of_set,
)
from bodoge.kit import Language, Message, message
from bodoge.kit.tools import quoted

MOST_CHARACTERS = 200_000
MOST_LINES = 5000
MOST_CARDS = 1000
MOST_HINTS = 40  # Finding a nearest name is slow, so only the first unknown ones get it.
MOST_SETS = 5


class Reading(NamedTuple):
    """The deck as far as it was understood, and each line that was not (``deck.<key>``).

    A problem's value `fixes` has lines that would do in its place.
    """

    deck: Deck
    problems: list[Message]


class FullReading(NamedTuple):
    deck: Deck
    problems: list[Message]
    notes: list[Message]  # What was passed over, though nothing is wrong with it.


def read_deck(content: Content, text: str) -> Reading:
    return Reading(*read_list(content, text)[:2])


def read_list(content: Content, text: str) -> FullReading:
    """Reads a text list in either language, a .dek or an .o8d, and adds missing Part 2s."""
    name, entries, problems = _entries(content, text)
    counts: Counter[str] = Counter()
    other_sets: dict[str, None] = {}
    for entry in entries:
        if is_aside(entry.heading):
            continue
        found = _cards_of(content, entry)
        if len(found) != 1 or entry.rival:
            problems.append(_not_one(content, entry, found, len(problems) < MOST_HINTS))
            continue
        counts[found[0].id] += entry.copies
        if entry.set and found[0].row.set and not of_set(found, entry.set):
            other_sets[quoted(entry.set)] = None
    notes = [message("other_sets", sets=list(other_sets)[:MOST_SETS])] if other_sets else []
    if aside := [entry for entry in entries if is_aside(entry.heading)]:
        copies = sum(entry.copies for entry in aside)
        notes.append(message("aside", "BV-8", line=aside[0].line, n=copies))
    return FullReading(with_sequels(content, Deck(name, dict(+counts))), problems, notes)


def as_plain_text(content: Content, text: str, lang: Language) -> str:
    """A .dek or .o8d as a list that a person can mend. Any other text is left as it is."""
    _, entries, problems = _entries(content, text)
    if problems or not is_markup(text):
        return text
    zones: dict[str, Counter[str]] = {}
    for entry in entries:
        found = _cards_of(content, entry)
        name = _name(content, found[0], entry.heading, lang) if len(found) == 1 else entry.name
        zones.setdefault(" ".join(entry.heading.split()), Counter())[name or "?"] += entry.copies
    return "".join(
        f"{zone or '-'}:\n" + "".join(f"{copies} {name}\n" for name, copies in names.items())
        for zone, names in zones.items()
    )


def with_sequels(content: Content, deck: Deck) -> Deck:
    """The deck with a Part 2 for each Part 1 that lacks one."""
    cards = dict(deck.cards)
    parts = Counter(card.sequel for card in deck.pile(content, "resources") if card.part == 1)
    for sequel, needed in parts.items():
        cards[sequel] = max(needed, cards.get(sequel, 0))
    return Deck(deck.name, cards)


def write_deck(content: Content, deck: Deck, lang: Language = "en") -> str:
    """A list that `read_deck` turns back into the same deck."""
    say, name = GAME.messages.say, " ".join(deck.name.split())
    lines = [say(lang, "deck.list.title", {"name": name})] if name else []
    for card_type in CARD_TYPES:
        held = [card for card in content.of_type(card_type) if deck.cards.get(card.id)]
        if held:
            key = "deck.list.first_heading" if card_type == "essence" else "deck.list.heading"
            total = sum(deck.cards[card.id] for card in held)
            lines.append(heading := say(lang, key, {"type": card_type, "n": total}))
            lines += [f"{deck.cards[c.id]} {_name(content, c, heading, lang)}" for c in held]
    return "\n".join(lines) + "\n"


def _entries(content: Content, text: str) -> tuple[str, list[Entry], list[Message]]:
    text = text.replace("\ufeff", "")
    if len(text) > MOST_CHARACTERS or len(lines_of(text)) > MOST_LINES + 1:
        return "", [], [message("long", lines=MOST_LINES, characters=MOST_CHARACTERS)]
    name, problems = "", list[Message]()
    if is_markup(text):
        entries, problems = read_markup(text)
    else:
        name, entries = read_lines(content, text)
    total = 0
    for entry in entries:
        if (total := total + max(1, entry.copies)) > MOST_CARDS:
            return name, [], [message("many_at", line=entry.line, most=MOST_CARDS)]
    return name, entries, problems


def _cards_of(content: Content, entry: Entry) -> list[Facts]:
    for card_id in (image_id(entry.image, entry.set), image_id(entry.image)):
        if (pictured := content.cards.get(card_id)) and has_name(pictured, entry.name):
            return [pictured]
    found = cards_called(content, entry.name, entry.heading)
    return of_set(found, entry.set) or found


def _not_one(content: Content, entry: Entry, found: list[Facts], hint: bool) -> Message:
    line, name, copies = entry.line, quoted(entry.name), entry.copies
    if entry.rival:
        many, one = f"{copies} {entry.name}", f"1 {entry.rival}"
        return message("count_or_not", line=line, copies=many, one=one, fixes=[many, one])
    if ids := [card.id for card in found]:
        fixes = [f"{copies} {card}" for card in ids]
        return message("ambiguous", line=line, name=name, ids=ids, fixes=fixes)
    if hint and (nearest := nearest_name(content, entry.name, entry.heading)):
        return message(
            "unknown", line=line, name=name, nearest=nearest, fixes=[f"{copies} {nearest}"]
        )
    return message("unheard_of", line=line, name=name)


def _name(content: Content, card: Facts, heading: str, lang: Language) -> str:
    """Its name where that reads back as this card and no other, and else its id."""
    name = name_of(card, lang)
    _, entries = read_lines(content, f"{heading}:\n2 {name}")
    read = [(entry.copies, _cards_of(content, entry)) for entry in entries]
    return name if read == [(2, [card])] else card.id

"""Reading a look, in English or Japanese: ``woman, red bob, no brows, teal ground``.

An entry is a part, a colour and a part, a colour for the skin, a colour for the hair, eyes or
ground, or "no" and a slot.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from bodoge.effects.aliases import fold
from bodoge.language import Language, Text, messages
from bodoge.packs.model.problems import nearest, quoted
from bodoge.ui.portraits.kit import colours, parts, slots

MOST_ENTRIES = 40

_BETWEEN = re.compile(r"[,;\n、，､；]")
_PAINTS = {"skin": "skin", "hair": "hair", "eyes": "glow", "ground": "ground"}
_ALWAYS = ("head", "backdrop")


class Entry(NamedTuple):
    words: Text
    slot: str = ""
    part: str = ""  # With a slot, "" leaves it empty.
    paint: str = ""
    colour: str = ""


class Fault(NamedTuple):
    key: str
    values: dict[str, Any]


class Offer(NamedTuple):
    words: str
    meaning: str
    replaces: int  # Characters that were typed.


class Look(NamedTuple):
    """The entries that were understood, and what is wrong with the others."""

    entries: list[Entry]
    faults: list[Fault]

    @property
    def parts(self) -> dict[str, str]:
        return {entry.slot: entry.part for entry in self.entries if entry.slot}

    @property
    def paints(self) -> dict[str, str]:
        return {entry.paint: entry.colour for entry in self.entries if entry.colour}


def read_look(cell: str) -> Look:
    look = Look([], [])
    for typed in [each.strip() for each in _BETWEEN.split(cell) if fold(each)][:MOST_ENTRIES]:
        value = quoted(typed)
        if (entry := _entry(typed)) is None:
            look.faults.append(Fault("look.unknown", {"value": value, "nearest": _nearest(typed)}))
        elif rival := next((each for each in look.entries if _clash(each, entry)), None):
            look.faults.append(Fault("look.twice", {"value": value, "other": rival.words}))
        elif entry.colour and entry.part and not parts()[entry.part].takes_colour:
            look.faults.append(Fault("look.colour", {"value": value}))
            look.entries.append(_plain()[fold(entry.part)])
        else:
            look.entries.append(entry)
    return look


def slot_name(slot: str) -> Text:
    return messages().texts[f"look.{slot}"]


def next_entries(text: str, lang: Language) -> Iterator[Offer]:
    """What may be typed next: heads first, and colours last."""
    *done, typing = _BETWEEN.split(text)
    typing = typing.lstrip()
    taken = read_look(",".join(done)).parts
    first, gap, rest = typing.partition(" ")
    is_coloured = bool(gap) and fold(first) in _colour_words()
    begun = rest if is_coloured else typing
    offers = [
        (f"{part.name(lang)},", part.slot)
        for part in parts().values()
        if part.slot not in taken and (part.takes_colour or not is_coloured)
    ]
    if is_coloured:
        offers = [(f"{slot_name(each)(lang)},", "colour") for each in _PAINTS] + offers
    else:
        offers = [(each.name(lang), "colour") for each in colours().values()] + offers
    for words, sort in sorted(offers, key=lambda offer: (offer[1] != "head", offer[1] == "colour")):
        if fold(words).startswith(fold(begun)):
            yield Offer(words, slot_name(sort)(lang), len(begun))


def _clash(one: Entry, other: Entry) -> bool:
    if one == other:
        return False
    is_repainted = one.paint == other.paint and one.colour != other.colour
    return bool(one.slot and one.slot == other.slot) or (is_repainted and bool(one.paint))


def _entry(typed: str) -> Entry | None:
    folded = fold(typed)
    if folded in _plain():
        return _plain()[folded]
    for word, colour in _colour_words().items():
        if folded.startswith(word) and (bare := _paintable().get(folded[len(word) :])):
            name = colours()[colour].name
            words = Text(f"{name.en} {bare.words.en}", f"{name.ja}の{bare.words.ja}")
            return bare._replace(words=words, colour=colour)
    return None


def _nearest(typed: str) -> str:
    """With its colour kept, if it begins with one."""
    lang: Language = "en" if typed.isascii() else "ja"
    known = [entry.words(lang) for entry in _plain().values()]
    first, _, rest = typed.partition(" ")
    things = [entry.words(lang) for entry in _paintable().values()]
    if rest and (thing := nearest(rest, things, 0.7)):
        colour = nearest(first, (each.name(lang) for each in colours().values()), 0.6)
        if _entry(f"{colour} {thing}"):
            return f"{colour} {thing}".strip()
    return nearest(typed, known, 0.6)


@cache
def _plain() -> dict[str, Entry]:
    """The entries that are no colour and a thing, by each folded spelling."""
    entries = [Entry(part.name, part.slot, name) for name, part in parts().items()]
    entries += [Entry(each.name, paint="skin", colour=name) for name, each in colours().items()]
    for slot in slots():
        if slot not in _ALWAYS:
            entries.append(Entry(Text(f"no {slot}", f"{slot_name(slot).ja}なし"), slot))
    return {fold(words): entry for entry in entries for words in entry.words}


@cache
def _paintable() -> dict[str, Entry]:
    """What may follow a colour."""
    entries = [Entry(part.name, part.slot, name, part.paint) for name, part in parts().items()]
    entries += [Entry(slot_name(word), paint=paint) for word, paint in _PAINTS.items()]
    return {fold(words): entry for entry in entries for words in entry.words}


@cache
def _colour_words() -> dict[str, str]:
    found = {"gray": "grey", "purple": "violet", "blonde": "blond"}
    for name, colour in colours().items():
        stem = fold(colour.name.ja).removesuffix("色")
        found[name] = name
        found |= {stem + end: name for end in ("", "の", "い", "色", "色の", "色い")}
    return found

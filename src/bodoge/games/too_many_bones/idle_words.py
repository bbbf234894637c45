"""Warnings of what a pack may say, but that could never matter where it is written."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bodoge.games.too_many_bones.cards import (
    EVENTS,
    IN_BATTLE,
    WATCHED,
    BaddieChip,
    BaddieType,
    Choice,
    Encounter,
    Loot,
    Persistent,
)
from bodoge.games.too_many_bones.tags import Tag
from bodoge.kit import Ability, Block, Effect, Grant, Phrase, Row, Step, Tables

_OUTSIDE_BATTLE = (
    "use outside battle",
    "use on a lock",
    "use in recovery",
    "recovery",
    "day start",
    "success",
    "failure",
)
_MUSTER = ("before battle", "before tyrant")

Effects = list[tuple[Row, str, Effect]]


class _Moment(NamedTuple):
    """`owner` is "gearloc", "baddie", "unit" if it may be either, or "" on the party's cards."""

    owner: str
    when: str
    has_target: bool


def warn_of_idle_words(tables: Tables, effects: Effects) -> None:
    for row, column, effect in effects:
        is_peaceful = isinstance(row, Choice) and not row.battle
        for key in _of_effect(type(row), column, effect, is_peaceful):
            tables.warn(row, column, f"idle.{key}")
    kept = {card for _, _, effect in effects for card in cards_named(effect, Tag.KEEPS)}
    for persistent in tables[Persistent].values():
        if persistent.id not in kept:
            tables.warn(persistent, "id", "idle.never_kept")
    for loot in tables[Loot].values():
        is_used = any(ability.when.startswith("use") for ability in loot.effect.abilities)
        if loot.uses and not is_used and not loot.effect.mentions(Tag.DISCARDS):
            tables.warn(loot, "uses", "idle.uses")
    for choice in tables[Choice].values():
        if choice.text and not choice.effect:
            tables.warn(choice, "text", "idle.text")


@lru_cache(maxsize=8192)
def cards_named(effect: Effect, tag: Tag) -> list[str]:
    return [phrase["card"] for phrase in effect.phrases() if phrase.has(tag)]


@lru_cache(maxsize=8192)
def _of_effect(kind: type[Row], column: str, effect: Effect, is_peaceful: bool) -> list[str]:
    found = [key for ability in effect.abilities for key in _of_ability(kind, column, ability)]
    if is_peaceful and any(each.when in (*IN_BATTLE, *_MUSTER) for each in effect.abilities):
        found.append("peaceful")
    return list(dict.fromkeys(found))


def _of_ability(kind: type[Row], column: str, ability: Ability) -> Iterator[str]:
    owner, when = "gearloc", ability.when
    if kind in (BaddieChip, BaddieType):
        owner = "baddie"
    elif kind in (Choice, Encounter, Persistent):
        owner = ""
        when = when or ("success" if column == "reward" else "choice")
    yield from _of_step(ability.body, _Moment(owner, when, bool(owner) or WATCHED in when))


def _of_step(step: Step, now: _Moment) -> Iterator[str]:
    if isinstance(step, Grant):
        when = step.ability.when
        if when in EVENTS and not now.owner:
            yield "no_unit"
        has_target = now.has_target or WATCHED in when
        yield from _of_step(step.ability.body, _Moment(now.owner, when, has_target))
    elif isinstance(step, Block) and step.head.has(Tag.LENDS):
        yield from _of_step(step.head, now)
        yield from _of_step(step.body, _Moment("unit", now.when, True))
    else:
        if isinstance(step, Phrase) and (key := _of_phrase(step, now)):
            yield key
        for part in step.parts():
            yield from _of_step(part, now)


def _of_phrase(phrase: Phrase, now: _Moment) -> str:
    if phrase.has(Tag.OF_GEARLOC) and now.owner in ("", "baddie"):
        return "no_gearloc"
    if phrase.has(Tag.OF_UNIT) and not now.owner:
        return "no_unit"
    if phrase.term.sort == "units" and phrase.has(Tag.AIMS) and not now.has_target:
        return "no_unit"
    if phrase.has(Tag.MUSTERS) and now.when not in _MUSTER:
        return "muster"
    if phrase.has(Tag.IN_BATTLE) and now.when in (*_OUTSIDE_BATTLE, "choice"):
        return "no_battle"
    if phrase.has(Tag.TURNS_BACK) and now.when != "choice":
        return "too_late"
    if phrase.has(Tag.REPEATS_ATTACK) and now.owner != "baddie" and phrase.mentions(Tag.FRIENDS):
        return "one_attack"
    return ""

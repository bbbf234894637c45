"""Warnings of what a pack may say, but that could never matter where it is written."""

from collections.abc import Iterator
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
from bodoge.kit import Ability, Block, Grant, Phrase, Row, Step, Tables

_OUTSIDE_BATTLE = (
    "use outside battle",
    "use on a lock",
    "recovery",
    "day start",
    "success",
    "failure",
)
_MUSTER = ("before battle", "before tyrant")


class _Moment(NamedTuple):
    """`owner` is "gearloc", "baddie", "unit" if it may be either, or "" on the party's cards."""

    owner: str
    when: str
    has_target: bool


def warn_of_idle_words(tables: Tables) -> None:
    for row, column, effect in tables.effects():
        found = (key for ability in effect.abilities for key in _of_ability(row, column, ability))
        for key in dict.fromkeys(found):
            tables.warn(row, column, f"idle.{key}")
    phrases = (phrase for _, _, effect in tables.effects() for phrase in effect.phrases())
    kept = {phrase["card"] for phrase in phrases if phrase.has(Tag.KEEPS)}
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


def _of_ability(row: Row, column: str, ability: Ability) -> Iterator[str]:
    owner, when = "gearloc", ability.when
    if isinstance(row, BaddieChip | BaddieType):
        owner = "baddie"
    elif isinstance(row, Choice | Encounter | Persistent):
        owner = ""
        when = when or ("success" if column == "reward" else "choice")
    if isinstance(row, Choice) and not row.battle and when in (*IN_BATTLE, *_MUSTER):
        yield "peaceful"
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

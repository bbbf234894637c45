"""The companion's document: only what was entered. All else is worked out from it afresh."""

import re
import unicodedata
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec import field as default

from bodoge.games.too_many_bones.splice import (
    DIE_SLOTS,
    Chip,
    Finding,
    Skill,
    Splice,
    Tyrant,
    found,
)
from bodoge.kit import Record

_SKILL = re.compile(r"(?P<name>.*?)\s*(?P<value>[0-9]{1,3})?\s*(?:\((?P<bones>[^()]*)\))?")


class Entry(Record):
    """A baddie, as read off its chip."""

    type: str = ""
    points: int = 1
    hp: int = 1
    attack: int = 0
    defence: int = 0
    initiative: int = 0
    form: str = "melee"
    target: str = "weakest"
    extra: int = 0
    skills: str = ""
    has_die: bool = True


class Day(Record):
    """`answers` holds the party's choices by die slot and question: "C gain-die"."""

    dice: list[str] = default(default_factory=lambda: [""] * 4)
    slots: list[str] = default(default_factory=lambda: [""] * 4)
    progress: int = 0
    answers: dict[str, str] = default(default_factory=dict)


class Notebook(Record):
    tracks: dict[str, list[str]]
    last_day: int = 8
    opening: str = "base"
    players: int = 1
    leader: int = 0
    foundation: list[str] = default(default_factory=list)
    days: list[Day] = default(default_factory=list)
    baddies: dict[str, Entry] = default(default_factory=dict)

    def unknown_names(self) -> list[str]:
        """Baddies that were named before their chips were entered."""
        named = self.foundation + [name for day in self.days for name in day.slots]
        return [name for name in dict.fromkeys(named) if name and name not in self.baddies]


class Question(NamedTuple):
    day: int
    die_slot: str
    kind: str
    answers: list[str]


class Unanswered(Exception):
    """Stops the splice at a choice that the party has still to make."""


@dataclass
class Reckoning:
    """The tyrant as far as the notebook goes. `findings` are by day, then by die slot."""

    chips: dict[str, Chip]
    tyrant: Tyrant | None = None
    findings: dict[int, dict[str, Finding]] = field(default_factory=dict)
    question: Question | None = None
    stopped_on: int = 0  # The day that lacks a chip or an answer.


def fold(name: str) -> str:
    """What two spellings of one name share."""
    return unicodedata.normalize("NFKC", name).casefold()


def read_skills(text: str) -> list[tuple[Skill, bool]]:
    """``Poison 2, Hardy, Stun (1 bones)`` as skills, each with whether it had a number."""
    skills = []
    for part in re.split("[,、;]", unicodedata.normalize("NFKC", text)):
        words = _SKILL.fullmatch(part.strip())
        if words is None or not words["name"]:
            skills += [(Skill(part.strip()), False)] if part.strip() else []
            continue
        cost = re.search("[0-9]{1,2}", words["bones"] or "")
        name = words["name"] if cost or words["bones"] is None else part.strip()
        skill = Skill(name, int(words["value"] or 1), int(cost[0]) if cost else 0)
        skills.append((skill, bool(words["value"]) and name == words["name"]))
    return skills


def _chip(name: str, entry: Entry) -> Chip:
    skills = tuple(skill for skill, _ in read_skills(entry.skills))
    return Chip.read(entry, id=name, die=entry.type if entry.has_die else "", skills=skills)


def reckon(notebook: Notebook) -> Reckoning:
    """Splices day after day from the foundation, so that a correction reaches every later day."""
    chips = {name: _chip(name, entry) for name, entry in notebook.baddies.items()}
    reckoning = Reckoning(chips)
    if not notebook.foundation or not all(name in chips for name in notebook.foundation):
        return reckoning
    reckoning.tyrant = tyrant = found([chips[name] for name in notebook.foundation])
    for number, day in enumerate(notebook.days[1 : notebook.last_day], 2):
        if all(name in chips for name in day.slots if name):
            _run(_splice_day(notebook, reckoning, tyrant, number))
        if reckoning.question or number not in reckoning.findings:
            reckoning.stopped_on = number
            break
    return reckoning


async def _splice_day(notebook: Notebook, into: Reckoning, tyrant: Tyrant, number: int) -> None:
    day = notebook.days[number - 1]
    findings = into.findings[number] = {}

    async def ask(kind: str, answers: list[str]) -> str:
        if (answer := day.answers.get(f"{die_slot} {kind}", "")) not in answers:
            into.question = Question(number, die_slot, kind, answers)
            raise Unanswered
        return answer

    splice = Splice(tyrant, list(day.slots), into.chips, notebook.tracks, ask)
    for place, die_slot in enumerate(DIE_SLOTS):
        if day.dice[place]:
            findings[die_slot] = await splice.resolve(place, day.dice[place])


def _run(splicing: Coroutine[Any, Any, None]) -> None:
    """It never pauses, since the answers are in the notebook or nowhere."""
    with suppress(StopIteration, Unanswered):
        splicing.send(None)

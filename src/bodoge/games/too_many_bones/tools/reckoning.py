"""The tyrant, worked out day by day from the foundation, so that a correction reaches it."""

from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from bodoge.games.too_many_bones.splice import (
    CAPS,
    DIE_SLOTS,
    SETTINGS,
    Chip,
    Finding,
    Splice,
    found,
    merged_skills,
)
from bodoge.games.too_many_bones.tools.notebook import MORNING, Change, Day, Notebook
from bodoge.games.too_many_bones.tools.skills import Written, read_skills
from bodoge.games.too_many_bones.tools.words import Words

HOLDINGS = ("die", "chip", "skill", "type", "effect")


class Question(NamedTuple):
    day: int
    die_slot: str
    kind: str
    answers: list[str]


class Outcome(NamedTuple):
    """A change, and the stat, the peg or the number held after it."""

    change: Change
    after: int
    took_effect: bool


class _Unanswered(Exception):
    """Stops the splice at a choice that the party has still to make."""


def is_founded(notebook: Notebook) -> bool:
    return bool(notebook.foundation) and all(n in notebook.baddies for n in notebook.foundation)


class Reckoning:
    """A founded notebook as far as day `until`, or as far as the day that it `stopped_on`.

    That day lacks the chips of `unknown`, or has an open `question`.
    """

    def __init__(self, notebook: Notebook, words: Words, until: int | None = None) -> None:
        self._notebook, self._words = notebook, words
        self._chips = {
            name: Chip.read(entry, id=name, die=entry.type if entry.has_die else "", skills=())
            for name, entry in notebook.baddies.items()
        }
        self._given_skills: list[Written] = []
        self._lost_skills: set[str] = set()
        self.tyrant = found([self._chips[name] for name in notebook.foundation])
        self.effects: list[str] = []
        self.findings: dict[int, dict[str, Finding]] = {}  # By day, then by die slot.
        self.outcomes: dict[int, dict[int, Outcome]] = {}  # By day, then by place in its list.
        self.question: Question | None = None
        self.unknown: list[str] = []
        self.stopped_on = 0
        for number, day in enumerate(notebook.days[:until], 1):
            if not self._live(number, day):
                self.stopped_on = number
                break

    def skills(self) -> list[Written]:
        """TMB-134 to TMB-136, with what cards gave and took."""
        baddies, words = self._notebook.baddies, self._words
        texts = (baddies[name].skills for name in self.tyrant.skill_area)
        every = [each for text in texts for each in read_skills(text, words)] + self._given_skills
        numbered = {skill.name.casefold() for skill, has_number in every if has_number}
        body = self._chips[self._notebook.foundation[0]]
        return [
            Written(skill, skill.name.casefold() in numbered)
            for skill in merged_skills([replace(body, skills=tuple(s for s, _ in every))])
            if skill.name.casefold() not in self._lost_skills
        ]

    def held(self, what: str) -> list[str]:
        if what == "skill":
            return [each.skill.name for each in self.skills()]
        tyrant = self.tyrant
        lists = {"die": tyrant.dice, "chip": tyrant.skill_area, "type": tyrant.types}
        return lists.get(what, self.effects)

    def _live(self, number: int, day: Day) -> bool:
        self._make_changes(number, day, before_splice=True)
        if number > 1 and day.stage != MORNING:
            self.unknown = [name for name in day.slots if name and name not in self._chips]
            if not self.unknown:
                _run(self._splice(number, day))
            if self.unknown or self.question:
                return False
        self._make_changes(number, day, before_splice=False)
        return True

    async def _splice(self, number: int, day: Day) -> None:
        findings = self.findings[number] = {}

        async def ask(kind: str, answers: list[str]) -> str:
            if (answer := day.answers.get(f"{die_slot} {kind}", "")) not in answers:
                self.question = Question(number, die_slot, kind, answers)
                raise _Unanswered
            return answer

        splice = Splice(self.tyrant, list(day.slots), self._chips, self._notebook.tracks, ask)
        for place, die_slot in enumerate(DIE_SLOTS):
            if day.dice[place]:
                findings[die_slot] = await splice.resolve(place, day.dice[place])

    def _make_changes(self, number: int, day: Day, before_splice: bool) -> None:
        for place, change in enumerate(day.changes):
            if change.before_splice == before_splice:
                before = self._measure(change.what)
                self._make(change)
                after = self._measure(change.what)
                is_new_skill = change.what == "skill" and change.amount > 0
                outcome = Outcome(change, after, after != before or is_new_skill)
                self.outcomes.setdefault(number, {})[place] = outcome

    def _measure(self, what: str) -> int:
        numbers = self.tyrant.stats | self.tyrant.pegs
        return numbers[what] if what in numbers else len(self.held(what))

    def _make(self, change: Change) -> None:
        """TMB-44 and TMB-48 hold for cards too."""
        what, name, stats, pegs = change.what, change.name, self.tyrant.stats, self.tyrant.pegs
        if what in CAPS:
            stats[what] = max(int(what == "hp"), min(CAPS[what], stats[what] + change.amount))
        elif what in SETTINGS:
            end = len(self._notebook.tracks[what]) - 1
            pegs[what] = max(0, min(end, pegs[what] + change.amount))
        elif what == "skill" and change.amount > 0:
            given = read_skills(name, self._words)
            self._given_skills += given
            self._lost_skills -= {each.skill.name.casefold() for each in given}
        elif what == "skill":
            self._lost_skills.add(name.casefold())
        elif change.amount < 0:
            with suppress(ValueError):
                self.held(what).remove(name)
        elif what == "chip" or name not in self.held(what):
            self.held(what).append(name)


def _run(splicing: Coroutine[Any, Any, None]) -> None:
    """It never pauses, since the answers are in the notebook or nowhere."""
    with suppress(StopIteration, _Unanswered):
        splicing.send(None)

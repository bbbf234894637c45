"""Reading the companion's forms into its notebook."""

import unicodedata
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from bodoge.games.too_many_bones.checks import track_is_sound
from bodoge.games.too_many_bones.splice import (
    DIE_SLOTS,
    LENGTHS,
    OPENING_DAYS,
    SETTINGS,
    SYMBOLS,
)
from bodoge.games.too_many_bones.tools.notebook import Day, Entry, Notebook, fold, reckon
from bodoge.kit.tools import ToolError, Visit

SLOTS = (1, 2, 3, 4)
TRACK_POSITIONS = 12
MOST_BADDIES = 500
MOST_LETTERS = 200


class Form:
    """One posted form. `remembered` is the baddies of the owner's other notebooks."""

    def __init__(self, visit: Visit, notebook: Notebook, remembered: Mapping[str, Entry]) -> None:
        self.fields = visit.form
        self.say = visit.faces.plain
        self.notebook = notebook
        self.remembered = remembered

    def carry_out(self) -> None:
        actions = {
            "setup": self.set_up,
            "baddie": self.enter_baddie,
            "day": self.enter_day,
            "answer": self.answer,
            "choose-again": self.choose_again,
            "remove-day": self.remove_day,
            "tracks": self.lay_tracks,
        }
        actions[self.one_of("do", "form", actions)]()

    def set_up(self) -> None:
        notebook = self.notebook
        notebook.last_day = int(self.one_of("last_day", "days", map(str, LENGTHS)))
        notebook.opening = self.one_of("opening", "opening", OPENING_DAYS)
        notebook.players = self.number("players", "players", 1, 4)
        notebook.leader = self.number("leader", "leader", 1, notebook.players) - 1
        if len(notebook.days) > notebook.last_day:
            raise self.error("too_short", n=len(notebook.days))
        names = [self.baddie_name(f"foundation{slot}") for slot in SLOTS]
        if any(names) and not all(names):
            raise self.error("four_baddies")
        notebook.foundation = names if all(names) else []

    def enter_baddie(self) -> None:
        name = self.baddie_name("name")
        if not name:
            raise self.error("no_name")
        types = [entry.type for other, entry in self.notebook.baddies.items() if other != name]
        self.notebook.baddies[name] = Entry(
            type=_as_before(self.text("type", "type"), types),
            points=self.number("points", "points", 0, 99),
            hp=self.number("hp", "hp", 0, 99),
            attack=self.number("attack", "attack", 0, 99),
            defence=self.number("defence", "defence", 0, 99),
            initiative=self.number("initiative", "initiative", 0, 99),
            form=self.one_of("form", "attack_form", SETTINGS["form"]),
            target=self.one_of("target", "target", SETTINGS["target"]),
            extra=self.number("extra", "extra", 0, 2),
            skills=self.text("skills", "skills"),
            has_die="no_die" not in self.fields,
        )
        if len(self.notebook.baddies) > MOST_BADDIES:
            raise self.error("too_many", most=MOST_BADDIES)

    def enter_day(self) -> None:
        """Adds the next day, or corrects an earlier one."""
        days = self.notebook.days
        number = self.number("day", "day", 1, min(len(days) + 1, self.notebook.last_day))
        if number > len(days):
            days.append(Day())
        day = days[number - 1]
        day.progress = self.number("progress", "progress", -9, 9)
        if number > 1:
            day.dice = [self.one_of(f"die{slot}", "die", ("", *SYMBOLS)) for slot in DIE_SLOTS]
            day.slots = [self.baddie_name(f"slot{slot}") for slot in SLOTS]

    def answer(self) -> None:
        question = reckon(self.notebook).question
        asked = question and f"{question.day} {question.die_slot} {question.kind}"
        if question is None or self.fields.get("question") != asked:
            raise self.error("stale")
        answers = self.notebook.days[question.day - 1].answers
        answers[f"{question.die_slot} {question.kind}"] = self.one_of(
            "answer", "answer", question.answers
        )

    def choose_again(self) -> None:
        self.notebook.days[self.number("day", "day", 1, len(self.notebook.days)) - 1].answers = {}

    def remove_day(self) -> None:
        """Only the latest, and the form names it, so that sending it twice removes one day."""
        days = self.notebook.days
        if not days or self.fields.get("day") != str(len(days)):
            raise self.error("stale")
        days.pop()

    def lay_tracks(self) -> None:
        for track in SETTINGS:
            given = (self.fields.get(f"{track}{place}", "") for place in range(TRACK_POSITIONS))
            positions = tuple(filter(None, given))
            if not track_is_sound(track, positions):
                raise self.error("track", track=track)
            self.notebook.tracks[track] = list(positions)

    def baddie_name(self, field: str) -> str:
        """A name as it was first spelt. A baddie known from another notebook is copied in."""
        baddies = self.notebook.baddies
        known = [*baddies, *self.notebook.unknown_names(), *self.remembered]
        name = _as_before(self.text(field, "name"), known)
        if name in self.remembered and name not in baddies:
            entry, types = self.remembered[name], [entry.type for entry in baddies.values()]
            baddies[name] = replace(entry, type=_as_before(entry.type, types))
        return name

    def text(self, field: str, label: str) -> str:
        text = " ".join(self.fields.get(field, "").split())
        if len(text) > MOST_LETTERS:
            raise self.error("long", field=label, most=MOST_LETTERS)
        return text

    def number(self, field: str, label: str, least: int, most: int) -> int:
        text = unicodedata.normalize("NFKC", self.fields.get(field, "")).strip() or "0"
        if text not in map(str, range(least, most + 1)):
            raise self.error("number", field=label, least=least, most=most)
        return int(text)

    def one_of(self, field: str, label: str, allowed: Iterable[str]) -> str:
        value = self.fields.get(field, "")
        if value not in allowed:
            raise self.error("choice", field=label)
        return value

    def error(self, key: str, **values: object) -> ToolError:
        return ToolError(self.say(f"companion.error.{key}", **values))


def _as_before(name: str, earlier: Iterable[str]) -> str:
    return next((spelling for spelling in earlier if fold(spelling) == fold(name)), name)

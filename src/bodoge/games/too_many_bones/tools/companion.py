"""The lab companion: it keeps the tyrant's books for a game played with the physical box."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bodoge.games.too_many_bones import splice
from bodoge.games.too_many_bones.screen.looks import ICONS
from bodoge.games.too_many_bones.tools.forms import SLOTS, TRACK_POSITIONS, Form
from bodoge.games.too_many_bones.tools.notebook import (
    Day,
    Entry,
    Notebook,
    Reckoning,
    read_skills,
    reckon,
)
from bodoge.kit import Pack
from bodoge.kit.tools import SaveError, Tool, Visit, seal, unseal

KIND = "lab notebook"


class LabCompanion(Tool):
    id = "lab"
    icon = "flask"
    remembers = True

    def blank(self, pack: Pack) -> bytes:
        tracks = {name: list(pack.content.tracks[name]) for name in splice.SETTINGS}
        return seal(KIND, Notebook(tracks))

    def act(self, visit: Visit) -> None:
        notebook = unseal(KIND, visit.data, Notebook)
        Form(visit, notebook, _remembered(visit)).carry_out()
        visit.data = seal(KIND, notebook)
        # A form that is still there when the page is drawn was turned down.
        visit.query, visit.form = {"day": visit.form.get("day", "")}, {}

    def present(self, visit: Visit) -> Mapping[str, Any]:
        notebook = unseal(KIND, visit.data, Notebook)
        reckoning = reckon(notebook)
        number = _day_in_focus(visit, notebook, reckoning)
        editing = [name for name in notebook.baddies if name == visit.query.get("baddie")]
        known = _remembered(visit) | notebook.baddies
        return {
            "splice": splice,
            "icons": ICONS,
            "slots": SLOTS,
            "track_positions": TRACK_POSITIONS,
            "notebook": notebook,
            "reckoning": reckoning,
            "length": splice.LENGTHS[notebook.last_day],
            "recipe": _recipe(visit, notebook),
            "progress": max(0, sum(day.progress for day in notebook.days)),
            "number": number,
            "day": notebook.days[number - 1] if number <= len(notebook.days) else Day(progress=1),
            "explained": _explained(visit, reckoning, number),
            "to_enter": _to_enter(visit, notebook, editing),
            "names": sorted(known),
            "types": sorted({entry.type for entry in known.values()} - {""}),
            "skills": _tyrant_skills(visit, notebook, reckoning),
        }


def _remembered(visit: Visit) -> dict[str, Entry]:
    baddies: dict[str, Entry] = {}
    for data in visit.others:
        with suppress(SaveError):  # One damaged notebook must not close the others.
            baddies = unseal(KIND, data, Notebook).baddies | baddies
    return baddies


def _recipe(visit: Visit, notebook: Notebook) -> dict[str, Any]:
    """The deck for the setup as the form now stands, since it is built before that is saved."""
    asked = {**visit.query, **visit.form}
    days = {str(n): n for n in splice.LENGTHS}.get(asked.get("last_day", ""), notebook.last_day)
    saved_opening = splice.OPENING_DAYS[notebook.opening]
    length = splice.LENGTHS[days]
    return {
        "kind": "solo" if asked.get("players", str(notebook.players)) == "1" else "general",
        "general": length.general_cards,
        "tyrant": length.tyrant_cards,
        "days": splice.OPENING_DAYS.get(asked.get("opening", ""), saved_opening),
        "goal": length.progress,
    }


def _day_in_focus(visit: Visit, notebook: Notebook, reckoning: Reckoning) -> int:
    """The day that was asked for or just entered; else where the work stands."""
    asked = visit.form.get("day") or visit.query.get("day")
    open_days = range(1, min(len(notebook.days) + 1, notebook.last_day) + 1)
    return next(
        (day for day in open_days if str(day) == asked),
        reckoning.stopped_on or max(1, len(notebook.days)),
    )


def _to_enter(visit: Visit, notebook: Notebook, editing: list[str]) -> dict[str, Entry]:
    """The chips still to be entered. A correction that was turned down stays open."""
    posted = visit.form.get("name", "") if visit.form.get("do") == "baddie" else ""
    if posted in notebook.baddies:
        editing = [posted]
    fives = notebook.foundation[2:]
    return {
        name: notebook.baddies.get(name, Entry(points=5 if name in fives else 1))
        for name in editing + notebook.unknown_names()
    }


def _explained(visit: Visit, reckoning: Reckoning, day: int) -> list[tuple[splice.Finding, str]]:
    """Worded without the pack, since these names are the owner's own."""
    faces, lines = visit.faces, []
    for die_slot, finding in reckoning.findings.get(day, {}).items():
        key, values = splice.explain(finding)
        text = faces.game.messages.say(faces.lang, f"log.splice.{key}", values | {"slot": die_slot})
        lines.append((finding, text))
    return lines


def _tyrant_skills(visit: Visit, notebook: Notebook, reckoning: Reckoning) -> list[str]:
    area = reckoning.tyrant.skill_area if reckoning.tyrant else []
    read = [each for name in area for each in read_skills(notebook.baddies[name].skills)]
    numbered = {skill.name.casefold() for skill, had_number in read if had_number}
    lines = []
    for skill in splice.merged_skills(reckoning.chips[name] for name in area):
        text = f"{skill.name} {skill.value}" if skill.name.casefold() in numbered else skill.name
        costs = visit.faces.plain("screen.on_bones", n=skill.bones, skill=text)
        lines.append(costs if skill.bones else text)
    return lines

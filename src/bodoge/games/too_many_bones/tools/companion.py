"""The lab companion: it keeps the tyrant's books for a game played with the physical box."""

from collections.abc import Mapping
from typing import Any

from bodoge.games.too_many_bones import splice
from bodoge.games.too_many_bones.tools.forms import MOST_STEP, TRACK_POSITIONS, Form
from bodoge.games.too_many_bones.tools.library import Library
from bodoge.games.too_many_bones.tools.notebook import FOUNDERS, Notebook
from bodoge.games.too_many_bones.tools.reckoning import HOLDINGS, Reckoning, is_founded
from bodoge.games.too_many_bones.tools.telling import Teller
from bodoge.kit import Pack
from bodoge.kit.tools import Tool, Visit


class LabCompanion(Tool):
    id = "lab"
    icon = "flask"
    remembers = True

    def blank(self, pack: Pack) -> bytes:
        tracks = {name: list(pack.content.tracks[name]) for name in splice.SETTINGS}
        return Notebook(tracks).sealed()

    def act(self, visit: Visit) -> None:
        library = Library(visit)
        form = Form(visit, library)
        form.carry_out()
        visit.name = form.fields.text("title") or visit.name
        visit.data = library.notebook.sealed()
        # A form that is still there when the page is drawn was turned down.
        visit.query, visit.form = {"day": form.then} if form.then else {}, {}

    def present(self, visit: Visit) -> Mapping[str, Any]:
        library = Library(visit)
        notebook, words = library.notebook, library.words
        number = _day_in_focus(visit, library)
        types = [*visit.faces.content.types, *(entry.type for entry in library.baddies.values())]
        return {
            "splice": splice,
            "founders": FOUNDERS,
            "holdings": HOLDINGS,
            "most_step": MOST_STEP,
            "track_positions": TRACK_POSITIONS,
            "library": library,
            "tell": Teller(library),
            "notebook": notebook,
            "reckoning": Reckoning(notebook, words, number) if is_founded(notebook) else None,
            "recipe": _recipe(visit, notebook),
            "number": number,
            "day": notebook.day(number),
            "types": sorted({words.type_name(words.type_of(kind)) for kind in types if kind}),
        }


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


def _day_in_focus(visit: Visit, library: Library) -> int:
    """The day that was asked for or just entered; else where the work stands."""
    notebook = library.notebook
    asked = visit.form.get("day") or visit.query.get("day", "")
    if asked in map(str, range(1, min(len(notebook.days) + 1, notebook.last_day) + 1)):
        return int(asked)
    stopped_on = is_founded(notebook) and Reckoning(notebook, library.words).stopped_on
    return stopped_on or max(1, len(notebook.days))

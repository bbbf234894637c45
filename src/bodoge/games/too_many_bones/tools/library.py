"""What an owner's notebooks and pack know: baddies, types, and notes on skills and dice."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches

from msgspec.structs import replace

from bodoge.games.too_many_bones.kits import NUMBERED
from bodoge.games.too_many_bones.splice import CAPS, SETTINGS
from bodoge.games.too_many_bones.tools.notebook import Entry, Notebook
from bodoge.games.too_many_bones.tools.skills import Written, skill_text
from bodoge.games.too_many_bones.tools.words import Words
from bodoge.kit.tools import SaveError, Visit, starter_pack

_PRINTED = ("type", "points", *CAPS, *SETTINGS, "diagonal")


class Library:
    """The open `notebook` has the last word, then the latest of the others, then the pack."""

    def __init__(self, visit: Visit) -> None:
        self.notebook = notebook = Notebook.open(visit.data)
        self._baddies: dict[str, Entry] = {}
        self._notes: dict[str, str] = {}
        for data in visit.others:
            with suppress(SaveError):  # One damaged notebook must not close the others.
                other = Notebook.open(data)
                self._baddies = other.baddies | self._baddies
                self._notes = other.notes | self._notes
        entries = [*notebook.baddies.values(), *self._baddies.values()]
        self.words = Words(visit.faces, [entry.type for entry in entries])
        for name, entry, notes in _of_the_pack(self.words):
            self._baddies.setdefault(name, entry)
            self._notes = notes | self._notes

    @property
    def baddies(self) -> dict[str, Entry]:
        return self._baddies | self.notebook.baddies

    def note(self, subject: str) -> str:
        return (self._notes | self.notebook.notes).get(subject, "")

    def like(self, name: str) -> list[str]:
        """The known baddies that a name may be a slip for."""
        return get_close_matches(name, self.baddies, 2, 0.7)

    def type_as_before(self, kind: str) -> str:
        """One type has one spelling in a notebook, since its tyrant die goes by that."""
        notebook, same = self.notebook, self.words.type_of
        used = [entry.type for entry in notebook.baddies.values()]
        used += [c.name for day in notebook.days for c in day.changes if c.what in ("die", "type")]
        return next((each for each in used if same(each) == same(kind)), same(kind))

    def keep(self, name: str, entry: Entry) -> None:
        self.notebook.baddies[name] = replace(entry, type=self.type_as_before(entry.type))


def _of_the_pack(words: Words) -> Iterator[tuple[str, Entry, dict[str, str]]]:
    """An owner's baddies, each with notes on its skills. The starter's are not the box's."""
    faces, content = words.faces, words.faces.content
    starter = {cells["id"]: cells for cells in starter_pack(faces.game).source.tables["baddies"]}
    for cells in faces.pack.source.tables["baddies"]:
        if cells["id"] in starter and _figures(cells) == _figures(starter[cells["id"]]):
            continue
        chip, skills, notes = content.chips[cells["id"]], [], {}
        for skill in chip.skills:
            name, has_number = skill.name, skill.name in NUMBERED
            if not words.is_keyword(name):
                # One that is written out goes by the pack's keyword for it, or else by its baddie.
                keyword = name.partition(":")[0]
                row = keyword if keyword in content.keywords else chip.id
                name = " ".join(re.sub(r"[\W\d]", " ", faces.name(row)).split())
                notes[f"skill:{name.casefold()}"], has_number = faces.text(row), skill.value > 1
            text = skill_text(Written(skill._replace(name=name), has_number), words)
            skills.append(f"{text} ({skill.bones})" if skill.bones else text)
        printed = {field: getattr(chip, field) for field in _PRINTED}
        entry = Entry(**printed, skills=", ".join(dict.fromkeys(skills)), has_die=bool(chip.die))
        yield faces.name(chip.id), entry, notes


def _figures(cells: Mapping[str, str]) -> list[str | None]:
    return [cells.get(column) for column in ("name", *_PRINTED, "skills")]

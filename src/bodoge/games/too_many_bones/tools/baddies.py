"""The forms that name, enter, correct and delete baddies."""

from collections.abc import Sequence

from msgspec.structs import replace

from bodoge.games.too_many_bones.splice import CAPS, SETTINGS
from bodoge.games.too_many_bones.tools import lines
from bodoge.games.too_many_bones.tools.fields import Fields, blaming
from bodoge.games.too_many_bones.tools.library import Library
from bodoge.games.too_many_bones.tools.notebook import FOUNDERS, Entry, as_before

MOST_BADDIES = 500


class BaddieForms:
    def __init__(self, fields: Fields, library: Library) -> None:
        self.fields, self.library = fields, library
        self.notebook, self.words = library.notebook, library.words
        self._just_read: set[str] = set()

    def in_slots(self, prefix: str, day: int, points: Sequence[int | None]) -> list[str]:
        return [self.named(f"{prefix}{n}", day, worth) for n, worth in enumerate(points, 1)]

    def named(self, field: str, day: int | None, points: int | None = None) -> str:
        """A field's baddie, by its name or its whole line, which may mend one of this `day`."""
        known = [*self.notebook.baddies, *self.notebook.named(), *self.library.baddies]
        name = as_before(self.fields.text(field), known)
        with blaming(field):
            if name not in self.library.baddies:
                name, printed = lines.split_name(name, self.words)
                name = as_before(name, known)
                if printed:
                    self._enter(name, lines.read_chip(name, printed, self.words, points), day)
            if name in self.library.baddies and name not in self.notebook.baddies:
                self._keep(name, self.library.baddies[name])
        return name

    def _enter(self, name: str, entry: Entry, day: int | None) -> None:
        is_elsewhere = name in self._just_read or set(self.notebook.days_with(name)) - {day}
        if is_elsewhere and not self._agrees(name, entry):
            raise self._taken(name)
        self._keep(name, entry)
        self._just_read.add(name)

    def correct(self) -> None:
        """A new name reaches every day. Two names for one chip become one."""
        baddies = self.notebook.baddies
        old = self.fields.one_of("baddie", baddies, "name")
        name = as_before(self.fields.text("name"), [each for each in baddies if each != old])
        with blaming("chip"):
            entry = lines.read_chip(name, self.fields.text("chip"), self.words)
            self._check_founder(old, entry)
        with blaming("name"):
            if name != old and not self._agrees(name, entry):
                raise self._taken(name)
            self.notebook.rename(old, name)
            self._keep(name, entry)

    def delete(self) -> None:
        name = self.fields.one_of("baddie", self.notebook.baddies, "name")
        if days := self.notebook.days_with(name):
            raise self.fields.error(
                "in_use" if days[0] else "founder", "name", name=name, n=days[0]
            )
        del self.notebook.baddies[name]

    def enter_by_fields(self) -> None:
        """For programs, a field for each thing on the chip."""
        fields = self.fields
        name = as_before(fields.text("name"), [*self.notebook.baddies, *self.notebook.named()])
        numbers = {each: fields.number(each, 0, lines.MOST) for each in ("points", *CAPS)}
        if not name:
            raise fields.error("no_name")
        if not fields.text("type"):
            raise fields.error("lacks", "type", fields=["type"])
        entry = Entry(
            type=fields.text("type"),
            form=fields.one_of("form", SETTINGS["form"]),
            target=fields.one_of("target", SETTINGS["target"]),
            extra=fields.number("extra", 0, 2),
            skills=fields.text("skills"),
            has_die="no_die" not in fields.given,
        )
        entry = replace(entry, **numbers)
        self._check_founder(name, entry)
        self._keep(name, entry)

    def check_points(self, name: str, entry: Entry, points: int) -> None:
        if entry.points != points:
            raise self.fields.error("wrong_points", name=name, n=entry.points, wanted=points)

    def _check_founder(self, name: str, entry: Entry) -> None:
        if name in self.notebook.foundation:
            self.check_points(name, entry, FOUNDERS[self.notebook.foundation.index(name)])

    def _agrees(self, name: str, entry: Entry) -> bool:
        def line(chip: Entry) -> str:
            return lines.write_chip(replace(chip, type=self.words.type_of(chip.type)), self.words)

        return line(self.notebook.baddies.get(name, entry)) == line(entry)

    def _taken(self, name: str) -> Exception:
        chip = lines.write_chip(self.notebook.baddies[name], self.words)
        return self.fields.error("taken", name=name, chip=chip)

    def _keep(self, name: str, entry: Entry) -> None:
        if not name:
            raise self.fields.error("no_name")
        self.library.keep(name, entry)
        if len(self.notebook.baddies) > MOST_BADDIES:
            raise self.fields.error("too_many", most=MOST_BADDIES)

"""What an owner's notebooks know between them: baddies, types, and notes on skills and dice."""

from contextlib import suppress
from difflib import get_close_matches

from msgspec.structs import replace

from bodoge.games.too_many_bones.tools.notebook import Entry, Notebook
from bodoge.games.too_many_bones.tools.words import Words
from bodoge.kit.tools import SaveError, Visit


class Library:
    """The open `notebook` has the last word, and after it the latest of the others."""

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

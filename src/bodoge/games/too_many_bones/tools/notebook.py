"""The companion's document: only what was entered. All else is worked out from it afresh."""

import unicodedata
from collections.abc import Iterable

from msgspec import field

from bodoge.kit import Record
from bodoge.kit.tools import seal, unseal

KIND = "lab notebook"
FOUNDERS = (1, 1, 5, 5)  # TMB-17: their points.

# How far a day has got: before its splice, before its reward, or through.
MORNING, SPLICED, OVER = "morning", "spliced", "over"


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
    diagonal: bool = False


class Change(Record):
    """What a card did to the tyrant.

    `what` is a stat or track, which moves by `amount`; or else the "die", "chip", "skill", "type"
    or "effect" that has this `name`, which is gained (1) or lost (-1).
    """

    what: str
    amount: int
    name: str = ""
    before_splice: bool = True


class Day(Record):
    """`answers` holds the party's choices by die slot and question: "C gain-die"."""

    dice: list[str] = field(default_factory=lambda: [""] * 4)
    slots: list[str] = field(default_factory=lambda: [""] * 4)
    progress: int = 0
    answers: dict[str, str] = field(default_factory=dict)
    stage: str = ""
    changes: list[Change] = field(default_factory=list)

    def named(self) -> list[str]:
        return [*filter(None, self.slots), *(c.name for c in self.changes if c.what == "chip")]


class Notebook(Record):
    """`notes` are the owner's own words for a skill or a tyrant die: "skill:dodge"."""

    tracks: dict[str, list[str]]
    last_day: int = 8
    opening: str = "base"
    players: int = 1
    leader: int = 0
    foundation: list[str] = field(default_factory=list)
    days: list[Day] = field(default_factory=list)
    baddies: dict[str, Entry] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)

    @classmethod
    def open(cls, data: bytes) -> "Notebook":
        """A day stored without its stage is over, unless it is the latest and has only dice."""
        notebook = unseal(KIND, data, cls)
        for number, day in enumerate(notebook.days, 1):
            is_morning = 1 < number == len(notebook.days) and not any(day.slots)
            day.stage = day.stage or (MORNING if is_morning else OVER)
        return notebook

    def sealed(self) -> bytes:
        return seal(KIND, self)

    def day(self, number: int) -> Day:
        """As entered, or else blank."""
        return self.days[number - 1] if number <= len(self.days) else Day(stage=MORNING)

    def progress_by(self, number: int) -> int:
        return max(0, sum(day.progress for day in self.days[:number] if day.stage == OVER))

    def named(self) -> list[str]:
        """Every baddie in the foundation or on a day, with or without its chip."""
        return self.foundation + [name for day in self.days for name in day.named()]

    def days_with(self, name: str) -> list[int]:
        """Day 0 is the setup."""
        places = [self.foundation, *(day.named() for day in self.days)]
        return [number for number, names in enumerate(places) if name in names]

    def rename(self, old: str, new: str) -> None:
        def renamed(name: str) -> str:
            return new if name == old else name

        self.baddies[new] = self.baddies.pop(old)
        self.foundation = list(map(renamed, self.foundation))
        for day in self.days:
            day.slots = list(map(renamed, day.slots))
            day.answers |= {q: renamed(a) for q, a in day.answers.items() if q.endswith("skill")}
            for change in day.changes:
                if change.what == "chip":
                    change.name = renamed(change.name)


def as_before(name: str, earlier: Iterable[str]) -> str:
    """The name as it was first spelt, whatever its case and width."""
    wanted = _plain(name)
    return next((spelling for spelling in earlier if _plain(spelling) == wanted), name)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()

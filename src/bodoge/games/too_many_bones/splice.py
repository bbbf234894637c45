"""How a tyrant grows: the foundation, the tracks, the lab dice and the skills it gathers.

The game and the lab companion both run this. It knows nothing of tables, packs or pages.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bodoge.kit import Record

DIE_SLOTS = ("A", "B", "C", "D")
NEIGHBOURS = ((0, 1), (1, 2), (2, 3), (3, 0))  # TMB-22: the baddie slots beside each die slot.

CAPS = {"hp": 12, "attack": 12, "defence": 6, "initiative": 6}  # TMB-44
MOST_DICE = 3  # TMB-52
MOST_SKILL_CHIPS = 3  # TMB-54

PLAIN = "-"  # A track position that is not red.
SETTINGS = {
    "extra": ("0", "1", "2"),
    "form": ("melee", "ranged"),
    "target": ("weakest", "strongest", "two-weakest", "two-strongest"),
}
RULE_OF = {
    "initiative": "TMB-40",
    "hp": "TMB-41",
    "attack": "TMB-42",
    "defence": "TMB-43",
    "extra": "TMB-45",
    "target": "TMB-46",
    "form": "TMB-47",
    "tyrant-die": "TMB-51",
    "skill": "TMB-53",
}
SYMBOLS = tuple(RULE_OF)

Tracks = Mapping[str, Sequence[str]]


class Length(NamedTuple):
    """TMB-3: a row of the tyrant card."""

    progress: int
    general_cards: int
    tyrant_cards: int


LENGTHS = {8: Length(6, 2, 4), 10: Length(8, 3, 5), 12: Length(10, 3, 7)}
OPENING_DAYS = {"base": 3, "undertow": 2}  # TMB-6 and TMB-7.


class Skill(NamedTuple):
    """A baddie skill. `bones` is what it costs, or 0."""

    name: str
    value: int = 1
    bones: int = 0


@dataclass(frozen=True, slots=True)
class Chip:
    """What is printed on a baddie. `die` is its type's tyrant die, if there is one."""

    id: str
    type: str
    die: str
    points: int
    hp: int
    attack: int
    defence: int
    initiative: int
    form: str
    target: str
    extra: int
    skills: tuple[Skill, ...]
    diagonal: bool = False

    @classmethod
    def read(cls, printed: object, **rest: Any) -> "Chip":
        """From a row of a pack or an entry of a notebook, whose columns have these names."""
        columns = ("type", "points", *CAPS, *SETTINGS)
        return cls(**{column: getattr(printed, column) for column in columns}, **rest)


class Tyrant(Record):
    """The tyrant mat. `skill_area` holds ids of chips."""

    stats: dict[str, int]
    pegs: dict[str, int]
    types: list[str]
    dice: list[str]
    skill_area: list[str]

    def setting(self, tracks: Tracks, track: str) -> str:
        """TMB-49: the red position that the peg is on, or the last one it passed."""
        passed = tracks[track][: self.pegs[track] + 1]
        return next(position for position in reversed(passed) if position != PLAIN)


class Finding(Record):
    """What one lab die did.

    `result` is "alone" (no baddie beside it), "short" (none qualified), "capped" or "grown".
    A stat's `numbers` were compared with `before`; a track's peg went from `before` to `after`.
    `gained` and `dropped` are a tyrant die, a chip, or a track's new and old setting.
    """

    symbol: str
    result: str
    numbers: tuple[int, ...] = ()
    before: int = 0
    after: int = 0
    gained: str = ""
    dropped: str = ""


# Puts the question "gain-die", "drop-die", "gain-skill" or "drop-skill", and returns an answer.
Ask = Callable[[str, list[str]], Awaitable[str]]


def found(chips: Sequence[Chip]) -> Tyrant:
    """TMB-14, TMB-17 and TMB-18: the best of each stat, every type, and all pegs at the start."""
    stats = {
        stat: min(cap, max((getattr(chip, stat) for chip in chips), default=0))
        for stat, cap in CAPS.items()
    }
    types = list(dict.fromkeys(chip.type for chip in chips if chip.type))
    return Tyrant(stats, dict.fromkeys(SETTINGS, 0), types, [], [])


def merged_skills(chips: Iterable[Chip]) -> tuple[Skill, ...]:
    """TMB-134 to TMB-136: each skill once, at its highest value and then its lowest cost."""
    best: dict[str, Skill] = {}
    for chip in chips:
        for skill in chip.skills:
            name = skill.name.casefold()
            held = best.setdefault(name, skill)
            if (skill.value, -skill.bones) > (held.value, -held.bones):
                best[name] = skill
    return tuple(best.values())


def draft_order(leader: int, players: int, day: int) -> list[int]:
    """TMB-26 to TMB-28: the seat that makes each pick. The bag passes five times a day."""
    first = leader + 5 * (day - 2) + 1
    return [(first + pick) % players for pick in range(len(DIE_SLOTS))]


def queue_recipe(points: int) -> list[int]:
    """TMB-78: the values of a battle queue, top first."""
    twenties, rest = divmod(max(0, points), 20)
    fives, ones = divmod(rest, 5)
    return [20] * twenties + [5] * fives + [1] * ones


@dataclass(slots=True)
class Splice:
    """One day's splice. It changes `tyrant` and `slots`, which hold ids of chips or ""."""

    tyrant: Tyrant
    slots: list[str]
    chips: Mapping[str, Chip]
    tracks: Tracks
    ask: Ask

    async def resolve(self, die_slot: int, symbol: str) -> Finding:
        """TMB-37 to TMB-39: one die, which sees what the dice before it did."""
        beside = [slot for slot in NEIGHBOURS[die_slot] if self.slots[slot]]
        chips = [self.chips[self.slots[slot]] for slot in beside]
        if not chips:
            return Finding(symbol, "alone")
        if symbol in CAPS:
            return self._raise_stat(symbol, chips)
        if symbol in SETTINGS:
            return self._advance_peg(symbol, chips)
        if symbol == "tyrant-die":
            return await self._gain_die(chips)
        return await self._gain_skills(beside, chips)

    def _raise_stat(self, stat: str, chips: list[Chip]) -> Finding:
        """TMB-40 to TMB-44: initiative is compared chip by chip, the others as a total."""
        numbers = tuple(getattr(chip, stat) for chip in chips)
        before = self.tyrant.stats[stat]
        if (max(numbers) if stat == "initiative" else sum(numbers)) <= before:
            return Finding(stat, "short", numbers, before, before)
        if before >= CAPS[stat]:
            return Finding(stat, "capped", numbers, before, before)
        self.tyrant.stats[stat] += 1
        return Finding(stat, "grown", numbers, before, before + 1)

    def _advance_peg(self, track: str, chips: list[Chip]) -> Finding:
        """TMB-45 to TMB-50."""
        before, old = self.tyrant.pegs[track], self.tyrant.setting(self.tracks, track)
        if not any(self._qualifies(track, old, chip) for chip in chips):
            return Finding(track, "short", (), before, before, old, old)
        if before == len(self.tracks[track]) - 1:
            return Finding(track, "capped", (), before, before, old, old)
        self.tyrant.pegs[track] += 1
        new = self.tyrant.setting(self.tracks, track)
        return Finding(track, "grown", (), before, before + 1, new, old)

    def _qualifies(self, track: str, setting: str, chip: Chip) -> bool:
        if track == "extra":
            return chip.extra > 0
        if track == "form":
            return chip.form == "ranged"
        positions = self.tracks[track]
        return chip.target in positions[positions.index(setting) + 1 :] and chip.target != setting

    async def _gain_die(self, chips: list[Chip]) -> Finding:
        """TMB-51, TMB-52 and TMB-56."""
        held = self.tyrant.dice
        lacking = [chip.die for chip in chips if chip.die and chip.die not in held]
        if not lacking:
            return Finding("tyrant-die", "short")
        gained = await self._choose("gain-die", lacking)
        dropped = await self._make_room("drop-die", held, MOST_DICE)
        held.append(gained)
        return Finding("tyrant-die", "grown", gained=gained, dropped=dropped)

    async def _gain_skills(self, beside: list[int], chips: list[Chip]) -> Finding:
        """TMB-53 to TMB-55."""
        points = tuple(chip.points for chip in chips)
        biggest = [chip.id for chip in chips if chip.points == max(points)]
        gained = await self._choose("gain-skill", biggest)
        dropped = await self._make_room("drop-skill", self.tyrant.skill_area, MOST_SKILL_CHIPS)
        self.slots[next(slot for slot in beside if self.slots[slot] == gained)] = ""
        self.tyrant.skill_area.append(gained)
        return Finding("skill", "grown", points, gained=gained, dropped=dropped)

    async def _make_room(self, question: str, held: list[str], most: int) -> str:
        if len(held) < most:
            return ""
        dropped = await self._choose(question, held)
        held.remove(dropped)
        return dropped

    async def _choose(self, question: str, among: list[str]) -> str:
        answers = list(dict.fromkeys(among))
        return answers[0] if len(answers) == 1 else await self.ask(question, answers)


def explain(finding: Finding) -> tuple[str, dict[str, object]]:
    """The key, under ``splice``, and the values of the message that explains a finding."""
    symbol, result = finding.symbol, finding.result
    values: dict[str, object] = {"symbol": symbol, "after": finding.after}
    values |= {"gained": finding.gained, "dropped": finding.dropped}
    if result == "alone":
        return "alone", values
    if symbol in CAPS:
        return f"stat-{result}", values | {"sum": comparison(finding)}
    if symbol in SETTINGS and result != "short":
        return f"track-{result}", values
    return f"{symbol}-{'swapped' if result == 'grown' and finding.dropped else result}", values


def comparison(finding: Finding) -> str:
    """A stat's finding in figures: ``3 + 5 = 8 > 6``."""
    numbers = finding.numbers
    if finding.symbol == "initiative" or len(numbers) == 1:
        left = str(max(numbers))
    else:
        left = f"{' + '.join(map(str, numbers))} = {sum(numbers)}"
    return f"{left} {'≤' if finding.result == 'short' else '>'} {finding.before}"

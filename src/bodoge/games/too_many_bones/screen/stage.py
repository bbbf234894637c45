"""What the board shows just now, worked out from the view and the log."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from bodoge.games.too_many_bones.content import Content, Source
from bodoge.games.too_many_bones.mat import ADJACENT, distances
from bodoge.games.too_many_bones.rules import lockpicking, loot, training
from bodoge.games.too_many_bones.rules.battle import FATIGUE_ROUND
from bodoge.games.too_many_bones.splice import CAPS, SETTINGS, Finding, comparison
from bodoge.games.too_many_bones.state import BASIC_DICE
from bodoge.kit import SEAT_HUES, Board

View = dict[str, Any]

_PICKS = (
    "scout",
    "drop-die",
    "drop-skill",
    "consumable",
    "ready",
    "exhaust",
    "lose-die",
    "lose-skill",
)
_PACKING = ("excess", "discard", "trade", "search", "unlock")


def piece_of(key: str, unit_id: str) -> str:
    """A unit's `data-key`. A lane marker passes from one baddie to the next."""
    return f"{key}-{unit_id}" if key.startswith("b") else unit_id


class Stage:
    """`scene` names the template in the middle, and `gearloc` is the one in the dock."""

    hues = SEAT_HUES
    lock_kinds = lockpicking.KINDS
    most_rises = training.MOST_RISES
    capacity = loot.CAPACITY
    piece_of = staticmethod(piece_of)

    def __init__(self, board: Board) -> None:
        self.board = board
        self.view = view = board.view
        self.content: Content = board.content
        self.battle = battle = view["battle"]
        self.turn: Any = battle and battle["turn"]
        self.baddies: list[View] = battle["baddies"] if battle else []
        self.units = {unit["key"]: unit for unit in view["party"] + self.baddies}
        self.at = {unit["cell"]: unit for unit in self.units.values() if unit["cell"]}
        seats = (board.waiting_for, self.turn and self.turn["seat"], board.seat, 0)
        seat = next(seat for seat in seats if isinstance(seat, int))
        self.gearloc: Any = view["party"][seat] if seat < len(view["party"]) else None

    @cached_property
    def scene(self) -> str:
        view, board = self.view, self.board
        if view["tyrant"] is None:
            return "heroes"
        if view["lockpicking"]:
            return "locks"
        if view["revealed"] or board.prompt == "scouted":
            return "finds"
        if board.prompt in _PACKING:
            return "packing"
        if board.prompt in _PICKS or (board.options("gearloc") and not self.battle):
            return "picks"
        if self.battle:
            return "battle"
        is_spliced = view["phase"] == "splice" and (view["day"] > 1 or not board.decision)
        if view["phase"] == "new-day" or is_spliced:
            return "lab"
        if self.gearloc and self.gearloc["training_points"] and board.prompt in ("train", ""):
            # The lesson holds the question back while it speaks of the tyrant.
            is_held_back = (
                not board.decision and board.seat == self.gearloc["seat"] == board.waiting_for
            )
            return "lab" if is_held_back else "training"
        return "camp" if view["phase"] == "recovery" else "encounter"

    def option_of(self, unit: View) -> str:
        return f"gearloc:{unit['seat']}" if "seat" in unit else f"baddie:{unit['lane']}"

    def hue_of(self, unit: View) -> str:
        return self.hues[unit["seat"]] if "seat" in unit else ""

    def lately(self, *since: str) -> Iterator[tuple[str, View]]:
        """The log backwards, as far as the last of these events."""
        for key, _, _, values in reversed(self.board.sight.events):
            if key in since:
                return
            yield key, values

    # Battle

    @cached_property
    def step_costs(self) -> dict[int, int]:
        """The Dex that each cell on offer would cost."""
        if self.board.prompt != "act":
            return {}
        taken = sum(1 << cell for cell in {*self.at, *self.battle["closed"]})
        return distances(self.gearloc["cell"], taken)

    def _steps_to(self, baddie: View) -> list[int]:
        """The cells on offer from which to strike a baddie with Dex to spare."""
        costs = self.step_costs if self.board.is_live else {}
        cells = [cell for cell in ADJACENT[baddie["cell"]] if self.board.offered(f"cell:{cell}")]
        useful = [cell for cell in cells if costs and costs[cell] < self.turn["dex_left"]]
        return [] if "untargetable" in baddie["effects"] else useful

    def step_to(self, baddie: View) -> int | None:
        return min(self._steps_to(baddie), key=self.step_costs.__getitem__, default=None)

    @cached_property
    def striking_cells(self) -> set[int]:
        """Where to go when nobody is in reach."""
        baddies = [] if self.board.options("baddie") else self.baddies
        return {cell for baddie in baddies for cell in self._steps_to(baddie)}

    def why(self, baddie: View) -> str:
        """What a baddie did last, and why."""
        why, names = baddie["why"], [self.units[key]["id"] for key in baddie["targets"]]
        if why == "approached":  # It has no targets if it did not arrive.
            walks = (told for key, told in self.lately("battle") if key.startswith("approaches"))
            names = [told["target"] for told in walks if told.get("by") == baddie["key"]][
                :1
            ] or names
        told = why and (names or why not in ("approached", "adjacent", "ranged"))
        return self.board.t(f"why.{why}", names=names) if told else ""

    def harm(self, baddie: View) -> dict[str, int]:
        """The HP that each gearloc lost to a baddie's attack in its last turn."""
        lost: Counter[str] = Counter()
        since: Counter[str] = Counter()
        for key, told in self.lately("battle") if baddie["targets"] else ():
            is_its = told.get("by") == baddie["key"]
            if key.startswith(("turn", "approaches", "stays", "shoots")):
                if lost:
                    break
                since.clear()
            elif is_its and key.endswith("damage"):
                since[told["unit"]] += told["lost"]
            elif is_its and key == "attacks":
                lost[told["target"]] += since.pop(told["target"], 0)
        return lost

    def afflictions(self, baddie: View) -> list[View]:
        """The effects that a baddie gave to gearlocs in its last turn."""
        given: list[View] = []
        for key, told in self.lately("battle") if baddie["targets"] else ():
            if key.startswith("afflicted") and told.get("by") == baddie["key"] != told["at"]:
                given.insert(0, told)
            elif key.startswith(("approaches", "stays", "shoots")) and told["unit"] == baddie["id"]:
                break
        return given

    def last_blow(self) -> View | None:
        """The acting baddie's latest attack roll."""
        since = self.lately("round", "turn", "battle")
        return next((told for key, told in since if key == "attacks"), None)

    def marks(self, unit: View) -> list[tuple[str, str, int]]:
        """An icon, its meaning and a number for what cards have left on a unit or ask of it."""
        board, key, marks = self.board, unit["key"], []
        tallies = self.view.get("traces", {}).get("tallies", ())
        if n := sum(each["n"] for each in tallies if each["bearer"]["key"] == key):
            marks.append(("gear", board.plain("glossary.counters.name"), n))
        given = self.view.get("traces", {}).get("granted", ())
        if "rules" in unit or any(each["bearer"]["key"] == key for each in given):
            marks.append(("hourglass", board.plain("screen.under"), 0))
        if unit["id"] in board.pack.by_hand:
            marks.append(("scroll", board.plain("option.by_hand"), 0))
        return marks

    def clocks(self) -> list[tuple[str, str]]:
        """What the count of rounds will bring: an icon, and its meaning."""
        battle, say, clocks = self.battle, self.board.plain, []
        if last := battle["last_round"]:
            key = "screen.outlast" if battle["outlast"] else "screen.deadline"
            clocks.append(("hourglass", say(key, n=last)))
        if battle["round"] >= FATIGUE_ROUND - 1:
            soon = battle["round"] < FATIGUE_ROUND
            clocks.append(("wound", say("screen.fatigue_soon" if soon else "screen.fatigue")))
        return clocks

    # Between battles

    def verdict(self, seen: View) -> str:
        """A lab die's finding in a few signs."""
        finding, say = Finding(**seen), self.board.plain
        if finding.symbol in CAPS and finding.result != "alone":
            return comparison(finding)
        if finding.result != "grown":
            return say(f"finding.{finding.result}")
        return say("finding.peg") if finding.symbol in SETTINGS else self.board.name(finding.gained)

    def traits(self, unit: View) -> Mapping[str, int]:
        if "rules" in unit:
            return dict(unit["rules"]["traits"])
        if "lane" in unit:
            skills = () if "disable" in unit["effects"] else unit["skills"]
            return {skill["name"]: skill["value"] for skill in skills if not skill["bones"]}
        sources: list[Source] = [(unit["id"], unit["upgraded"])]
        sources += [held["id"] for held in unit["loot"] if not held["locks"]]
        slotted = unit["active"] + unit["locked"]
        sources += [(d["die"], d["face"] - 1) for d in slotted if d["die"] not in BASIC_DICE]
        return self.content.kit(*sources).traits

    def odds(self, gearloc: View, stat: str) -> int:
        dice = getattr(self.content.heroes[gearloc["id"]], stat) + gearloc["trained"][stat]
        rerolls = self.traits(gearloc).get(f"training {stat}", 0)
        return round(100 * training.odds(self.content, stat, dice, rerolls))

    def professions(self, hero: str) -> dict[str, list[Any]]:
        columns: dict[str, list[Any]] = {}
        for skill in self.content.tree[hero]:
            columns.setdefault(skill.profession(self.board.lang), []).append(skill)
        return columns

    def weight(self, held: View) -> int:
        return loot.HEAVY if not held["locks"] and self.content.loot[held["id"]].heavy else 1

    def load(self, gearloc: View) -> int:
        return sum(map(self.weight, gearloc["loot"]))

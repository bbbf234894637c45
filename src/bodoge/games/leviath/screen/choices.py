"""What can be chosen on the map, and what each answer would do."""

from collections import defaultdict
from typing import Any, NamedTuple

from bodoge.games.leviath.chart import Cells, Chart, cells, numbers
from bodoge.games.leviath.options import area_of
from bodoge.games.leviath.rules.lasting import USUAL
from bodoge.games.leviath.screen.shapes import Point, shapes_of
from bodoge.games.leviath.state import FLOODS
from bodoge.kit import Board, Button, Option

CELL_OPTIONS = ("ship", "mine", "lift", "go", "eat", "ping", "launch", "cell")

# The kaiju's actions: the icon of each, and the number that its change of energy is, with its sign.
ACTIONS = {
    "silence": ("hidden", "silence gain", 1),
    "predation": ("fangs", "predation gain", 1),
    "move": ("arrow", "move cost", -1),
    "tsunami": ("wave", "tsunami cost", -1),
}


class Arrow(NamedTuple):
    """One step of a ship."""

    at: Point
    angle: int


class Choices:
    def __init__(self, board: Board) -> None:
        self.board, self.view = board, board.view
        self.chart: Chart = board.content.chart
        self.mines = cells(self.view["mines"])
        self.asked = board.decision.values if board.decision else {}

        self.rules: dict[str, Any] = self.view.get("rules", USUAL)
        self.actions = {
            name: (icon, sign * self.rules[stat]) for name, (icon, stat, sign) in ACTIONS.items()
        }

        self.to: dict[int, list[Option]] = defaultdict(list)
        self.steps_from: dict[int, list[Option]] = defaultdict(list)
        for option in board.options():
            if option.kind in CELL_OPTIONS:
                self.to[option.args[-1]].append(option)
            if option.kind == "line":
                for cell in numbers(self.area(option)):
                    self.to[cell].append(option)
            if option.kind == "ship":
                self.steps_from[option.args[0]].append(option)

        # What the kaiju's actions would offer next.
        here = self.view["kaiju"]
        self.swims = self.prey = 0
        if board.offered("move"):
            walls = 0 if self.rules.get("under") else self.mines
            self.swims = self.chart.reach(1 << here, self.rules["move range"], walls)
            self.swims &= self.chart.free(self.mines)
        if board.offered("predation"):
            self.prey = self._ships_by(here)
        self.targets = self._dry_land_from(here) if board.offered("tsunami") else []

    @property
    def can_be_undone(self) -> bool:
        """Whether the same seat is asked again before anything is drawn or announced."""
        prompt = self.board.prompt
        if prompt in ("more_ships", "drag", "steer"):
            return bool(self.asked["steps"] > 1)
        if prompt in ("zone", "mine"):
            return bool(self.asked["left"] > 1)
        return prompt in ("ships", "airlift", "push")

    def area(self, option: Option) -> Cells:
        return area_of(self.chart, option)

    def cost_of(self, card: str) -> int:
        return int(self.rules.get("costs", {}).get(card, self.board.row(card).cost))

    def refused(self) -> dict[int, Option]:
        """The cells that the rules give a reason against."""
        refusals = self.board.sight.refusals
        return {each.args[-1]: each for each in refusals if each.kind in CELL_OPTIONS}

    def arrows(self) -> list[Arrow]:
        sea = shapes_of(self.chart).sea
        ends = [[sea[cell].centre for cell in step.args] for step in self.board.options("ship")]
        return [Arrow(start.towards(end, 0.6), start.angle_to(end)) for start, end in ends]

    def planned(self) -> tuple[int, ...]:
        """The cells where the kaiju can give an action and its target at once."""
        return numbers(self.swims | self.prey) if self.board.is_live else ()

    def can_swim_to(self, cell: int) -> bool:
        return bool(self.swims >> cell & 1)

    def plans(self, cell: int) -> list[Button]:
        found = []
        if self.board.is_live and self.prey >> cell & 1:
            found.append(self._plan("predation", "eat", cell, self._energy("predation")))
        if self.board.is_live and self.can_swim_to(cell):
            found.append(self._plan("move", "go", cell, self._energy("move")))
        return found

    def waves(self, letter: str) -> list[Button]:
        is_open = self.board.is_live and letter in self.targets
        return [self._plan("tsunami", "wave", letter, self._wave_note())] if is_open else []

    def walled_by(self, cell: int) -> Cells:
        """The cells where a mine landing here would capture the kaiju."""
        chart = self.chart
        before = self.mines & ~cells(self.view["lifted"])
        after = before | cells([*self.view["aimed"], cell])
        return chart.free(before) & ~after & ~chart.free(after)

    def outlook(self, cell: int) -> str:
        """What a kaiju there could do."""
        say = self.board.plain
        parts = [say("note.exits", n=self._exits(cell))]
        if lands := self._dry_land_from(cell):
            parts.append(say("note.in_line", lands="·".join(lands)))
        if self._ships_by(cell):
            parts.append(say("note.by_ship"))
        return say("screen.comma").join(parts)

    def odds(self, option: Option) -> str:
        """For those who have the aid on: the share of the possible cells that would say yes."""
        possible = cells(self.view["possible"])

        def share(among: Cells) -> int:
            return round(100 * (among & possible).bit_count() / possible.bit_count())

        if option.kind == "zone":
            return self.board.plain("odds.zone", n=share(self.chart.zones[option.arg]))
        if option.kind == "mine" and self.board.prompt != "push_to":
            hit, capture = share(1 << option.arg), share(self.walled_by(option.arg))
            return self.board.plain("odds.mine", hit=hit, capture=capture)
        return ""

    def notes(self) -> dict[str, str]:
        return {each.id: note for each in self.board.options() if (note := self._note(each))}

    def losses(self) -> dict[str, str]:
        board, found = self.board, {}
        for option in board.options("levee"):
            if option.arg in self.view["floods"]:
                found[option.id] = board.plain("loss.levee", land=option.arg)
        if board.prompt == "another_mine":
            found["done"] = board.plain("loss.mine")
        if board.prompt == "flee" and any(self._exits(each.arg) for each in board.options()):
            for option in board.options():
                if not self._exits(option.arg):
                    found[option.id] = board.plain("loss.dead_end", cell=option.arg)
        return found

    def _note(self, option: Option) -> str:
        t, prompt = self.board.t, self.board.prompt
        match option.kind:
            case kind if kind in ACTIONS:
                return self._energy(kind)
            case "evolve":
                return self._energy_after(-self.cost_of(option.arg))
            case "mine" if prompt != "push_to":
                walled = numbers(self.walled_by(option.arg))
                return t("note.captures", cells=list(walled)) if walled else t("note.asks")
            case "zone" if prompt == "zone" and not self.can_be_undone:
                return t("note.zones", zones=[*self.asked["named"], option.arg])
            case "levee":
                return t("note.bluff" if option.arg in self.view["floods"] else "note.levee")
            case "wave":
                return self._wave_note()
            case "ship" if prompt == "more_ships" and not self.can_be_undone:
                return t("note.last_step")
        return ""

    def _wave_note(self) -> str:
        card, built = self.view["playing"], len(self.view["levees"]["built"])
        verbs = self.board.row(card).effect.phrases() if card else ()
        is_over = any(v.fact("over") for v in verbs) if card else self.rules.get("over")
        if built and not is_over:
            return self.board.t("note.may_flood", n=built)
        return self.board.t("note.floods", n=len(self.view["floods"]) + 1, most=FLOODS)

    def _plan(self, action: str, kind: str, target: int | str, note: str) -> Button:
        label = self.board.plain.say(f"option.{kind}", {"0": target})
        return Button(label, self.board.plan(label, action, f"{kind}:{target}"), note)

    def _energy(self, action: str) -> str:
        return self._energy_after(self.actions[action][1])

    def _energy_after(self, change: int) -> str:
        now = self.view["energy"]
        energy = min(now + change, max(self.rules["energy limit"], now))
        return self.board.t("note.energy", before=now, energy=energy)

    def _exits(self, cell: int) -> int:
        return (self.chart.neighbours[cell] & ~self.mines).bit_count()

    def _ships_by(self, cell: int) -> Cells:
        fleet = cells(filter(None, self.view["ships"])) & ~cells(self.rules.get("safe", ()))
        return self.chart.reach(1 << cell, self.rules["predation range"]) & fleet

    def _dry_land_from(self, cell: int) -> list[str]:
        return [letter for letter in self.chart.targets[cell] if letter not in self.view["floods"]]

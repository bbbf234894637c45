"""What stands on the map, and what can be clicked there."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from bodoge.games.leviath.chart import Chart, numbers
from bodoge.games.leviath.screen.shapes import Point, shapes_of
from bodoge.games.leviath.state import KAIJU
from bodoge.kit import Board, Option

CELL_OPTIONS = ("mine", "lift", "go", "eat", "ping", "launch")

# By how many pieces share a cell: their size, and the gap between them.
_CROWDING = {1: (1.0, 0), 2: (0.82, 36), 3: (0.66, 28), 4: (0.56, 22)}


class Piece(NamedTuple):
    kind: str
    key: str
    cell: int
    at: Point
    scale: float
    note: str  # "aimed" or "lifted", for a mine on its way.


class Arrow(NamedTuple):
    """One step of a ship. Where no other ship could step there, the whole cell takes the click."""

    option: Option
    at: Point
    angle: int
    alone: bool


class Sea:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.view = board.view
        self.chart: Chart = board.content.chart
        self.shapes = shapes_of(self.chart)
        self.guess = self._guess()
        self.pieces = self._pieces()

    def zone_labels(self) -> dict[int, Point]:
        """Each zone's name goes on its first cell that no piece covers."""
        covered = {piece.cell for piece in self.pieces}
        return {
            zone: self.shapes.sea[min(numbers(area), key=covered.__contains__)].foot
            for zone, area in self.chart.zones.items()
        }

    def cell_options(self) -> list[Option]:
        return [option for option in self.board.options() if option.kind in CELL_OPTIONS]

    def refused_cells(self) -> dict[int, Option]:
        """The cells that the rules give a reason against."""
        refused = self.board.sight.refusals
        return {each.args[-1]: each for each in refused if each.kind in (*CELL_OPTIONS, "ship")}

    def arrows(self) -> list[Arrow]:
        steps = self.board.options("ship")
        arrivals = Counter(step.args[1] for step in steps)
        found = []
        for step in steps:
            start, end = (self.shapes.sea[cell].centre for cell in step.args)
            alone = arrivals[step.args[1]] == 1
            found.append(Arrow(step, start.towards(end, 0.6), start.angle_to(end), alone))
        return sorted(found, key=lambda arrow: not arrow.alone)

    def route(self) -> list[Point]:
        return [self.shapes.sea[leg["cell"]].stand for leg in self.view["route"] or ()]

    def _guess(self) -> str:
        """LV-21, LV-22: where a person put the marker, or else amid the likeliest cells."""
        board = self.board
        if placed := board.marks.get("guess"):
            return placed
        only_bots = board.bots >= set(range(board.players)) - {KAIJU}
        cells = self.view["possible"] if only_bots else numbers(self.chart.lairs)
        return str(_middle_of(self.chart, tuple(cells)))

    def _pieces(self) -> list[Piece]:
        view = self.view
        on: dict[int, list[tuple[str, str, str]]] = defaultdict(list)
        for cell in view["mines"]:
            on[cell].append(("mine", f"mine-{cell}", "lifted" if cell in view["lifted"] else ""))
        for cell in view["aimed"]:
            on[cell].append(("mine", f"aimed-{cell}", "aimed"))
        for number, cell in enumerate(view["ships"]):
            if cell:
                on[cell].append(("ship", f"ship-{number}", ""))
        if view["kaiju"]:
            on[view["kaiju"]].append(("kaiju", "kaiju", ""))
        if self.guess.isdecimal() and not self.board.outcome:
            on[int(self.guess)].append(("guess", "guess", ""))

        pieces = []
        for cell, crowd in on.items():
            (scale, gap), stand = _CROWDING[len(crowd)], self.shapes.sea[cell].stand
            for place, (kind, key, note) in enumerate(crowd):
                x = stand.x + round(gap * (place - (len(crowd) - 1) / 2))
                pieces.append(Piece(kind, key, cell, Point(x, stand.y), scale, note))
        if self.guess in self.shapes.corners and not self.board.outcome:
            pieces.append(Piece("guess", "guess", 0, self.shapes.corners[self.guess], 1, ""))
        return pieces


@lru_cache(maxsize=1024)
def _middle_of(chart: Chart, cells: tuple[int, ...]) -> int:
    return min(cells, key=lambda cell: sum(chart.distance(cell, other) for other in cells))

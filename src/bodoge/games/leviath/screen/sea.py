"""What stands on the map."""

from collections import defaultdict
from typing import NamedTuple

from bodoge.games.leviath.chart import Cells, Chart, numbers
from bodoge.games.leviath.screen.clues import Clue, clues_of
from bodoge.games.leviath.screen.shapes import Point, shapes_of
from bodoge.games.leviath.state import KAIJU
from bodoge.kit import Board, per_pack

# By how many pieces share a cell: their size, and the gap between them.
_CROWDING = {1: (1.0, 0), 2: (0.9, 39), 3: (0.7, 30), 4: (0.56, 23)}


class Piece(NamedTuple):
    kind: str
    key: str
    cell: int
    at: Point
    scale: float
    note: str  # "aimed" or "lifted", for a mine on its way.


class Sea:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.view = board.view
        self.chart: Chart = board.content.chart
        self.shapes = shapes_of(self.chart)
        self.guess = self._guess()
        self.pieces = self._pieces()
        self.standing: dict[int, list[str]] = {}
        for piece in self.pieces:
            if piece.cell:
                self.standing.setdefault(piece.cell, []).append(piece.kind)
        self.clues = [] if board.outcome else clues_of(board)

        # Words go where no piece stands: first the clues', and then the zones' names.
        self._taken = set(self.standing)
        is_naming = bool(board.options("zone"))
        self.zone_labels: dict[int, Point] = self._zone_labels() if is_naming else {}
        self.tags: list[tuple[Clue, Point]] = [
            (clue, at) for clue in self.clues if (at := self._free_spot(clue.area))
        ]
        self.zone_labels = self.zone_labels or self._zone_labels()

    def route(self) -> list[Point]:
        return [self.shapes.sea[leg["cell"]].stand for leg in self.view["route"] or ()]

    def _zone_labels(self) -> dict[int, Point]:
        zones = self.chart.zones
        return {zone: at for zone, area in zones.items() if (at := self._free_spot(area))}

    def _free_spot(self, area: Cells) -> Point | None:
        """Takes the free cell that is most within the area."""
        free = [cell for cell in numbers(area) if cell not in self._taken]
        if not free:
            return None
        cell = max(free, key=lambda cell: (self.chart.neighbours[cell] & area).bit_count())
        self._taken.add(cell)
        return self.shapes.sea[cell].foot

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


@per_pack(1024)
def _middle_of(chart: Chart, cells: tuple[int, ...]) -> int:
    return min(cells, key=lambda cell: sum(chart.distance(cell, other) for other in cells))

"""Where the map's triangles, borders and corners lie in the drawing."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import atan2, degrees
from typing import NamedTuple

from bodoge.games.leviath.cards import Triangle
from bodoge.games.leviath.chart import Cells, Chart, numbers, points_up
from bodoge.kit import cached_method, per_pack

HALF_SIDE = 60
HEIGHT = 104
MARGIN = 4
FLATTEST_BOARD = 0.85  # A phone's, as height to width. A flatter map leaves room above and below.


class Point(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    def towards(self, other: "Point", share: float) -> "Point":
        x, y = (round(a + (b - a) * share) for a, b in zip(self, other, strict=True))
        return Point(x, y)

    def angle_to(self, other: "Point") -> int:
        return round(degrees(atan2(other.y - self.y, other.x - self.x)))


class Shape:
    """One cell. Its name is written near the tip, and pieces stand near the base."""

    def __init__(self, triangle: Triangle) -> None:
        left, top = triangle.col * HALF_SIDE, triangle.row * HEIGHT
        tip_y, base_y = (top, top + HEIGHT) if points_up(triangle) else (top + HEIGHT, top)
        tip, base = Point(left + HALF_SIDE, tip_y), Point(left + HALF_SIDE, base_y)
        self.corners = (Point(left, base_y), tip, Point(left + 2 * HALF_SIDE, base_y))
        self.centre = base.towards(tip, 1 / 3)
        self.foot = base.towards(tip, 0.17)
        self.stand = base.towards(tip, 0.26)
        self.name = base.towards(tip, 0.61)
        self.outline = _path(self.corners)
        self.inner = _path(corner.towards(self.centre, 0.14) for corner in self.corners)

    def edges(self) -> list[tuple[Point, ...]]:
        return [tuple(sorted((self.corners[n - 1], self.corners[n]))) for n in range(3)]


class Shapes:
    def __init__(self, chart: Chart) -> None:
        self.sea = {number: Shape(row) for number, row in chart.sea_rows.items()}
        self.land = {letter: Shape(row) for letter, row in chart.land_rows.items()}

        every = [point for shape in (self.sea | self.land).values() for point in shape.corners]
        xs, ys = zip(*every, strict=True)
        width, height = max(xs) - min(xs) + 2 * MARGIN, max(ys) - min(ys) + 2 * MARGIN
        self.view_box = f"{min(xs) - MARGIN} {min(ys) - MARGIN} {width} {height}"
        self.middle = Point((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2)
        # Whether a phone's chips fit in the board's corners, and at the middle of its top.
        height = max(height, round(width * FLATTEST_BOARD))
        spots = [
            ((at.x - min(xs)) / width, 0.5 + (at.y - self.middle.y) / height)
            for shape in (self.sea | self.land).values()
            for at in (*shape.corners, shape.centre)
        ]
        self.has_room = not any(
            (abs(x - 0.5) > 0.3 and abs(y - 0.5) > 0.37) or (abs(x - 0.5) < 0.12 and y < 0.13)
            for x, y in spots
        )

        self.area = cached_method(256, self._area)
        self.border = cached_method(256, self._border)
        coast = {edge for shape in self.sea.values() for edge in shape.edges()}
        self.shores = {
            letter: _lines(edge for edge in shape.edges() if edge in coast)
            for letter, shape in self.land.items()
        }

        # LV-22: the guess marker's places. A corner is named by its cells, as in "27-28-34".
        around: dict[Point, list[str]] = defaultdict(list)
        for number, shape in self.sea.items():
            for corner in shape.corners:
                around[corner].append(str(number))
        self.corners = {"-".join(cells): at for at, cells in around.items() if len(cells) > 1}

    def _area(self, among: Cells) -> str:
        return "".join(self.sea[cell].outline for cell in numbers(among))

    def _border(self, among: Cells) -> str:
        edges = Counter(edge for cell in numbers(among) for edge in self.sea[cell].edges())
        return _lines(edge for edge, count in edges.items() if count == 1)


@per_pack(1)
def shapes_of(chart: Chart) -> Shapes:
    return Shapes(chart)


def _path(corners: Iterable[Point]) -> str:
    return f"M{' '.join(map(str, corners))}z"


def _lines(edges: Iterable[tuple[Point, ...]]) -> str:
    return "".join(f"M{one} {other}" for one, other in edges)

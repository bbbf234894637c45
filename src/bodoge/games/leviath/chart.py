"""The map's geometry (LV-5 to LV-9). A set of sea cells is an int, with bit n for cell n."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product

from bodoge.games.leviath.cards import HIGHEST_CELL, Land, Sea, Triangle
from bodoge.kit import cached_method

Cells = int
Spot = tuple[int, int]  # Row and column.

# For each of the three directions: which strip a spot lies in, and its place along that strip.
_STRIPS: tuple[Callable[[int, int], tuple[int, Spot]], ...] = (
    lambda row, col: (row, (row, col)),
    lambda row, col: ((row + col) // 2, (row, -col)),
    lambda row, col: ((col - row + 1) // 2, (row, col)),
)


def cells(numbers: Iterable[int]) -> Cells:
    """The set of those cells. 0, the port, is no cell."""
    found = 0
    for number in numbers:
        found |= 1 << number
    return found & ~1


@lru_cache(maxsize=1 << 14)
def numbers(among: Cells) -> tuple[int, ...]:
    """The cells of a set, in order."""
    found = []
    while among:
        lowest = among & -among
        found.append(lowest.bit_length() - 1)
        among ^= lowest
    return tuple(found)


def points_up(triangle: Triangle) -> bool:
    return (triangle.row + triangle.col) % 2 == 0


def touching(triangle: Triangle) -> tuple[Spot, ...]:
    """LV-7: the spots that share an edge with it."""
    row, col = triangle.row, triangle.col
    return (row, col - 1), (row, col + 1), (row + (1 if points_up(triangle) else -1), col)


class Chart:
    """Lists are indexed by cell number, and are empty at 0 and at any unused number."""

    def __init__(self, sea: Iterable[Sea], land: Iterable[Land]) -> None:
        self.sea_rows = {row.number: row for row in sorted(sea, key=lambda row: row.number)}
        self.land_rows = {row.letter: row for row in sorted(land, key=lambda row: row.letter)}
        rows = self.sea_rows.values()
        self.letters = tuple(self.land_rows)
        self.sea = cells(self.sea_rows)
        self.lairs = cells(row.number for row in rows if row.lair)
        self.harbours = cells(row.number for row in rows if row.harbour)
        self.moorings = [row.number for row in rows if row.ship]
        self.zones = {
            zone: cells(row.number for row in rows if row.zone == zone)
            for zone in sorted({row.zone for row in rows})
        }

        at = {(row.row, row.col): row.number for row in rows}
        self.neighbours = [0] * (HIGHEST_CELL + 1)
        for row in rows:
            self.neighbours[row.number] = cells(at.get(spot, 0) for spot in touching(row))
        self._beside_bytes = [self._beside_each_byte(shift) for shift in range(0, 64, 8)]
        # The same few questions come up all through a game.
        self.reach = cached_method(4096, self._reach)
        self.free = cached_method(256, self._free)
        self.rings = [self._rings(1 << cell & self.sea) for cell in range(HIGHEST_CELL + 1)]

        self.rim = cells(row.number for row in rows if self.neighbours[row.number].bit_count() < 3)
        self.coasts = {
            letter: cells(at.get(spot, 0) for spot in touching(row))
            for letter, row in self.land_rows.items()
        }
        strips: dict[tuple[object, int], Cells] = defaultdict(int)
        for strip, row in product(_STRIPS, rows):
            strips[strip, strip(row.row, row.col)[0]] |= 1 << row.number
        self.lines = sorted(set(strips.values()), key=numbers)  # LV-8

        self.sources = {letter: self._sources(row) for letter, row in self.land_rows.items()}
        self.targets = [
            tuple(letter for letter in self.letters if self.sources[letter] >> cell & 1)
            for cell in range(HIGHEST_CELL + 1)
        ]

    def beside(self, among: Cells) -> Cells:
        """The cells adjacent to any of these."""
        found = 0
        for by_byte in self._beside_bytes:
            if not among:
                break
            found |= by_byte[among & 255]
            among >>= 8
        return found

    def _reach(self, start: Cells, steps: int, walls: Cells = 0) -> Cells:
        """The cells that at most `steps` steps lead to, never entering `walls`."""
        for _ in range(steps):
            further = start | self.beside(start) & ~walls
            if further == start:
                break
            start = further
        return start

    def distance(self, one: int, other: int) -> int:
        """LV-9: the fewest steps over sea cells."""
        return next(far for far, ring in enumerate(self.rings[one]) if ring >> other & 1)

    def lines_through(self, cell: int) -> Cells:
        """LV-8: the sea cells of its three straight lines."""
        return cells(each for line in self.lines if line >> cell & 1 for each in numbers(line))

    def _free(self, mines: Cells) -> Cells:
        """LV-66: the cells where a kaiju is neither on a mine nor captured."""
        return self.beside(self.sea & ~mines) & ~mines

    def _beside_each_byte(self, shift: int) -> list[Cells]:
        """The neighbours of every subset of eight cells, so that `beside` takes eight at once."""
        found = [0]
        for neighbours in self.neighbours[shift : shift + 8]:
            found += [others | neighbours for others in found]
        return found

    def _rings(self, centre: Cells) -> list[Cells]:
        """The cells at each distance from the centre."""
        rings, ring, covered = [], centre, centre
        while ring:
            rings.append(ring)
            ring = self.beside(ring) & ~covered
            covered |= ring
        return rings

    def _sources(self, target: Land) -> Cells:
        """LV-8, LV-55: the sea cells in line with the land, with no other land between."""
        found = 0
        triangles: list[Sea | Land] = [*self.sea_rows.values(), *self.land_rows.values()]
        for strip in _STRIPS:
            wanted = strip(target.row, target.col)[0]
            line = [each for each in triangles if strip(each.row, each.col)[0] == wanted]
            line.sort(key=lambda each: strip(each.row, each.col)[1])
            at = line.index(target)
            for ray in (line[at + 1 :], line[:at][::-1]):
                for each in ray:
                    if isinstance(each, Land):
                        break
                    found |= 1 << each.number
        return found

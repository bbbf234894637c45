"""What the public facts say about where mines and ships are wanted.

Worth is in rough units of a won game, averaged over the cells where the kaiju can be.
"""

from bodoge.games.leviath.chart import Cells, Chart, numbers
from bodoge.games.leviath.content import Content
from bodoge.kit import per_pack

# Closing a way out of the kaiju's cell, by how many it has.
CAPTURE = 1.0
SECOND_LAST_EXIT = 0.32
THIRD_LAST_EXIT = 0.16
NEARBY_EXIT = 0.04  # A way out of a cell it may step to.
HIT = 0.06


class Hunt:
    def __init__(self, chart: Chart, possible: Cells, mines: Cells) -> None:
        self.chart = chart
        self.possible = possible
        self.mines = mines
        self.count = possible.bit_count()
        by_exits = [0, 0, 0, 0]
        for cell in numbers(possible):
            by_exits[(chart.neighbours[cell] & ~mines).bit_count()] |= 1 << cell
        _, cornered, self.pressed, roomy = by_exits

        # A mine's worth on each cell.
        self.mine = [0.0] * len(chart.neighbours)
        fringe = chart.beside(possible) & ~mines
        spread = NEARBY_EXIT * self.count / fringe.bit_count()
        for cell in numbers((possible | fringe | chart.beside(fringe)) & ~mines):
            around = chart.neighbours[cell]
            self.mine[cell] = (
                CAPTURE * (around & cornered).bit_count()
                + SECOND_LAST_EXIT * (around & self.pressed).bit_count()
                + THIRD_LAST_EXIT * (around & roomy).bit_count()
                + spread * (around & fringe).bit_count()
                + (self._hit(cell) if possible >> cell & 1 else 0)
            ) / self.count

    def share(self, among: Cells) -> float:
        """The chance that the kaiju is on one of these cells."""
        return (self.possible & among).bit_count() / self.count

    def best_mine(self, among: Cells) -> float:
        return max(map(self.mine.__getitem__, numbers(among)), default=0.0)

    def best_pair(self, among: Cells) -> tuple[float, Cells]:
        """The two mines that are worth most together, which may close both ways out of a cell."""
        open_cells = among & ~self.mines
        best_two = sorted(numbers(open_cells), key=self.mine.__getitem__)[-2:]
        best = sum(self.mine[cell] for cell in best_two), sum(1 << cell for cell in best_two)
        for cell in numbers(self.pressed):
            exits = self.chart.neighbours[cell] & ~self.mines
            if not exits & ~among:
                one, other = numbers(exits)
                worth = (
                    self.mine[one] + self.mine[other] + (CAPTURE - SECOND_LAST_EXIT) / self.count
                )
                best = max(best, (worth, exits))
        return best

    def distance(self, cell: int) -> int:
        """From a cell to the nearest where the kaiju can be."""
        return next(far for far, ring in enumerate(self.chart.rings[cell]) if ring & self.possible)

    def _hit(self, cell: int) -> float:
        """A hit shows where the kaiju is and drives it next door, with one way out fewer."""
        neighbours, walls = self.chart.neighbours, self.mines | 1 << cell
        refuges = numbers(neighbours[cell] & ~walls)
        exits = max(((neighbours[to] & ~walls).bit_count() for to in refuges), default=0)
        return (CAPTURE, HIT + SECOND_LAST_EXIT, HIT)[exits]


@per_pack(256)  # The facts stay the same for the several decisions of a turn.
def hunt(content: Content, possible: Cells, mines: Cells) -> Hunt:
    return Hunt(content.chart, possible, mines)

"""The 4x4 battle mat. A cell is its lane and row as two digits: 23 is lane 2, row 3."""

from functools import lru_cache

OFF = 0  # The cell of a unit that is not on the mat.
LANES = (1, 2, 3, 4)
ROWS = (1, 2, 3, 4)
CELLS = tuple(10 * lane + row for lane in LANES for row in ROWS)

# TMB-80 and TMB-87.
BADDIE_ROWS = {"ranged": (1, 2), "melee": (2, 1)}  # The second is for when the first is full.
GEARLOC_ROWS = {"melee": (3,), "ranged": (4,), "melee-ranged": (3, 4)}
SPECIAL_CELLS = (11, 12, 13, 43, 42, 41)
MOST_STEPS = 2  # TMB-107

_STRAIGHT = (-10, -1, 1, 10)
_SLANT = (-11, -9, 9, 11)

# TMB-91.
ADJACENT = {cell: tuple(cell + by for by in _STRAIGHT if cell + by in CELLS) for cell in CELLS}
ADJACENT[OFF] = ()
AROUND = {
    cell: tuple(cell + by for by in _STRAIGHT + _SLANT if cell + by in CELLS) for cell in CELLS
}


def row_cells(rows: tuple[int, ...]) -> list[int]:
    return [10 * lane + row for row in rows for lane in LANES]


@lru_cache(maxsize=1 << 14)
def distances(start: int, taken: int, diagonal: bool = False) -> dict[int, int]:
    """The steps to each cell that can be reached, nearest first. Do not change the result.

    `taken` has the bit ``1 << cell`` set for each cell that cannot be entered.
    """
    neighbours = AROUND if diagonal else ADJACENT
    steps = {start: 0}
    reached = [start]
    for cell in reached:
        for onward in neighbours[cell]:
            if onward not in steps and not taken >> onward & 1:
                steps[onward] = steps[cell] + 1
                reached.append(onward)
    return steps


def stops(start: int, quarry: int, away: int, taken: int, diagonal: bool) -> list[int]:
    """TMB-107: where a baddie may end its move, if it is `away` steps from the quarry's side."""
    steps = distances(start, taken, diagonal)
    goals = [cell for cell in ADJACENT[quarry] if steps.get(cell) == away]
    if away <= MOST_STEPS:
        return goals
    onward = [distances(goal, taken, diagonal) for goal in goals]
    return [
        cell
        for cell, walked in steps.items()
        if walked == MOST_STEPS and any(left[cell] == away - walked for left in onward)
    ]

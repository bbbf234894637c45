"""Filling grids of cells, within the limits."""

from bodoge.packs.model.limits import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, MOST_SHEETS
from bodoge.packs.model.problems import Place, refusal
from bodoge.packs.model.source import Grid


class Grids:
    """The grids of one file. Cells go to the one that was started last."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.all: list[Grid] = []
        self._cells = 0

    def start(self, name: str) -> Grid:
        if len(self.all) == MOST_SHEETS:
            raise refusal(Place(self.file), "limit.sheets", most=MOST_SHEETS)
        self.all.append(Grid(name, {}))
        return self.all[-1]

    def put(self, row: int, column: int, text: str) -> None:
        if not text or text.isspace():
            return
        grid = self.all[-1]
        if column >= MOST_COLUMNS:
            raise refusal(Place(grid.name, row), "limit.columns", most=MOST_COLUMNS)
        if row not in grid.rows and len(grid.rows) > MOST_ROWS:
            raise refusal(Place(grid.name), "limit.rows", most=MOST_ROWS)
        self.spend(1)
        grid.rows.setdefault(row, {})[column] = text

    def merge_down(self, top: int, bottom: int, column: int) -> None:
        """A cell merged over several rows belongs to each of them."""
        rows = self.all[-1].rows
        if text := rows.get(top, {}).get(column):
            self.spend(max(0, bottom - top))
            for row in range(top + 1, bottom + 1):
                if row in rows:
                    rows[row][column] = text

    def spend(self, cells: int) -> None:
        self._cells += cells
        if self._cells > MOST_CELLS:
            raise refusal(Place(self.file), "limit.cells", most=MOST_CELLS)


def letters(column: int) -> str:
    """A column's index as a spreadsheet shows it: A, B … AA."""
    rest, last = divmod(column, 26)
    return (letters(rest - 1) if rest else "") + chr(ord("A") + last)

"""What a seat can be offered."""

from bodoge.games.leviath.chart import Cells, Chart, numbers
from bodoge.kit import Option, OptionKind

DONE = Option("done", "done")

SHIP = OptionKind("ship")  # From a sea cell, to an adjacent one.
PLAY = OptionKind("play")  # An action card.
DISCARD = OptionKind("discard")  # An action card.
ZONE = OptionKind("zone")  # A zone.
PING = OptionKind("ping")  # The sea cell of a ship.
MINE = OptionKind("mine")  # The sea cell that a mine goes to.
LIFT = OptionKind("lift")  # The sea cell that a mine leaves.
LEVEE = OptionKind("levee")  # A land letter.
LAUNCH = OptionKind("launch")  # A harbour cell.

SILENCE = Option("silence", "silence")
PREDATION = Option("predation", "predation")
MOVE = Option("move", "move")
TSUNAMI = Option("tsunami", "tsunami")
EVOLVE = OptionKind("evolve")  # An evolution card.
GO = OptionKind("go")  # A sea cell.
EAT = OptionKind("eat")  # The sea cell of a ship.
WAVE = OptionKind("wave")  # A land letter.

# Only owners' cards offer these.
CELL = OptionKind("cell")  # A sea cell.
LINE = OptionKind("line")  # The lowest and the highest cell of a straight line.
DRAIN = OptionKind("drain")  # A land letter.
REPAIR = OptionKind("repair")  # A land letter.
SCRAP = OptionKind("scrap")  # A land letter.
MATE = OptionKind("mate")  # A human's seat.
TAKE = OptionKind("take")  # An action card.


def each(kind: OptionKind, among: Cells) -> list[Option]:
    """One option of that kind for each cell."""
    return [kind[cell] for cell in numbers(among)]


def line_option(line: Cells) -> Option:
    return LINE[numbers(line)[0], numbers(line)[-1]]


def area_of(chart: Chart, option: Option) -> Cells:
    """The cells that a choice of a cell, a zone or a line names."""
    if option.kind == "line":
        return next(line for line in chart.lines if line_option(line) is option)
    if option.kind == "zone":
        return chart.zones[option.arg]
    return 1 << option.arg if option.kind == "cell" else 0

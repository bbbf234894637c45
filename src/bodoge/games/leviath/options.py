"""What a seat can be offered."""

from bodoge.engine import Option, OptionKind
from bodoge.games.leviath.chart import Cells, numbers

DONE = Option("done", "done")

SHIP = OptionKind("ship")  # From a cell, to a cell.
PLAY = OptionKind("play")
DISCARD = OptionKind("discard")
ZONE = OptionKind("zone")
PING = OptionKind("ping")
MINE = OptionKind("mine")  # Where a mine goes.
LIFT = OptionKind("lift")  # Which mine leaves its cell.
LEVEE = OptionKind("levee")
LAUNCH = OptionKind("launch")

SILENCE = Option("silence", "silence")
PREDATION = Option("predation", "predation")
MOVE = Option("move", "move")
TSUNAMI = Option("tsunami", "tsunami")
EVOLVE = OptionKind("evolve")
GO = OptionKind("go")
EAT = OptionKind("eat")
WAVE = OptionKind("wave")


def each(kind: OptionKind, among: Cells) -> list[Option]:
    """One option of that kind for each cell."""
    return [kind[cell] for cell in numbers(among)]

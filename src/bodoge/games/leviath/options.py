"""What a seat can be offered."""

from bodoge.games.leviath.chart import Cells, numbers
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


def each(kind: OptionKind, among: Cells) -> list[Option]:
    """One option of that kind for each cell."""
    return [kind[cell] for cell in numbers(among)]

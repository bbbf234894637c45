"""All that changes in a game."""

from typing import Literal

from msgspec import field

from bodoge.games.leviath.chart import Cells
from bodoge.games.leviath.content import MOST_HUMANS, Content
from bodoge.kit import Card, Pile, Record, Spent, Table, Traces, only

KAIJU = 0  # LV-1: its seat. All later seats are humans.
THE_KAIJU = only(KAIJU)
THE_HUMANS = sum(only(seat) for seat in range(1, MOST_HUMANS + 1))

# LV-3
SHIPS = 4
MINES = 10
FLOODS = 4
MOST_ENERGY = 7
FIRST_ENERGY = 2  # LV-17

PORT = 0

Phase = Literal["deal", "hide", "ships", "card", "draw", "kaiju"]


class Leg(Record, gc=False):
    """One entry of the kaiju's notepad (LV-20). Only `cell` is secret.

    It went at most `steps` steps round `walls`, from one of the `origins` that were possible.
    """

    turn: int
    how: str
    cell: int
    origins: Cells = 0
    steps: int = 0
    walls: Cells = 0


class State(Record):
    aid: bool
    ships: list[int]  # Each ship's cell, or PORT.
    hands: list[Pile]  # By seat; the kaiju's holds its evolution cards.
    possible: Cells  # Where the kaiju can be, from public facts alone.
    energy: int = FIRST_ENERGY
    turn: int = 0  # A human's turn and the kaiju's reply share a number.
    phase: Phase = "deal"
    route: list[Leg] = field(default_factory=list)
    mines: Cells = 0
    floods: list[str] = field(default_factory=list)

    # Levees, in the order of the alphabet. The rest are in stock.
    built: list[str] = field(default_factory=list)
    scrapped: list[str] = field(default_factory=list)
    # For each built levee, oldest first, the letters that the kaiju has seen it cannot bear.
    ruled_out: list[list[str]] = field(default_factory=list)

    deck: Pile = field(default_factory=list)
    discards: Pile = field(default_factory=list)
    awakenings: Pile = field(default_factory=list)
    spent: Pile = field(default_factory=list)  # Awakening and evolution cards that were used.
    boxed: Pile = field(default_factory=list)  # Evolution cards left out of this game.

    # What is under way.
    playing: str = ""
    steps_left: int = 0
    aimed: Cells = 0  # Where mines are about to land.
    lifted: Cells = 0  # Mines that are about to leave.

    # For owners' cards.
    by_hand: bool = False  # Whether the manual controls are on offer.
    traces: Traces = field(default_factory=Traces)
    limits: Spent = field(default_factory=dict)
    shown: list[str] = field(default_factory=list)  # Built levees that a card has revealed.

    map: str = ""  # Empty for the usual one.

    @property
    def kaiju(self) -> int:
        """Its cell."""
        return self.route[-1].cell

    @property
    def human(self) -> int:
        """LV-25: the seat of the human whose turn this is, or was last."""
        return 1 + (self.turn - 1) % (len(self.hands) - 1)

    @property
    def supply(self) -> int:
        return MINES - self.mines.bit_count()


Ocean = Table[State, Content]


def back(kind: Literal["day", "stage"], number: int) -> str:
    return f"{kind}{number}"


def is_evolution(card: Card) -> bool:
    return card.back.startswith("stage")


def number_on(card: Card) -> int:
    """The day or the stage, which a card's back shows to everyone."""
    return int(card.back[-1])


def day_of(state: State) -> int:
    """The day of the deck's top card."""
    return number_on(state.deck[-1]) if state.deck else 4


def stock(table: Ocean) -> list[str]:
    """The levees that can still be built."""
    gone = table.state.built + table.state.scrapped
    return [letter for letter in table.content.chart.letters if letter not in gone]

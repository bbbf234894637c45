"""The kinds of term that the checks and the bots tell apart."""

from enum import StrEnum, auto

from bodoge.kit import Phrase


class Tag(StrEnum):
    # The humans'
    MINES = auto()  # Lands mines, at a place `where` if it has that hole and else on any cell.
    BY_SHIPS = auto()  # A place that moves with the ships.
    ASKS = auto()  # Narrows where the kaiju can be, by the fact `answer`: "zone", "area" and so on.
    DEFENDS = auto()  # Puts off the Flood ending.
    REINFORCES = auto()  # Puts off the Wipeout ending.
    SAILS = auto()  # Brings ships closer.
    AWAKENS = auto()  # Uses up an awakening card.

    # Either side's
    DOCKS = auto()  # Sends ships to port, from a place `where`.
    PRIES = auto()  # Shows or takes what one side keeps hidden, other than the kaiju's cell.

    # The kaiju's
    CHARGES = auto()  # Gives energy.
    SWIMS = auto()  # Moves it in secret; with the fact `under`, across mines.
    CLEARS = auto()  # Takes mines out of its way.
    EATS = auto()  # Sends ships to port: those within `far`, or one that it first swims to.
    FLOODS = auto()  # Sends a wave; with the fact `over` past a levee, or `anywhere` out of line.


def amount(verb: Phrase) -> int:
    """How many mines, ships, steps or energy: its hole `n`, or else its fact `n`, or else one."""
    n: int = verb.holes.get("n", verb.fact("n", 1))
    return n


def boon(verb: Phrase) -> float:
    """What it does for the humans, if it says so."""
    each = verb.fact("boon", 0.0)
    return float(each(verb) if callable(each) else each * amount(verb))

"""What a game gives the sheet that is shown at its end."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """A column of the sheet. The highest value is crowned if it is an `honour`."""

    icon: str
    label: str
    honour: bool = True


class Player(NamedTuple):
    """A row: a seat, or one of its characters, with a value for each figure."""

    seat: int
    values: Sequence[int | str]
    name: str = ""
    figure: str = ""
    hue: str = ""


class Moment(NamedTuple):
    """A turning point, which opens the replay just before the log entry with this number."""

    entry: int
    title: str
    note: str = ""
    good: bool | None = None
    point: int | None = None
    """Its place on the curve."""


class Ending(NamedTuple):
    cause: str = ""
    """One sentence on how it came to this."""
    about: str = ""
    """What was played, and for how long: "Quest 1 · 9 rounds"."""
    figures: Sequence[Figure] = ()
    players: Sequence[Player] = ()
    moments: Sequence[Moment] = ()
    """Three of them. By default, the heaviest cues."""
    curve: Sequence[float] = ()
    curve_label: str = ""
    """A value for each round or turn, such as the party's health."""
    gained: Sequence[str] = ()
    """The rows that were unlocked or are carried on."""
    next: str = ""
    """What comes next, in a sentence."""

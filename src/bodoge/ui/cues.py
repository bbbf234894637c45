"""How an event is told. The recap, banners, motion and sound all come from its cue."""

from typing import Literal, NamedTuple

QUIET, ORDINARY, NOTABLE, BIG = range(4)

Sound = Literal[
    "",
    "card",
    "step",
    "dice",
    "hit",
    "block",
    "heal",
    "gain",
    "loss",
    "death",
    "yes",
    "no",
    "magic",
    "alarm",
]


class Cue(NamedTuple):
    weight: int = ORDINARY
    """`QUIET` is for the log alone. A recap keeps the heaviest, and `BIG` gets a banner."""
    icon: str = "arrow"
    source: str = ""
    target: str = ""
    """The `data-key`s of the pieces that it goes from and to."""
    card: str = ""
    """The row that travels between them. Without one, the icon does."""
    number: str = ""
    """What rises from the target, such as "−3"."""
    tone: Literal["", "good", "bad"] = ""
    """For the viewer."""
    sound: Sound = ""
    says: str = ""
    """The recap's line, as markup, if not the message ``brief.KEY`` or else ``log.KEY``."""
    result: bool = False
    """Whether its line opens the game's result.html, drawn with `entry`."""
    adds: str = ""
    """Follows its line in the log, as markup: what a die's face does, for one."""
    divides: bool = False
    """Whether a digest keeps what comes from here on apart from what went before."""

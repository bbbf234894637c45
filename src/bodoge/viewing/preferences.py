"""How the people at a table like it to be shown."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from bodoge.engine import GameInfo
from bodoge.ui.screen import screen_of

SLOWNESS = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}


class Preferences(NamedTuple):
    speed: str = "normal"
    """Of bots and animations: one of `SLOWNESS`."""
    hints: bool = False
    cover: bool = True
    """Whether a shared device hides the table while it is handed over."""

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> Self:
        """From a form or a stored table. What is missing or makes no sense is as usual."""
        usual, speed = cls(), given.get("speed")
        return cls(
            speed if isinstance(speed, str) and speed in SLOWNESS else usual.speed,
            bool(given.get("hints", usual.hints)),
            bool(given.get("cover", usual.cover)),
        )

    @property
    def slowness(self) -> float:
        return SLOWNESS[self.speed]

    def pace(self, game: GameInfo) -> float:
        """The seconds that a bot's move takes."""
        return screen_of(game).pace * self.slowness

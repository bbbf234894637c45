"""How fast a table's bots and animations go."""

from bodoge.engine import GameInfo
from bodoge.hosting import Settings
from bodoge.ui.screen import screen_of

SLOWNESS = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}


def pace_of(game: GameInfo, speed: str) -> float:
    return screen_of(game).pace * SLOWNESS[speed]


def speed_of(settings: Settings) -> str:
    speed = settings.extra.get("speed")
    return speed if isinstance(speed, str) and speed in SLOWNESS else "normal"


def table_settings(
    game: GameInfo, speed: str = "", hints: bool = True, cover: bool = True, watch: bool = False
) -> Settings:
    speed = speed if speed in SLOWNESS else "normal"
    return Settings(watch, pace_of(game, speed), {"speed": speed, "hints": hints, "cover": cover})

"""Leviath: one hidden kaiju against a fleet."""

from bodoge.kit import GameInfo, Text

GAME = GameInfo(
    id="leviath",
    package=__name__,
    title=Text("Leviath", "レヴィアス"),
    players=range(2, 6),
    first_seat=1,
    order=1,
)

"""Warhammer Quest: a cooperative dungeon crawl of cards and dice."""

from bodoge.kit import GameInfo, Text

GAME = GameInfo(
    id="warhammer-quest",
    package=__name__,
    title=Text("Warhammer Quest", "ウォーハンマー・クエスト"),
    players=range(1, 5),
    cooperative=True,
    open_hands=True,
    order=3,
)

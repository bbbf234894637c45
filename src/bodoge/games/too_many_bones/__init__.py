"""Too Many Bones: Build-a-Tyrant, a cooperative game of dice and tactics."""

from bodoge.kit import GameInfo, Text

GAME = GameInfo(
    id="too-many-bones",
    package=__name__,
    title=Text("Too Many Bones", "トゥー・メニー・ボーンズ"),
    players=range(1, 5),
    cooperative=True,
    open_hands=True,
    order=4,
)

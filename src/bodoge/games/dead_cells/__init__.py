"""Dead Cells: a cooperative roguelite campaign."""

from bodoge.kit import GameInfo, Text

GAME = GameInfo(
    id="dead-cells",
    package=__name__,
    title=Text("Dead Cells", "デッドセルズ"),
    players=range(1, 5),
    cooperative=True,
    order=2,
)

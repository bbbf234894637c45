"""Dead Cells: a cooperative roguelite campaign."""

from bodoge.engine import GameInfo
from bodoge.language import Text

GAME = GameInfo(
    id="dead-cells",
    package=__name__,
    title=Text("Dead Cells", "デッドセルズ"),
    players=range(1, 5),
    cooperative=True,
    order=2,
)

"""The Buffy collectible card game: good and evil decks in one small town."""

from bodoge.engine import GameInfo
from bodoge.language import Text

GAME = GameInfo(
    id="buffy",
    package=__name__,
    title=Text("Buffy", "バフィー"),
    players=range(2, 5),
    order=5,
)

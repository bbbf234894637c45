"""The Buffy collectible card game: good and evil decks in one small town."""

from bodoge.kit import GameInfo, Text

GAME = GameInfo(
    id="buffy",
    package=__name__,
    title=Text("Buffy", "バフィー"),
    players=range(2, 5),
    order=5,
)

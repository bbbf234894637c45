"""Duel: two players take turns playing cards until one falls."""

from bodoge.kit import GameInfo, Text

GAME = GameInfo(id="duel", package=__name__, title=Text("Duel", "決闘"), players=range(2, 3))

"""Pages beside the game: the deck builder."""

from bodoge.games.buffy.tools.builder import DeckBuilder

TOOLS = (DeckBuilder(),)

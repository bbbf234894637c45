"""What the studies of decks ask of a game."""

from functools import cache
from typing import Any

from bodoge.engine import GameInfo


@cache
def sparring_of(game: GameInfo) -> Any:
    """Its `decks.sparring`, or None. See docs/adding-a-game.md."""
    return getattr(game.part("decks"), "sparring", None) if game.has("decks") else None

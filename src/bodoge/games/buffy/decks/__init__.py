"""Decks: the rules for building one, and the forms in which one is written down."""

from bodoge.games.buffy.decks.checking import check

__all__ = ["check"]

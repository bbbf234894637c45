"""Decks: the rules for building one, and the forms in which one is written down."""

from bodoge.games.buffy.decks import sparring
from bodoge.games.buffy.decks.checking import check
from bodoge.games.buffy.decks.trials import trial_options

__all__ = ["check", "sparring", "trial_options"]

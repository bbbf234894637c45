"""The words that this game's effects may use. Where two patterns fit, the earlier one wins."""

from bodoge.games.too_many_bones.verbs import (
    adventure,
    aliases,
    consumables,
    counters,
    dice,
    fighting,
    groups,
    measures,
    moving,
    queue,
    selectors,
    standing,
)
from bodoge.games.too_many_bones.verbs.controls import BonesControls, bearers
from bodoge.games.too_many_bones.vocabulary import VOCABULARY
from bodoge.kit import add_counters, add_general_terms, add_tokens

add_counters(VOCABULARY)
add_tokens(VOCABULARY, "units", bearers)
add_general_terms(VOCABULARY)
BonesControls(VOCABULARY)

__all__ = [
    "VOCABULARY",
    "adventure",
    "aliases",
    "consumables",
    "counters",
    "dice",
    "fighting",
    "groups",
    "measures",
    "moving",
    "queue",
    "selectors",
    "standing",
]

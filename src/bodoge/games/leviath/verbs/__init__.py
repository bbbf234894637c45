"""The words of Leviath's effects. Each side has verbs of its own."""

from bodoge.games.leviath.verbs import humans, kaiju
from bodoge.games.leviath.verbs.words import VOCABULARY

__all__ = ["HUMAN_VERBS", "KAIJU_VERBS", "VOCABULARY"]

HUMAN_VERBS, KAIJU_VERBS = (
    frozenset(verb for verb in VOCABULARY.terms["verb"] if verb.act.__module__ == side.__name__)
    for side in (humans, kaiju)
)

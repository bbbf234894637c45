"""Ways for a verb to say what it is worth to the bots, in points of damage."""

from collections.abc import Callable

from bodoge.kit import Phrase

BONES = 0.7

KEYWORDS = {"poison": 1.4, "weaken": 0.8, "stun": 2.2, "bleed": 1.8, "untargetable": 1.5}
KEYWORDS |= {"hardy": 3.0, "thick skin": 2.2, "recover": 2.0, "lashback": 1.3, "rage": 1.8}


def amount(verb: Phrase) -> int:
    """Its `n`: 1 if it has none, and the usual if that is counted in play."""
    n: int = verb.holes.get("n", 1)
    return n


def per(each: float) -> Callable[[Phrase], float]:
    """So much for each point of `n`."""
    return lambda verb: each * amount(verb)


def by_keyword(hole: str) -> Callable[[Phrase], float]:
    """For each point of `n`, what the keyword or effect in that hole is worth."""
    return lambda verb: KEYWORDS.get(verb[hole], 1.0) * amount(verb)

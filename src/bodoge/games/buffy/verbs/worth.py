"""How verbs state their worth to the bot: for doing it to, or for, one's own side."""

from collections.abc import Callable

from bodoge.kit import Phrase

# Fights are about Butt-Kicking unless someone changes that.
WEIGHT = {"butt-kicking": 1.0, "smarts": 0.45, "weirdness": 0.45, "charm": 0.4}


def strength(talents: dict[str, int]) -> float:
    return sum([WEIGHT[talent] * value for talent, value in talents.items()])


def number(phrase: Phrase) -> int:
    """Its `n`, or a guess if that is counted in play."""
    n: int | Phrase = phrase["n"]
    if isinstance(n, int):
        return n
    return 2 if n.constant is None else n.constant


def apiece(worth: float) -> Callable[[Phrase], float]:
    return lambda verb: worth * number(verb)


def boost(verb: Phrase) -> dict[str, int]:
    """Roughly what its `bonus` adds to each talent."""
    given = verb["bonus"]
    return dict.fromkeys([given["talent"]] if "talent" in given.holes else WEIGHT, number(given))

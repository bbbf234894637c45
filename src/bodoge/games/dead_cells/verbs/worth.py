"""The measures by which verbs state their worth to a bot, in points of the group's health."""

from bodoge.games.dead_cells.tags import plain
from bodoge.games.dead_cells.verbs.words import ITEMS, RANGES
from bodoge.kit import Phrase

ITEM = {
    "tooth": 0.3,
    "cell": 0.6,
    "potion": 2.0,
    "key": 0.5,
    "equipment": 1.3,
    "blueprint": 0.9,
    "scroll": 1.6,
    "survival": 1.5,
    "tactics": 1.3,
    "brutality": 1.3,
}
STATUS = {"poison": 1.6, "bleeding": 2.5, "burning": 0.9, "freeze": 1.0, "mark": 0.8}


def characters_hit(targets: Phrase) -> float:
    """How many of the group an action falls on, or 0 if it is aimed at enemies."""
    return float(plain(targets).fact("characters", 0))


def ranges_of(targets: Phrase) -> list[str]:
    return [arg for arg in plain(targets).args if arg in RANGES]


def reach(targets: Phrase) -> tuple[tuple[int, ...], int]:
    """The spaces that an action on enemies covers, and how many enemies it affects."""
    spaces = [at for name in ranges_of(targets) for at in RANGES[name]] or range(4)
    return tuple(spaces), plain(targets).fact("enemies", 1)


def spread(targets: Phrase) -> float:
    """What a point of harm to these targets is worth."""
    if hit := characters_hit(targets):
        return -hit
    spaces, count = reach(targets)
    likely = (0.75 if 1 in spaces else 0.3) + 0.08 * len(spaces)
    return likely * (1.5 if count > 1 and len(spaces) > 1 else 1)


def damage_worth(verb: Phrase) -> float:
    return float(verb["n"] * spread(verb["targets"]))


def items_worth(verb: Phrase, share: float = 1) -> float:
    return float(share * verb["n"] * ITEM[ITEMS[verb["item"]]])

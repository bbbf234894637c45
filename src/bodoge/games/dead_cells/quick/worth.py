"""What things are worth to the quick bot, in points of the group's health."""

from functools import lru_cache

from bodoge.games.dead_cells.verbs.words import ITEMS, RANGES
from bodoge.kit import Ability, Effect, Phrase, Step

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

_VERBS = {
    "block": 0.8,
    "golden_block": 0.9,
    "take_loot": 0.8,
    "use_skill": 0.9,
    "cure": 0.2,
    "immunity": 0.6,
    "meet": -1.5,
    "meet_elite": -3.0,
    "lose_all": -1.5,
    "drop_equipment": -1.3,
    "lose_step": -1.3,
    "drop_to": -5.0,
    "sicken": -1.0,
    "infest": -0.3,
    "disarm": -1.0,
    "light": 0.8,
    "ring": 1.5,
    "gain_rune": 3.0,
    "draw_secret": 3.0,
    "purge": 0.8,
    "unlock_blueprint": 1.0,
    "add_card": 1.5,
}
_STATS = {"health": 2.5, "slots": 2.5}
# How often each trigger is worth its steps, in a fight.
_OFTEN = {
    "skill": 0.4,
    "instead": 0.45,
    "extra": 1.1,
    "attacked": 0.7,
    "blocked": 0.5,
    "damaged": 0.5,
    "kill": 0.7,
    "loot": 0.4,
    "run_start": 0.5,
    "biome_start": 0.5,
}
_GROUP = {"a_character": 1, "first_player": 1.2, "itself": 1, "two_characters": 2}
_GROUP["all_characters"] = 3


def characters_hit(targets: Phrase) -> float:
    """How many of the group an action falls on, or 0 if it is aimed at enemies."""
    return _GROUP.get(targets.name, 0)


def reach(targets: Phrase) -> tuple[tuple[int, ...], int]:
    """The spaces that an action on enemies covers, and how many enemies it affects."""
    spaces = [at for arg in targets.args for at in RANGES[arg]] or range(4)
    return tuple(spaces), {"two_in": 2, "all_in": 4}.get(targets.name, 1)


def _spread(targets: Phrase) -> float:
    if hit := characters_hit(targets):
        return -hit
    spaces, count = reach(targets)
    likely = (0.75 if 1 in spaces else 0.3) + 0.08 * len(spaces)
    return likely * (1.5 if count > 1 and len(spaces) > 1 else 1)


def appraise(verb: Phrase) -> float:
    name = verb.name
    if name in ("deal", "pierce"):
        return float(verb["n"] * _spread(verb["targets"]))
    if name == "inflict":
        return STATUS[verb["status"]] * _spread(verb["targets"])
    if name == "heal":
        return float(0.8 * verb["n"] * max(1, characters_hit(verb["targets"]) * 0.6))
    if name in ("gain", "give", "place", "lose"):
        share = {"place": 0.6, "lose": -1}.get(name, 1)
        return float(share * verb["n"] * ITEM[ITEMS[verb["item"]]])
    if name == "boost":
        return float(1.8 * verb["n"])
    if name == "change":
        return float(_STATS.get(verb["stat"], 0.5) * abs(verb["n"]))
    return _VERBS.get(name, 0.0) * (verb["n"] if name.startswith("meet") else 1)


@lru_cache(maxsize=8192)
def step_worth(step: Step) -> float:
    return step.worth(appraise)


def ability_worth(ability: Ability) -> float:
    return _OFTEN.get(ability.when, 1.0) * step_worth(ability.body)


@lru_cache(maxsize=8192)
def worth(effect: Effect) -> float:
    return sum(map(ability_worth, effect.abilities))

"""What effects, dice, loot and baddies are worth, in points of damage."""

from functools import lru_cache, partial
from typing import NamedTuple

from bodoge.games.too_many_bones import kits
from bodoge.games.too_many_bones.cards import Loot, SkillDie
from bodoge.games.too_many_bones.splice import Chip, Skill
from bodoge.kit import Effect, Phrase, Step

BONES = 0.7

# For each point of the verb's number, or in all where it has none.
_VERBS = {
    **{"deal": 1.0, "deal_true": 1.25, "heal": 0.9, "buff": 0.9, "guard": 0.9, "block": 0.9},
    **{"revive": 1.2, "cure": 0.5, "remove_effect": 0.3, "strip": 0.6, "boost": 0.8},
    **{"shift": 0.1, "push": 0.2, "move": 0.1, "swap": 0.1, "exhaust": 1.5, "ready": 1.0},
    **{"count": 0.9, "gain_counters": 0.6, "spend_counters": -0.3, "lose_counters": -0.5},
    **{"bones": BONES, "several_bones": BONES, "gain_bones": BONES, "exhaust_this": -1.0},
    **{"roll_more": 1.0, "reroll": 0.4, "turn_die": 0.7, "help_with_lock": 0.3},
    **{"gain_any_consumable": 2.5, "gain_consumable": 2.5, "stat_bonus": 2.0, "lock_bonus": 0.3},
    **{"upgrade_faces": 2.0, "grant_plan": 1.5, "progress": 5.0, "train": 5.0, "train_stat": 3.0},
    **{"loot_each": 1.8, "loot_to_share": 2.0, "discard_loot": -1.5, "scout": 0.2, "fail": -12.0},
    **{"skip_recovery": -2.5, "tyrant_stat": -2.0, "tyrant_peg": -1.0, "reshuffle": -0.5},
    **{"more_points": -0.5, "more_points_each": -1.2, "add_baddies": -1.0, "add_of_type": -1.0},
    **{"add_named": -1.0, "add_special": -1.5, "include_special": -0.2, "lose_after": -0.6},
}
_KEYWORDS = {"poison": 1.4, "weaken": 0.8, "stun": 2.2, "bleed": 1.8, "untargetable": 1.5}
_KEYWORDS |= {"hardy": 3.0, "thick skin": 2.2, "recover": 2.0, "lashback": 1.3, "rage": 1.8}
_HOSTILE = ("deal", "deal_true", "afflict", "afflict_by", "strip", "exhaust")
_CROWDS = {"all_foes": 2.5, "all_baddies": 2.5, "beside_target": 1.7, "adjacent_foes": 1.2}
_CROWDS |= {"all_allies": 1.6, "all_gearlocs": 1.6}
_FRIENDS = {"itself", "an_ally", "all_allies", "adjacent_allies", "all_gearlocs", "a_gearloc"}
_FRIENDS |= {"weakest_gearloc", "strongest_gearloc"}
_AIMED = ("target", "beside_target", "roll_more", "adjacent_foes")
_MENDING = ("heal", "revive", "cure", "remove_effect")


def appraise(phrase: Phrase) -> float:
    """A verb's value to the party."""
    holes = phrase.holes
    amount = holes.get("n", 1)
    if isinstance(amount, Phrase):
        amount = amount.args[0] if amount.name == "number" else 2
    if phrase.name == "surprise":
        return 1.5 if holes["side"] == "baddies" else -1.5
    if phrase.name == "win_after":
        return 4.0 / max(1, amount)
    if phrase.name == "lose_after":
        return -8.0 / max(1, amount)
    if phrase.name in (*kits.KEYWORD_VERBS, "afflict", "afflict_by"):
        each = _KEYWORDS.get(holes.get("name") or holes["effect"], 1.0)
    else:
        each = _VERBS.get(phrase.name, 0.0)
    value: float = each * amount
    if who := holes.get("who"):
        hostile = phrase.name in _HOSTILE and holes.get("effect") != "untargetable"
        backfires = hostile == (who.name in _FRIENDS) and phrase.name != "push"
        value *= _CROWDS.get(who.name, 1) * (-1 if backfires else 1)
    return value


class Worth(NamedTuple):
    """A value, split by when it counts. `counters` must be spent for any of it."""

    aimed: float  # With a target in range.
    mending: float  # With wounds to heal.
    other: float
    counters: int

    @property
    def total(self) -> float:
        return self.aimed + self.mending + self.other


def _part(part: str, phrase: Phrase) -> float:
    aimed = kits.mentions(phrase, _AIMED)
    belongs = "mending" if phrase.name in _MENDING else "aimed" if aimed else "other"
    return appraise(phrase) if belongs == part else 0.0


@lru_cache(maxsize=4096)
def of_effect(effect: Effect | Step) -> Worth:
    aimed, mending, other = (effect.worth(partial(_part, part)) for part in Worth._fields[:3])
    cost = sum(phrase["n"] for phrase in effect.phrases() if phrase.name == "spend_counters")
    return Worth(aimed, mending, other, cost)


@lru_cache(maxsize=1024)
def of_die(die: SkillDie) -> Worth:
    faces = [of_effect(face) for face in die.faces]
    aimed, mending, other = (sum(face[part] for face in faces) / len(faces) for part in range(3))
    return Worth(aimed, mending, other, sorted(face.counters for face in faces)[len(faces) // 2])


def of_loot(loot: Loot, used: int = 0) -> float:
    return of_effect(loot.effect).total * (loot.uses - used if loot.uses else 3)


def of_skill(skill: Skill) -> float:
    return _KEYWORDS.get(skill.name, 0.9) * skill.value * (0.4 if skill.bones else 1)


def danger(chip: Chip) -> float:
    """The harm that a baddie does in a turn."""
    targets = 1.5 if chip.target.startswith("two") else 1
    return targets * chip.attack + 0.5 * sum(map(of_skill, chip.skills)) + 0.3

"""Kits: all that a unit's cards, dice and skills let it do, indexed for the rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bodoge.games.too_many_bones.splice import Skill
from bodoge.kit import Ability, Effect, Phrase, Step, steps_of

# Baddie keywords, by when they act.
STRIKES = ("poison", "weaken", "stun", "bleed", "terrify", "mischief")  # On its targets, unrolled.
OF_ANY_UNIT = ("thick skin", "hardy", "recover", "shrouded", "lashback", "rage")
NUMBERED = ("poison", "weaken", "mischief", "thick skin", "recover", "lashback", "rage", "signal")

KEYWORD_VERBS = ("keyword", "numbered_keyword")
STANDING_VERBS = ("stat_bonus", "lock_bonus", "upgrade_faces", "grant_plan")
PLACEMENTS = ("active", "allys_active", "locked")
BONES_VERBS = ("bones", "several_bones")
HARMFUL_VERBS = ("deal", "deal_true")
AIMING = ("target", "beside_target", "roll_more", *KEYWORD_VERBS)  # These need a target.


class Power(NamedTuple):
    """An ability, with the id of the row that gives it."""

    card: str
    ability: Ability


@dataclass(slots=True)
class Kit:
    """`traits` are keywords and standing bonuses by name; `powers` are abilities by trigger."""

    traits: dict[str, int] = field(default_factory=dict)
    powers: dict[str, list[Power]] = field(default_factory=dict)
    usable: bool = False  # Whether any of its powers waits to be used.
    plans: list[str] = field(default_factory=list)
    strikes: list[Skill] = field(default_factory=list)
    bones_skills: list[tuple[Skill, Power | None]] = field(default_factory=list)

    def add(self, card: str, effect: Effect) -> None:
        for ability in effect.abilities:
            if ability.when == "always":
                for step in steps_of(ability.body):
                    assert isinstance(step, Phrase)
                    self._add_standing(step)
            elif ability.when:
                self.powers.setdefault(ability.when, []).append(Power(card, ability))
                self.usable = self.usable or ability.when.startswith("use")

    def _add_standing(self, phrase: Phrase) -> None:
        if phrase.name in KEYWORD_VERBS:
            skill = keyword_of(phrase)
            self.traits[skill.name] = max(skill.value, self.traits.get(skill.name, 0))
        elif phrase.name == "grant_plan":
            self.plans.append(phrase["plan"])
        elif phrase.name == "upgrade_faces":
            self.traits[f"{phrase['die']} {phrase['old']}"] = phrase["new"]
        else:
            trait = phrase["stat"] if phrase.name == "stat_bonus" else "locks"
            self.traits[trait] = self.traits.get(trait, 0) + phrase["n"]


NO_KIT = Kit()


def baddie_kit(skills: Iterable[Skill], written: Mapping[str, Power]) -> Kit:
    """`written` holds the skills that are no keyword, by name."""
    kit = Kit()
    for skill in skills:
        power = written.get(skill.name)
        if skill.bones:
            kit.bones_skills.append((skill, power))
        elif power is not None:
            kit.powers.setdefault(power.ability.when, []).append(power)
        elif skill.name in STRIKES:
            kit.strikes.append(skill)
        else:
            kit.traits[skill.name] = skill.value
    return kit


def is_verb(step: Step, names: tuple[str, ...]) -> bool:
    return isinstance(step, Phrase) and step.name in names


def mentions(effect: Effect | Step, names: tuple[str, ...]) -> bool:
    return any(phrase.name in names for phrase in effect.phrases())


def keyword_of(phrase: Phrase, bones: int = 0) -> Skill:
    """TMB-115: a skill with no number has value 1."""
    return Skill(phrase["name"], phrase["n"] if phrase.name == "numbered_keyword" else 1, bones)


def shape_of(step: Step | None) -> str:
    """Spells a step out, so that two baddies with the same ability are known to share it."""
    if isinstance(step, Phrase):
        parts = [shape_of(arg) if isinstance(arg, Step) else str(arg) for arg in step.args]
        return f"{step.name}({','.join(parts)})"
    if step is None:
        return ""
    return f"{type(step).__name__}({','.join(map(shape_of, step.parts()))})"

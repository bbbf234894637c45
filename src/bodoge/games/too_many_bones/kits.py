"""Kits: all that a unit's cards, dice and skills let it do, indexed for the rules."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from bodoge.games.too_many_bones.splice import Skill
from bodoge.games.too_many_bones.tags import Tag
from bodoge.kit import Phrase, Power, Step, by_hook, steps_of

# Baddie keywords, by when they act.
STRIKES = ("poison", "weaken", "stun", "bleed", "terrify", "mischief")  # On its targets, unrolled.
OF_ANY_UNIT = ("thick skin", "hardy", "recover", "shrouded", "lashback", "rage")
NUMBERED = ("poison", "weaken", "mischief", "thick skin", "recover", "lashback", "rage", "signal")

# The hooks of standing verbs. A bonus is run on the kit, and writes itself into it.
BONUS, KEYWORD = "bonus", "keyword"


@dataclass(slots=True)
class Kit:
    """`traits` are keywords and standing bonuses by name; `powers` are abilities by trigger."""

    traits: dict[str, int] = field(default_factory=dict)
    powers: dict[str, tuple[Power, ...]] = field(default_factory=dict)
    conditional: list[Power] = field(default_factory=list)  # Standing verbs under an "if".
    usable: bool = False  # Whether any of its powers waits to be used.
    plans: list[str] = field(default_factory=list)
    strikes: list[Skill] = field(default_factory=list)
    bones_skills: list[tuple[Skill, Power | None]] = field(default_factory=list)

    def stand(self, powers: Iterable[Power], holding: Collection[Power]) -> None:
        """Takes on the standing verbs that have no conditions, and those that are `holding`."""
        for power in powers:
            if power.conditions:
                self.conditional.append(power)
            if power.verb is None or (power.conditions and power not in holding):
                continue
            if power.hook == KEYWORD:
                skill = keyword_of(power.verb)
                self.traits[skill.name] = max(skill.value, self.traits.get(skill.name, 0))
            else:
                power.verb(self)

    def add(self, trait: str, amount: int) -> None:
        self.traits[trait] = self.traits.get(trait, 0) + amount


NO_KIT = Kit()


def baddie_kit(skills: Iterable[Skill], written: Mapping[str, Power]) -> Kit:
    """`written` holds the skills that are no keyword, by name."""
    kit, powers = Kit(), []
    for skill in skills:
        power = written.get(skill.name)
        if skill.bones:
            kit.bones_skills.append((skill, power))
        elif power is not None:
            powers.append(power)
        elif skill.name in STRIKES:
            kit.strikes.append(skill)
        else:
            kit.traits[skill.name] = skill.value
    kit.powers = by_hook(powers)
    return kit


def is_verb(step: Step, tag: Tag) -> bool:
    return isinstance(step, Phrase) and step.has(tag)


def only_keywords(body: Step) -> bool:
    return all(is_verb(step, Tag.KEYWORD) for step in steps_of(body))


def keyword_of(phrase: Phrase, bones: int = 0) -> Skill:
    """TMB-115: a skill with no number has value 1."""
    return Skill(phrase["name"], phrase.holes.get("n", 1), bones)

"""Kits: all that a unit's cards, dice and skills let it do, indexed for the rules."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from bodoge.games.too_many_bones.splice import Skill
from bodoge.games.too_many_bones.tags import Tag
from bodoge.kit import UNENFORCED, Context, Phrase, Power, Step, by_hook, steps_of

# Baddie keywords, by when they act.
STRIKES = ("poison", "weaken", "stun", "bleed", "terrify", "mischief")  # On its targets, unrolled.
OF_ANY_UNIT = ("thick skin", "hardy", "recover", "shrouded", "lashback", "rage")
NUMBERED = ("poison", "weaken", "mischief", "thick skin", "recover", "lashback", "rage", "signal")

# The hooks of standing verbs. A bonus is run on the kit, and writes itself into it.
# A rule is for whomever it names, and is asked anew each time, with their kit to write in.
BONUS, KEYWORD, RULE = "bonus", "keyword", "rule"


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
    rules: list[Power] = field(default_factory=list)  # Standing verbs that cannot be kept.
    ruled_by: list[str] = field(default_factory=list)  # The cards whose rules it is under.

    def stand(self, powers: Iterable[Power], holding: Collection[Power]) -> None:
        """Takes on the standing verbs that have no conditions, and those that are `holding`."""
        for power in powers:
            if power.verb is None or power.hook == UNENFORCED:
                continue
            if is_rule(power):
                self.rules.append(power)
                continue
            if power.conditions:
                self.conditional.append(power)
            if not power.conditions or power in holding:
                self._take(power.verb)

    def under(self, rule: Phrase, scope: Context) -> "Kit":
        """A copy that is also under that standing verb."""
        causes = [*self.ruled_by, scope.card]
        kit = replace(self, traits=dict(self.traits), plans=list(self.plans), ruled_by=causes)
        if rule.term.stands == RULE:
            rule(scope, kit)
        else:
            kit._take(rule.now(scope))
        return kit

    def _take(self, verb: Phrase) -> None:
        if verb.term.stands == KEYWORD:
            self.raise_to(*keyword_of(verb)[:2])
        else:
            verb(self)

    def raise_to(self, trait: str, value: int) -> None:
        self.traits[trait] = max(value, self.traits.get(trait, 0))

    def add(self, trait: str, amount: int) -> None:
        self.traits[trait] = self.traits.get(trait, 0) + amount


NO_KIT = Kit()


def baddie_kit(skills: Iterable[Skill], written: Mapping[str, Power]) -> Kit:
    """`written` holds the skills that are no keyword, by name."""
    kit, powers = Kit(), []
    for skill in skills:
        power = power_of(skill, written)
        if skill.bones:
            kit.bones_skills.append((skill, power))
        elif power is not None and power.verb:
            standing = Power.of(power.card, [power.ability])
            kit.rules += [each for each in standing if each.hook != UNENFORCED]
        elif power is not None:
            powers.append(power)
        elif skill.name in STRIKES:
            kit.strikes.append(skill)
        else:
            kit.traits[skill.name] = skill.value
    kit.powers = by_hook(powers)
    return kit


def power_of(skill: Skill, written: Mapping[str, Power]) -> Power | None:
    """A keyword of the pack's own is written out once for each of its values."""
    return written.get(skill.name) or written.get(f"{skill.name} {skill.value}")


def is_rule(power: Power) -> bool:
    return power.hook == RULE or (power.verb is not None and is_counted(power.verb))


def is_counted(verb: Phrase) -> bool:
    return verb.written is not verb.args


def is_verb(step: Step, tag: Tag) -> bool:
    return isinstance(step, Phrase) and step.has(tag)


def only_keywords(body: Step) -> bool:
    return all(is_verb(step, Tag.KEYWORD) for step in steps_of(body))


def keyword_of(phrase: Phrase, bones: int = 0) -> Skill:
    """TMB-115: a skill with no number has value 1."""
    return Skill(phrase["name"], phrase.holes.get("n", 1), bones)

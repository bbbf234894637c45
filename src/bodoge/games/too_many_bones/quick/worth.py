"""What effects, dice, loot and baddies are worth, in points of damage."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from bodoge.games.too_many_bones.cards import Loot, SkillDie
from bodoge.games.too_many_bones.kits import is_counted
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.splice import Chip, Skill
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs.worth import KEYWORDS
from bodoge.kit import Effect, Phrase, Step


def appraise(verb: Phrase) -> float:
    """A verb's value to the party: what it declares, for each unit reached and by whose side."""
    value, holes = verb.worth(), verb.holes
    if (who := holes.get("who")) and verb.term.sort == "verb":
        hostile = verb.has(Tag.HOSTILE) and holes.get("effect") != "untargetable"
        backfires = hostile == who.mentions(Tag.FRIENDS) and verb.fact("backfires", True)
        value *= who.fact("crowd") * (-1 if backfires else 1)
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
    aimed = phrase.mentions(Tag.AT_FOES)
    belongs = "mending" if phrase.has(Tag.MENDS) else "aimed" if aimed else "other"
    return appraise(phrase) if belongs == part else 0.0


def _parts(effect: Effect | Step, value: Callable[[str, Phrase], float]) -> Worth:
    aimed, mending, other = (effect.worth(partial(value, part)) for part in Worth._fields[:3])
    cost = sum(phrase["n"] for phrase in effect.phrases() if phrase.has(Tag.SPENDS))
    return Worth(aimed, mending, other, cost)


@lru_cache(maxsize=4096)
def of_effect(effect: Effect | Step) -> Worth:
    return _parts(effect, _part)


@lru_cache(maxsize=4096)
def counts(*effects: Effect) -> bool:
    """Whether they have amounts that can be counted beforehand, since no choice leads to them."""
    phrases = [phrase for effect in effects for phrase in effect.phrases()]
    return any(map(is_counted, phrases)) and all(each.term.sort != "block" for each in phrases)


def as_it_stands(effect: Effect, scope: Scope) -> Worth:
    return _parts(effect, lambda part, phrase: _part(part, phrase.now(scope)))


@lru_cache(maxsize=1024)
def of_die(die: SkillDie) -> Worth:
    return _mean([of_effect(face) for face in die.faces])


def of_die_now(die: SkillDie, scope: Scope) -> Worth:
    """Halfway to the usual, since the rest of the roll may add to what it counts."""
    return _mean([of_die(die), _mean([as_it_stands(face, scope) for face in die.faces])])


def _mean(faces: list[Worth]) -> Worth:
    aimed, mending, other = (sum(face[part] for face in faces) / len(faces) for part in range(3))
    return Worth(aimed, mending, other, sorted(face.counters for face in faces)[len(faces) // 2])


def of_loot(loot: Loot, used: int = 0) -> float:
    return of_effect(loot.effect).total * (loot.uses - used if loot.uses else 3)


def of_skill(skill: Skill) -> float:
    return KEYWORDS.get(skill.name, 0.9) * skill.value * (0.4 if skill.bones else 1)


def danger(chip: Chip) -> float:
    """The harm that a baddie does in a turn."""
    targets = 1.5 if chip.target.startswith("two") else 1
    return targets * chip.attack + 0.5 * sum(map(of_skill, chip.skills)) + 0.3

"""Abilities as the rules use them: by hook, in force while conditions hold, and within limits.

A game keeps only who listens at each hook, and in what order.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self, TypeVar

from bodoge.effects.granting import grants_in, set_off
from bodoge.effects.steps import Ability, Block, If, Phrase, Sequence, Step
from bodoge.effects.traces import Granted

P = TypeVar("P", bound="Power")

Conditions = tuple[tuple[Phrase, bool], ...]  # Each with the answer that it must give.
Spent = dict[str, str]  # For the state: the mark of each limit that is used up, and its span.


@dataclass(slots=True, eq=False)
class Power:
    """What a card does at one hook: an ability with that trigger, or a `verb` that stands.

    A game's subclass may add fields, and work them out or refine `hook` in `__post_init__`.
    """

    card: str
    index: int  # Among those made with it. States store this.
    hook: str
    ability: Ability
    verb: Phrase | None
    conditions: Conditions
    lasting: Step | None  # The body of the block, such as "this turn:", that puts it in force.
    span: str = field(init=False)  # The time in which it may be used once, if it has a limit.
    uses: int = field(init=False)  # Or so many times.

    def __post_init__(self) -> None:
        limit = self.ability.limit
        self.span = "" if limit is None else limit.holes.get("span") or limit.fact("span", "")
        self.uses = 1 if limit is None else limit.holes.get("uses", limit.fact("uses", 1))

    @classmethod
    def of(cls, card: str, abilities: Iterable[Ability], **more: Any) -> tuple[Self, ...]:
        """A card's powers, in order. An ability with no trigger is none: it is simply resolved."""
        found: list[Self] = []
        for ability in abilities:
            if ability.trigger is not None and not ability.trigger.term.lasts:
                found.append(cls(card, len(found), ability.when, ability, None, (), None, **more))
            for step, conditions, lasting in _standing_in(ability):
                if isinstance(step, Phrase) and (hook := step.term.stands):
                    about = hook, ability, step, conditions, lasting
                    found.append(cls(card, len(found), *about, **more))
        return tuple(found)

    def holds(self, context: Any) -> bool:
        """Whether each "if" that it stands under goes its way."""
        for condition, wanted in self.conditions:  # noqa: SIM110 (twice as fast as `all`)
            if bool(condition.run(context)) != wanted:
                return False
        return True

    def mark(self, owner: object) -> str:
        """What its limit is counted under. Each owner of a card has a limit of their own."""
        return f"{owner} {self.card} {self.index}"

    def is_spent(self, spent: Spent, owner: object) -> bool:
        return bool(self.span) and self._next_use(spent, owner) is None

    def spend(self, spent: Spent, owner: object) -> None:
        if self.span and (use := self._next_use(spent, owner)):
            spent[use] = self.span

    def _next_use(self, spent: Spent, owner: object) -> str | None:
        mark = self.mark(owner)
        for use in range(self.uses):
            if (each := f"{mark} #{use}" if use else mark) not in spent:
                return each
        return None

    async def resolve(self, context: Any, spent: Spent, owner: object) -> None:
        """Resolves it, if its limit allows. A limit is not used up by doing nothing."""
        if self.span:
            if self.is_spent(spent, owner) or not self.ability.body.ready(context):
                return
            self.spend(spent, owner)
        await self.ability.resolve(context)

    async def resolve_granted(self, granted: Granted, context: Any, spent: Spent) -> None:
        """Likewise for one that `Vocabulary.granted` found. A delayed trigger is used up."""
        if set_off(granted, context):
            await self.resolve(context, spent, f"{granted.bearer.key} {granted.source}")


def by_hook(powers: Iterable[P]) -> dict[str, tuple[P, ...]]:
    """Index powers as the pack is compiled, so that no card is searched during play."""
    found: dict[str, list[P]] = {}
    for power in powers:
        found.setdefault(power.hook, []).append(power)
    return {hook: tuple(listed) for hook, listed in found.items()}


def in_force(powers: Iterable[Power], context: Any, *about: Any) -> list[Any]:
    """What each standing verb that now holds says, when asked with `about`."""
    return [each.verb.run(context, *about) for each in powers if each.verb and each.holds(context)]


def refresh(spent: Spent, span: str) -> None:
    """Frees the limits of a span that has ended."""
    for mark in [mark for mark, until in spent.items() if until == span]:
        del spent[mark]


@lru_cache(maxsize=4096)  # An edit checks its whole pack again.
def misplaced(ability: Ability) -> str:
    """The key of the problem, if it has a verb that stands where things happen or the reverse."""
    given = [grant.ability for grant in grants_in(ability.body)]
    return next(filter(None, map(_misplaced, [ability, *given])), "")


def _misplaced(ability: Ability) -> str:
    standing = [step for step, _, _ in _standing_in(ability)]
    if not all(isinstance(step, Phrase) and step.term.stands for step in standing):
        return "effect.not_standing"
    # Counted, since the same words written twice are one phrase.
    happening = Counter[Step](ability.body.verbs()) - Counter(standing)
    if any(v.term.stands and not v.term.happens for v in ability.body.verbs() if v in happening):
        return "effect.standing"
    return ""


_Standing = Iterator[tuple[Step, Conditions, Step | None]]


def _standing_in(ability: Ability) -> _Standing:
    """Each step that is written where verbs stand, with its conditions and its block's body."""
    if ability.trigger is not None and ability.trigger.term.lasts:
        return _leaves(ability.body, (), None)
    return _lasting(ability.body)


def _lasting(step: Step) -> _Standing:
    if isinstance(step, Block) and step.head.term.lasts:
        # A length of time can have no "else".
        yield from _leaves(step if step.otherwise else step.body, (), step.body)
    else:
        for part in step.parts():
            yield from _lasting(part)


def _leaves(step: Step, conditions: Conditions, lasting: Step | None) -> _Standing:
    if isinstance(step, Sequence):
        for part in step.steps:
            yield from _leaves(part, conditions, lasting)
    elif isinstance(step, If):
        yield from _leaves(step.body, (*conditions, (step.head, True)), lasting)
        if step.otherwise is not None:
            yield from _leaves(step.otherwise, (*conditions, (step.head, False)), lasting)
    else:
        yield step, conditions, lasting

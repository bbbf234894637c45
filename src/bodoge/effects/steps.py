"""Compiled effects: trees of steps that can be run, asked whether they can be, and valued."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from inspect import CO_VARARGS
from types import FunctionType
from typing import Any

from bodoge.effects.context import Context
from bodoge.effects.errors import EffectLoop
from bodoge.effects.terms import NUMBER, Term
from bodoge.engine import NO, YES, Option, OptionKind

MOST_EFFECTS = 2000  # Between two decisions.

BRANCH = OptionKind("branch")

Appraise = Callable[["Phrase"], float]


def declared_worth(phrase: "Phrase") -> float:
    worth = phrase.term.worth
    return worth(phrase) if callable(worth) else worth


class Step:
    """Something to do."""

    __slots__ = ()

    def run(self, context: Any) -> Awaitable[Any] | None:
        """Does it. The result is None where there was nothing to ask; `do` hides that."""
        raise NotImplementedError

    async def do(self, context: Any) -> None:
        if (asking := self.run(context)) is not None:
            await asking

    def can(self, context: Any) -> bool:
        """Whether it could be carried out in full, as things stand."""
        return True

    def ready(self, context: Any) -> bool:
        """Whether it would begin to do something, which makes an ability worth offering.

        Only its first verb is asked, since later ones may depend on what that one chooses.
        """
        return self.can(context)

    def parts(self) -> tuple["Step", ...]:
        raise NotImplementedError

    def phrases(self) -> Iterator["Phrase"]:
        """Every phrase in it, those in other phrases' holes too."""
        for part in self.parts():
            yield from part.phrases()

    def mentions(self, tag: str) -> bool:
        """Whether any phrase in it has the tag."""
        return any(tag in phrase.term.tags for phrase in self.phrases())

    def verbs(self) -> Iterator["Phrase"]:
        """Those that it may carry out itself, and not those of the abilities that it gives."""
        for part in self.parts():
            yield from part.verbs()

    def worth(self, appraise: Appraise = declared_worth) -> float:
        """A rough value for bots, from their value of each verb or else the one it declares."""
        raise NotImplementedError


@dataclass(frozen=True, slots=True, eq=False)
class Phrase(Step):
    """A term with its holes filled: a verb, a selector, a condition, a trigger. Call it."""

    term: Term
    args: tuple[Any, ...]
    run: Callable[..., Any] = field(init=False, repr=False)  # The same as a call, but quicker.

    def __post_init__(self) -> None:
        object.__setattr__(self, "run", _filled(self.term.act, self.args))

    @property
    def name(self) -> str:
        return self.term.name

    @property
    def holes(self) -> dict[str, Any]:
        """The value in each hole, by name."""
        return {name: value for (name, _), value in zip(self.term.holes, self.args, strict=True)}

    @property
    def constant(self) -> int | None:
        """Of an amount: its number, unless it is counted in play."""
        return self.args[0] if self.term is NUMBER else None

    def has(self, tag: str) -> bool:
        return tag in self.term.tags

    def fact(self, name: str, default: Any = None) -> Any:
        return self.term.facts.get(name, default)

    def __call__(self, context: Any, *more: Any) -> Any:
        return self.run(context, *more)

    def __getitem__(self, hole: str) -> Any:
        """The value in the hole of that name."""
        for (name, _), value in zip(self.term.holes, self.args, strict=True):
            if name == hole:
                return value
        raise KeyError(hole)

    def can(self, context: Any) -> bool:
        return self.term.can is None or self.term.can(context, *self.args)

    ready = can

    def parts(self) -> tuple[Step, ...]:
        return tuple(arg for arg in self.written if isinstance(arg, Phrase))

    def phrases(self) -> Iterator["Phrase"]:
        yield self
        yield from Step.phrases(self)

    def verbs(self) -> Iterator["Phrase"]:
        if self.term.sort == "verb":
            yield self
        yield from Step.verbs(self)

    @property
    def written(self) -> tuple[Any, ...]:
        """Its `args`, but with any amounts that are counted in play."""
        return self.args

    def now(self, context: Any) -> "Phrase":
        """The same with each count as it stands, for whoever reads its holes to foretell it."""
        return self

    def worth(self, appraise: Appraise = declared_worth) -> float:
        return appraise(self)


@dataclass(frozen=True, slots=True, eq=False)
class Sequence(Step):
    """``a; b``"""

    steps: tuple[Step, ...]

    async def run(self, context: Any) -> None:
        for step in self.steps:
            if (asking := step.run(context)) is not None:
                await asking

    def can(self, context: Any) -> bool:
        return all(step.can(context) for step in self.steps)

    def ready(self, context: Any) -> bool:
        return self.steps[0].ready(context)

    def parts(self) -> tuple[Step, ...]:
        return self.steps

    def worth(self, appraise: Appraise = declared_worth) -> float:
        return sum(step.worth(appraise) for step in self.steps)


@dataclass(frozen=True, slots=True, eq=False)
class _Governed(Step):
    head: Phrase
    body: Step
    otherwise: Step | None = None

    def parts(self) -> tuple[Step, ...]:
        return (self.head, self.body, *([self.otherwise] if self.otherwise else []))

    def worth(self, appraise: Appraise = declared_worth) -> float:
        otherwise = self.otherwise.worth(appraise) if self.otherwise else 0
        return (self.body.worth(appraise) + otherwise) / 2


class If(_Governed):
    """``if condition: a; else: b``"""

    __slots__ = ()

    def run(self, context: Any) -> Awaitable[Any] | None:
        step = self.body if self.head.run(context) else self.otherwise
        return None if step is None else step.run(context)

    def can(self, context: Any) -> bool:
        step = self.body if self.head.run(context) else self.otherwise
        return step is None or step.can(context)

    def ready(self, context: Any) -> bool:
        step = self.body if self.head.run(context) else self.otherwise
        return step is not None and step.ready(context)


class Block(_Governed):
    """``a game's own heading: a; else: b``, whose term is handed both steps to run."""

    __slots__ = ()

    def run(self, context: Any) -> Awaitable[Any] | None:
        asking: Awaitable[Any] | None = self.head(context, self.body, self.otherwise)
        return asking

    def can(self, context: Any) -> bool:
        if self.head.term.branches and not any(each.can(context) for each in steps_of(self.body)):
            return False
        return self.head.can(context)

    def ready(self, context: Any) -> bool:
        return self.otherwise is not None or self.can(context)

    def worth(self, appraise: Appraise = declared_worth) -> float:
        if weight := self.head.term.weight:
            return weight(self.head) * self.body.worth(appraise)
        return _Governed.worth(self, appraise)


class ForEach(_Governed):
    """``for each selector: a``, with `Context.it` set to each in turn."""

    __slots__ = ()

    async def run(self, context: Any) -> None:
        outer = context.it
        for each in list(self.head(context)):
            _count(context)
            context.it = each
            await self.body.do(context)
        context.it = outer

    def worth(self, appraise: Appraise = declared_worth) -> float:
        return 2 * self.body.worth(appraise)


class Repeat(_Governed):
    """``repeat amount: a``"""

    __slots__ = ()

    async def run(self, context: Any) -> None:
        for _ in range(self.head(context)):
            _count(context)
            await self.body.do(context)

    def can(self, context: Any) -> bool:
        return self.body.can(context)

    def worth(self, appraise: Appraise = declared_worth) -> float:
        times = self.head.constant
        return (2 if times is None else times) * self.body.worth(appraise)


@dataclass(frozen=True, slots=True, eq=False)
class Pay(Step):
    """``pay cost and cost: a``. Nothing happens unless every cost can be paid in full."""

    costs: tuple[Phrase, ...]
    body: Step

    async def run(self, context: Any) -> None:
        if all(cost.can(context) for cost in self.costs):
            for step in self.parts():
                await step.do(context)

    def can(self, context: Any) -> bool:
        return all(step.can(context) for step in self.parts())

    def ready(self, context: Any) -> bool:
        return all(cost.can(context) for cost in self.costs) and self.body.ready(context)

    def parts(self) -> tuple[Step, ...]:
        return (*self.costs, self.body)

    def worth(self, appraise: Appraise = declared_worth) -> float:
        return sum(step.worth(appraise) for step in self.parts())


@dataclass(frozen=True, slots=True, eq=False)
class May(Step):
    """``may a``. The prompt ``may`` carries the step's source, for `Vocabulary.step`."""

    body: Step
    source: str
    secret: bool = False

    async def run(self, context: Any) -> None:
        options = [YES, NO] if self.body.can(context) else [NO]
        if await _put(context, self.secret, "may", options, step=self.source) is YES:
            await self.body.do(context)

    def parts(self) -> tuple[Step, ...]:
        return (self.body,)

    def worth(self, appraise: Appraise = declared_worth) -> float:
        return max(0.0, self.body.worth(appraise))


@dataclass(frozen=True, slots=True, eq=False)
class Either(Step):
    """``either: a; or: b``, among the branches that can be carried out in full."""

    branches: tuple[Step, ...]
    sources: tuple[str, ...]
    secret: bool = False

    async def run(self, context: Any) -> None:
        options = [BRANCH[n] for n, branch in enumerate(self.branches) if branch.can(context)]
        if options:
            chosen = await _put(
                context, self.secret, "either", options, branches=list(self.sources)
            )
            await self.branches[chosen.arg].do(context)

    def can(self, context: Any) -> bool:
        return any(branch.can(context) for branch in self.branches)

    def parts(self) -> tuple[Step, ...]:
        return self.branches

    def worth(self, appraise: Appraise = declared_worth) -> float:
        return max(branch.worth(appraise) for branch in self.branches)


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    """``trigger: limit: steps``. The game decides when a trigger fires."""

    trigger: Phrase | None
    limit: Phrase | None
    body: Step
    keyword: tuple[str, int | None] | None = None  # The pack's keyword that it was written as.

    @property
    def when(self) -> str:
        """The trigger's name, or "" for an ability that happens as its card is resolved."""
        return "" if self.trigger is None else self.trigger.name

    async def resolve(self, context: Context) -> None:
        table = context.table
        table.effects_run += 1
        if table.effects_run > MOST_EFFECTS:
            raise EffectLoop(context.card)
        outer, table.resolving = table.resolving, context.card
        try:
            if (asking := self.body.run(context)) is not None:
                await asking
        except RecursionError:
            raise EffectLoop(context.card) from None
        finally:
            table.resolving = outer


@dataclass(frozen=True, slots=True, eq=False)
class Effect:
    """One cell of a card table: ``ability | ability``."""

    source: str
    abilities: tuple[Ability, ...]
    _phrases: tuple[Phrase, ...] = field(init=False, repr=False)  # Each check of a pack reads them.

    def __post_init__(self) -> None:
        parts = (part for a in self.abilities for part in (a.trigger, a.limit, a.body) if part)
        object.__setattr__(self, "_phrases", tuple(each for p in parts for each in p.phrases()))

    def __bool__(self) -> bool:
        return bool(self.abilities)

    def on(self, when: str) -> tuple[Ability, ...]:
        """The abilities with that trigger. Index them when the pack is compiled, not in play."""
        return tuple(ability for ability in self.abilities if ability.when == when)

    async def resolve(self, context: Context) -> None:
        """Resolves the abilities that have no trigger."""
        for ability in self.abilities:
            if ability.trigger is None:
                await ability.resolve(context)

    def can(self, context: Context) -> bool:
        return all(ability.trigger or ability.body.can(context) for ability in self.abilities)

    def phrases(self) -> Iterator[Phrase]:
        return iter(self._phrases)

    def mentions(self, tag: str) -> bool:
        return any(tag in phrase.term.tags for phrase in self.phrases())

    def worth(self, appraise: Appraise = declared_worth) -> float:
        return sum(ability.body.worth(appraise) for ability in self.abilities)


NO_EFFECT = Effect("", ())


def steps_of(step: Step) -> tuple[Step, ...]:
    """Its outermost steps, in order."""
    return step.steps if isinstance(step, Sequence) else (step,)


def _filled(act: Callable[..., Any], args: tuple[Any, ...]) -> Callable[..., Any]:
    """`act` with its holes filled. Python calls it much faster if it need not unpack `*args`."""
    further = None  # How many arguments follow the context and the holes, where that is certain.
    if isinstance(act, FunctionType) and not (
        act.__defaults__ or act.__code__.co_flags & CO_VARARGS
    ):
        further = act.__code__.co_argcount - 1 - len(args)
    match args, further:
        case (), _:
            return act
        case _, 0:  # A copy that has them as its defaults needs no second call.
            assert isinstance(act, FunctionType)
            twin = FunctionType(act.__code__, act.__globals__, None, args, act.__closure__)
            twin.__kwdefaults__ = act.__kwdefaults__
            return twin
        case (a,), 1:
            return lambda context, about: act(context, a, about)
        case (a, b), 1:
            return lambda context, about: act(context, a, b, about)
    return lambda context, *more: act(context, *args, *more)


async def _put(
    context: Context, secret: bool, prompt: str, options: list[Option], **values: Any
) -> Option:
    """Skipping a question would tell the others that a secret had left it only one answer."""
    table = context.table
    if secret and table.players > 1:
        return await table.ask(context.seat, prompt, options, card=context.card, **values)
    return await context.decide(prompt, options, **values)


def _count(context: Context) -> None:
    context.table.effects_run += 1
    if context.table.effects_run > MOST_EFFECTS:
        raise EffectLoop(context.card)

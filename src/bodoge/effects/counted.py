"""Phrases with an amount that is counted in play, where their function takes a plain number."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bodoge.effects.steps import Phrase, declared_worth
from bodoge.effects.terms import Term

COUNT, SIGNED_COUNT = "count", "signed count"
MOST = 999
USUAL = 2


@dataclass(frozen=True, slots=True, eq=False)
class Counted(Phrase):
    """Its `args` have a usual number in place of each amount, so bots can read it as any other."""

    amounts: tuple[Any, ...] = ()

    def __post_init__(self) -> None:
        def run(context: Any, *more: Any) -> Any:
            return self.term.act(context, *self._counts(context), *more)

        object.__setattr__(self, "run", run)

    @property
    def written(self) -> tuple[Any, ...]:
        return self.amounts

    def now(self, context: Any) -> Phrase:
        return Phrase(self.term, self._counts(context))

    def can(self, context: Any) -> bool:
        return self.term.can is None or self.term.can(context, *self._counts(context))

    ready = can

    def _counts(self, context: Any) -> tuple[Any, ...]:
        return tuple(
            max(-MOST if sort == SIGNED_COUNT else 0, min(MOST, arg.run(context)))
            if _is_counted(sort, arg)
            else arg
            for (_, sort), arg in zip(self.term.holes, self.amounts, strict=True)
        )


def phrase_of(term: Term, args: Sequence[Any]) -> Phrase:
    usual = tuple(
        usually(arg) if _is_counted(sort, arg) else arg
        for (_, sort), arg in zip(term.holes, args, strict=True)
    )
    return Phrase(term, usual) if usual == tuple(args) else Counted(term, usual, tuple(args))


def usually(amount: Phrase) -> int:
    """What an amount tends to come to, which its term declares as its worth."""
    if amount.constant is not None:
        return amount.constant
    return round(declared_worth(amount)) or USUAL


def _is_counted(sort: str, arg: Any) -> bool:
    return sort in (COUNT, SIGNED_COUNT) and isinstance(arg, Phrase)

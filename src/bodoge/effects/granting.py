"""Durations and delayed triggers: steps that give an ability, which the state then holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bodoge.effects.context import Context
from bodoge.effects.steps import Ability, Appraise, Phrase, Step, declared_worth
from bodoge.effects.traces import Granted

LASTING_WORTH = 1.5  # Times that of one use.


@dataclass(frozen=True, slots=True, eq=False)
class Grant(Step):
    """``this round: …`` or ``next time trigger: …``. `source` compiles to `ability`."""

    ability: Ability
    source: str
    until: Phrase | None
    once: bool

    def run(self, context: Context) -> None:
        until = self.until["span"] if self.until else ""
        about = self.source, until, self.once, context.bearer_of_it(), context.x
        context.grant(Granted(context.bearer_of_you(), context.card, context.seat, *about))
        step = written(self.source, until, self.once)
        # A change by hand has no card of its own to name, and is about whoever was chosen.
        card = (context.table.is_manual and context.bearer_of_it().row) or context.card
        context.table.log("granted", "", seat=context.seat, card=card, step=step)

    def parts(self) -> tuple[Step, ...]:
        return ()

    def phrases(self) -> Iterator[Phrase]:
        for part in (self.ability.trigger, self.ability.limit, self.ability.body):
            if part is not None:
                yield from part.phrases()

    def worth(self, appraise: Appraise = declared_worth) -> float:
        return self.ability.body.worth(appraise) * (1 if self.once else LASTING_WORTH)


def written(source: str, until: str, once: bool) -> str:
    """The step that gives this, for wording it."""
    step = f"next time {source}" if once else source
    return f"this {until}: {step}" if until else step


def grants_in(step: Step) -> Iterator[Grant]:
    if isinstance(step, Grant):
        yield step
        yield from grants_in(step.ability.body)
    for part in step.parts():
        yield from grants_in(part)


def set_off(granted: Granted, context: Any) -> bool:
    """Readies a context for it. False if it was for once only, and that has been."""
    context.x = granted.x
    held = context.traces.granted
    at = next((at for at, each in enumerate(held) if each is granted), None)
    if granted.once and at is not None:
        del held[at]
    return at is not None

"""Running cards' abilities: whether they may, and the order of those due together."""

from collections.abc import Awaitable, Callable
from functools import lru_cache, partial

from msgspec import Struct

from bodoge.games.too_many_bones import kits
from bodoge.games.too_many_bones.kits import NO_KIT, Kit
from bodoge.games.too_many_bones.options import FIRST
from bodoge.games.too_many_bones.rules import limits
from bodoge.games.too_many_bones.scope import Scope, scope_of
from bodoge.games.too_many_bones.state import Game, Unit
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.units import kit_of, on_mat, stat
from bodoge.kit import Effect, Option, Phrase, Power, Sequence, Step, steps_of


class Due(Struct, frozen=True):
    """Something about to happen. `option` is how the party would pick it."""

    option: Option
    harms: bool
    happen: Callable[[], Awaitable[None]]


def world_kit(table: Game) -> Kit:
    """The persistent effects, and today's choice."""
    state = table.state
    return table.content.kit(*state.persistents, state.choice) if state.choice else NO_KIT


@lru_cache(maxsize=4096)
def harms(step: Step) -> bool:
    return step.mentions(Tag.HARMS)


@lru_cache(maxsize=4096)
def aims(step: Step) -> bool:
    """Whether it needs the turn's target."""
    return step.mentions(Tag.AIMS)


def _worthwhile(body: Step, scope: Scope) -> bool:
    """Whether any of it could happen. A die that needs a slot must have one."""
    if not isinstance(body, Sequence):
        return body.can(scope)
    steps = body.steps
    if kits.is_verb(steps[0], Tag.PLACES):
        return steps[0].can(scope)
    return any(step.can(scope) for step in steps)


def ready(scope: Scope, power: Power) -> bool:
    """Whether it is worth offering, or using up its limit on."""
    body = power.ability.body
    if (power.span and limits.is_spent(scope, power)) or not _worthwhile(body, scope):
        return False
    return isinstance(body, Phrase) or any(step.ready(scope) for step in steps_of(body))


async def resolve(scope: Scope, power: Power) -> None:
    if power.span:
        limits.spend(scope, power)
    await power.ability.resolve(scope)
    cap_hp(scope.table)


def cap_hp(table: Game) -> None:
    """A bonus to HP whose condition has ended takes the HP above the new maximum with it."""
    if table.content.hp_varies:
        for gearloc in table.state.party:
            while gearloc.hp > (most := stat(table, gearloc, "hp")):
                gearloc.hp = most


@lru_cache(maxsize=4096)
def _instants(card: str, effect: Effect) -> list[Power]:
    """The abilities with no trigger, numbered apart from the card's other powers."""
    return [Power(card, ~n, "", each, None, (), None) for n, each in enumerate(effect.on(""))]


def any_ready(scope: Scope, card: str, effect: Effect) -> bool:
    """Whether a die's face or a backup plan would do something."""
    return any(ready(scope, power) for power in _instants(card, effect))


async def carry_out(scope: Scope, effect: Effect) -> None:
    """What a face, a plan or an encounter does at once."""
    for power in _instants(scope.card, effect):
        if not power.span or ready(scope, power):
            await resolve(scope, power)


def due(table: Game, unit: Unit | None, kit: Kit, when: str, it: Unit | None = None) -> list[Due]:
    return [
        Due(FIRST[power.card], harms(power.ability.body), partial(_trigger, table, unit, power, it))
        for power in kit.powers[when]
    ]


async def _trigger(table: Game, unit: Unit | None, power: Power, it: Unit | None) -> None:
    if unit is not None and unit.hp <= 0:
        return
    scope = scope_of(table, power.card, unit, it)
    if ready(scope, power) if power.span else _worthwhile(power.ability.body, scope):
        innate = power.card in table.content.heroes
        table.log("innate" if innate else "triggered", "TMB-89", card=power.card)
        await resolve(scope, power)


async def in_order(table: Game, pending: list[Due]) -> None:
    """TMB-89: the party orders what is due together, wherever damage makes the order matter."""
    while pending:
        first = pending[0]
        if len(pending) > 1 and len({each.harms for each in pending}) > 1:
            options = list(dict.fromkeys(each.option for each in pending))
            chosen = await table.choose(table.state.leader, "order", options)
            first = next(each for each in pending if each.option is chosen)
        pending.remove(first)
        await first.happen()


async def fire(table: Game, unit: Unit, when: str, it: Unit | None = None) -> None:
    """One unit's abilities."""
    kit = kit_of(table, unit)
    if when in kit.powers:
        await in_order(table, due(table, unit, kit, when, it))


async def fire_all(table: Game, when: str, it: Unit | None = None) -> None:
    """The abilities of the day's cards and of every unit in play."""
    battle, kit = table.state.battle, world_kit(table)
    pending = due(table, None, kit, when, it) if when in kit.powers else []
    if when in table.content.unit_triggers:
        for unit in on_mat(table) if battle and battle.round else table.state.party:
            kit = kit_of(table, unit)
            if when in kit.powers:
                pending += due(table, unit, kit, when, it)
    if pending:
        await in_order(table, pending)

"""Running cards' abilities: whether they may, and the order of those due together."""

from collections.abc import Awaitable, Callable, Iterator
from functools import lru_cache, partial
from itertools import starmap

from msgspec import Struct
from msgspec.structs import replace

from bodoge.games.too_many_bones import kits
from bodoge.games.too_many_bones.cards import WATCHED
from bodoge.games.too_many_bones.kits import Kit
from bodoge.games.too_many_bones.options import FIRST
from bodoge.games.too_many_bones.rules import limits
from bodoge.games.too_many_bones.scope import Scope, scope_granted, scope_of
from bodoge.games.too_many_bones.state import Game, Unit
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.units import baddies_on_mat, in_play, kit_of, stat, world_kit
from bodoge.games.too_many_bones.vocabulary import VOCABULARY
from bodoge.kit import Effect, Granted, Option, Phrase, Power, Sequence, Step, steps_of

_Listener = tuple[Scope, Power, Granted | None]


class Due(Struct, frozen=True):
    """Something about to happen. `option` is how the party would pick it."""

    option: Option
    harms: bool
    happen: Callable[[], Awaitable[None]]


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
    body, scope.card = power.ability.body, power.card
    if power.span and limits.is_spent(scope, power):
        return False
    if isinstance(body, Phrase):
        return body.can(scope)
    return _worthwhile(body, scope) and any(step.ready(scope) for step in steps_of(body))


async def resolve(scope: Scope, power: Power) -> None:
    if power.span:
        limits.spend(scope, power)
    await power.ability.resolve(scope)
    cap_hp(scope.table)


def cap_hp(table: Game) -> None:
    """A bonus to HP whose condition has ended takes the HP above the new maximum with it."""
    if table.content.hp_varies or table.state.traces.granted:
        trim_hp(table)


def trim_hp(table: Game) -> None:
    for unit in (*table.state.party, *baddies_on_mat(table)):
        while unit.hp > (most := stat(table, unit, "hp")):
            unit.hp = most


@lru_cache(maxsize=4096)
def _instants(card: str, effect: Effect, when: str = "") -> list[Power]:
    """The abilities with no trigger, numbered apart from the card's other powers."""
    return [Power(card, ~n, when, each, None, (), None) for n, each in enumerate(effect.on(when))]


def any_ready(scope: Scope, card: str, effect: Effect) -> bool:
    """Whether a die's face or a backup plan would do something."""
    for power in _instants(card, effect):  # noqa: SIM110 (twice as fast as `any`)
        if ready(scope, power):
            return True
    return False


async def carry_out(scope: Scope, effect: Effect, when: str = "") -> None:
    """What a face, a plan or an encounter does at once, or a tyrant die `when` it says."""
    for power in _instants(scope.card, effect, when):
        if not power.span or ready(scope, power):
            await resolve(scope, power)


def _due(scope: Scope, power: Power, granted: Granted | None = None) -> Due:
    happen = partial(_trigger, scope, power, granted)
    return Due(FIRST[power.card], harms(power.ability.body), happen)


async def _trigger(scope: Scope, power: Power, granted: Granted | None) -> None:
    table, unit = scope.table, scope.unit
    if unit is not None and unit.hp <= 0 and not power.hook.endswith(("falling", "fallen")):
        return
    if granted is None:
        is_ready = ready(scope, power) if power.span else _worthwhile(power.ability.body, scope)
    else:
        owner = f"{granted.bearer.key} {granted.source}"
        is_ready = granted in scope.traces.granted and not power.is_spent(table.state.limits, owner)
    if not is_ready:
        return
    innate = power.card in table.content.heroes
    table.log(
        "innate" if innate else "triggered", "TMB-89", card=power.card, when=power.ability.when
    )
    if granted is None:
        await resolve(scope, power)
    else:
        await power.resolve_granted(granted, scope, table.state.limits)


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


def is_awaited(table: Game, when: str) -> bool:
    """Whether any card might answer, which spares most games the work of asking."""
    return when in table.content.events or bool(table.state.traces.granted)


def due(
    table: Game, unit: Unit, kit: Kit, when: str, it: Unit | None = None, damage: int = 0
) -> list[Due]:
    """What something that happens to a unit sets off. `it` is the other party to that.

    For a card that watches, "it" is the unit, and the other party is the target.
    """
    is_watched = table.content.is_watchful or table.state.traces.granted
    if not is_watched and when not in kit.powers:
        return []
    found: list[_Listener] = []
    found += [(scope_of(table, p.card, unit, it), p, None) for p in kit.powers.get(when, ())]
    if is_watched:
        found += [each for each in _granted(table, when, it) if each[0].unit is unit]
        for scope, power, granted in _listeners(table, WATCHED + when, unit):
            assert power.ability.trigger is not None
            if unit in power.ability.trigger["who"](_asking(scope, granted)):
                scope.targets = [it] if it else scope.targets
                found.append((scope, power, granted))
    for scope, _, _ in found:
        scope.damage = damage
    return [_due(*each) for each in found]


def _asking(scope: Scope, granted: Granted | None) -> Scope:
    """Whom a trigger watches may be the unit that it was granted against."""
    return replace(scope_granted(scope.table, granted, True) if granted else scope, is_asking=True)


def _granted(table: Game, when: str, it: Unit | None) -> Iterator[_Listener]:
    for granted, power in VOCABULARY.granted(table.state.traces, when, Power.of):
        scope = scope_granted(table, granted)
        scope.it = it or scope.it
        yield scope, power, granted


def _listeners(table: Game, when: str, it: Unit | None) -> Iterator[_Listener]:
    """The day's cards, every unit in play, and what has been granted."""
    for power in world_kit(table).powers.get(when, ()):
        yield scope_of(table, power.card, None, it), power, None
    if when in table.content.unit_triggers:
        for unit in in_play(table):
            for power in kit_of(table, unit, is_printed=True).powers.get(when, ()):
                yield scope_of(table, power.card, unit, it), power, None
    if table.state.traces.granted:
        yield from _granted(table, when, it)


async def fire(table: Game, unit: Unit, when: str, it: Unit | None = None, damage: int = 0) -> None:
    """Something has happened to one unit."""
    if when in table.content.events or table.state.traces.granted:
        kit = kit_of(table, unit, is_printed=True)
        if pending := due(table, unit, kit, when, it, damage):
            await in_order(table, pending)


async def fire_all(table: Game, when: str, it: Unit | None = None) -> None:
    """Something has happened to all."""
    if when not in table.content.events and not table.state.traces.granted:
        return
    if pending := list(starmap(_due, _listeners(table, when, it))):
        await in_order(table, pending)

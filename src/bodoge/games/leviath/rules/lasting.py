"""What cards leave in force: changed numbers, bans and triggers. All of it is public.

Most games have none, so callers on the usual path look at ``state.traces.granted`` first.
"""

from collections.abc import Iterator
from typing import Any

from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import KAIJU, MOST_ENERGY, Ocean
from bodoge.games.leviath.vocabulary import BEAST, VOCABULARY
from bodoge.kit import Granted, Power, Traces, in_force, refresh

USUAL = {
    "ship range": 2,  # LV-28
    "flight range": 1,  # LV-39
    "energy limit": MOST_ENERGY,  # LV-48
    "silence gain": 2,  # LV-49
    "predation gain": 3,  # LV-50
    "predation range": 1,
    "move cost": 2,  # LV-52
    "move range": 3,
    "tsunami cost": 3,  # LV-54
}


def stat(table: Ocean, name: str, usual: int | None = None) -> int:
    """One of the rules' numbers. Changes apply in the order that they were made."""
    value = USUAL[name] if usual is None else usual
    if table.state.traces.granted:
        for granted, power in _powers(table, "stat"):
            value = next(iter(in_force([power], _use(table, granted), name, value)), value)
    return max(value, 0)


def holds(table: Ocean, hook: str, *about: Any) -> bool:
    """Whether any verb that stands at this hook says yes."""
    return bool(table.state.traces.granted) and any(standing(table, hook, *about))


def standing(table: Ocean, hook: str, *about: Any) -> Iterator[Any]:
    for granted, power in _powers(table, hook):
        yield from in_force([power], _use(table, granted), *about)


async def resolve(use: Use) -> None:
    """Carries out a card, which may have interrupted another."""
    state, content = use.table.state, use.table.content
    interrupted, state.playing = state.playing, use.card
    for ability in content.cards[use.card].effect.abilities:
        if ability.trigger is None:
            await ability.resolve(use)
    state.playing = interrupted
    if content.powers:
        put_in_play(use)


def put_in_play(use: Use) -> None:
    """A card's triggers work once it has been used. In a hand they would give it away."""
    if use.card in use.table.content.powers:
        use.grant(Granted(use.bearer(), use.card, use.seat, ""))


async def fire(table: Ocean, hook: str, cells: int | None = None) -> None:
    """Resolves what waits for this event, oldest first. `cells` is where it happened."""
    state = table.state
    for granted, power in _powers(table, hook):
        use, mark = _use(table, granted), f"{granted.bearer.key} {granted.source}"
        use.it = cells
        if power.is_spent(state.limits, mark) or all(
            g is not granted for g in state.traces.granted
        ):
            continue
        table.log("triggered", "", card=granted.card)
        interrupted = state.playing
        state.playing = granted.card if granted.card in table.content.cards else ""
        await power.resolve_granted(granted, use, state.limits)
        state.playing = interrupted


def begin(table: Ocean, span: str, *awaited: str) -> None:
    """The last such span ends. What was to last through the next one now ends with this one."""
    traces = table.state.traces
    traces.expire(span)
    for each in (span, *awaited):
        refresh(table.state.limits, each)
    for granted in traces.granted:
        if granted.until in awaited:
            granted.until = span


def _powers(table: Ocean, hook: str) -> list[tuple[Granted, Power]]:
    found: list[tuple[Granted, Power]] = []
    for granted in table.state.traces.granted:
        if granted.source:
            found += VOCABULARY.granted(Traces(granted=[granted]), hook, Power.of)
        else:
            found += [(granted, each) for each in table.content.powers[granted.card].get(hook, ())]
    return found


def _use(table: Ocean, granted: Granted) -> Use:
    seat = KAIJU if granted.bearer.key == BEAST else table.state.human
    return Use(table, seat, granted.card, x=granted.x)

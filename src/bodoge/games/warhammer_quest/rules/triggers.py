"""Setting off the abilities that answer to a moment, within their limits."""

from bodoge.games.warhammer_quest.listeners import Source, around_party, enemy_key, scope_for
from bodoge.games.warhammer_quest.state import Dungeon, Enemy, Hero
from bodoge.kit import Bearer, refresh


async def resolve(
    table: Dungeon, sources: list[Source], about: Enemy | None = None, other: Hero | None = None
) -> None:
    """`about` and `other` are the enemy and the hero whom the moment is about."""
    spent = table.state.spent
    for source in sources:
        powers, hero, enemy, granted = source
        for power in powers:
            scope = scope_for(table, source, about)
            scope.other = other
            if granted is None:
                await power.resolve(scope, spent, owner_of(table, power.card, hero, enemy))
            else:
                await power.resolve_granted(granted, scope, spent)


async def fire(table: Dungeon, when: str, other: Hero | None = None) -> None:
    """Resolves what the whole party's cards do at this moment."""
    if sources := around_party(table, when):
        await resolve(table, sources, None, other)


def owner_of(table: Dungeon, card: str, hero: Hero, enemy: Enemy | None = None) -> int | str:
    """Whose limit it is: an enemy's, by its slot; the whole party's; or the holder's."""
    if enemy is not None:
        return enemy.slot
    return "party" if table.content.is_shared(card) else f"hero-{hero.id}"


def set_active(table: Dungeon, hero: Hero | None) -> None:
    """Begins or ends an activation. What is used between two counts against neither."""
    state = table.state
    state.active = None if hero is None else hero.number
    if state.spent or state.traces.granted:
        end_span(table, "activation")


def end_span(table: Dungeon, span: str) -> None:
    state = table.state
    if state.spent:
        refresh(state.spent, span)
    if state.traces.granted:
        state.traces.expire(span)


def clear_slot(table: Dungeon, slot: int) -> None:
    """The next enemy in a slot inherits nothing that the last one had, or had used."""
    spent, traces = table.state.spent, table.state.traces
    if spent or traces.granted or traces.tallies:
        key = enemy_key(slot)
        for mark in [mark for mark in spent if mark.startswith((f"{slot} ", f"{key} "))]:
            del spent[mark]
        traces.forget(key)
        for granted in traces.granted:
            if granted.it.key == key:
                granted.it = Bearer()

"""Setting off the abilities that answer to a moment, within their limits."""

from bodoge.games.warhammer_quest.listeners import Scope, Source, around_party
from bodoge.games.warhammer_quest.state import Dungeon, Enemy, Hero
from bodoge.kit import refresh


async def resolve(
    table: Dungeon, when: str, sources: list[Source], about: Enemy | None = None
) -> None:
    for card, hero, enemy in sources:
        owner = owner_of(table, card, hero, enemy)
        for power in table.content.powers[when][card]:
            scope = Scope(table, hero.seat, card, about, hero, enemy)
            await power.resolve(scope, table.state.spent, owner)


async def fire(table: Dungeon, when: str) -> None:
    """Resolves what the whole party's cards do at this moment."""
    if sources := around_party(table, when):
        await resolve(table, when, sources)


def owner_of(table: Dungeon, card: str, hero: Hero, enemy: Enemy | None = None) -> int | str:
    """Whose limit it is: an enemy's, by its slot; the whole party's; or the holder's."""
    if enemy is not None:
        return enemy.slot
    state = table.state
    return "party" if card in (state.location, state.quest) else f"hero-{hero.id}"


def set_active(table: Dungeon, hero: Hero | None) -> None:
    """Begins or ends an activation. What is used between two counts against neither."""
    state = table.state
    state.active = None if hero is None else hero.number
    if state.spent:
        refresh(state.spent, "activation")


def refresh_slot(table: Dungeon, slot: int) -> None:
    """A new enemy does not inherit what the last one in its slot had used."""
    spent = table.state.spent
    for mark in [mark for mark in spent if mark.startswith(f"{slot} ")]:
        del spent[mark]

"""Setting off the abilities that answer to a moment."""

from bodoge.games.warhammer_quest.listeners import Scope, Source, around_party
from bodoge.games.warhammer_quest.state import Dungeon, Enemy


async def resolve(
    table: Dungeon, when: str, sources: list[Source], about: Enemy | None = None
) -> None:
    for card, hero, enemy in sources:
        for power in table.content.powers[when][card]:
            await power.ability.resolve(Scope(table, hero.seat, card, about, hero, enemy))


async def fire(table: Dungeon, when: str) -> None:
    """Resolves what the whole party's cards do at this moment."""
    if sources := around_party(table, when):
        await resolve(table, when, sources)

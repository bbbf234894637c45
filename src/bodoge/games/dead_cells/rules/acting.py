"""How abilities are set off, and what the First Player does for the group."""

from collections.abc import Iterable
from typing import Any

from bodoge.games.dead_cells.options import HERO
from bodoge.games.dead_cells.position.fighters import (
    Act,
    Run,
    fighters,
    for_group,
    hero_named,
    leader,
)
from bodoge.games.dead_cells.scripts import Talent
from bodoge.games.dead_cells.state import Body, Enemy, Hero
from bodoge.kit import Effect


def change_first_player(table: Run, rule: str = "DC-25") -> None:
    state = table.state
    state.first = (state.first + 1) % len(state.heroes)
    table.log("first_player", rule, who=state.heroes[state.first].id)


async def pick_hero(table: Run, prompt: str, among: Iterable[Hero], /, **values: Any) -> Hero:
    state = table.state
    option = await table.choose(leader(state), prompt, [HERO[h.id] for h in among], **values)
    return hero_named(state, option.arg)


async def fire(
    table: Run, actor: Hero | Enemy, powers: Iterable[Talent], it: Body | None = None
) -> None:
    """DC-101: abilities that happen by themselves."""
    seat = actor.seat if isinstance(actor, Hero) else leader(table.state)
    for power in powers:
        await power.ability.resolve(Act(table, seat, power.card, it, actor, it is not None))


async def fire_for_group(table: Run, when: str) -> None:
    """The mutation board's abilities with that trigger, then each character's own."""
    state = table.state
    for power in table.content.board(state.campaign).on.get(when, ()):
        await power.ability.resolve(for_group(table, power.card))
    for hero in fighters(state):
        if powers := table.content.kit(hero, state.campaign).on.get(when):
            await fire(table, hero, powers)


async def fire_printed(table: Run, card: str, effect: Effect, when: str) -> None:
    """The abilities of a biome, a space or a tile with that trigger."""
    for ability in effect.abilities:
        if ability.when == when:
            await ability.resolve(for_group(table, card))


def count_deed(table: Run, deed: str) -> None:
    """DC-143: advances the feats on the board that ask for this."""
    campaign = table.state.campaign
    for feat in campaign.feats:
        goal = table.content.feats[feat].effect.abilities[0].trigger
        if goal is not None and goal["deed"] == deed:
            campaign.progress[feat] = campaign.progress.get(feat, 0) + 1

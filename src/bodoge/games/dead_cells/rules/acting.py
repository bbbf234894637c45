"""How abilities are set off, and what the First Player does for the group."""

from collections.abc import Awaitable, Iterable, Iterator
from typing import Any

from bodoge.games.dead_cells.cards import SPANS
from bodoge.games.dead_cells.options import HERO
from bodoge.games.dead_cells.position.fighters import (
    Act,
    Run,
    fighters,
    for_group,
    hero_named,
    leader,
    owner_of,
)
from bodoge.games.dead_cells.scripts import printed
from bodoge.games.dead_cells.state import Body, Enemy, Hero, State
from bodoge.kit import Effect, Power, Step, refresh, steps_of


def change_first_player(table: Run, rule: str = "DC-25") -> None:
    state = table.state
    state.first = (state.first + 1) % len(state.heroes)
    table.log("first_player", rule, who=state.heroes[state.first].id)


async def pick_hero(table: Run, prompt: str, among: Iterable[Hero], /, **values: Any) -> Hero:
    state = table.state
    option = await table.choose(leader(state), prompt, [HERO[h.id] for h in among], **values)
    return hero_named(state, option.arg)


def use(power: Power, act: Act, owner: Hero | Enemy | None) -> Awaitable[None]:
    """Resolves it, within its owner's limit if it has one."""
    if power.span:
        return power.resolve(act, act.table.state.spent, owner_of(owner))
    return power.ability.resolve(act)


def within_limits(act: Act, line: Iterable[Power]) -> Iterator[Step]:
    """The actions of a line that has limits, each of which is used up as it is reached."""
    spent, owner = act.table.state.spent, owner_of(act.actor)
    for power in line:
        if not power.span:
            yield from steps_of(power.ability.body)
        elif not power.is_spent(spent, owner) and power.ability.body.ready(act):
            power.spend(spent, owner)
            spent[power.mark(f"{owner} now")] = "round"  # DC-81: it hides until the round ends.
            yield from steps_of(power.ability.body)


def end_span(state: State, span: str) -> None:
    """Frees its limits, and those of the shorter spans that end with it."""
    for each in SPANS[: SPANS.index(span) + 1] if state.spent else ():
        refresh(state.spent, each)


async def fire(
    table: Run, actor: Hero | Enemy, powers: Iterable[Power], it: Body | None = None
) -> None:
    """DC-101: abilities that happen by themselves."""
    seat = actor.seat if isinstance(actor, Hero) else leader(table.state)
    for power in powers:
        await use(power, Act(table, seat, power.card, it, actor, it is not None), actor)


async def fire_for_group(table: Run, when: str) -> None:
    """The mutation board's abilities with that trigger, then each character's own."""
    state = table.state
    for power in table.content.board(state.campaign).on.get(when, ()):
        await use(power, for_group(table, power.card), None)
    for hero in fighters(state):
        if powers := table.content.kit(hero, state.campaign).on.get(when):
            await fire(table, hero, powers)


async def fire_printed(table: Run, card: str, effect: Effect, when: str) -> None:
    """The abilities of a biome, a space, a tile or a feat with that trigger."""
    for power in printed(card, effect, when):
        await use(power, for_group(table, card), None)


async def carry_out(table: Run, card: str, effect: Effect, part: str = "") -> None:
    """A card's abilities that have no trigger, all for whoever is First Player as they begin."""
    act = for_group(table, card)
    for power in printed(card, effect, "", part):
        await use(power, act, None)


def count_deed(table: Run, deed: str) -> None:
    """DC-143: advances the feats on the board that ask for this."""
    campaign = table.state.campaign
    for feat in campaign.feats:
        goal = table.content.feats[feat].effect.abilities[0].trigger
        if goal is not None and goal["deed"] == deed:
            campaign.progress[feat] = campaign.progress.get(feat, 0) + 1

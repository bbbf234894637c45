"""Who is acting, who decides for the group, and how abilities are set off."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.options import HERO
from bodoge.games.dead_cells.scripts import Kit, Power
from bodoge.games.dead_cells.state import Body, Enemy, Fight, Hero, State
from bodoge.kit import Context, Effect, Option, Table

Run = Table[State, Content]


class Companion(NamedTuple):
    owner: Hero
    id: str


Target = Hero | Enemy | Companion


class Act(Context):
    """An effect under way. `it` is the other party: the target of a hit, or the attacker."""

    table: Run
    actor: Hero | Enemy | None = None
    reaction: bool = False  # Reactions set off no further ones.

    async def decide(self, prompt: str, options: list[Option], **values: Any) -> Option:
        # Which branches are open then depends on a hand, so asking must not.
        secret = self.table.players > 1 and "hand check" in str(values)
        put = self.table.ask if secret else self.table.choose
        return await put(self.seat, prompt, options, card=self.card, **values)


def leader(state: State) -> int:
    """DC-13, DC-163: the seat that decides for the group."""
    return state.heroes[state.first].seat


def for_group(table: Run, card: str) -> Act:
    """The act of a tile, a mutation or a reward, which belongs to the First Player."""
    state = table.state
    first = state.heroes[state.first]
    return Act(table, first.seat, card, None, first)


def fight_of(state: State) -> Fight:
    assert state.fight is not None
    return state.fight


def enemies(state: State) -> list[Enemy]:
    return [] if state.fight is None else [enemy for enemy in state.fight.spaces if enemy]


def fighters(state: State) -> list[Hero]:
    """DC-52, DC-109: the living characters who have not passed, from the First Player on."""
    first = state.first
    group = state.heroes[first:] + state.heroes[:first]
    passer = None if state.fight is None else state.fight.passer
    for hero in state.heroes:
        if hero.dead or hero.at == passer:
            group.remove(hero)
    return group


def hero_named(state: State, name: str) -> Hero:
    return next(hero for hero in state.heroes if hero.id == name)


def anyone_dead(state: State) -> bool:
    return True in [hero.dead for hero in state.heroes]


def kit(table: Run, hero: Hero) -> Kit:
    return table.content.kit(hero, table.state.campaign)


def health(table: Run, body: Body) -> int:
    if isinstance(body, Hero):
        return kit(table, body).health
    return table.content.foes[body.id].health


def change_first_player(table: Run, rule: str = "DC-25") -> None:
    state = table.state
    state.first = (state.first + 1) % len(state.heroes)
    table.log("first_player", rule, who=state.heroes[state.first].id)


async def pick_hero(table: Run, prompt: str, among: Iterable[Hero], /, **values: Any) -> Hero:
    state = table.state
    option = await table.choose(leader(state), prompt, [HERO[h.id] for h in among], **values)
    return hero_named(state, option.arg)


async def fire(
    table: Run, actor: Hero | Enemy, powers: Iterable[Power], it: Body | None = None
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

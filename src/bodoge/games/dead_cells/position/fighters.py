"""Who is there, who is acting, and who decides for the group."""

from typing import NamedTuple

from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.state import Enemy, Fight, Hero, State
from bodoge.kit import Context, Table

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


def leader(state: State) -> int:
    """DC-13, DC-163: the seat that decides for the group."""
    return state.heroes[state.first].seat


def for_group(table: Run, card: str) -> Act:
    """The act of a tile, a mutation or a reward, which belongs to the First Player."""
    state = table.state
    first = state.heroes[state.first]
    return Act(table, first.seat, card, None, first)


def owner_of(body: Hero | Enemy | None) -> int | str:
    """Whose limits an ability counts against. None is the group as a whole."""
    return "group" if body is None else body.at if isinstance(body, Hero) else body.copy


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

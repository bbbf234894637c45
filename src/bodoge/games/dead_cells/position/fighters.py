"""Who is there, who is acting, and who decides for the group."""

from operator import attrgetter
from typing import NamedTuple

from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.state import Enemy, Fight, Hero, State
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Bearer, Context, Granted, Table

Run = Table[State, Content]

GROUP = Bearer("group", "the group")  # It has what tiles and the mutation board give.
_is_dead = attrgetter("dead")
_IN_A_ROUND = ("round", "round_start", "round_end")


class Companion(NamedTuple):
    owner: Hero
    id: str


Target = Hero | Enemy | Companion


class Act(Context):
    """An effect under way. `it` is the other party: the target of a hit, or the attacker."""

    table: Run
    actor: Hero | Enemy | None = None
    reaction: bool = False  # Reactions set off no further ones.
    shared: bool = False  # It is the group's, though the First Player carries it out.
    when: str = ""  # The trigger that it answers.
    n: int = 0  # The damage that set it off.
    dealt: int = 0
    struck: Target | None = None  # Whom it last aimed at.
    cause: str = ""  # Of the damage that a standing verb is asked about.
    reckoning: bool = False  # Health is being worked out, so only its steady part can be read.

    def bearer(self) -> Bearer:
        if self.shared or self.actor is None:
            return GROUP
        return bearer_of(self.actor)

    def bearer_of_it(self) -> Bearer:
        return bearer_of(self.it) if isinstance(self.it, Hero | Enemy) else Bearer()

    def counters(self, name: str) -> int:
        return self.traces.counters(self._holder(), self.card, name)

    def set_counters(self, name: str, n: int) -> None:
        self.traces.set_counters(self._holder(), self.card, name, n)

    def _holder(self) -> Bearer:
        content = self.table.content
        is_mounted = any(
            self.card in rows for rows in (content.mutations, content.feats, content.runes)
        )
        return GROUP if is_mounted else self.bearer()

    def grant(self, granted: Granted) -> None:
        """A dead enemy's gift is the group's. What waits for a round goes with its fight."""
        state = self.table.state
        if granted.bearer.key.startswith("fallen"):
            granted.bearer = GROUP
        if granted.once and not granted.until and state.phase == "round":
            when = VOCABULARY.effect(granted.source).abilities[0].when
            granted.until = "fight" if when in _IN_A_ROUND else ""
        state.traces.granted.append(granted)
        state.intricate = True

    def aimed_at(self, target: Target) -> None:
        """`it` is the last target, unless a trigger or a heading has said who it is."""
        if self.it is self.struck and type(target) is not Companion:
            self.it = self.struck = target


def key_of(body: Hero | Enemy) -> str:
    """An enemy's traces lie on its space, and are moved with it."""
    if isinstance(body, Hero):
        return f"hero {body.at}"
    return f"{'fallen' if body.dead else 'enemy'} {SPACES[body.at]}"


def bearer_of(body: Hero | Enemy) -> Bearer:
    return Bearer(key_of(body), body.id)


def body_with(state: State, key: str) -> Hero | Enemy | None:
    bodies: list[Hero | Enemy] = [*state.heroes, *enemies(state)]
    return next((body for body in bodies if key_of(body) == key), None)


def leader(state: State) -> int:
    """DC-13, DC-163: the seat that decides for the group."""
    return state.heroes[state.first].seat


def for_group(table: Run, card: str) -> Act:
    """The act of a tile, a mutation or a reward, which belongs to the First Player."""
    state = table.state
    first = state.heroes[state.first]
    return Act(table, first.seat, card, None, first, shared=True)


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
    heroes, first = state.heroes, state.first
    group = heroes[first:] + heroes[:first] if first else heroes.copy()
    passer = None if state.fight is None else state.fight.passer
    for hero in heroes:
        if hero.dead or hero.at == passer:
            group.remove(hero)
    return group


def hero_named(state: State, name: str) -> Hero:
    return next(hero for hero in state.heroes if hero.id == name)


def anyone_dead(state: State) -> bool:
    return any(map(_is_dead, state.heroes))

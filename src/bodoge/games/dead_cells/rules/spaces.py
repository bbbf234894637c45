"""How enemies enter the combat board, move on it and leave it (DC-42 to DC-44, DC-63)."""

from collections.abc import Mapping

from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.position.fighters import Run, enemies, fight_of, key_of
from bodoge.games.dead_cells.position.kits import board_kit, total
from bodoge.games.dead_cells.rules.acting import fire, fire_for_all
from bodoge.games.dead_cells.state import Enemy, State
from bodoge.kit import Bearer, Traces


def _is_ambush(table: Run) -> bool:
    """DC-153"""
    state = table.state
    first = state.heroes[state.first]
    return state.campaign.boss_cell or total(table, board_kit(table), "ambush", first) > 0


async def enter(table: Run, card: str, summoned: bool = False) -> None:
    """DC-42 to DC-44, DC-153: puts an enemy on the combat board."""
    state, content = table.state, table.content
    fight = fight_of(state)
    spaces, place = fight.spaces, content.foes[card].place
    order: tuple[int, ...] = (1, 2, 3, 0)
    if place:
        order = (SPACES.index(place.upper()), *order)
    elif not (fight.revealed or any(spaces)) and card in content.monsters and _is_ambush(table):
        order = (0,)
    copy = 0
    if content.scripts[card].limited:
        copy = min(set(range(5)) - {other.copy for other in enemies(state) if other.id == card})
    for at in order:
        if spaces[at] is None:
            enemy = spaces[at] = Enemy(card, at, copy=copy, summoned=summoned)
            table.log("entered", "DC-42", card=card, space=SPACES[at])
            if "enter" in content.scripts[card].kit.on:
                await arrive(table, enemy)
            if table.state.intricate:
                await fire_for_all(table, "enemy_arrives", enemy, at)
            return
    if card in content.monsters and not summoned:
        state.monster_discards.append(card)
    table.log("crowded", "DC-44", card=card)


async def arrive(table: Run, enemy: Enemy) -> None:
    if powers := table.content.scripts[enemy.id].kit.on.get("enter"):
        await fire(table, enemy, powers)


async def relocate(table: Run, enemy: Enemy, to: int, rule: str) -> None:
    """Moves an enemy; whoever stood there takes the space it left."""
    spaces, start = fight_of(table.state).spaces, enemy.at
    other = spaces[to]
    if other is enemy or enemy.dead:
        return
    spaces[to], spaces[start] = enemy, other
    enemy.at = to
    if other:
        other.at = start
    if (traces := table.state.traces).granted or traces.tallies:
        here, there = (f"enemy {SPACES[at]}" for at in (start, to))
        _move_traces(traces, {here: there, there: here})
    table.log("moved", rule, who=enemy.id, at=start, space=SPACES[to])
    if table.state.intricate:
        await fire_for_all(table, "enemy_arrives", enemy, to)


def leave(table: Run, enemy: Enemy, event: str, rule: str) -> None:
    """Its traces stay until `forget`, since its death bonus may read them."""
    enemy.dead = True
    if (traces := table.state.traces).granted or traces.tallies:
        _move_traces(traces, {f"enemy {SPACES[enemy.at]}": key_of(enemy)})
    table.log(event, rule, who=enemy.id, at=enemy.at)
    fight_of(table.state).spaces[enemy.at] = None
    discard(table, enemy)


def discard(table: Run, enemy: Enemy) -> None:
    if enemy.id in table.content.monsters and not enemy.summoned:
        table.state.monster_discards.append(enemy.id)


def forget(state: State, enemy: Enemy) -> None:
    traces = state.traces
    if traces.granted or traces.tallies:
        traces.forget(key_of(enemy))
        for granted in traces.granted:
            if granted.it.key == key_of(enemy):
                granted.it = Bearer()


def _move_traces(traces: Traces, keys: Mapping[str, str]) -> None:
    def moved(bearer: Bearer) -> Bearer:
        return Bearer(keys.get(bearer.key, bearer.key), bearer.row)

    for tally in traces.tallies:
        tally.bearer = moved(tally.bearer)
    for granted in traces.granted:
        granted.bearer, granted.it = moved(granted.bearer), moved(granted.it)

"""Moving through a biome and turning its tiles (DC-14 to DC-26)."""

from bodoge.games.dead_cells.cards import Corridor, Space
from bodoge.games.dead_cells.options import MOVE
from bodoge.games.dead_cells.position.decklists import without
from bodoge.games.dead_cells.position.fighters import Run, anyone_dead, leader
from bodoge.games.dead_cells.rules.acting import (
    carry_out,
    change_first_player,
    fire_for_all,
    fire_printed,
)
from bodoge.games.dead_cells.rules.actions import suffer
from bodoge.games.dead_cells.rules.by_hand import change
from bodoge.games.dead_cells.rules.card_checks import make_hand_check, matching_cards
from bodoge.games.dead_cells.rules.items import add
from bodoge.games.dead_cells.rules.upgrades import collect_rewards
from bodoge.games.dead_cells.state import State
from bodoge.kit import BY_HAND, Message, Option, message


def lay_out(table: Run, biome: str) -> None:
    """DC-5, DC-6: the biome's decks, with the group on its leftmost space."""
    state, content = table.state, table.content
    state.biome = biome
    state.biomes_entered += 1
    state.path = [content.entrances[biome]]
    state.tiles = {}
    state.monsters = list(content.monster_decks[biome, False])
    state.elites = list(content.monster_decks[biome, True])
    table.log("biome", "DC-5", biome=biome)


async def enter_biome(table: Run) -> None:
    state = table.state
    await fire_printed(table, state.biome, table.content.biomes[state.biome].effect, "biome_start")
    await fire_for_all(table, "biome_start")
    go_on(state)


def go_on(state: State) -> None:
    """DC-14: a death ends the run."""
    state.phase = "ending" if anyone_dead(state) else "move"


def barrier(table: Run, corridor: Corridor) -> Message | None:
    """DC-17, DC-23, DC-168: why a corridor is closed, as far as everyone can see."""
    state = table.state
    if corridor.rune and corridor.rune not in state.campaign.runes:
        return message("rune", "DC-17", rune=corridor.rune)
    if corridor.rune and "sealed" in state.curses:
        return message("sealed", "DC-19")
    if corridor.locked and "key" not in state.bag.tokens:
        return message("locked", "DC-168")
    return None


def _closed(table: Run, corridors: list[Corridor]) -> dict[Option, Message]:
    closed = {}
    for corridor in corridors:
        if why := barrier(table, corridor):
            closed[MOVE[corridor.end]] = why
        elif corridor.hand_check and not matching_cards(table, corridor.hand_check):
            closed[MOVE[corridor.end]] = message("no_symbol", "DC-34", colour=corridor.hand_check)
    return closed


async def _pick_corridor(table: Run) -> Corridor | None:
    """DC-15: the First Player picks the route, unless they first change something by hand."""
    state = table.state
    corridors = table.content.corridors[state.path[-1]]
    # Every space has a corridor that is always open.
    if len(corridors) == 1 and not state.by_hand:
        return corridors[0]
    closed = _closed(table, corridors)
    routes = {MOVE[c.end]: c for c in corridors if MOVE[c.end] not in closed}
    # Moving on unasked would tell the others that the hand cannot pass a check.
    secret = table.players > 1 and any(why.key == "no_symbol" for why in closed.values())
    put = table.ask if secret else table.choose
    options = [*routes, *[BY_HAND] * state.by_hand]
    return routes.get(await put(leader(state), "move", options, lambda: closed))


async def move(table: Run) -> None:
    """DC-16: pick the corridor, verify its rune, make its check, place the group."""
    state, content = table.state, table.content
    if state.campaign.feats or state.campaign.unread:
        await collect_rewards(table)
    corridor = await _pick_corridor(table)
    if corridor is None:
        await change(table, leader(state))
        go_on(state)
        return
    if corridor.locked:
        add(state.bag, "key", -1)
        table.log("unlocked_door", "DC-168")
    if corridor.hand_check:
        await make_hand_check(table, corridor.hand_check)
    if corridor.effect:
        await carry_out(table, corridor.id, corridor.effect)
    state.path.append(corridor.end)
    space = content.spaces[corridor.end]
    if space.shape == "exit":
        table.log("exit", "DC-113", to=space.leads)
        state.phase = "ending" if anyone_dead(state) else "market"
        return
    await _explore(table, space)


async def _explore(table: Run, space: Space) -> None:
    """DC-14, DC-18 to DC-25: turns the tile and resolves it from the top."""
    state, content = table.state, table.content
    left = without(content.tile_stacks[space.id], state.tiles.values())
    if state.campaign.purged:  # A purged tile stands in only where there is no other.
        left = without(left, state.campaign.purged) or left
    tile = content.tiles[table.chance.roll(left)]
    state.tiles[space.id] = tile.id
    table.log("tile", "DC-14", card=tile.id, shape=tile.shape)
    if tile.change_first:
        change_first_player(table)
    await carry_out(table, tile.id, tile.effect)
    if space.effect:
        await carry_out(table, space.id, space.effect)
    if state.fight is None:
        go_on(state)
        return
    if state.lanterns:  # DC-166
        state.lanterns -= 1
        table.log("lanterns", "DC-166", n=state.lanterns)
    elif state.lanterns == 0:
        await suffer(table, state.heroes[state.first], 1, "darkness", "DC-166")
    state.phase = "lay"

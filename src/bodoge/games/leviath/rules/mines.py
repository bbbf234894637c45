"""Mines: the humans' (LV-38 to LV-43), and what the kaiju's cards do to them (LV-60)."""

from collections.abc import Callable
from functools import partial

from bodoge.games.leviath.cards import HIGHEST_CELL
from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.options import DONE, GO, LIFT, MINE, each
from bodoge.games.leviath.rules import ending, lasting, swimming
from bodoge.games.leviath.state import KAIJU, MINES, Ocean
from bodoge.kit import EVERYONE, Message, Option, message


def _no_mine(table: Ocean) -> Callable[[], dict[Option, Message]]:
    return partial(swimming.beyond, table, MINE, "LV-41")


async def lay(table: Ocean, seat: int, most: int, within: Cells) -> bool:
    """LV-41: aims one to `most` mines, and lands them. Like the rest, it says if one hit."""
    state, refusals = table.state, _no_mine(table)
    for left in range(min(most, state.supply + state.mines.bit_count()), 0, -1):
        options = each(MINE, within & ~state.mines & ~state.aimed)
        if not options:
            break
        if state.aimed:
            options.append(DONE)
        prompt = "another_mine" if state.aimed else "mine"
        chosen = await table.choose(seat, prompt, options, refusals, left=left)
        if chosen is DONE:
            break
        state.aimed |= 1 << chosen.arg
    return await _supply(table, seat)


async def cover(table: Ocean, seat: int, area: Cells) -> bool:
    """A mine on every cell, unless the box has too few."""
    if (area & ~table.state.mines).bit_count() > MINES:
        return await lay(table, seat, MINES, area)
    table.state.aimed = area & ~table.state.mines
    return await _supply(table, seat)


async def _supply(table: Ocean, seat: int) -> bool:
    """LV-43: lifts any that the supply lacks."""
    state = table.state
    for _ in range(state.aimed.bit_count() - state.supply):
        lifted = await table.choose(seat, "reuse", each(LIFT, state.mines & ~state.lifted))
        state.lifted |= 1 << lifted.arg
    return await _land(table)


async def airlift(table: Ocean, seat: int, within: Cells) -> bool:
    """Moves one mine to any cell without one."""
    state = table.state
    open_sea = within & ~state.mines
    if state.mines and open_sea:
        state.lifted = 1 << (await table.choose(seat, "airlift", each(LIFT, state.mines))).arg
        end = await table.choose(seat, "mine", each(MINE, open_sea), _no_mine(table), left=1)
        state.aimed = 1 << end.arg
    return await _land(table)


async def tow(table: Ocean, seat: int, most: int, distance: int) -> bool:
    """Moves one to `most` different mines a short way each, to cells that had none."""
    state, chart = table.state, table.content.chart

    def ends(mine: int) -> Cells:
        return chart.reach(1 << mine, distance) & ~state.mines & ~state.aimed

    for _ in range(most):
        options = [LIFT[mine] for mine in numbers(state.mines & ~state.lifted) if ends(mine)]
        if state.lifted or not options:
            options.append(DONE)
        if (start := await table.choose(seat, "airlift", options)) is DONE:
            break
        state.lifted |= 1 << start.arg
        end = await table.choose(seat, "mine", each(MINE, ends(start.arg)), _no_mine(table), left=1)
        state.aimed |= 1 << end.arg
    return await _land(table)


async def _land(table: Ocean) -> bool:
    """LV-42: the mines land together; then the answers, any flight, and the capture check."""
    state = table.state
    landed, lifted = state.aimed, state.lifted
    state.mines = state.mines & ~lifted | landed
    state.aimed = state.lifted = 0
    table.inform(EVERYONE)
    for cell in numbers(lifted):
        table.log("lifted", "LV-43", cell=cell)
    for cell in numbers(landed):
        table.log("here" if cell == state.kaiju else "not_here", "LV-38", cell=cell)
    if hit := landed & 1 << state.kaiju:
        state.possible = 1 << state.kaiju
        await _flee(table)
    ending.check_capture(table)
    if state.traces.granted:
        for hook, where in ("laid", landed), ("hit", hit):
            if where:
                await lasting.fire(table, hook, where)
    return bool(hit)


async def _flee(table: Ocean) -> None:
    """LV-39, LV-40: a kaiju under a new mine flees to an open neighbour, if it has one."""
    state = table.state
    steps = max(lasting.stat(table, "flight range"), 1)
    if exits := table.content.chart.reach(1 << state.kaiju, steps, state.mines) & ~state.mines:
        chosen = await table.ask(
            KAIJU, "flee", each(GO, exits), partial(swimming.beyond, table, GO, "LV-39")
        )
        if steps == 1:
            table.log("fled", "LV-39")
        else:
            table.log("swam", "LV-39", steps=steps)
        swimming.record(table, "flee", chosen.arg, steps, state.mines & ~state.possible)


async def remove(table: Ocean, most: int) -> None:
    """The kaiju returns one to `most` mines to the supply."""
    state = table.state
    for removed in range(min(most, state.mines.bit_count())):
        options = each(LIFT, state.mines) + ([DONE] if removed else [])
        chosen = await table.ask(KAIJU, "crush", options, left=most - removed)
        if chosen is DONE:
            break
        state.mines ^= 1 << chosen.arg
        table.log("crushed", "LV-43", cell=chosen.arg)


def pushes(table: Ocean, mine: int, distance: int) -> Cells:
    """LV-60: where the kaiju may push a mine, which is never onto itself or its last way out."""
    state, chart = table.state, table.content.chart
    places = chart.reach(1 << mine, distance) & ~state.mines & ~(1 << state.kaiju)
    exits = chart.neighbours[state.kaiju] & ~(state.mines ^ 1 << mine)
    return places & ~exits if exits.bit_count() == 1 else places


def _no_push(table: Ocean, distance: int) -> dict[Option, Message]:
    near = table.content.chart.reach(table.state.lifted, distance) & ~table.state.mines
    return _no_mine(table)() | dict.fromkeys(each(MINE, near), message("own_trap", "LV-60"))


def pushable(table: Ocean, among: Cells, distance: int) -> list[int]:
    return [mine for mine in numbers(among) if pushes(table, mine, distance)]


async def push(table: Ocean, most: int, distance: int) -> None:
    """The kaiju moves one to `most` different mines, one after another."""
    state = table.state
    unmoved = state.mines
    for pushed in range(min(most, unmoved.bit_count())):
        options = [LIFT[mine] for mine in pushable(table, unmoved, distance)]
        if pushed or not options:
            options.append(DONE)
        chosen = await table.ask(KAIJU, "push", options, left=most - pushed, distance=distance)
        if chosen is DONE:
            break
        unmoved ^= 1 << chosen.arg
        await _push_to(table, chosen.arg, pushes(table, chosen.arg, distance), distance)
        ending.check_capture(table)


async def _push_to(table: Ocean, start: int, ends: Cells, distance: int = 0) -> int:
    """With a `distance`, the other cells say why they are refused."""
    state = table.state
    state.lifted = 1 << start
    why_not = partial(_no_push, table, distance) if distance else None
    end: int = (await table.ask(KAIJU, "push_to", each(MINE, ends), why_not)).arg
    state.mines ^= state.lifted | 1 << end
    state.lifted = 0
    table.log("pushed", "LV-60", start=start, end=end)
    return end


def swaps(table: Ocean) -> dict[int, Cells]:
    """The ships with which the kaiju may have each mine change places."""
    fleet = cells(table.state.ships)
    loose = numbers(table.state.mines & ~fleet)
    return {mine: ends for mine in loose if (ends := pushes(table, mine, HIGHEST_CELL) & fleet)}


async def swap_with_a_ship(table: Ocean) -> None:
    ends, fleet = swaps(table), table.state.ships
    options = [LIFT[mine] for mine in ends] or [DONE]
    chosen = await table.ask(KAIJU, "push", options, left=1, distance=HIGHEST_CELL)
    if chosen is not DONE:
        ship = await _push_to(table, chosen.arg, ends[chosen.arg])
        fleet[fleet.index(ship)] = chosen.arg
        table.log("sailed", "LV-28", start=ship, end=chosen.arg)
        ending.check_capture(table)

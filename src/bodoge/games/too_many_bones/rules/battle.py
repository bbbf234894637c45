"""A battle from the queue to the last blow: setting up, rounds, and clearing away."""

from operator import attrgetter

from bodoge.games.too_many_bones.mat import (
    BADDIE_ROWS,
    GEARLOC_ROWS,
    LANES,
    SPECIAL_CELLS,
    row_cells,
)
from bodoge.games.too_many_bones.options import CELL, DONE
from bodoge.games.too_many_bones.rules import (
    actions,
    baddie_turn,
    dice,
    gearloc_turn,
    limits,
    spans,
    stacks,
)
from bodoge.games.too_many_bones.rules.damage import BattleOver, end_battle, leave_mat, settle
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.rules.triggers import cap_hp, fire, fire_all
from bodoge.games.too_many_bones.rules.turns import new_moment
from bodoge.games.too_many_bones.splice import Chip
from bodoge.games.too_many_bones.state import (
    Baddie,
    Battle,
    Fray,
    Game,
    Gearloc,
    Unit,
    battle_of,
    unit_at,
)
from bodoge.games.too_many_bones.units import (
    SPECIAL_POINTS,
    chip_of,
    kit_of,
    on_mat,
    points_of,
    stat,
    taken_cells,
)
from bodoge.kit import Card, refresh

FATIGUE_ROUND = 6  # TMB-90


async def scene(table: Game) -> None:
    """One unit's turn, half of a gearloc's, or a step between turns."""
    battle = table.state.battle
    assert battle is not None
    try:
        if battle.turn is not None:
            gearloc = table.state.party[battle.turn.seat]
            half = gearloc_turn.prepare if battle.turn.step == "prepare" else dice.resolve
            await half(table, gearloc, battle.turn)
        elif battle.waiting:
            unit = unit_at(table, battle.waiting.pop(0))
            if isinstance(unit, Baddie):
                await baddie_turn.take_turn(table, unit)
            elif isinstance(unit, Gearloc):
                await gearloc_turn.begin(table, unit)
        else:
            await _STEPS[battle.step](table, battle)
    except BattleOver:
        battle.step, battle.turn, battle.acting = "over", None, ""
        battle.waiting.clear()


def baddie_points(table: Game) -> int:
    """TMB-78. TMB-132: a lone gearloc meets the tyrant with no others."""
    state = table.state
    alone = table.players == 1 and state.encounter == table.content.tyrant_card
    return 0 if alone else state.day * table.players


async def _muster(table: Game, battle: Battle) -> None:
    """TMB-81: before-battle effects, the queue, the first baddies, and initiative."""
    state, content = table.state, table.content
    challenge = state.encounter == content.tyrant_card
    state.fought = True
    if not any(gearloc.hp for gearloc in state.party):
        end_battle(battle, won=False)
    battle.points += baddie_points(table)
    await fire_all(table, "before battle")
    if challenge:
        await fire_all(table, "before tyrant")
    battle.points = max(0, battle.points)
    table.log("battle", "TMB-78", points=battle.points)
    built = battle.queue + stacks.build_queue(table, battle.points, table.state.fray.only)
    battle.queue = table.state.fray.last + sorted(built, key=points_of) + table.state.fray.first
    table.state.fray.first, table.state.fray.last = [], []
    if challenge:
        battle.queue.append(Card(content.tyrant_card, "20"))
    _bring_in(table, battle)
    fighters = [gearloc for gearloc in state.party if _may_join(table, gearloc)]
    for gearloc in fighters:
        die = content.heroes[gearloc.id].initiative
        bonus = kit_of(table, gearloc).traits.get("initiative", 0)
        gearloc.initiative = max(0, table.roll("initiative", die, gearloc.seat) + bonus)
        table.log("initiative", "TMB-81", unit=gearloc.id, n=gearloc.initiative)
    await _set_meter(table, battle, [*battle.baddies.values(), *fighters])
    battle.step = "deploy"


def _may_join(table: Game, gearloc: Gearloc) -> bool:
    """In the round to come."""
    is_benched = table.state.fray.benched.get(gearloc.key, 0) > battle_of(table).round + 1
    return bool(gearloc.hp) and not gearloc.cell and not is_benched


def _rows(table: Game, rows: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(5 - row for row in rows) if table.state.fray.is_reversed else rows


async def _set_meter(table: Game, battle: Battle, units: list[Unit]) -> None:
    """TMB-83 and TMB-88: high to low, with a surprised side last."""

    def rank(unit: Unit) -> tuple[bool, int]:
        side = "gearlocs" if isinstance(unit, Gearloc) else "baddies"
        return side == battle.surprised, -unit.initiative

    units.sort(key=attrgetter("key"))
    units.sort(key=rank)
    battle.meter = [unit.key for unit in units]
    ranks = list(map(rank, units))
    for place in range(len(units) - 1):
        if ranks[place] != ranks[place + 1]:
            continue
        tied = [unit for unit in units[place:] if rank(unit) == ranks[place]]
        # Baddies keep their lanes' order among themselves.
        may_lead = [unit for unit in tied if unit is tied[0] or isinstance(unit, Gearloc)]
        first = await pick_unit(table, table.state.leader, "tie", may_lead, n=tied[0].initiative)
        units.remove(first)
        units.insert(place, first)
        battle.meter = [unit.key for unit in units]


async def _deploy(table: Game, battle: Battle) -> None:
    """TMB-81: gearlocs take their cells, then come the start-of-battle effects."""
    for gearloc in table.state.party:
        if gearloc.key in battle.meter and not (
            gearloc.hp and await _take_start_cell(table, gearloc)
        ):
            battle.meter.remove(gearloc.key)
    battle.step, battle.round = "round", 1
    await settle(table)
    for baddie in list(battle.baddies.values()):
        await _greet(table, baddie)
    await fire_all(table, "battle start")
    if table.state.encounter == table.content.tyrant_card:
        await fire_all(table, "tyrant battle")
    await _start_round(table, battle)


async def _take_start_cell(table: Game, gearloc: Gearloc) -> bool:
    taken = taken_cells(table)
    rows = _rows(table, GEARLOC_ROWS[table.content.heroes[gearloc.id].form])
    if cells := [cell for cell in row_cells(rows) if not taken >> cell & 1]:
        gearloc.cell = await table.pick(gearloc.seat, "deploy", CELL, cells, card=gearloc.id)
        table.log("deploys", "TMB-81", unit=gearloc.id, cell=gearloc.cell)
    return bool(cells)


async def _greet(table: Game, baddie: Baddie) -> None:
    await fire_all(table, "entry", baddie)
    if baddie.cell:
        await fire(table, baddie, "arrival")


async def summon(table: Game, battle: Battle) -> None:
    """The top of the queue enters in the middle of a round, if there is room, and acts last."""
    for baddie in _bring_in(table, battle, most=1):
        battle.meter.append(baddie.key)
        await _greet(table, baddie)


def _bring_in(table: Game, battle: Battle, most: int = len(LANES)) -> list[Baddie]:
    """TMB-82 and TMB-84: the queue fills the mat up to four baddies."""
    entered: list[Baddie] = []
    while battle.queue and len(battle.baddies) < len(LANES) and len(entered) < most:
        chip = chip_of(table, table.show(battle.queue[-1]).face)
        lane = next(lane for lane in LANES if f"b{lane}" not in battle.baddies)
        taken = taken_cells(table)
        cell = next((c for c in _start_cells(table, chip, lane) if not taken >> c & 1), None)
        if cell is None:
            break  # TMB-88
        battle.queue.pop()
        baddie = Baddie(
            key=f"b{lane}", id=chip.id, hp=chip.hp, cell=cell, initiative=chip.initiative, lane=lane
        )
        battle.baddies[baddie.key] = baddie
        entered.append(baddie)
        if battle.limits or table.state.limits:
            limits.forget(table, baddie)
        table.log("enters", "TMB-84", card=chip.id, cell=cell)
        for _ in range(chip.extra):
            stacks.enqueue(table, stacks.draw(table, "5"), chip.id, on_top=True)
    battle.baddies = dict(sorted(battle.baddies.items()))
    if table.content.hp_varies or table.state.traces.granted:
        for baddie in entered:
            baddie.hp = stat(table, baddie, "hp")
    return entered


def _start_cells(table: Game, chip: Chip, lane: int) -> list[int]:
    """TMB-84 and TMB-86: where a baddie would enter, best first."""
    if chip.points == SPECIAL_POINTS:
        first = table.roll("d6", stacks.D6, None) - 1
        table.log("special_cell", "TMB-86", card=chip.id, roll=first + 1)
        return [*SPECIAL_CELLS[first:], *SPECIAL_CELLS[:first]]
    rows = _rows(table, BADDIE_ROWS[chip.form])
    return [10 * lane + rows[0], *row_cells(rows)]


async def _start_round(table: Game, battle: Battle) -> None:
    """TMB-89 and TMB-90."""
    table.log("round", "TMB-89", n=battle.round)
    new_moment(table, battle)
    if battle.round > 1:
        spans.end(table, "round")
    else:
        refresh(table.state.limits, "round")
    spans.begin_next_turn(table, "", "round")
    refresh(table.state.limits, spans.NEXT_TURN)
    cap_hp(table)
    if battle.round >= FATIGUE_ROUND:
        table.log("fatigue", "TMB-90")
        for unit in on_mat(table):
            unit.hp -= 1
        await settle(table)
    await fire_all(table, "round start")
    battle.waiting += battle.meter


async def _next_round(table: Game, battle: Battle) -> None:
    """TMB-83 to TMB-85 and TMB-111: shifts, new baddies and revived gearlocs."""
    new_moment(table, battle)
    await fire_all(table, "round end")
    if battle.round == battle.last_round:
        end_battle(battle, won=battle.outlast)
    for unit in on_mat(table):
        if unit.shift:
            place = battle.meter.index(unit.key)
            battle.meter.insert(max(0, place - unit.shift), battle.meter.pop(place))
            unit.shift = 0
    entered = _bring_in(table, battle) if battle.queue else []
    for baddie in entered:
        on_top = chip_of(table, baddie.id).points == 20
        battle.meter.insert(0 if on_top else len(battle.meter), baddie.key)
    for gearloc in table.state.party:
        if _may_join(table, gearloc) and await _take_start_cell(table, gearloc):
            battle.meter.insert(0, gearloc.key)
    for baddie in entered:
        await _greet(table, baddie)
    battle.round += 1
    await _start_round(table, battle)


async def _clear_away(table: Game, battle: Battle) -> None:
    """TMB-101 and TMB-113."""
    state = table.state
    table.log("battle_won" if battle.won else "battle_lost", "TMB-112")
    await fire_all(table, "battle end")
    for baddie in list(battle.baddies.values()):
        leave_mat(table, baddie)
        stacks.return_undefeated(table, baddie.id)
    while battle.queue:
        if (chip := battle.queue.pop()).face != table.content.tyrant_card:
            stacks.put_under(table, chip)
    for gearloc in state.party:
        gearloc.active.clear()
        if not battle.won:
            gearloc.locked.clear()
        while gearloc.locked:
            options = [*actions.clearable(gearloc), DONE]
            if (chosen := await table.choose(gearloc.seat, "keep-locked", options)) is DONE:
                break
            actions.clear_slot(table, gearloc, chosen)
        leave_mat(table, gearloc)
        gearloc.plan.clear()
        gearloc.boosts.clear()
        gearloc.done.clear()
        gearloc.spent = [die.id for die in gearloc.locked if die.id in gearloc.skills]
        gearloc.hp = min(gearloc.hp, stat(table, gearloc, "hp"))
    spans.leave(table, None)
    for span in ("turn", spans.NEXT_TURN, "round", "battle"):
        spans.end(table, span)
    state.failed = state.failed or not battle.won
    state.battle, state.fray, state.stage = None, Fray(), "splice"


_STEPS = {"muster": _muster, "deploy": _deploy, "round": _next_round, "over": _clear_away}

"""A gearloc's turn up to its roll: moving, naming a target and filling the dice tray."""

from functools import partial

from bodoge.games.too_many_bones.kits import Kit
from bodoge.games.too_many_bones.mat import CELLS, distances
from bodoge.games.too_many_bones.options import CELL, DIE, END, ROLL, SKILL, UNIT
from bodoge.games.too_many_bones.rules import actions, by_hand, dice, turns
from bodoge.games.too_many_bones.rules.triggers import cap_hp, fire
from bodoge.games.too_many_bones.state import ATTACK, DEFENCE, Game, Gearloc, Turn, battle_of
from bodoge.games.too_many_bones.units import (
    baddies_on_mat,
    kit_of,
    may_target,
    stat,
    taken_cells,
)
from bodoge.kit import BY_HAND, Message, Option, message


async def begin(table: Game, gearloc: Gearloc) -> None:
    """TMB-93: start effects."""
    battle = battle_of(table)
    table.state.clock += 1
    gearloc.done.clear()
    fray = table.state.fray
    fray.walked = fray.hits = fray.dealt = 0
    table.log("turn", "TMB-93", seat=gearloc.seat, unit=gearloc.id)
    if await turns.start_turn(table, gearloc):
        battle.turn = Turn(gearloc.seat)


async def prepare(table: Game, gearloc: Gearloc, turn: Turn) -> None:
    """TMB-93 and TMB-94: move, name a target, choose dice. Each cell and each die costs 1 Dex."""
    refusals = partial(_refusals, table, gearloc, turn)
    has_changed = True  # A die put in the tray changes only the Dex and the dice on offer.
    while gearloc.cell:
        if has_changed:
            cap_hp(table)
            kit = kit_of(table, gearloc)
            whole_dex = stat(table, gearloc, "dex", kit)
            targets = actions.possible_targets(table, gearloc, turn)
            others = actions.on_offer(table, gearloc, turn, kit)
            if gearloc.active or gearloc.locked:
                others += actions.clearable(gearloc)
        has_changed, dex = True, whole_dex - turn.dex_used
        options: list[Option] = []
        if dex > 0 and not turn.tray and not turn.aimed and "cannot move" not in kit.traits:
            steps = distances(gearloc.cell, taken_cells(table))
            options += [CELL[cell] for cell, cost in steps.items() if 0 < cost <= dex]
        if not turn.aimed:
            options += [UNIT[target.key] for target in targets]
        if dex > 0:
            options += _dice_on_offer(table, gearloc, turn, kit, bool(targets))
        options += others
        options.append(ROLL if turn.tray else END)
        if table.state.by_hand:
            options.append(BY_HAND)
        chosen = await table.choose(
            gearloc.seat, "act", options, refusals=refusals, dex=max(dex, 0)
        )
        if chosen is ROLL:
            await _roll(table, gearloc, turn)
            return
        if chosen is END:
            break
        if chosen.kind in ("die", "skill"):
            turn.tray.append(chosen.arg)
            turn.dex_used += 1
            has_changed = table.content.minds_dex or table.state.by_hand
        elif chosen.kind == "cell":
            turn.dex_used += steps[chosen.arg]
            table.state.fray.walked += steps[chosen.arg]
            gearloc.cell = chosen.arg
            table.log("moves", "TMB-94", unit=gearloc.id, cell=gearloc.cell)
            await fire(table, gearloc, "moved")
        elif chosen is BY_HAND:
            await by_hand.change(table, gearloc)
        elif chosen.kind == "baddie":
            actions.aim(table, gearloc, turn, battle_of(table).baddies[f"b{chosen.arg}"])
        else:
            await actions.take(table, gearloc, turn, chosen)
    await dice.finish(table, gearloc, turn)


def _dice_on_offer(
    table: Game, gearloc: Gearloc, turn: Turn, kit: Kit, has_target: bool
) -> list[Option]:
    """TMB-94 and TMB-95."""
    tray, spent = turn.tray, gearloc.spent
    options = []
    if has_target and tray.count(ATTACK) < stat(table, gearloc, "attack", kit):
        options.append(DIE[ATTACK])
    if tray.count(DEFENCE) < defence_dice(table, gearloc, kit):
        options.append(DIE[DEFENCE])
    if "cannot roll skill dice" in kit.traits:
        return options
    return options + [SKILL[die] for die in gearloc.skills if die not in spent and die not in tray]


def defence_dice(table: Game, gearloc: Gearloc, kit: Kit) -> int:
    allowed = stat(table, gearloc, "defence", kit)
    for die in gearloc.active:
        allowed -= die.id == DEFENCE
    return allowed


async def _roll(table: Game, gearloc: Gearloc, turn: Turn) -> None:
    if turn.tray.count(DEFENCE) < len(turn.tray):
        await actions.name_target(table, gearloc, turn)
    tray, turn.tray, turn.step = turn.tray, [], "resolve"
    if not turn.target:
        tray = [die for die in tray if die != ATTACK]
    dice.roll(table, gearloc, turn, tray)
    await fire(table, gearloc, "rolled")


def _refusals(table: Game, gearloc: Gearloc, turn: Turn) -> dict[Option, Message]:
    dex = stat(table, gearloc, "dex") - turn.dex_used
    no_dex = message("no_dex", "TMB-94")
    steps = distances(gearloc.cell, taken_cells(table))
    why = actions.refusals(table, gearloc, turn)
    for cell in CELLS:
        if turn.tray or turn.aimed:
            why[CELL[cell]] = message("move_first", "TMB-93")
        elif steps.get(cell):
            why[CELL[cell]] = message("too_far", "TMB-94", need=steps[cell], have=max(dex, 0))
        else:
            why[CELL[cell]] = message("no_route", "TMB-91")
    for baddie in baddies_on_mat(table):
        if turn.aimed:
            why[UNIT[baddie.key]] = message("one_target", "TMB-95")
        elif may_target(table, gearloc, baddie):
            why[UNIT[baddie.key]] = message("out_of_range", "TMB-95")
        else:
            why[UNIT[baddie.key]] = message("untargetable", "TMB-124")
    aimless = not actions.possible_targets(table, gearloc, turn)
    why[DIE[ATTACK]] = message("no_target", "TMB-95") if aimless else message("atk_limit", "TMB-94")
    why[DIE[DEFENCE]] = message("def_limit", "TMB-94")
    for skill in gearloc.skills:
        why[SKILL[skill]] = message("in_tray" if skill in turn.tray else "not_ready", "TMB-100")
    kit = kit_of(table, gearloc)
    for trait, kind in (("cannot move", "cell"), ("cannot roll skill dice", "skill")):
        if trait in kit.traits:
            why |= {option: actions.forbidden(kit) for option in why if option.kind == kind}
    if dex <= 0:
        why |= {option: no_dex for option in why if option.kind in ("die", "skill")}
    return why

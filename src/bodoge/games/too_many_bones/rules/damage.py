"""Damage, healing, effects, and leaving the mat."""

from typing import Any

from bodoge.games.too_many_bones.mat import OFF
from bodoge.games.too_many_bones.options import ACTIVE, LOCKED
from bodoge.games.too_many_bones.rules import spans, stacks
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.rules.triggers import cap_hp, fire, fire_all, is_awaited
from bodoge.games.too_many_bones.state import (
    Baddie,
    Battle,
    Die,
    Game,
    Gearloc,
    Unit,
    battle_of,
    unit_at,
)
from bodoge.games.too_many_bones.units import is_ruled, kit_of, on_mat, stat
from bodoge.kit import Option

NUMBERED_EFFECTS = ("poison", "weaken")
EFFECTS = (*NUMBERED_EFFECTS, "stun", "bleed", "disable", "terrify", "untargetable")


class BattleOver(Exception):
    """Unwinds the running turn. `Battle.won` says how the battle ended."""


def end_battle(battle: Battle, won: bool) -> None:
    battle.won = won
    raise BattleOver


async def hurt(
    table: Game, unit: Unit, amount: int, by: Unit | None, true: bool = False, cause: str = ""
) -> int:
    """TMB-98, TMB-99 and TMB-125: Thick Skin, Def, buff HP, Hardy, then HP. Returns the HP lost.

    A `cause`, here and below, is the card or the baddie skill that did it; an attack has none.
    Call `settle` once all the damage of the moment is dealt.
    """
    if amount <= 0 or unit.hp <= 0:
        return 0
    cap_hp(table)
    battle, kit = table.state.battle, kit_of(table, unit)
    left, buffed = amount, 0
    stops: list[str] = []
    if kit.ruled_by and not {"proof", f"proof {by and by.key}"}.isdisjoint(kit.traits):
        left = 0
        stops.append("proof")
    if battle and not true:
        if "thick skin" in kit.traits:
            soaked = battle.soaked.get(unit.key, 0)
            ignored = max(0, min(left, kit.traits["thick skin"] - soaked))
            battle.soaked[unit.key] = soaked + ignored
            left -= ignored
            stops += ["thick skin"] * bool(ignored)
        if left and (unit.active or (isinstance(unit, Gearloc) and unit.locked)):
            unblocked, left = left, await _block(table, unit, left)
            stops += ["defence"] * (left < unblocked)
        if unit.buff:
            buffed = min(left, unit.buff)
            unit.buff -= buffed
            left -= buffed
    if left and battle and "hardy" in kit.traits:
        uncapped, left = left, int(unit.key not in battle.hurt)
        stops += ["hardy"] * (left < uncapped)
        battle.hurt.append(unit.key)
    lost = min(left, unit.hp)
    unit.hp -= lost
    key, rule = ("true_damage", "TMB-99") if true else ("damage", "TMB-98")
    dealer, source = (by.key, by.id) if by else ("", cause)
    table.log(
        key,
        rule,
        unit=unit.id,
        n=amount,
        lost=lost,
        hp=unit.hp,
        at=unit.key,
        by=dealer,
        source=source,
        cause=cause,
        stops=stops,
        **({"buff": buffed} if buffed else {}),
    )
    if lost and unit.cell:
        if by and not unit.hp and is_awaited(table, "kill"):
            table.state.fray.slayers[unit.key] = by.key
        if unit.hp and is_awaited(table, "damaged"):
            await fire(table, unit, "damaged", by, lost)
        if by and by.cell and is_awaited(table, "hit"):
            await fire(table, by, "hit", unit, lost)
    return lost


async def _block(table: Game, unit: Unit, damage: int) -> int:
    """Uses up Def points and returns the damage left. A baddie gives up its small dice first."""
    while damage:
        slotted = unit.active + unit.locked if isinstance(unit, Gearloc) else unit.active
        dice = [die for die in slotted if die.points]
        if not dice:
            break
        die = dice[0]
        if len(dice) > 1 and damage < sum([die.points for die in dice]):
            if isinstance(unit, Gearloc):
                die = await pick_slotted(table, unit, "block", dice, n=damage)
            else:
                die = min(dice, key=lambda die: die.points)
        blocked = min(damage, die.points)
        die.points -= blocked
        damage -= blocked
        if not die.points:
            unslot(unit, die)
    return damage


def slot_option(gearloc: Gearloc, die: Die) -> Option:
    if die in gearloc.active:
        return ACTIVE[gearloc.active.index(die) + 1]
    return LOCKED[gearloc.locked.index(die) + 1]


def slotted_die(gearloc: Gearloc, option: Option) -> Die:
    die: Die = (gearloc.active if option.kind == "active" else gearloc.locked)[option.arg - 1]
    return die


async def pick_slotted(
    table: Game, gearloc: Gearloc, prompt: str, dice: list[Die], **values: Any
) -> Die:
    """The owner picks one of its slotted dice, unless they are all alike."""
    if len({(die.id, die.points) for die in dice}) == 1:
        return dice[0]
    options = [slot_option(gearloc, die) for die in dice]
    return slotted_die(gearloc, await table.choose(gearloc.seat, prompt, options, **values))


def unslot(unit: Unit, die: Die) -> None:
    """TMB-101: a skill die stays among its owner's spent dice, and so is exhausted."""
    if die in unit.active:
        unit.active.remove(die)
    elif isinstance(unit, Gearloc):
        unit.locked.remove(die)


async def strip(table: Game, unit: Unit, count: int, cause: str) -> None:
    """TMB-122: removes dice from Active slots. A gearloc picks which; a baddie loses its best."""
    count = min(count, len(unit.active))
    for left in range(count, 0, -1):
        if isinstance(unit, Gearloc) and left < len(unit.active):
            die = await pick_slotted(table, unit, "strip", unit.active, n=left)
        else:
            die = max(unit.active, key=lambda die: die.points)
        unit.active.remove(die)
    if count:
        table.log("stripped", "TMB-122", unit=unit.id, n=count, at=unit.key, cause=cause)


def boost(unit: Unit, name: str, amount: int) -> None:
    """Changes a stat for this battle."""
    unit.boosts[name] = unit.boosts.get(name, 0) + amount


def heal(table: Game, unit: Unit, amount: int, cause: str = "") -> None:
    """TMB-99: up to maximum HP. TMB-126: healing stops Bleed."""
    if is_ruled(table, unit, "cannot heal"):
        return
    healed = min(amount, stat(table, unit, "hp") - unit.hp)
    unit.effects.pop("bleed", None)
    if healed > 0:
        unit.hp += healed
        cap_hp(table)
        table.log("healed", "TMB-99", unit=unit.id, n=healed, hp=unit.hp, at=unit.key, cause=cause)


def afflict(
    table: Game, unit: Unit, effect: str, value: int, source: Unit | None, cause: str
) -> None:
    """TMB-115: the new effect replaces the old, even if it is smaller."""
    if not unit.cell or value <= 0:
        return
    if is_ruled(table, unit, f"immune {effect}"):
        table.log("immune", "TMB-115", unit=unit.id, effect=effect, at=unit.key, cause=cause)
        return
    unit.effects[effect] = value
    if effect in unit.fading:
        unit.fading.remove(effect)
    if effect == "terrify":
        unit.fears = source.key if source else ""
    key = "afflicted_by" if effect in NUMBERED_EFFECTS else "afflicted"
    by = source.key if source else ""
    table.log(key, "TMB-115", unit=unit.id, effect=effect, n=value, at=unit.key, by=by, cause=cause)


async def settle(table: Game) -> None:
    """TMB-111, TMB-112 and TMB-129: takes the fallen off the mat, and may end the battle."""
    battle = table.state.battle
    if battle is None or battle.step != "round" or table.state.fray.is_settling:
        return
    if table.content.minds_falls or table.state.traces.granted:
        await _last_words(table)
    fallen = [baddie for baddie in battle.baddies.values() if baddie.hp <= 0]
    standing = False
    for gearloc in table.state.party:
        if gearloc.cell and gearloc.hp <= 0:
            _knock_out(table, gearloc)
        elif gearloc.cell:
            standing = True
    tyrant_fell = False
    for baddie in await _in_falling_order(table, fallen) if fallen else ():
        leave_mat(table, baddie)
        table.log("defeated", "TMB-111", card=baddie.id, at=baddie.key)
        if baddie.id == table.content.tyrant_card:
            tyrant_fell = True
        else:
            stacks.defeat(table, baddie.id)
    if not standing:
        end_battle(battle, won=False)
    if tyrant_fell:
        table.end(range(table.players), "tyrant")
    if table.state.fray.verdict is not None:
        end_battle(battle, won=table.state.fray.verdict)
    if not battle.baddies and not battle.queue:
        end_battle(battle, won=True)
    for baddie in fallen:
        await fire_all(table, "defeat", baddie)


async def _last_words(table: Game) -> None:
    """Cards answer while the fallen are still on the mat, and may save them or fell others."""
    table.state.fray.is_settling = True
    heard: list[Unit] = []
    while unit := next((u for u in on_mat(table) if u.hp <= 0 and u not in heard), None):
        heard.append(unit)
        slayer = unit_at(table, table.state.fray.slayers.pop(unit.key, ""))
        await fire(table, unit, "falling", slayer)
        if unit.hp <= 0 and unit.cell:
            await fire(table, unit, "fallen", slayer)
            if slayer and isinstance(slayer, Gearloc) != isinstance(unit, Gearloc):
                await fire(table, slayer, "kill", unit)
    table.state.fray.is_settling = False


async def _in_falling_order(table: Game, fallen: list[Baddie]) -> list[Baddie]:
    """TMB-33: the party orders baddies that fall together, while that decides a lab slot."""
    state = table.state
    ordered: list[Baddie] = []
    left = list(fallen)
    while len({baddie.id for baddie in left}) > 1 and len(ordered) < state.lab.slots.count(""):
        if state.day == 1 or any(baddie.id == table.content.tyrant_card for baddie in left):
            break
        slot = state.lab.slots.index("") + len(ordered) + 1
        ordered.append(await pick_unit(table, state.leader, "falls", left, slot=slot))
        left.remove(ordered[-1])
    return ordered + left


def _knock_out(table: Game, gearloc: Gearloc) -> None:
    """TMB-111. TMB-12: Adventurers keep their Locked dice."""
    leave_mat(table, gearloc)
    gearloc.plan.clear()
    if table.state.mode != "adventurer":
        gearloc.locked.clear()
    table.log("knocked_out", "TMB-111", unit=gearloc.id, at=gearloc.key)


def leave_mat(table: Game, unit: Unit) -> None:
    """TMB-115: its effects end."""
    battle = battle_of(table)
    battle.baddies.pop(unit.key, None)
    if table.state.traces.granted or table.state.traces.tallies:
        spans.leave(table, unit)
    for order in (battle.meter, battle.waiting):
        while unit.key in order:
            order.remove(unit.key)
    unit.cell = OFF
    unit.buff = unit.shift = 0
    unit.active.clear()
    unit.effects.clear()
    unit.fading.clear()
    unit.turn_boosts.clear()
    for other in (*table.state.party, *battle.baddies.values()):
        if other.fears == unit.key:
            other.fears = ""

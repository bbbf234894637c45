"""How every unit's turn starts and ends, and the skills that strike its targets."""

from functools import partial

from bodoge.games.too_many_bones.options import FIRST_EFFECT
from bodoge.games.too_many_bones.rules import spans
from bodoge.games.too_many_bones.rules.damage import afflict, heal, hurt, settle, strip
from bodoge.games.too_many_bones.rules.triggers import Due, due, fire, in_order, is_awaited
from bodoge.games.too_many_bones.splice import Skill
from bodoge.games.too_many_bones.state import Battle, Game, Unit, battle_of
from bodoge.games.too_many_bones.units import has_rules, kit_of

_FOR_ONE_TURN = ("stun", "weaken", "terrify", "disable")


def new_moment(table: Game, battle: Battle) -> None:
    """TMB-117 and TMB-118 count damage turn by turn, and so does ``once per turn``."""
    battle.soaked.clear()
    battle.hurt.clear()
    if table.state.limits or table.state.traces.granted:
        spans.end(table, "turn")


async def start_turn(table: Game, unit: Unit) -> bool:
    """Start effects (TMB-116, TMB-119, TMB-126). Returns whether the unit goes on to act."""
    battle = battle_of(table)
    new_moment(table, battle)
    battle.acting = unit.key
    effects, kit = unit.effects, kit_of(table, unit)
    if table.state.traces.granted:
        spans.begin_next_turn(table, unit.key, "turn")
    pending = due(table, unit, kit, "turn start") if is_awaited(table, "turn start") else []
    if effects:
        effects.pop("untargetable", None)
        unit.fading = [effect for effect in _FOR_ONE_TURN if effect in effects]
        pending += [
            Due(FIRST_EFFECT[effect], True, partial(_suffer, table, unit, effect))
            for effect in ("poison", "bleed")
            if effect in effects
        ]
    if "recover" in kit.traits:
        recover = partial(use_keyword, table, unit, Skill("recover", kit.traits["recover"]), [])
        pending.append(Due(FIRST_EFFECT["recover"], False, recover))
    if pending:
        await in_order(table, pending)
    if "stun" in unit.fading:
        table.log("stunned", "TMB-126", unit=unit.id, by=unit.key)
        _fade(table, unit)
        return False
    return bool(unit.cell)


async def _suffer(table: Game, unit: Unit, effect: str) -> None:
    value = unit.effects.get(effect, 0)
    if not value:
        return
    if effect == "poison":
        unit.effects[effect] -= 1
        if value == 1:
            del unit.effects[effect]
    rule = "TMB-116" if effect == "poison" else "TMB-126"
    table.log("suffers", rule, unit=unit.id, effect=effect, by=unit.key)
    await hurt(table, unit, value if effect == "poison" else 1, None, true=True)
    await settle(table)


async def end_turn(table: Game, unit: Unit) -> None:
    if unit.cell:
        await fire(table, unit, "turn end")
    _fade(table, unit)


def _fade(table: Game, unit: Unit) -> None:
    for effect in unit.fading:
        unit.effects.pop(effect, None)
    unit.fading.clear()
    unit.turn_boosts.clear()
    battle_of(table).acting = ""


async def use_keyword(
    table: Game, unit: Unit | None, skill: Skill, targets: list[Unit], card: str = ""
) -> None:
    """TMB-105: a targeted skill hits each target. Recover heals the unit itself."""
    cause = card or skill.name
    if skill.name == "recover":
        if unit is not None and unit.cell:
            heal(table, unit, skill.value, cause)
        return
    for target in targets:
        if skill.name == "mischief":
            await strip(table, target, skill.value, cause)
        else:
            afflict(table, target, skill.name, skill.value, unit, cause)


async def strike(table: Game, attacker: Unit, target: Unit, damage: int, before: int = 0) -> int:
    """TMB-97: rules change the total of an attack, whose earlier dice came to `before`."""
    is_true = False
    if has_rules(table):
        mine, theirs = kit_of(table, attacker).traits, kit_of(table, target).traits
        more = mine.get("damage", 0) + theirs.get("exposed", 0)
        then, now = (n and max(0, n + more) for n in (before, before + damage))
        damage, is_true = now - then, "piercing" in mine
        if "dodges" in theirs:
            table.log("dodges", "TMB-97", unit=target.id, at=target.key)
            return 0
    return await hurt(table, target, damage, attacker, is_true)


async def react(table: Game, attacker: Unit, target: Unit, dealt: int, beside: bool) -> None:
    """What follows an attack (TMB-97): Lashback (TMB-127), and abilities on either side."""
    if target.cell:
        lashback = kit_of(table, target).traits.get("lashback", 0)
        if lashback and dealt and beside and attacker.cell:
            table.log("lashback", "TMB-127", unit=target.id)
            await hurt(table, attacker, lashback, target, cause="lashback")
            await settle(table)
        await fire(table, target, "attacked", attacker, dealt)
    if attacker.cell:
        await fire(table, attacker, "attack", target, dealt)

"""A gearloc's roll, and using its dice one by one."""

from functools import partial

from bodoge.games.too_many_bones.mat import ADJACENT
from bodoge.games.too_many_bones.options import ALL, END, ROLLED
from bodoge.games.too_many_bones.rules import actions, by_hand, turns
from bodoge.games.too_many_bones.rules.damage import boost, settle
from bodoge.games.too_many_bones.rules.triggers import (
    any_ready,
    cap_hp,
    carry_out,
    fire,
    is_awaited,
)
from bodoge.games.too_many_bones.scope import Scope, scope_of
from bodoge.games.too_many_bones.state import (
    ATTACK,
    BASIC_DICE,
    DEFENCE,
    FACES,
    Baddie,
    Die,
    Game,
    Gearloc,
    Turn,
    battle_of,
)
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.units import SLOTS, kit_of
from bodoge.kit import BY_HAND, Message, Option, message

PLAN_SLOTS = 5  # TMB-102
MOST_ROLLED = 32


def roll(table: Game, gearloc: Gearloc, turn: Turn, dice: list[str]) -> None:
    """TMB-93: rolls dice together, and adds them to those that wait to be used."""
    basic = table.content.dice
    traits = kit_of(table, gearloc).traits
    rolled = []
    for die in dice[: MOST_ROLLED - len(turn.rolled)]:
        face = table.roll(die, basic.get(die, FACES), gearloc.seat)
        rolled.append(Die(die, traits.get(f"{die} {face}", face) if traits else face))
    turn.rolled += rolled
    for kind in (ATTACK, DEFENCE):
        if kind in dice:
            faces = [die.face for die in rolled if die.id == kind]
            table.log("rolls", "TMB-93", unit=gearloc.id, die=kind, faces=faces)
    for each in rolled:
        if each.id not in BASIC_DICE:
            table.log("rolls_skill", "TMB-93", unit=gearloc.id, skill=each.id, face=each.face + 1)
    if ATTACK in dice:
        turn.attacked = True


def roll_for(scope: Scope, n: int, die: str) -> list[int]:
    """Atk or Def dice that a card calls for, apart from any turn's."""
    table, seat = scope.table, scope.gearloc.seat if scope.gearloc else None
    faces = [table.roll(die, table.content.dice[die], seat) for _ in range(min(n, MOST_ROLLED))]
    if faces:
        roller = scope.unit.id if scope.unit else scope.card
        table.log("rolls", "TMB-92", unit=roller, die=die, faces=faces)
    return faces


def bones_on(table: Game, die: Die) -> int:
    if die.id in BASIC_DICE:
        return int(die.face == 0)
    return table.content.faces[die.id][die.face].bones


def _usable(table: Game, gearloc: Gearloc, turn: Turn, die: Die) -> bool:
    if die.id in BASIC_DICE:
        if not die.face:
            return len(gearloc.plan) <= PLAN_SLOTS
        if die.id == ATTACK:
            return turn.target in battle_of(table).baddies
        return len(gearloc.active) < SLOTS
    face = table.content.faces[die.id][die.face]
    if face.bones:
        return len(gearloc.plan) <= PLAN_SLOTS
    return any_ready(scope_of(table, die.id, gearloc), die.id, face.effect)


def _refusals(table: Game, gearloc: Gearloc, turn: Turn) -> dict[Option, Message]:
    rolled = enumerate(turn.rolled, 1)
    why = {ROLLED[place]: _unusable(table, gearloc, die) for place, die in rolled}
    return why | actions.refusals(table, gearloc, turn)


def _unusable(table: Game, gearloc: Gearloc, die: Die) -> Message:
    if bones_on(table, die):
        return message("plan_full", "TMB-102")
    if die.id in BASIC_DICE:
        return (
            message("target_gone", "TMB-95") if die.id == ATTACK else message("no_slot", "TMB-101")
        )
    verbs = list(table.content.faces[die.id][die.face].effect.phrases())
    cost = sum(verb["n"] for verb in verbs if verb.has(Tag.SPENDS))
    if cost > gearloc.counters:
        return message("few_counters", "TMB-100", need=cost, have=gearloc.counters)
    if any(verb.has(Tag.PLACES) for verb in verbs):
        return message("no_slot", "TMB-101")
    return message("no_effect", "TMB-100")


async def resolve(table: Game, gearloc: Gearloc, turn: Turn) -> None:
    """TMB-93 and TMB-96: results are used in any order, and those left at the end are declined."""
    refusals = partial(_refusals, table, gearloc, turn)
    while gearloc.cell:
        cap_hp(table)
        usable = [die for die in turn.rolled if _usable(table, gearloc, turn, die)]
        options: list[Option] = [ROLLED[turn.rolled.index(die) + 1] for die in usable]
        basic = [die for die in usable if die.id in BASIC_DICE]
        if len(basic) > 1:
            options.append(ALL)
        options += actions.on_offer(table, gearloc, turn, kit_of(table, gearloc))
        if len(usable) < len(turn.rolled) and SLOTS in (len(gearloc.active), len(gearloc.locked)):
            options += actions.clearable(gearloc)
        options.append(END)
        if table.state.by_hand:
            options = by_hand.beside(table, options)
        chosen = await table.choose(gearloc.seat, "resolve", options, refusals=refusals)
        if chosen is END:
            break
        if chosen is BY_HAND:
            await by_hand.change(table, gearloc)
        elif chosen is ALL:
            for die in sorted(basic, key=lambda die: -die.face):
                if gearloc.cell and _usable(table, gearloc, turn, die):
                    await _use(table, gearloc, turn, die)
        elif chosen.kind == "rolled":
            await _use(table, gearloc, turn, turn.rolled[chosen.arg - 1])
        else:
            await actions.take(table, gearloc, turn, chosen)
    await finish(table, gearloc, turn)


async def _use(table: Game, gearloc: Gearloc, turn: Turn, die: Die) -> None:
    """TMB-97, TMB-98, TMB-100 and TMB-102."""
    turn.rolled.remove(die)
    if die.id not in BASIC_DICE:
        gearloc.spent.append(die.id)
    if bones := bones_on(table, die):
        die.points = bones
        gearloc.plan.append(die)
        table.log("stores", "TMB-102", unit=gearloc.id, n=bones)
    elif die.id == ATTACK:
        await _hit(table, gearloc, turn, battle_of(table).baddies[turn.target], die.face)
    elif die.id == DEFENCE:
        die.points = die.face
        gearloc.active.append(die)
        table.log("defends", "TMB-98", unit=gearloc.id, n=die.face)
    else:
        if table.content.skills[die.id].kind == "consumable":
            gearloc.skills.remove(die.id)
            gearloc.spent.remove(die.id)
        table.log(
            "skill", "TMB-100", seat=gearloc.seat, unit=gearloc.id, card=die.id, face=die.face + 1
        )
        scope = scope_of(table, die.id, gearloc)
        scope.die = die
        await carry_out(scope, table.content.faces[die.id][die.face].effect)


async def _hit(table: Game, gearloc: Gearloc, turn: Turn, target: Baddie, damage: int) -> None:
    fray = table.state.fray
    before, fray.hits = fray.hits, fray.hits + damage
    if not before and is_awaited(table, "before damage"):
        await fire(table, gearloc, "before damage", target)
    if lost := await turns.strike(table, gearloc, target, damage, before):
        turn.drew_blood = True
        fray.dealt += lost
        if "break" in kit_of(table, target).traits:
            boost(gearloc, "attack", -1)
            table.log("broken", "TMB-120", unit=gearloc.id)
        await settle(table)


async def finish(table: Game, gearloc: Gearloc, turn: Turn) -> None:
    """TMB-93: baddies react, and the turn ends. TMB-102: a sixth die cannot be kept."""
    battle = battle_of(table)
    turn.rolled.clear()
    while len(gearloc.plan) > PLAN_SLOTS:
        if (declined := gearloc.plan.pop().id) in gearloc.spent:
            gearloc.spent.remove(declined)
    if turn.attacked:
        target, dealt = battle.baddies.get(turn.target), table.state.fray.dealt
        if target is None:
            await fire(table, gearloc, "attack", damage=dealt)
        else:
            beside = target.cell in ADJACENT[gearloc.cell]
            await turns.react(table, gearloc, target, dealt, beside)
    await turns.end_turn(table, gearloc)
    battle.turn = None

"""Verbs about a gearloc's dice, bones and counters."""

from collections.abc import Callable
from typing import Any

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.cards import SkillDie
from bodoge.games.too_many_bones.options import ROLLED, SKILL
from bodoge.games.too_many_bones.rules import actions, damage, dice
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.rules.triggers import cap_hp
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.state import ATTACK, BONES, Die, Gearloc, Turn, Unit
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs import headings, worth
from bodoge.games.too_many_bones.verbs.selectors import all_allies, anyone, reached
from bodoge.games.too_many_bones.verbs.words import V, counters
from bodoge.games.too_many_bones.verbs.worth import per
from bodoge.kit import PASS, Phrase, Row, Tables

MOST_COUNTERS = 6

_verb = V.verbs(*headings.DICE)


# Where a skill die goes.


def _has_active_slot(unit: Unit | None) -> bool:
    return unit is not None and len(unit.active) < units.SLOTS


@V.verb(
    "active",
    "Active",
    "アクティブ",
    lambda scope: _has_active_slot(scope.unit),
    tags=[Tag.ON_FACE, Tag.PLACES],
    by_hand=False,
)
def active(scope: Scope) -> None:
    if scope.unit and scope.die and _has_active_slot(scope.unit):
        scope.unit.active.append(scope.die)


@V.verb(
    "ally's active",
    "any ally's Active",
    "味方1人のアクティブ",
    lambda scope: any(map(_has_active_slot, all_allies(scope))),
    tags=[Tag.ON_FACE, Tag.PLACES],
    by_hand=False,
)
async def allys_active(scope: Scope) -> None:
    allies = [ally for ally in all_allies(scope) if _has_active_slot(ally)]
    if allies and scope.die:
        ally = await pick_unit(scope.table, scope.seat, "whom", allies, card=scope.card)
        ally.active.append(scope.die)


def _has_locked_slot(scope: Scope) -> bool:
    return scope.gearloc is not None and len(scope.gearloc.locked) < units.SLOTS


@V.verb(
    "locked", "Locked", "ロック", _has_locked_slot, tags=[Tag.ON_FACE, Tag.PLACES], by_hand=False
)
def locked(scope: Scope) -> None:
    if scope.gearloc and scope.die and _has_locked_slot(scope):
        scope.gearloc.locked.append(scope.die)


@V.verb(
    "block {n:count}",
    "blocks {n} damage",
    "{n}ダメージを防ぐ",
    tags=[Tag.ON_FACE, Tag.SLOTTED],
    facts={"icon": "shield"},
    worth=per(0.9),
    by_hand=False,
)
def block(scope: Scope, n: int) -> None:
    if scope.die:
        scope.die.points = n


def _below_most(scope: Scope, n: int) -> bool:
    return scope.gearloc is not None and scope.gearloc.counters < MOST_COUNTERS


@V.verb(
    "counter {n:count}",
    "gain {n} {n:counter|counters}, and this die stays ready",
    "カウンター{n}個を得る（このダイスは消耗しない）",
    _below_most,
    tags=[Tag.ON_FACE],
    facts={"icon": "gear", "stays_ready": True},
    worth=per(0.9),
    by_hand=False,
)
def count(scope: Scope, n: int) -> None:
    gain_counters(scope, n)
    if scope.gearloc and scope.card in scope.gearloc.spent:
        scope.gearloc.spent.remove(scope.card)


_BONES_FACE: dict[str, Any] = {
    "tags": [Tag.ON_FACE, Tag.BONES],
    "facts": {"icon": "bones"},
    "worth": per(worth.BONES),
    "by_hand": False,
}


@V.verb("bones", "bones", "ボーン", **_BONES_FACE)
def bones(scope: Scope) -> None:
    """The rules store a face of bones without running it."""


@V.verb("{n:number} bones", "{n} {n:bone|bones}", "ボーン{n}個", **_BONES_FACE)
def several_bones(scope: Scope, n: int) -> None:
    """As `bones`."""


@V.verb(
    "exhaust this",
    "exhaust this die",
    "このダイスを消耗させる",
    worth=-1.0,
    tags=[Tag.DISCARDS],
    by_hand=False,
)
def exhaust_this(scope: Scope) -> None:
    if gearloc := scope.gearloc:
        for die in gearloc.active + gearloc.locked:
            if die.id == scope.card:
                damage.unslot(gearloc, die)


# Counters and bones.


@_verb(
    "gain {n:count} counter(s)",
    "gain {n} {n:counter|counters}",
    "カウンター{n}個を得る",
    _below_most,
    facts={"icon": "gear"},
    worth=per(0.6),
    tags=[Tag.OF_GEARLOC],
)
def gain_counters(scope: Scope, n: int) -> None:
    if gearloc := scope.gearloc:
        gearloc.counters = min(MOST_COUNTERS, gearloc.counters + n)
        cap_hp(scope.table)
        scope.log("counters", "TMB-100", unit=gearloc.id, n=gearloc.counters, change=n)


@_verb(
    "spend {n:count} counter(s)",
    "spend {n} {n:counter|counters}",
    "カウンター{n}個を使う",
    lambda scope, n: counters(scope) >= n,
    tags=[Tag.OF_GEARLOC, Tag.SPENDS],
    worth=per(-0.3),
)
def spend_counters(scope: Scope, n: int) -> None:
    gain_counters(scope, -min(n, counters(scope)))


@V.verb(
    "lose all counters",
    "lose all counters",
    "カウンターをすべて失う",
    lambda scope: counters(scope) > 0,
    worth=-0.5,
    tags=[Tag.OF_GEARLOC],
    by_hand=False,
)
def lose_counters(scope: Scope) -> None:
    if counters(scope):
        spend_counters(scope, MOST_COUNTERS)


def _has_plan_slot(scope: Scope, n: int = 1) -> bool:
    gearloc = scope.gearloc
    return gearloc is not None and bool(gearloc.cell) and len(gearloc.plan) < dice.PLAN_SLOTS


@_verb(
    "gain {n:count} bones",
    "store {n} {n:bone|bones}",
    "ボーン{n}個を蓄える",
    _has_plan_slot,
    facts={"icon": "bones"},
    worth=per(worth.BONES),
    tags=[Tag.OF_GEARLOC, Tag.IN_BATTLE],
)
def gain_bones(scope: Scope, n: int) -> None:
    if gearloc := scope.gearloc:
        room = min(n, dice.PLAN_SLOTS - len(gearloc.plan)) if _has_plan_slot(scope) else 0
        gearloc.plan += [Die(BONES, 0, 1) for _ in range(room)]
        scope.log("stores", "TMB-102", unit=gearloc.id, n=room)


def _has_bones(scope: Scope, n: int) -> bool:
    return scope.gearloc is not None and actions.stored_bones(scope.gearloc) >= n


@_verb(
    "spend {n:count} bones",
    "spend {n} stored {n:bone|bones}",
    "蓄えたボーン{n}個を使う",
    _has_bones,
    tags=[Tag.OF_GEARLOC, Tag.IN_BATTLE],
    worth=per(-worth.BONES),
)
def spend_bones(scope: Scope, n: int) -> None:
    if (gearloc := scope.gearloc) and (spent := min(n, actions.stored_bones(gearloc))):
        actions.take_bones(gearloc, spent)
        scope.log("spends_bones", "TMB-103", unit=gearloc.id, n=spent)


@_verb(
    "upgrade your innate",
    "upgrade your innate",
    "固有能力を強化する",
    lambda scope: scope.gearloc is not None and not scope.gearloc.upgraded,
    tags=[Tag.OF_GEARLOC],
    worth=4.0,
)
def upgrade(scope: Scope) -> None:
    if (gearloc := scope.gearloc) and not gearloc.upgraded:
        actions.upgrade(scope.table, gearloc)


# The roll.


def _rolled_turn(scope: Scope) -> Turn | None:
    battle = scope.table.state.battle
    turn = battle and battle.turn
    mine = turn and scope.gearloc and turn.seat == scope.gearloc.seat
    return turn if turn and mine and turn.step == "resolve" else None


def _can_add(scope: Scope, n: int, die: str) -> bool:
    return _rolled_turn(scope) is not None and (die != ATTACK or any(u.cell for u in scope.targets))


@_verb(
    "roll {n:count} more {die:die}",
    "roll {n} more {die} {n:die|dice}",
    "{die}ダイスをさらに{n}個振る",
    _can_add,
    tags=[Tag.OF_GEARLOC, Tag.IN_BATTLE, Tag.AIMS, Tag.AT_FOES],
    facts={"icon": "die"},
    worth=per(1.0),
)
def roll_more(scope: Scope, n: int, die: str) -> None:
    turn = _rolled_turn(scope)
    if turn and scope.gearloc and _can_add(scope, n, die):
        dice.roll(scope.table, scope.gearloc, turn, [die] * n)


def _unused(scope: Scope) -> list[Die]:
    turn = _rolled_turn(scope)
    return turn.rolled if turn else []


@_verb(
    "reroll {n:count}",
    "reroll up to {n} {n:die|dice}",
    "ダイスを{n}個まで振り直す",
    lambda scope, n: bool(_unused(scope)),
    facts={"icon": "die"},
    worth=per(0.4),
    tags=[Tag.OF_GEARLOC, Tag.IN_BATTLE],
)
async def reroll(scope: Scope, n: int) -> None:
    await _reroll(scope, n, lambda each: True)


@_verb(
    "reroll any {die:die} dice",
    "reroll any of your {die} dice",
    "{die}ダイスを好きな数だけ振り直す",
    lambda scope, die: any(each.id == die for each in _unused(scope)),
    facts={"icon": "die"},
    worth=0.7,
    tags=[Tag.OF_GEARLOC, Tag.IN_BATTLE],
    by_hand=False,
)
async def reroll_any(scope: Scope, die: str) -> None:
    await reroll_some(scope, sum(each.id == die for each in _unused(scope)), die)


@_verb(
    "reroll {n:count} {die:die} dice",
    "reroll up to {n} {die} {n:die|dice}",
    "{die}ダイスを{n}個まで振り直す",
    lambda scope, n, die: any(each.id == die for each in _unused(scope)),
    facts={"icon": "die"},
    worth=per(0.3),
    tags=[Tag.OF_GEARLOC, Tag.IN_BATTLE],
    by_hand=False,
)
async def reroll_some(scope: Scope, n: int, die: str) -> None:
    await _reroll(scope, n, lambda each: each.id == die)


async def _reroll(scope: Scope, n: int, suits: Callable[[Die], bool]) -> None:
    turn, again = _rolled_turn(scope), list[str]()
    while turn and any(map(suits, turn.rolled)) and len(again) < n:
        options = [ROLLED[place] for place, each in enumerate(turn.rolled, 1) if suits(each)]
        options += [PASS] * bool(again)
        chosen = await scope.table.choose(scope.seat, "reroll-die", options, n=n - len(again))
        if chosen is PASS:
            break
        again.append(turn.rolled.pop(chosen.arg - 1).id)
    if turn and scope.gearloc:
        dice.roll(scope.table, scope.gearloc, turn, again)


def _lower(scope: Scope, die: str, n: int) -> list[Die]:
    return [each for each in _unused(scope) if each.id == die and each.face < n]


@_verb(
    "turn one {die:die} to {n:number}",
    "turn a rolled {die} die to {n}",
    "振った{die}ダイス1個の出目を{n}にする",
    lambda scope, die, n: bool(_lower(scope, die, n)),
    worth=per(0.7),
    tags=[Tag.OF_GEARLOC, Tag.IN_BATTLE],
)
async def turn_die(scope: Scope, die: str, n: int) -> None:
    rolled = _unused(scope)
    places = {each.face: rolled.index(each) + 1 for each in _lower(scope, die, n)}
    if places and scope.unit:
        place = await scope.table.pick(scope.seat, "turn-die", ROLLED, places.values(), n=n)
        rolled[place - 1].face = n
        scope.log("turns_die", "TMB-93", unit=scope.unit.id, die=die, n=n)


def _exhausted(scope: Scope) -> list[str]:
    gearloc = scope.gearloc
    if gearloc is None:
        return []
    placed = [die.id for g in scope.table.state.party for die in g.active + g.locked + g.plan]
    return [die for die in gearloc.spent if die not in placed and die != scope.card]


@_verb(
    "ready {n:count}",
    "ready {n} exhausted skill {n:die|dice}",
    "消耗したスキルダイス{n}個を準備状態に戻す",
    lambda scope, n: bool(_exhausted(scope)),
    facts={"icon": "undo"},
    worth=per(1.0),
    tags=[Tag.OF_GEARLOC],
)
async def ready(scope: Scope, n: int) -> None:
    for _ in range(n):
        if scope.gearloc and (exhausted := _exhausted(scope)):
            die = await scope.table.pick(scope.seat, "ready", SKILL, exhausted)
            scope.gearloc.spent.remove(die)
            scope.log("readied", "TMB-100", unit=scope.gearloc.id, skill=die)


def _ready_dice(unit: Unit) -> list[str]:
    return (
        [die for die in unit.skills if die not in unit.spent] if isinstance(unit, Gearloc) else []
    )


@_verb(
    "exhaust {n:count} skill dice of {who:units}",
    "exhaust {n} skill {n:die|dice} of {who}",
    "{who}のスキルダイス{n}個を消耗させる",
    lambda scope, n, who: any(len(_ready_dice(unit)) >= n for unit in who(scope)),
    tags=[Tag.IN_BATTLE, Tag.HOSTILE],
    worth=per(1.0),
)
async def exhaust_skills(scope: Scope, n: int, who: Phrase) -> None:
    """Its owner picks them, among those that are not in play this turn."""
    turn = scope.table.state.battle and scope.table.state.battle.turn
    busy = [*turn.tray, *(die.id for die in turn.rolled)] if turn else []
    for unit in await reached(scope, who, _ready_dice):
        for _ in range(n):
            idle = [die for die in _ready_dice(unit) if die not in busy]
            if idle and isinstance(unit, Gearloc):
                unit.spent.append(await scope.table.pick(unit.seat, "exhaust", SKILL, idle))
                scope.log("exhausts", "TMB-100", unit=unit.id, skill=unit.spent[-1])


@V.verb(
    "exhaust {n:count} {die:die} of {who:units}",
    "exhaust {n} {die} {n:die|dice} of {who}",
    "{who}の{die}ダイス{n}個を消耗させる",
    anyone,
    tags=[Tag.HOSTILE],
    facts={"icon": "cross"},
    worth=per(1.5),
    by_hand=False,
)
async def exhaust(scope: Scope, n: int, die: str, who: Phrase) -> None:
    for unit in await reached(scope, who):
        damage.boost(unit, die, -n)
        scope.log("boost_battle", "TMB-100", unit=unit.id, stat=die, n=-n)


def _missing(scope: Scope) -> list[str]:
    """The gearloc's consumables that it neither holds nor has in a slot."""
    gearloc = scope.gearloc
    if gearloc is None:
        return []
    placed = [die.id for g in scope.table.state.party for die in g.active + g.locked]
    tree = scope.table.content.tree[gearloc.id]
    return [s.id for s in tree if s.kind == "consumable" and s.id not in gearloc.skills + placed]


@_verb(
    "gain a consumable",
    "gain one of your consumable dice",
    "自分の消耗品ダイス1個を得る",
    lambda scope: bool(_missing(scope)),
    worth=2.5,
    tags=[Tag.OF_GEARLOC],
)
async def gain_any_consumable(scope: Scope) -> None:
    if missing := _missing(scope):
        gain_consumable(scope, await scope.table.pick(scope.seat, "consumable", SKILL, missing))


def _check_consumable(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if tables[SkillDie][verb["die"]].kind == "consumable" else "not_consumable"


@V.verb(
    "gain the {die:@skills} die",
    "gain the {die} die",
    "「{die}」のダイスを得る",
    lambda scope, die: die in _missing(scope),
    worth=2.5,
    check=_check_consumable,
    tags=[Tag.OF_GEARLOC],
    by_hand=False,
)
def gain_consumable(scope: Scope, die: str) -> None:
    if scope.gearloc and die in _missing(scope):
        scope.gearloc.skills.append(die)
        scope.log("consumable", "TMB-64", seat=scope.gearloc.seat, skill=die)

"""Verbs about a gearloc's dice."""

from collections.abc import Callable

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.options import ROLLED, SKILL
from bodoge.games.too_many_bones.rules import damage, dice
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.state import ATTACK, Die, Gearloc, Turn, Unit
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs import headings
from bodoge.games.too_many_bones.verbs.selectors import all_allies, anyone, reached
from bodoge.games.too_many_bones.verbs.words import V
from bodoge.games.too_many_bones.verbs.worth import per
from bodoge.kit import PASS, Phrase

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

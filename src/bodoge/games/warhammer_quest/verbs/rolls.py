"""The roll of an action card, and what changes it."""

from collections.abc import Awaitable

from bodoge.games.warhammer_quest.cards import Action
from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.options import DIE
from bodoge.games.warhammer_quest.rules import actions
from bodoge.games.warhammer_quest.rules.rolling import follow_sparks, roll_die
from bodoge.games.warhammer_quest.state import Roll
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.verbs.words import DIE_WORTH, VOCABULARY, apiece
from bodoge.kit import Phrase, Row, Tables

verb = VOCABULARY.verb


def _on_an_action(tables: Tables, row: Row, roll: Phrase) -> str:
    return "" if isinstance(row, Action) else "roll_elsewhere"


def _roll(scope: Scope) -> Roll:
    """The action's roll, which already holds the dice and targets printed on its card."""
    roll = scope.table.state.roll
    assert roll is not None
    return roll


@verb(
    "attack {n:number}",
    "attack with {n} {n:die|dice}",
    "ダイス{n}個で通常攻撃する",
    facts={"rolls": "attack"},
    check=_on_an_action,
)
def attack(scope: Scope, n: int) -> Awaitable[None]:
    return actions.attack(scope.table, scope.hero, _roll(scope))


@verb(
    "attack {n:number} on {targets:number} targets",
    "attack up to {targets} targets with {n} {n:die|dice}",
    "ダイス{n}個で{targets}体まで通常攻撃する",
    facts={"rolls": "attack"},
    check=_on_an_action,
)
def sweep(scope: Scope, n: int, targets: int) -> Awaitable[None]:
    return attack(scope, n)


@verb(
    "ranged attack {n:number}",
    "attack at range with {n} {n:die|dice}",
    "ダイス{n}個で遠隔攻撃する",
    facts={"rolls": "attack", "ranged": True},
    check=_on_an_action,
)
def shoot(scope: Scope, n: int) -> Awaitable[None]:
    return attack(scope, n)


@verb(
    "ranged attack {n:number} on {targets:number} targets",
    "attack up to {targets} targets at range with {n} {n:die|dice}",
    "ダイス{n}個で{targets}体まで遠隔攻撃する",
    facts={"rolls": "attack", "ranged": True},
    check=_on_an_action,
)
def volley(scope: Scope, n: int, targets: int) -> Awaitable[None]:
    return attack(scope, n)


@verb(
    "explore {n:number}",
    "explore with {n} {n:die|dice}",
    "ダイス{n}個で探索する",
    facts={"rolls": "explore"},
    check=_on_an_action,
)
def explore(scope: Scope, n: int) -> Awaitable[None]:
    return actions.explore(scope.table, scope.hero, _roll(scope))


@verb(
    "rest {n:number}",
    "rest with {n} {n:die|dice}",
    "ダイス{n}個で休息する",
    facts={"rolls": "rest"},
    check=_on_an_action,
)
def rest(scope: Scope, n: int) -> Awaitable[None]:
    return actions.rest(scope.table, scope.hero, _roll(scope))


@verb(
    "aid {n:number}",
    "aid with {n} {n:die|dice}",
    "ダイス{n}個で支援する",
    facts={"rolls": "aid"},
    check=_on_an_action,
)
def aid(scope: Scope, n: int) -> Awaitable[None]:
    return actions.aid(scope.table, scope.hero, _roll(scope))


def _coming(scope: Scope, *_: int) -> bool:
    """Whether a hero is active who has yet to roll."""
    roll = scope.table.state.roll
    return roll is not None and not roll.white


def _open(scope: Scope, *_: int) -> bool:
    """Whether a roll can still be changed."""
    roll = scope.table.state.roll
    return roll is not None and not roll.struck


@verb(
    "add {n:number} die",
    "add {n} {n:die|dice}",
    "ダイスを{n}個増やす",
    _coming,
    worth=apiece(DIE_WORTH),
)
@verb(
    "add {n:number} dice",
    "add {n} {n:die|dice}",
    "ダイスを{n}個増やす",
    _coming,
    worth=apiece(DIE_WORTH),
)
def add_dice(scope: Scope, n: int) -> None:
    if _coming(scope):
        _roll(scope).dice += n


@verb(
    "remove {n:number} die",
    "roll {n} {n:die|dice} fewer",
    "ダイスを{n}個減らす",
    _coming,
    worth=apiece(-1.3),
)
@verb(
    "remove {n:number} dice",
    "roll {n} {n:die|dice} fewer",
    "ダイスを{n}個減らす",
    _coming,
    worth=apiece(-1.3),
)
def remove_dice(scope: Scope, n: int) -> None:
    add_dice(scope, -n)


@verb(
    "add {n:number} success",
    "add {n} {n:success|successes}",
    "成功を{n}得る",
    _open,
    worth=apiece(1.0),
)
@verb(
    "add {n:number} successes",
    "add {n} {n:success|successes}",
    "成功を{n}得る",
    _open,
    worth=apiece(1.0),
)
def add_successes(scope: Scope, n: int) -> None:
    if _open(scope):
        _roll(scope).bonus += n


@verb(
    "add {n:number} shield(s)",
    "add {n} {n:shield|shields}",
    "盾を{n}得る",
    _open,
    worth=apiece(0.4),
)
def add_shields(scope: Scope, n: int) -> None:
    if _open(scope):
        _roll(scope).guard += n


def _more_in_reach(scope: Scope, n: int) -> bool:
    """WQ-57: a further target is on offer only if there is one."""
    if not _coming(scope):
        return False
    roll = _roll(scope)
    if not roll.action:
        return True
    return len(actions.within_reach(scope.table, scope.you, roll.action)) >= roll.reach + n


@verb(
    "add {n:number} target(s)",
    "add {n} {n:target|targets}",
    "対象を{n}体増やす",
    _more_in_reach,
    tags=[Tag.AIMS],
    worth=apiece(0.5),
)
def add_targets(scope: Scope, n: int) -> None:
    if _coming(scope):
        _roll(scope).reach += n


def _thrown(scope: Scope, colour: str) -> list[str]:
    """The first face of each die of that colour that could still be rolled again."""
    if not _open(scope):
        return []
    roll = _roll(scope)
    return roll.black if colour == "black" else [chain[0] for chain in roll.white]


@verb(
    "reroll a {colour:colour} die",
    "reroll a {colour} die",
    "{colour}ダイス1個を振り直す",
    lambda scope, colour: bool(_thrown(scope, colour)),
    tags=[Tag.REROLLS],
    worth=0.5,
)
async def reroll(scope: Scope, colour: str) -> None:
    faces = _thrown(scope, colour)
    if not faces:
        return
    table, roll = scope.table, _roll(scope)
    place, old = (await scope.decide("reroll", [DIE[each] for each in enumerate(faces)])).args
    hero = table.state.heroes[roll.hero]
    face = roll_die(table, colour, hero)
    table.log("rerolled", "WQ-22", old=old, face=face)
    if colour == "black":
        roll.black[place] = face
    else:
        roll.white[place] = [face]
        follow_sparks(table, hero, roll.white[place])

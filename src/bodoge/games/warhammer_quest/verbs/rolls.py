"""The roll of an action card, and what changes it."""

from collections.abc import Awaitable

from bodoge.games.warhammer_quest.cards import Action
from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.options import DIE
from bodoge.games.warhammer_quest.rules import actions
from bodoge.games.warhammer_quest.rules.rolling import follow_sparks, roll_die
from bodoge.games.warhammer_quest.state import Roll
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.words import DIE_WORTH, VOCABULARY, apiece
from bodoge.kit import PASS, Option, Phrase, Row, Step, Tables

verb = VOCABULARY.verbs("The roll", "ロール")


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
    "白ダイス{n}個で通常攻撃する",
    facts={"rolls": "attack"},
    check=_on_an_action,
    by_hand=False,
)
def attack(scope: Scope, n: int) -> Awaitable[None]:
    return actions.attack(scope.table, scope.hero, _roll(scope))


@verb(
    "attack {n:number} on {targets:number} targets",
    "attack up to {targets} targets with {n} {n:die|dice}",
    "白ダイス{n}個で{targets}体まで通常攻撃する",
    facts={"rolls": "attack"},
    check=_on_an_action,
    by_hand=False,
)
def sweep(scope: Scope, n: int, targets: int) -> Awaitable[None]:
    return attack(scope, n)


@verb(
    "ranged attack {n:number}",
    "attack at range with {n} {n:die|dice}",
    "白ダイス{n}個で遠隔攻撃する",
    facts={"rolls": "attack", "ranged": True},
    check=_on_an_action,
    by_hand=False,
)
def shoot(scope: Scope, n: int) -> Awaitable[None]:
    return attack(scope, n)


@verb(
    "ranged attack {n:number} on {targets:number} targets",
    "attack up to {targets} targets at range with {n} {n:die|dice}",
    "白ダイス{n}個で{targets}体まで遠隔攻撃する",
    facts={"rolls": "attack", "ranged": True},
    check=_on_an_action,
    by_hand=False,
)
def volley(scope: Scope, n: int, targets: int) -> Awaitable[None]:
    return attack(scope, n)


@verb(
    "explore {n:number}",
    "explore with {n} {n:die|dice}",
    "白ダイス{n}個で探索する",
    facts={"rolls": "explore"},
    check=_on_an_action,
    by_hand=False,
)
def explore(scope: Scope, n: int) -> Awaitable[None]:
    return actions.explore(scope.table, scope.hero, _roll(scope))


@verb(
    "rest {n:number}",
    "rest with {n} {n:die|dice}",
    "白ダイス{n}個で休息する",
    facts={"rolls": "rest"},
    check=_on_an_action,
    by_hand=False,
)
def rest(scope: Scope, n: int) -> Awaitable[None]:
    return actions.rest(scope.table, scope.hero, _roll(scope))


@verb(
    "aid {n:number}",
    "aid with {n} {n:die|dice}",
    "白ダイス{n}個で支援する",
    facts={"rolls": "aid"},
    check=_on_an_action,
    by_hand=False,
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
    "add {n:count} die",
    "add {n} {n:die|dice}",
    "白ダイスを{n}個増やす",
    _coming,
    tags=[Tag.SETS_UP],
    facts={"dice": 1},
    worth=apiece(DIE_WORTH),
    by_hand=False,
)
@verb(
    "add {n:count} dice",
    "add {n} {n:die|dice}",
    "白ダイスを{n}個増やす",
    _coming,
    tags=[Tag.SETS_UP],
    facts={"dice": 1},
    worth=apiece(DIE_WORTH),
)
def add_dice(scope: Scope, n: int) -> None:
    if _coming(scope):
        _roll(scope).dice += n


@verb(
    "remove {n:count} die",
    "roll {n} {n:die|dice} fewer",
    "白ダイスを{n}個減らす",
    _coming,
    tags=[Tag.SETS_UP],
    facts={"dice": -1},
    worth=apiece(-1.3),
    by_hand=False,
)
@verb(
    "remove {n:count} dice",
    "roll {n} {n:die|dice} fewer",
    "白ダイスを{n}個減らす",
    _coming,
    tags=[Tag.SETS_UP],
    facts={"dice": -1},
    worth=apiece(-1.3),
)
def remove_dice(scope: Scope, n: int) -> None:
    add_dice(scope, -n)


@verb(
    "add {n:count} success",
    "add {n} {n:success|successes}",
    "成功ポイントを{n}得る",
    _open,
    tags=[Tag.ADJUSTS],
    facts={"successes": 1},
    worth=apiece(1.0),
    by_hand=False,
)
@verb(
    "add {n:count} successes",
    "add {n} {n:success|successes}",
    "成功ポイントを{n}得る",
    _open,
    tags=[Tag.ADJUSTS],
    facts={"successes": 1},
    worth=apiece(1.0),
)
def add_successes(scope: Scope, n: int) -> None:
    if _open(scope):
        _roll(scope).bonus += n


@verb(
    "add {n:count} shield(s)",
    "add {n} {n:shield|shields}",
    "盾を{n}得る",
    _open,
    tags=[Tag.ADJUSTS],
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
    "add {n:count} target(s)",
    "add {n} {n:target|targets}",
    "対象を{n}体増やす",
    _more_in_reach,
    tags=[Tag.AIMS, Tag.SETS_UP],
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
    tags=[Tag.REROLLS, Tag.ADJUSTS, Tag.READS],
    worth=0.5,
)
async def reroll(scope: Scope, colour: str) -> None:
    if scope.source and _coming(scope):
        scope.put_off(f"after rolling: may reroll a {colour} die")
    faces = _thrown(scope, colour)
    if not faces:
        return
    _throw_again(
        scope, colour, await scope.decide("reroll", [DIE[each] for each in enumerate(faces)])
    )


@verb(
    "reroll any {colour:colour} dice",
    "reroll any number of {colour} dice",
    "{colour}ダイスを好きな数だけ振り直す",
    lambda scope, colour: bool(_thrown(scope, colour)),
    tags=[Tag.REROLLS, Tag.ADJUSTS, Tag.READS],
    worth=1.0,
    by_hand=False,
)
async def reroll_any(scope: Scope, colour: str) -> None:
    """One at a time, and each at most once."""
    options = [DIE[each] for each in enumerate(_thrown(scope, colour))]
    while (answer := await scope.decide("reroll", [*options, PASS])) is not PASS:
        options.remove(answer)
        _throw_again(scope, colour, answer)


def _throw_again(scope: Scope, colour: str, die: Option) -> None:
    table, roll, (place, old) = scope.table, _roll(scope), die.args
    hero = table.state.heroes[roll.hero]
    face = roll_die(table, colour, hero)
    table.log("rerolled", "WQ-22", old=old, face=face)
    if colour == "black":
        roll.black[place] = face
    else:
        roll.white[place] = [face]
        follow_sparks(table, hero, roll.white[place])


@verb(
    "remove {n:count} successes",
    "lose {n} {n:success|successes}",
    "成功ポイントを{n}失う",
    _open,
    tags=[Tag.ADJUSTS],
    facts={"successes": -1},
    worth=apiece(-1.0),
)
def remove_successes(scope: Scope, n: int) -> None:
    add_successes(scope, -n)


@verb(
    "remove {n:count} shield(s)",
    "lose {n} {n:shield|shields}",
    "盾を{n}失う",
    _open,
    tags=[Tag.ADJUSTS],
    worth=apiece(-0.4),
)
def remove_shields(scope: Scope, n: int) -> None:
    add_shields(scope, -n)


@verb(
    "remove {n:count} black dice",
    "roll {n} black {n:die|dice} fewer",
    "黒ダイスを{n}個減らす",
    _coming,
    tags=[Tag.SETS_UP],
    worth=apiece(0.7),
)
def remove_black_dice(scope: Scope, n: int) -> None:
    if _coming(scope):
        _roll(scope).spared += n


def _showing(scope: Scope, threat: str) -> list[str]:
    faces = scope.table.content.faces
    return [face for face in _thrown(scope, "black") if getattr(faces[face], threat)]


@verb(
    "cancel {n:count} {threat:threat}",
    "cancel {n} {threat} {n:result|results}",
    "{threat}の目を{n}個取り消す",
    lambda scope, n, threat: bool(_showing(scope, threat)),
    tags=[Tag.ADJUSTS, Tag.READS],
    worth=apiece(1.0),
)
def cancel(scope: Scope, n: int, threat: str) -> None:
    if scope.source and _coming(scope):
        scope.put_off(f"after rolling: cancel {n} {threat}")
    for face in _showing(scope, threat)[:n]:
        _roll(scope).black.remove(face)
        scope.table.log("cancelled", "WQ-1", card=scope.card, face=face)


# Dice that are no action's roll: no card changes them, and no enemy strikes.

MOST_TESTED = 12


def _test(scope: Scope, colour: str, n: int) -> int:
    """The successes of white dice, or the claws of black ones."""
    table, hero, faces = scope.table, scope.you, scope.table.content.faces
    chains = [[roll_die(table, colour, hero)] for _ in range(min(n, MOST_TESTED))]
    if chains:
        table.log("tested", "WQ-1", hero=hero.id, card=scope.card, faces=[c[0] for c in chains])
    for chain in chains:
        follow_sparks(table, hero, chain)
    return sum(faces[face].successes + faces[face].claw for chain in chains for face in chain)


async def _with_x(scope: Scope, x: int, step: Step | None) -> None:
    outer, scope.x = scope.x, x
    if step is not None:
        await step.do(scope)
    scope.x = outer


@VOCABULARY.block(
    "roll {n:count} dice for {need:count} successes",
    "roll {n} {n:die|dice}; with {need} or more successes",
    "白ダイスを{n}個振り、成功ポイントが{need}以上なら",
)
async def test(scope: Scope, n: int, need: int, body: Step, otherwise: Step | None) -> None:
    x = _test(scope, "white", n)
    await _with_x(scope, x, body if x >= need else otherwise)


@VOCABULARY.block(
    "roll {n:count} dice",
    "roll {n} {n:die|dice} for X successes",
    "白ダイスを{n}個振り、成功ポイントをXとする",
)
async def count_successes(scope: Scope, n: int, body: Step, otherwise: Step | None) -> None:
    x = _test(scope, "white", n)
    await _with_x(scope, x, body if x or not otherwise else otherwise)


@VOCABULARY.block(
    "roll {n:count} black dice",
    "roll {n} black {n:die|dice} for X claws",
    "黒ダイスを{n}個振り、爪痕の数をXとする",
)
async def count_claws(scope: Scope, n: int, body: Step, otherwise: Step | None) -> None:
    x = _test(scope, "black", n)
    await _with_x(scope, x, body if x or not otherwise else otherwise)

"""Verbs that move units: on the mat, on the meter, and off both."""

from functools import partial

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.mat import ADJACENT, CELLS, distances
from bodoge.games.too_many_bones.options import CELL
from bodoge.games.too_many_bones.rules import damage, stacks
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.state import Baddie, Unit, battle_of
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.units import is_ruled
from bodoge.games.too_many_bones.verbs import headings
from bodoge.games.too_many_bones.verbs.selectors import anyone, is_fighting, reached
from bodoge.games.too_many_bones.verbs.words import V
from bodoge.games.too_many_bones.verbs.worth import per
from bodoge.kit import Phrase

V.words("end", {"top": ("top", "いちばん上"), "bottom": ("bottom", "いちばん下")})
_verb = V.verbs(*headings.MAT)


@_verb(
    "shift {who:units} by {n:signed count}",
    "shift {who} {n:+} up the meter after this round",
    "ラウンド後、{who}の行動順を{n:+}繰り上げる",
    anyone,
    facts={"icon": "initiative"},
    worth=per(0.1),
    tags=[Tag.IN_BATTLE],
)
async def shift(scope: Scope, who: Phrase, n: int) -> None:
    for unit in await reached(scope, who, lambda unit: unit.cell):
        unit.shift += n
        scope.log("shifted", "TMB-83", unit=unit.id, n=n)


@_verb(
    "move {who:units} to the {end:end} of the meter",
    "move {who} to the {end} of the meter at once",
    "{who}をすぐに行動順の{end}へ動かす",
    anyone,
    tags=[Tag.IN_BATTLE],
    facts={"icon": "initiative"},
    worth=lambda verb: 0.8 if verb["end"] == "top" else -0.8,
)
async def reorder(scope: Scope, who: Phrase, end: str) -> None:
    """One that has acted in this round does not act again."""
    for unit in await reached(scope, who, lambda unit: unit.cell):
        battle = battle_of(scope.table)
        for order in (battle.meter, battle.waiting):
            if unit.key in order:
                order.remove(unit.key)
                order.insert(0 if end == "top" else len(order), unit.key)
        scope.log(f"meter_{end}", "TMB-83", unit=unit.id)


def _is_movable(scope: Scope, unit: Unit) -> bool:
    return bool(unit.cell) and (
        bool(scope.source) or not is_ruled(scope.table, unit, "cannot be moved")
    )


def _place(scope: Scope, unit: Unit, cell: int) -> None:
    unit.cell = cell
    scope.log("moves", "TMB-91", unit=unit.id, cell=cell, at=unit.key)


@V.verb(
    "push {who:units}",
    "push {who} 1 cell away",
    "{who}を1マス押しのける",
    anyone,
    facts={"backfires": False},
    worth=0.2,
    tags=[Tag.IN_BATTLE],
    by_hand=False,
)
async def push(scope: Scope, who: Phrase) -> None:
    """To a free adjacent cell that is further from the pusher."""
    origin = scope.unit.cell if scope.unit else 0

    def away(cell: int) -> int:
        return abs(cell // 10 - origin // 10) + abs(cell % 10 - origin % 10) if origin else 0

    for unit in await reached(scope, who, partial(_is_movable, scope)):
        taken = units.taken_cells(scope.table)
        free = [cell for cell in ADJACENT[unit.cell] if not taken >> cell & 1]
        if cells := [cell for cell in free if not origin or away(cell) > away(unit.cell)]:
            _place(
                scope, unit, await scope.table.pick(scope.seat, "push", CELL, cells, card=unit.id)
            )


def _on_mat(scope: Scope, *holes: object) -> bool:
    unit = scope.unit
    return unit is not None and bool(unit.cell) and not is_ruled(scope.table, unit, "cannot move")


@V.verb(
    "move {n:count}",
    "move up to {n} {n:cell|cells}",
    "{n}マスまで移動する",
    _on_mat,
    facts={"icon": "boot"},
    worth=per(0.1),
    tags=[Tag.IN_BATTLE, Tag.OF_UNIT],
    by_hand=False,
)
async def move(scope: Scope, n: int) -> None:
    if scope.unit is not None and _on_mat(scope):
        steps = distances(scope.unit.cell, units.taken_cells(scope.table))
        cells = [cell for cell, cost in steps.items() if cost <= n]
        _place(scope, scope.unit, await scope.table.pick(scope.seat, "move", CELL, cells))


@_verb(
    "swap with {who:units}",
    "swap cells with {who}",
    "{who}と位置を入れ替える",
    lambda scope, who: _on_mat(scope) and any(unit is not scope.unit for unit in who(scope)),
    worth=0.1,
    tags=[Tag.IN_BATTLE, Tag.OF_UNIT],
)
async def swap(scope: Scope, who: Phrase) -> None:
    mover = scope.unit
    if mover is not None and _on_mat(scope):
        for other in (
            await reached(scope, who, lambda u: u is not mover and _is_movable(scope, u))
        )[:1]:
            left = mover.cell
            _place(scope, mover, other.cell)
            _place(scope, other, left)


@_verb(
    "{who:units} take(s) another turn",
    "give {who} another turn after this one",
    "このターンの後、{who}はもう1ターン行う",
    anyone,
    tags=[Tag.IN_BATTLE],
    facts={"icon": "initiative"},
    worth=3.5,
)
async def another_turn(scope: Scope, who: Phrase) -> None:
    for unit in await reached(scope, who, lambda unit: unit.cell):
        battle_of(scope.table).waiting.insert(0, unit.key)
        scope.log("another_turn", "TMB-89", unit=unit.id)


@_verb(
    "place {who:units} anywhere",
    "put {who} on any free cell",
    "{who}を好きな空きマスに置く",
    anyone,
    tags=[Tag.IN_BATTLE],
    facts={"icon": "boot", "backfires": False},
    worth=0.4,
)
async def place(scope: Scope, who: Phrase) -> None:
    await _put(scope, who, CELLS)


@V.verb(
    "place {who:units} beside {whom:units}",
    "put {who} beside {whom}",
    "{who}を{whom}の隣に置く",
    lambda scope, who, whom: bool(who(scope) and whom(scope)),
    tags=[Tag.IN_BATTLE],
    facts={"icon": "boot", "backfires": False},
    worth=0.4,
    by_hand=False,
)
async def place_beside(scope: Scope, who: Phrase, whom: Phrase) -> None:
    sides = {cell for unit in await reached(scope, whom) for cell in ADJACENT[unit.cell]}
    await _put(scope, who, tuple(sorted(sides)))


async def _put(scope: Scope, who: Phrase, cells: tuple[int, ...]) -> None:
    for unit in await reached(scope, who, partial(_is_movable, scope)):
        taken = units.taken_cells(scope.table)
        if free := [cell for cell in cells if cell == unit.cell or not taken >> cell & 1]:
            _place(
                scope, unit, await scope.table.pick(scope.seat, "place", CELL, free, card=unit.id)
            )


@_verb(
    "send {who:units} to the {end:end} of the queue",
    "send {who} to the {end} of the queue",
    "{who}をキューの{end}に戻す",
    anyone,
    tags=[Tag.IN_BATTLE, Tag.HOSTILE],
    worth=1.5,
)
async def send_back(scope: Scope, who: Phrase, end: str) -> None:
    for baddie in await _withdrawn(scope, who):
        stacks.enqueue_at(scope.table, stacks.face_up(scope.table, baddie.id), end, scope.card)
    await damage.settle(scope.table)


@_verb(
    "{who:units} flee(s)",
    "take {who} out of the battle, undefeated",
    "{who}は倒されずに戦闘から去る",
    anyone,
    tags=[Tag.IN_BATTLE, Tag.HOSTILE],
    worth=3.0,
)
async def flee(scope: Scope, who: Phrase) -> None:
    """TMB-33: it fills no slot of the lab."""
    for baddie in await _withdrawn(scope, who):
        stacks.return_undefeated(scope.table, baddie.id)
    await damage.settle(scope.table)


async def _withdrawn(scope: Scope, who: Phrase) -> list[Unit]:
    """Neither a gearloc nor the tyrant ever leaves."""

    def may_leave(unit: Unit) -> bool:
        return isinstance(unit, Baddie) and bool(unit.cell) and unit.id in scope.table.content.chips

    leaving = await reached(scope, who, may_leave) if is_fighting(scope) else []
    for baddie in leaving:
        scope.log("leaves", "TMB-33", card=baddie.id, at=baddie.key)
        damage.leave_mat(scope.table, baddie)
    return leaving

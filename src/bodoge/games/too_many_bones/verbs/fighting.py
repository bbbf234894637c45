"""Verbs that harm, help and move units."""

from typing import Any

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.kits import KEYWORD
from bodoge.games.too_many_bones.mat import ADJACENT, CELLS, distances
from bodoge.games.too_many_bones.options import CELL
from bodoge.games.too_many_bones.rules import damage, turns
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.splice import Skill
from bodoge.games.too_many_bones.state import DEFENCE, Die, Gearloc, Unit
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs.selectors import anyone, reached
from bodoge.games.too_many_bones.verbs.words import V
from bodoge.games.too_many_bones.verbs.worth import by_keyword, per
from bodoge.kit import Phrase


def _can_deal(scope: Scope, n: Phrase, who: Phrase) -> bool:
    return bool(n(scope) and who(scope))


@V.verb(
    "deal {n:amount} to {who:units}",
    "deal {n} damage to {who}",
    "{who}に{n}ダメージを与える",
    _can_deal,
    tags=[Tag.HARMS, Tag.HOSTILE],
    facts={"icon": "sword"},
    worth=per(1.0),
)
async def deal(scope: Scope, n: Phrase, who: Phrase) -> None:
    await _deal(scope, n(scope), who, true=False)


@V.verb(
    "deal {n:amount} true to {who:units}",
    "deal {n} true damage to {who}",
    "{who}に{n}貫通ダメージを与える",
    _can_deal,
    tags=[Tag.HARMS, Tag.HOSTILE],
    facts={"icon": "bolt", "true": True},
    worth=per(1.25),
)
async def deal_true(scope: Scope, n: Phrase, who: Phrase) -> None:
    await _deal(scope, n(scope), who, true=True)


async def _deal(scope: Scope, amount: int, who: Phrase, true: bool) -> None:
    for unit in await reached(scope, who):
        await damage.hurt(scope.table, unit, amount, scope.unit, true, scope.card)
    await damage.settle(scope.table)


def _wounded(scope: Scope, unit: Unit) -> bool:
    return unit.hp < units.stat(scope.table, unit, "hp") or "bleed" in unit.effects


def _can_heal(scope: Scope, who: Phrase, n: Phrase) -> bool:
    return any(_wounded(scope, unit) for unit in who(scope))


@V.verb(
    "heal {who:units} by {n:amount}",
    "heal {who} by {n}",
    "{who}を{n}回復する",
    _can_heal,
    tags=[Tag.MENDS],
    facts={"icon": "heart"},
    worth=per(0.9),
)
async def heal(scope: Scope, who: Phrase, n: Phrase) -> None:
    for unit in await reached(scope, who, lambda unit: _wounded(scope, unit)):
        damage.heal(scope.table, unit, n(scope))


@V.verb(
    "give {who:units} {n:amount} buff hp",
    "give {who} {n} buff HP",
    "{who}に追加生命力{n}を与える",
    anyone,
    facts={"icon": "plus"},
    worth=per(0.9),
)
async def buff(scope: Scope, who: Phrase, n: Phrase) -> None:
    for unit in await reached(scope, who):
        unit.buff += n(scope)
        scope.table.log("buffed", "TMB-98", unit=unit.id, n=unit.buff)


def _fallen(scope: Scope) -> list[Gearloc]:
    return [gearloc for gearloc in scope.table.state.party if not gearloc.hp]


@V.verb(
    "revive a gearloc with {n:number} hp",
    "revive a KO'd gearloc with {n} HP",
    "戦闘不能のギアロック1人を生命力{n}で復帰させる",
    lambda scope, n: bool(_fallen(scope)),
    tags=[Tag.MENDS],
    facts={"icon": "sun"},
    worth=per(1.2),
)
async def revive(scope: Scope, n: int) -> None:
    if fallen := _fallen(scope):
        gearloc = await pick_unit(scope.table, scope.seat, "whom", fallen, card=scope.card)
        gearloc.hp = min(n, units.stat(scope.table, gearloc, "hp"))
        scope.table.log("revived", "TMB-111", unit=gearloc.id, hp=gearloc.hp)


@V.verb(
    "give {who:units} {effect:numbered effect} {n:amount}",
    "give {who} {effect} {n}",
    "{who}に{effect}{n}を与える",
    anyone,
    tags=[Tag.HOSTILE],
    worth=by_keyword("effect"),
)
async def afflict_by(scope: Scope, who: Phrase, effect: str, n: Phrase) -> None:
    for unit in await reached(scope, who):
        damage.afflict(scope.table, unit, effect, n(scope), scope.unit)


@V.verb(
    "give {who:units} {effect:effect}",
    "give {who} {effect}",
    "{who}を{effect}状態にする",
    anyone,
    tags=[Tag.HOSTILE],
    worth=by_keyword("effect"),
)
async def afflict(scope: Scope, who: Phrase, effect: str) -> None:
    for unit in await reached(scope, who):
        damage.afflict(scope.table, unit, effect, 1, scope.unit)


def _ailments(unit: Unit) -> list[str]:
    return [effect for effect in unit.effects if effect != "untargetable"]


@V.verb(
    "cure {who:units}",
    "remove every harmful effect from {who}",
    "{who}の悪い状態をすべて取り除く",
    lambda scope, who: any(map(_ailments, who(scope))),
    tags=[Tag.MENDS],
    facts={"icon": "leaf"},
    worth=0.5,
)
async def cure(scope: Scope, who: Phrase) -> None:
    for unit in await reached(scope, who, _ailments):
        for effect in _ailments(unit):
            _remove(scope, unit, effect)


@V.verb(
    "remove {effect:effect} from {who:units}",
    "remove {effect} from {who}",
    "{who}の{effect}を取り除く",
    lambda scope, effect, who: any(effect in unit.effects for unit in who(scope)),
    tags=[Tag.MENDS],
    worth=0.3,
)
async def remove_effect(scope: Scope, effect: str, who: Phrase) -> None:
    for unit in await reached(scope, who, lambda unit: effect in unit.effects):
        _remove(scope, unit, effect)


def _remove(scope: Scope, unit: Unit, effect: str) -> None:
    del unit.effects[effect]
    scope.table.log("cured", "TMB-115", unit=unit.id, effect=effect)


def _has_room(unit: Unit) -> bool:
    return bool(unit.cell) and (not isinstance(unit, Gearloc) or len(unit.active) < units.SLOTS)


@V.verb(
    "guard {who:units} by {n:number}",
    "give {who} a Def die showing {n}",
    "{who}に出目{n}の防御ダイスを与える",
    lambda scope, who, n: any(map(_has_room, who(scope))),
    facts={"icon": "shield"},
    worth=per(0.9),
)
async def guard(scope: Scope, who: Phrase, n: int) -> None:
    for unit in await reached(scope, who, _has_room) if n else ():
        unit.active.append(Die(DEFENCE, n, n))
        scope.table.log("defends", "TMB-98", unit=unit.id, n=n)


@V.verb(
    "strip {n:number} from {who:units}",
    "remove {n} active {n:die|dice} from {who}",
    "{who}のアクティブなダイスを{n}個取り除く",
    lambda scope, n, who: any(unit.active for unit in who(scope)),
    tags=[Tag.HOSTILE],
    facts={"icon": "axe-shield"},
    worth=per(0.6),
)
async def strip(scope: Scope, n: int, who: Phrase) -> None:
    for unit in await reached(scope, who, lambda unit: unit.active):
        await damage.strip(scope.table, unit, n)


@V.verb(
    "give {who:units} {n:signed} {stat:battle stat} this {span:span}",
    "give {who} {n:+} {stat} this {span}",
    "この{span}中、{who}の{stat}を{n:+}する",
    anyone,
    worth=per(0.8),
)
async def boost(scope: Scope, who: Phrase, n: int, stat: str, span: str) -> None:
    for unit in await reached(scope, who):
        boosts = unit.boosts if span == "battle" else unit.turn_boosts
        boosts[stat] = boosts.get(stat, 0) + n
        scope.table.log(f"boost_{span}", "TMB-100", unit=unit.id, stat=stat, n=n)


@V.verb(
    "shift {who:units} by {n:signed}",
    "shift {who} {n:+} up the meter after this round",
    "ラウンド後、{who}の行動順を{n:+}繰り上げる",
    anyone,
    facts={"icon": "initiative"},
    worth=per(0.1),
)
async def shift(scope: Scope, who: Phrase, n: int) -> None:
    for unit in await reached(scope, who, lambda unit: unit.cell):
        unit.shift += n
        scope.table.log("shifted", "TMB-83", unit=unit.id, n=n)


def _place(scope: Scope, unit: Unit, cell: int) -> None:
    unit.cell = cell
    scope.table.log("moves", "TMB-91", unit=unit.id, cell=cell)


@V.verb(
    "push {who:units}",
    "push {who} 1 cell away",
    "{who}を1マス押しのける",
    anyone,
    facts={"backfires": False},
    worth=0.2,
)
async def push(scope: Scope, who: Phrase) -> None:
    """To a free adjacent cell that is further from the pusher."""
    origin = scope.unit.cell if scope.unit else 0

    def away(cell: int) -> int:
        return abs(cell // 10 - origin // 10) + abs(cell % 10 - origin % 10) if origin else 0

    for unit in await reached(scope, who, lambda unit: unit.cell):
        taken = units.taken_cells(scope.table)
        free = [cell for cell in ADJACENT[unit.cell] if not taken >> cell & 1]
        if cells := [cell for cell in free if not origin or away(cell) > away(unit.cell)]:
            _place(
                scope, unit, await scope.table.pick(scope.seat, "push", CELL, cells, card=unit.id)
            )


def _on_mat(scope: Scope, *holes: object) -> bool:
    return scope.unit is not None and scope.unit.cell in CELLS


@V.verb(
    "move {n:number}",
    "move up to {n} {n:cell|cells}",
    "{n}マスまで移動する",
    _on_mat,
    facts={"icon": "boot"},
    worth=per(0.1),
)
async def move(scope: Scope, n: int) -> None:
    if scope.unit is not None and scope.unit.cell:
        steps = distances(scope.unit.cell, units.taken_cells(scope.table))
        cells = [cell for cell, cost in steps.items() if cost <= n]
        _place(scope, scope.unit, await scope.table.pick(scope.seat, "move", CELL, cells))


@V.verb(
    "swap with {who:units}",
    "swap cells with {who}",
    "{who}と位置を入れ替える",
    lambda scope, who: _on_mat(scope) and any(unit is not scope.unit for unit in who(scope)),
    worth=0.1,
)
async def swap(scope: Scope, who: Phrase) -> None:
    mover = scope.unit
    if mover is not None and mover.cell:
        for other in (await reached(scope, who, lambda unit: unit is not mover))[:1]:
            left = mover.cell
            _place(scope, mover, other.cell)
            _place(scope, other, left)


_KEYWORD: dict[str, Any] = {
    "tags": [Tag.KEYWORD, Tag.AIMS],
    "worth": by_keyword("name"),
    "stands": KEYWORD,
    "happens": True,
}


@V.verb("{name:numbered keyword} {n:number}", "{name} {n}", "{name}{n}", **_KEYWORD)
async def numbered_keyword(scope: Scope, name: str, n: int) -> None:
    await turns.use_keyword(scope.table, scope.unit, Skill(name, n), scope.targets)


@V.verb("{name:keyword}", "{name}", "{name}", **_KEYWORD)
async def keyword(scope: Scope, name: str) -> None:
    await numbered_keyword(scope, name, 1)

"""Verbs that harm, help and move units."""

from typing import Any

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.kits import KEYWORD
from bodoge.games.too_many_bones.rules import damage, turns
from bodoge.games.too_many_bones.rules.dice import roll_for
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.splice import Skill
from bodoge.games.too_many_bones.state import ATTACK, DEFENCE, Die, Gearloc, Unit
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs import headings
from bodoge.games.too_many_bones.verbs.selectors import anyone, reached
from bodoge.games.too_many_bones.verbs.words import V
from bodoge.games.too_many_bones.verbs.worth import by_keyword, per
from bodoge.kit import Phrase

_wounding = V.verbs(*headings.WOUNDS)
_affecting = V.verbs(*headings.EFFECTS)


def _can_deal(scope: Scope, n: int, who: Phrase) -> bool:
    return bool(n and who.run(scope))


@_wounding(
    "deal {n:count} to {who:units}",
    "deal {n} damage to {who}",
    "{who}に{n}ダメージを与える",
    _can_deal,
    tags=[Tag.HARMS, Tag.HOSTILE],
    facts={"icon": "sword"},
    worth=per(1.0),
)
async def deal(scope: Scope, n: int, who: Phrase) -> None:
    await _deal(scope, n, who, true=False)


@_wounding(
    "deal {n:count} true to {who:units}",
    "deal {n} true damage to {who}",
    "{who}に{n}貫通ダメージを与える",
    _can_deal,
    tags=[Tag.HARMS, Tag.HOSTILE],
    facts={"icon": "bolt", "true": True},
    worth=per(1.25),
)
async def deal_true(scope: Scope, n: int, who: Phrase) -> None:
    await _deal(scope, n, who, true=True)


async def _deal(scope: Scope, amount: int, who: Phrase, true: bool) -> None:
    lost = 0
    for unit in await reached(scope, who):
        lost += await damage.hurt(scope.table, unit, amount, scope.unit, true, scope.card)
    scope.damage = lost
    await damage.settle(scope.table)


@_wounding(
    "roll {n:count} attack dice against {who:units}",
    "roll {n} Atk {n:die|dice} and deal the total to {who}",
    "攻撃ダイスを{n}個振り、合計のダメージを{who}に与える",
    _can_deal,
    tags=[Tag.HOSTILE],
    facts={"icon": "die"},
    worth=per(1.0),
)
async def roll_against(scope: Scope, n: int, who: Phrase) -> None:
    await _deal(scope, sum(roll_for(scope, n, ATTACK)), who, true=False)


def _can_lose(scope: Scope, who: Phrase, n: int) -> bool:
    return any(unit.hp > n for unit in who(scope))


@_wounding(
    "{who:units} lose(s) {n:count} hp",
    "take {n} HP from {who}",
    "{who}は生命力を{n}失う",
    _can_lose,
    tags=[Tag.HOSTILE],
    facts={"icon": "wound"},
    worth=per(1.1),
)
async def lose_hp(scope: Scope, who: Phrase, n: int) -> None:
    """This is not damage, and nothing prevents it. As a cost it must leave 1 HP."""
    scope.damage = 0
    for unit in await reached(scope, who):
        scope.damage += _drain(scope, unit, n)
    await damage.settle(scope.table)


def _drain(scope: Scope, unit: Unit, n: int) -> int:
    lost = max(0, min(n, unit.hp))
    unit.hp -= lost
    scope.log("drained", "TMB-90", unit=unit.id, n=lost, hp=unit.hp, at=unit.key)
    return lost


@_wounding(
    "defeat {who:units}",
    "defeat {who}",
    "{who}を倒す",
    anyone,
    tags=[Tag.HOSTILE],
    facts={"icon": "skull"},
    worth=4.0,
)
async def defeat(scope: Scope, who: Phrase) -> None:
    for unit in await reached(scope, who):
        _drain(scope, unit, unit.hp)
        if scope.unit and scope.table.state.battle:
            scope.table.state.fray.slayers[unit.key] = scope.unit.key
    await damage.settle(scope.table)


def _wounded(scope: Scope, unit: Unit) -> bool:
    return unit.hp < units.stat(scope.table, unit, "hp") or "bleed" in unit.effects


def _can_heal(scope: Scope, who: Phrase, n: int) -> bool:
    return any(_wounded(scope, unit) for unit in who(scope))


@_wounding(
    "heal {who:units} by {n:count}",
    "heal {who} by {n}",
    "{who}を{n}回復する",
    _can_heal,
    tags=[Tag.MENDS],
    facts={"icon": "heart"},
    worth=per(0.9),
)
async def heal(scope: Scope, who: Phrase, n: int) -> None:
    for unit in await reached(scope, who, lambda unit: _wounded(scope, unit)):
        damage.heal(scope.table, unit, n, scope.card)


@V.verb(
    "heal {who:units} fully",
    "heal {who} fully",
    "{who}を全快させる",
    lambda scope, who: _can_heal(scope, who, 1),
    tags=[Tag.MENDS],
    facts={"icon": "heart"},
    worth=4.0,
    by_hand=False,
)
async def heal_fully(scope: Scope, who: Phrase) -> None:
    for unit in await reached(scope, who, lambda unit: _wounded(scope, unit)):
        damage.heal(scope.table, unit, units.stat(scope.table, unit, "hp"), scope.card)


@_wounding(
    "give {who:units} {n:count} buff hp",
    "give {who} {n} buff HP",
    "{who}に追加生命力{n}を与える",
    anyone,
    facts={"icon": "plus"},
    worth=per(0.9),
)
async def buff(scope: Scope, who: Phrase, n: int) -> None:
    for unit in await reached(scope, who):
        unit.buff += n
        scope.log("buffed", "TMB-98", unit=unit.id, n=unit.buff)


def _fallen(scope: Scope) -> list[Gearloc]:
    return [gearloc for gearloc in scope.table.state.party if not gearloc.hp]


@_wounding(
    "revive a gearloc with {n:count} hp",
    "revive a KO'd gearloc with {n} HP",
    "戦闘不能のギアロック1人を生命力{n}で復帰させる",
    lambda scope, n: bool(_fallen(scope)),
    tags=[Tag.MENDS, Tag.REVIVES],
    facts={"icon": "sun"},
    worth=per(1.2),
)
async def revive(scope: Scope, n: int) -> None:
    if fallen := _fallen(scope):
        gearloc = await pick_unit(scope.table, scope.seat, "whom", fallen, card=scope.card)
        gearloc.hp = min(n, units.stat(scope.table, gearloc, "hp"))
        scope.log("revived", "TMB-111", unit=gearloc.id, hp=gearloc.hp)


@_affecting(
    "give {who:units} {effect:numbered effect} {n:count}",
    "give {who} {effect} {n}",
    "{who}に{effect}{n}を与える",
    anyone,
    tags=[Tag.IN_BATTLE, Tag.HOSTILE],
    worth=by_keyword("effect"),
)
async def afflict_by(scope: Scope, who: Phrase, effect: str, n: int) -> None:
    for unit in await reached(scope, who):
        damage.afflict(scope.table, unit, effect, n, scope.unit, scope.card)


@_affecting(
    "give {who:units} {effect:effect}",
    "give {who} {effect}",
    "{who}を{effect}状態にする",
    anyone,
    tags=[Tag.IN_BATTLE, Tag.HOSTILE],
    worth=by_keyword("effect"),
)
async def afflict(scope: Scope, who: Phrase, effect: str) -> None:
    for unit in await reached(scope, who):
        damage.afflict(scope.table, unit, effect, 1, scope.unit, scope.card)


def _ailments(unit: Unit) -> list[str]:
    return [effect for effect in unit.effects if effect != "untargetable"]


@_affecting(
    "cure {who:units}",
    "remove every harmful effect from {who}",
    "{who}の悪い状態をすべて取り除く",
    lambda scope, who: any(map(_ailments, who(scope))),
    tags=[Tag.IN_BATTLE, Tag.MENDS],
    facts={"icon": "leaf"},
    worth=0.5,
)
async def cure(scope: Scope, who: Phrase) -> None:
    for unit in await reached(scope, who, _ailments):
        for effect in _ailments(unit):
            _remove(scope, unit, effect)


@_affecting(
    "remove {effect:effect} from {who:units}",
    "remove {effect} from {who}",
    "{who}の{effect}を取り除く",
    lambda scope, effect, who: any(effect in unit.effects for unit in who(scope)),
    tags=[Tag.IN_BATTLE, Tag.MENDS],
    worth=0.3,
)
async def remove_effect(scope: Scope, effect: str, who: Phrase) -> None:
    for unit in await reached(scope, who, lambda unit: effect in unit.effects):
        _remove(scope, unit, effect)


def _remove(scope: Scope, unit: Unit, effect: str) -> None:
    del unit.effects[effect]
    scope.log("cured", "TMB-115", unit=unit.id, effect=effect)


def _has_room(unit: Unit) -> bool:
    return bool(unit.cell) and (not isinstance(unit, Gearloc) or len(unit.active) < units.SLOTS)


@_affecting(
    "guard {who:units} by {n:count}",
    "give {who} a Def die showing {n}",
    "{who}に出目{n}の防御ダイスを与える",
    lambda scope, who, n: any(map(_has_room, who(scope))),
    facts={"icon": "shield"},
    worth=per(0.9),
    tags=[Tag.IN_BATTLE],
)
async def guard(scope: Scope, who: Phrase, n: int) -> None:
    for unit in await reached(scope, who, _has_room) if n else ():
        unit.active.append(Die(DEFENCE, n, n))
        scope.log("defends", "TMB-98", unit=unit.id, n=n, at=unit.key)


@_affecting(
    "strip {n:count} from {who:units}",
    "remove {n} active {n:die|dice} from {who}",
    "{who}のアクティブなダイスを{n}個取り除く",
    lambda scope, n, who: any(unit.active for unit in who(scope)),
    tags=[Tag.IN_BATTLE, Tag.HOSTILE],
    facts={"icon": "axe-shield"},
    worth=per(0.6),
)
async def strip(scope: Scope, n: int, who: Phrase) -> None:
    for unit in await reached(scope, who, lambda unit: unit.active):
        await damage.strip(scope.table, unit, n, scope.card)


@V.verb(
    "strip all from {who:units}",
    "remove every active die from {who}",
    "{who}のアクティブなダイスをすべて取り除く",
    lambda scope, who: any(unit.active for unit in who(scope)),
    tags=[Tag.IN_BATTLE, Tag.HOSTILE],
    facts={"icon": "axe-shield"},
    worth=1.2,
    by_hand=False,
)
async def strip_all(scope: Scope, who: Phrase) -> None:
    for unit in await reached(scope, who, lambda unit: unit.active):
        await damage.strip(scope.table, unit, len(unit.active), scope.card)


@V.verb(
    "strip all defence from {who:units}",
    "remove every active die that blocks from {who}",
    "{who}の防御点を持つアクティブなダイスをすべて取り除く",
    lambda scope, who: any(die.points for unit in who(scope) for die in unit.active),
    tags=[Tag.IN_BATTLE, Tag.HOSTILE],
    facts={"icon": "axe-shield"},
    worth=1.0,
    by_hand=False,
)
async def strip_defence(scope: Scope, who: Phrase) -> None:
    for unit in await reached(scope, who, lambda unit: unit.active):
        if blocks := sum(die.points > 0 for die in unit.active):
            unit.active[:] = [die for die in unit.active if not die.points]
            scope.log("stripped", "TMB-122", unit=unit.id, n=blocks)


@V.verb(
    "give {who:units} {n:signed count} {stat:battle stat} this {span:span}",
    "give {who} {n:+} {stat} this {span}",
    "この{span}中、{who}の{stat}を{n:+}する",
    anyone,
    worth=per(0.8),
    by_hand=False,
)
async def boost(scope: Scope, who: Phrase, n: int, stat: str, span: str) -> None:
    for unit in await reached(scope, who):
        boosts = unit.boosts if span == "battle" else unit.turn_boosts
        boosts[stat] = boosts.get(stat, 0) + n
        scope.log(f"boost_{span}", "TMB-100", unit=unit.id, stat=stat, n=n)


_KEYWORD: dict[str, Any] = {
    "tags": [Tag.KEYWORD, Tag.AIMS],
    "worth": by_keyword("name"),
    "stands": KEYWORD,
    "happens": True,
    "by_hand": False,
}


@V.verb("{name:numbered keyword} {n:number}", "{name} {n}", "{name}{n}", **_KEYWORD)
async def numbered_keyword(scope: Scope, name: str, n: int) -> None:
    await turns.use_keyword(scope.table, scope.unit, Skill(name, n), scope.targets, scope.card)


@V.verb("{name:keyword}", "{name}", "{name}", **_KEYWORD)
async def keyword(scope: Scope, name: str) -> None:
    await numbered_keyword(scope, name, 1)

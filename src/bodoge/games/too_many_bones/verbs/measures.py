"""What can be counted: of a unit, and of the adventure."""

from collections.abc import Callable

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.rules import actions, dice
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.state import Baddie, Gearloc, Unit
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs.selectors import stat_of
from bodoge.games.too_many_bones.verbs.words import V, known
from bodoge.kit import Phrase


def _measure(
    pattern: str, en: str, ja: str, usual: int, of: Callable[[Scope, Unit], int], *tags: Tag
) -> None:
    @V.phrase("measure", pattern, en, ja, tags=tags, worth=usual)
    def measure(scope: Scope, unit: Unit) -> int:
        return of(scope, unit)


def _of_gearloc(count: Callable[[Gearloc], int]) -> Callable[[Scope, Unit], int]:
    return lambda scope, unit: count(unit) if isinstance(unit, Gearloc) else 0


def _points(scope: Scope, unit: Unit) -> int:
    return units.chip_of(scope.table, unit.id).points if isinstance(unit, Baddie) else 0


def _walked(scope: Scope, unit: Unit) -> int:
    """In its turn so far, or a baddie's last."""
    if isinstance(unit, Baddie):
        steps = zip(divmod(unit.cell, 10), divmod(unit.came_from or unit.cell, 10), strict=True)
        apart = [abs(now - then) for now, then in steps]
        return max(apart) if units.chip_of(scope.table, unit.id).diagonal else sum(apart)
    turn = scope.table.state.battle and scope.table.state.battle.turn
    return scope.table.state.fray.walked if turn and unit.key == f"g{turn.seat}" else 0


def _dex_left(scope: Scope, unit: Unit) -> int:
    turn = scope.table.state.battle and scope.table.state.battle.turn
    used = turn.dex_used if turn and unit.key == f"g{turn.seat}" else 0
    return max(0, stat_of(scope, unit, "dex") - used)


_measure("hp", "HP", "生命力", 4, lambda _, unit: max(0, unit.hp))
_measure("max hp", "maximum HP", "生命力の上限", 6, lambda scope, u: stat_of(scope, u, "hp"))
_measure("missing hp", "missing HP", "失った生命力", 2, lambda s, u: stat_of(s, u, "hp") - u.hp)
_measure("buff hp", "buff HP", "追加生命力", 1, lambda _, unit: unit.buff)
_measure("dex", "Dex", "敏捷力", 4, lambda scope, unit: stat_of(scope, unit, "dex"))
_measure("unused dex", "unused Dex", "残りの敏捷力", 1, _dex_left, Tag.DEX_LEFT)
_measure("attack", "Atk", "攻撃力", 2, lambda scope, unit: stat_of(scope, unit, "attack"))
_measure("defence", "Def", "防御力", 2, lambda scope, unit: stat_of(scope, unit, "defence"))
_measure("initiative", "initiative", "イニシアチブ", 3, lambda _, unit: unit.initiative)
_measure("points", "points", "Pts", 3, _points)
_measure("active dice", "Active dice", "アクティブのダイス数", 1, lambda _, unit: len(unit.active))
_measure(
    "active defence",
    "active Def",
    "アクティブの防御点",
    2,
    lambda _, unit: sum(die.points for die in unit.active),
)
_measure("poison", "Poison", "毒", 1, lambda _, unit: unit.effects.get("poison", 0))
_measure("effects", "effects", "状態の数", 1, lambda _, unit: len(unit.effects))
_measure("bones", "stored bones", "蓄えたボーン", 2, _of_gearloc(actions.stored_bones))
_measure("loot", "loot", "戦利品の数", 2, _of_gearloc(lambda gearloc: len(gearloc.loot)))
_measure(
    "spent dice",
    "spent skill dice",
    "使用済みのスキルダイス数",
    2,
    _of_gearloc(lambda g: len(g.spent)),
)
_measure("cells moved", "cells moved", "移動したマス数", 1, _walked)


def _usual(amount: Phrase) -> float:
    return float(amount["of"].worth())


@V.phrase(
    "amount", "the {of:measure} of {who:units}", "the {of} of {who}", "{who}の{of}", worth=_usual
)
def measure_of(scope: Scope, of: Phrase, who: Phrase) -> int:
    """Of several units the total, and of any one of them the most."""
    each: list[int] = [of(scope, unit) for unit in known(scope, who)]
    return max(each, default=0) if who.has(Tag.PICKS_ONE) else sum(each)


@V.phrase(
    "amount", "your {of:measure}", "your {of}", "自分の{of}", worth=_usual, tags=[Tag.OF_UNIT]
)
def your(scope: Scope, of: Phrase) -> int:
    return int(of(scope, scope.unit)) if scope.unit else 0


@V.phrase("amount", "the damage", "the HP just lost", "いま失われた生命力")
def the_damage(scope: Scope) -> int:
    return scope.damage


@V.phrase("amount", "bones rolled", "the bones rolled", "出たボーンの数", worth=1)
def bones_rolled(scope: Scope) -> int:
    """In a roll of the card's own, or else among the dice that wait to be used."""
    turn = scope.table.state.battle and scope.table.state.battle.turn
    if scope.bones is not None or not turn:
        return scope.bones or 0
    return sum(dice.bones_on(scope.table, die) for die in turn.rolled)


@V.phrase("amount", "the day", "the day", "現在の日数", worth=4)
def the_day(scope: Scope) -> int:
    return scope.table.state.day


@V.phrase("amount", "the round", "the round", "現在のラウンド数")
def the_round(scope: Scope) -> int:
    battle = scope.table.state.battle
    return battle.round if battle else 0


@V.phrase("amount", "the progress", "the progress", "現在の進捗", worth=3)
def the_progress(scope: Scope) -> int:
    return scope.table.state.progress


@V.phrase("amount", "baddie(s) in the queue", "the baddies in the queue", "キューの悪党の数")
def queued(scope: Scope) -> int:
    battle = scope.table.state.battle
    return len(battle.queue) if battle else 0


@V.phrase(
    "amount",
    "the tyrant's {stat:tyrant stat}",
    "the tyrant's {stat}",
    "タイラントの{stat}",
    worth=4,
)
def on_tyrant_mat(scope: Scope, stat: str) -> int:
    return scope.table.state.tyrant.stats[stat]

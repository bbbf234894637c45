"""Verbs about a gearloc's counters and bones."""

from typing import Any

from bodoge.games.too_many_bones.rules import actions, dice
from bodoge.games.too_many_bones.rules.triggers import cap_hp
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.state import BONES, Die
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs import headings, worth
from bodoge.games.too_many_bones.verbs.words import V, counters
from bodoge.games.too_many_bones.verbs.worth import per

MOST_COUNTERS = 6

_verb = V.verbs(*headings.DICE)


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

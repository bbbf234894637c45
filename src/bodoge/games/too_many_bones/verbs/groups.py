"""Groups of units that are described rather than named: "other ranged baddie in row 1".

A group is worded in the singular, to follow "a", "every" or "per".
"""

from collections.abc import Callable

from msgspec.structs import replace

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.mat import ADJACENT
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.state import Baddie, Gearloc, Unit
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs.selectors import (
    all_baddies,
    all_gearlocs,
    is_open_to,
    selector,
    stat_of,
)
from bodoge.games.too_many_bones.verbs.words import V, known
from bodoge.kit import Phrase, add_alternatives, extremes

V.words(
    "ailment",
    {
        "poisoned": ("poisoned", "毒状態の"),
        "weakened": ("weakened", "衰弱状態の"),
        "stunned": ("stunned", "気絶状態の"),
        "bleeding": ("bleeding", "出血状態の"),
        "terrified": ("terrified", "恐怖状態の"),
        "disabled": ("disabled", "封印状態の"),
    },
)
_EFFECTS = ("poison", "weaken", "stun", "bleed", "terrify", "disable")
_EFFECT_OF = dict(zip(V.lists["ailment"], _EFFECTS, strict=True))
V.words("extreme", {"most": ("most", "最も高い"), "least": ("least", "最も低い")})


def _everyone(scope: Scope) -> list[Unit]:
    return [*all_gearlocs(scope), *all_baddies(scope)] if scope.among is None else scope.among


def _group(pattern: str, en: str, ja: str, fits: Callable[[Scope, Unit], bool], *tags: Tag) -> None:
    @V.phrase("group", pattern, en, ja, tags=tags)
    def group(scope: Scope) -> list[Unit]:
        return [unit for unit in _everyone(scope) if fits(scope, unit)]


def _is_ally(scope: Scope, unit: Unit) -> bool:
    return isinstance(unit, Baddie) == isinstance(scope.unit, Baddie)


_group("baddie(s)", "baddie", "悪党", lambda _, unit: isinstance(unit, Baddie))
_group("gearloc(s)", "gearloc", "ギアロック", lambda _, u: isinstance(u, Gearloc), Tag.FRIENDS)
_group("foe(s)", "foe", "敵", lambda scope, unit: not _is_ally(scope, unit))
_group("ally", "ally", "味方", _is_ally, Tag.FRIENDS)
_group("allies", "ally", "味方", _is_ally, Tag.FRIENDS)
_group("unit(s)", "unit", "ユニット", lambda _, unit: True)


# What stands before a group.


@V.phrase("kind", "melee", "melee", "近接の")
def melee(scope: Scope, unit: Unit) -> bool:
    return _form(scope, unit) != "ranged"


@V.phrase("kind", "ranged", "ranged", "遠距離の")
def ranged(scope: Scope, unit: Unit) -> bool:
    return _form(scope, unit) != "melee"


def _form(scope: Scope, unit: Unit) -> str:
    """As printed. A melee-ranged gearloc is of both kinds."""
    return (scope.table.content.heroes.get(unit.id) or units.chip_of(scope.table, unit.id)).form


@V.phrase("kind", "{points:points}", "{points}", "{points}の")
def of_points(scope: Scope, points: str, unit: Unit) -> bool:
    is_chip = unit.id in scope.table.content.chips
    return is_chip and f"{units.chip_of(scope.table, unit.id).points}-point" == points


@V.phrase("kind", "{ailment:ailment}", "{ailment}", "{ailment}")
def ailing(scope: Scope, ailment: str, unit: Unit) -> bool:
    return _EFFECT_OF[ailment] in unit.effects


@V.phrase("kind", "wounded", "wounded", "負傷した")
def wounded(scope: Scope, unit: Unit) -> bool:
    return unit.hp < stat_of(scope, unit, "hp")


@V.phrase("kind", "unhurt", "unhurt", "無傷の")
def unhurt(scope: Scope, unit: Unit) -> bool:
    return not wounded(scope, unit)


@V.phrase("kind", "adjacent", "adjacent", "隣接する", tags=[Tag.OF_UNIT])
def adjacent(scope: Scope, unit: Unit) -> bool:
    return scope.unit is not None and unit.cell in ADJACENT[scope.unit.cell]


@V.phrase("kind", "other", "other", "ほかの")
def other(scope: Scope, unit: Unit) -> bool:
    return unit is not scope.unit


# What stands after one.


@V.phrase("place", "on the mat", "on the mat", "マット上の")
def on_the_mat(scope: Scope, unit: Unit) -> bool:
    return bool(unit.cell)


@V.phrase("place", "in row {n:count}", "in row {n}", "{n}列目の")
def within_row(scope: Scope, n: int, unit: Unit) -> bool:
    return bool(unit.cell) and unit.cell % 10 == n


@V.phrase("place", "in lane {n:count}", "in lane {n}", "レーン{n}の")
def within_lane(scope: Scope, n: int, unit: Unit) -> bool:
    return bool(unit.cell) and unit.cell // 10 == n


def _cells(scope: Scope, who: Phrase) -> list[int]:
    return [unit.cell for unit in known(replace(scope, among=None), who) if unit.cell]


@V.phrase("place", "beside {who:units}", "beside {who}", "{who}に隣接する")
def beside(scope: Scope, who: Phrase, unit: Unit) -> bool:
    return any(unit.cell in ADJACENT[cell] for cell in _cells(scope, who))


@V.phrase("place", "in the lane of {who:units}", "in the lane of {who}", "{who}と同じレーンの")
def sharing_lane(scope: Scope, who: Phrase, unit: Unit) -> bool:
    return any(unit.cell // 10 == cell // 10 for cell in _cells(scope, who))


@V.phrase("place", "in the row of {who:units}", "in the row of {who}", "{who}と同じ列の")
def sharing_row(scope: Scope, who: Phrase, unit: Unit) -> bool:
    return any(unit.cell % 10 == cell % 10 for cell in _cells(scope, who))


@V.phrase(
    "place", "with {n:count} {of:measure} or less", "with {n} {of} or less", "{of}が{n}以下の"
)
def with_at_most(scope: Scope, n: int, of: Phrase, unit: Unit) -> bool:
    return bool(of(scope, unit) <= n)


@V.phrase(
    "place", "with {n:count} {of:measure} or more", "with {n} {of} or more", "{of}が{n}以上の"
)
def with_at_least(scope: Scope, n: int, of: Phrase, unit: Unit) -> bool:
    return bool(of(scope, unit) >= n)


@V.phrase("place", "with {name:keyword}", "with {name}", "{name}を持つ")
def with_keyword(scope: Scope, name: str, unit: Unit) -> bool:
    kit = units.kit_of(scope.table, unit, scope.is_standing)
    skills = [*kit.strikes, *(skill for skill, _ in kit.bones_skills)]
    return name in kit.traits or any(skill.name == name for skill in skills)


@V.phrase("place", "except {who:units}", "except {who}", "{who}以外の")
def excepting(scope: Scope, who: Phrase, unit: Unit) -> bool:
    return unit not in known(replace(scope, among=None), who)


add_alternatives(V, "kind")


@V.phrase("each", "{of:group}", "{of}", "{of}")
def plain(scope: Scope, of: Phrase) -> list[Unit]:
    return list(of(scope))


@V.phrase("each", "{of:each} {place:place}", "{of} {place}", "{place}{of}")
def placed(scope: Scope, of: Phrase, place: Phrase) -> list[Unit]:
    return [unit for unit in of(scope) if place(scope, unit)]


@V.phrase("each", "{kind:kind} {of:each}", "{kind} {of}", "{kind}{of}")
def of_kind(scope: Scope, kind: Phrase, of: Phrase) -> list[Unit]:
    return [unit for unit in of(scope) if kind(scope, unit)]


add_alternatives(V, "each")


@V.phrase("each", "{name:@types|baddies}", "{name}", "{name}")
def named(scope: Scope, name: str) -> list[Unit]:
    baddies = [unit for unit in _everyone(scope) if isinstance(unit, Baddie)]
    return [u for u in baddies if name in (u.id, units.chip_of(scope.table, u.id).type)]


# Selectors of a group.

_EVERY = "every {of}", "すべての{of}"

for _word in ("every", "all", "each"):
    selector(f"{_word} {{of:each}}", *_EVERY, crowd=1.6)(plain)


def any_of(scope: Scope, of: Phrase) -> list[Unit]:
    return [unit for unit in of(scope) if scope.is_asking or is_open_to(scope, unit)]


for _word in ("a", "an", "any"):
    selector(f"{_word} {{of:each}}", "any {of}", "{of}1体", Tag.PICKS_ONE, Tag.ANY_ONE)(any_of)


@selector(
    "the {of:each} with the {extreme:extreme} {measure:measure}",
    "the {of} with the {extreme} {measure}",
    "{measure}が{extreme}{of}",
    Tag.PICKS_ONE,
)
def foremost(scope: Scope, of: Phrase, extreme: str, measure: Phrase) -> list[Unit]:
    return extremes(of(scope), lambda unit: measure(scope, unit), extreme == "most")


@selector("{a:units} and {b:units}", "{a} and {b}", "{a}と{b}", crowd=2)
def both(scope: Scope, a: Phrase, b: Phrase) -> list[Unit]:
    return list(dict.fromkeys(a(scope) + b(scope)))


selector("{of:group}", *_EVERY, crowd=1.6)(plain)
selector("{of:each} {place:place}", "every {of} {place}", "{place}すべての{of}", crowd=1.3)(placed)
selector("{kind:kind} {of:each}", "every {kind} {of}", "{kind}すべての{of}", crowd=1.3)(of_kind)


# Conditions.


@V.condition("there is {who:units}", "there is {who}", "{who}がいる")
def there_is(scope: Scope, who: Phrase) -> bool:
    return bool(known(scope, who))


@V.condition("there is no {of:each}", "there is no {of}", "{of}がいない")
def there_is_none(scope: Scope, of: Phrase) -> bool:
    return not of(scope)


def is_one(scope: Scope, who: Phrase, of: Phrase) -> bool:
    return bool(of(replace(scope, among=known(scope, who))))


for _word in ("a", "an"):
    V.condition(f"{{who:units}} is {_word} {{of:each}}", "{who} is any {of}", "{who}が{of}")(is_one)


@V.condition("{who:units} is {place:place}", "{who} is {place}", "{who}が{place}ユニット")
def is_placed(scope: Scope, who: Phrase, place: Phrase) -> bool:
    return any(place(scope, unit) for unit in known(scope, who))

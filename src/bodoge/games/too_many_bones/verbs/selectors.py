"""Whom an effect reaches. On an encounter, allies are the gearlocs and foes the baddies."""

from collections.abc import Callable

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.mat import ADJACENT
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.scope import Scope, scope_of
from bodoge.games.too_many_bones.state import Baddie, Gearloc, Unit
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs.words import V
from bodoge.kit import Phrase, Step

Selector = Callable[..., list[Unit]]


def selector(
    pattern: str, en: str, ja: str, *tags: Tag, crowd: float = 1
) -> Callable[[Selector], Selector]:
    """`crowd` is how many units the bots expect it to reach."""
    return V.phrase("units", pattern, en, ja, tags=tags, facts={"crowd": crowd})


async def reached(
    scope: Scope, who: Phrase, suits: Callable[[Unit], object] | None = None
) -> list[Unit]:
    """Those whom a selector reaches, of the units that `suits` accepts."""
    found: list[Unit] = [unit for unit in who.run(scope) if suits is None or suits(unit)]
    if len(found) > 1 and who.has(Tag.PICKS_ONE):
        picked = await pick_unit(scope.table, scope.seat, "whom", found, card=scope.card)
        return [picked]
    return found


def anyone(scope: Scope, *holes: object) -> bool:
    """The `can` of a verb that needs only someone to reach."""
    return any(isinstance(h, Phrase) and h.term.sort == "units" and h(scope) for h in holes)


def stat_of(scope: Scope, unit: Unit, name: str) -> int:
    return units.stat(scope.table, unit, name, units.kit_of(scope.table, unit, scope.is_standing))


def is_open_to(scope: Scope, other: Unit) -> bool:
    """TMB-124: picking a foe is targeting it, except by hand."""
    unit = scope.unit
    if unit is None or scope.source or type(unit) is type(other):
        return True
    return units.may_target(scope.table, unit, other, is_printed=scope.is_standing)


def is_fighting(scope: Scope) -> bool:
    battle = scope.table.state.battle
    return battle is not None and battle.step == "round"


@selector("all gearlocs", "every gearloc", "ギアロック全員", Tag.FRIENDS, crowd=1.6)
def all_gearlocs(scope: Scope) -> list[Unit]:
    """Outside battle, those who are KO'd too (TMB-114)."""
    return [
        *(units.gearlocs_on_mat(scope.table) if is_fighting(scope) else scope.table.state.party)
    ]


@selector("all baddies", "every baddie", "すべての悪党", Tag.ALL_FOES, crowd=2.5)
def all_baddies(scope: Scope) -> list[Unit]:
    return [*units.baddies_on_mat(scope.table)]


@selector("all allies", "every ally", "味方全員", Tag.FRIENDS, crowd=1.6)
def all_allies(scope: Scope) -> list[Unit]:
    return all_baddies(scope) if isinstance(scope.unit, Baddie) else all_gearlocs(scope)


@selector("all foes", "every foe", "すべての敵", Tag.ALL_FOES, crowd=2.5)
def all_foes(scope: Scope) -> list[Unit]:
    return all_gearlocs(scope) if isinstance(scope.unit, Baddie) else all_baddies(scope)


@selector("self", "self", "自分", Tag.FRIENDS, Tag.OF_UNIT)
def itself(scope: Scope) -> list[Unit]:
    unit = scope.unit
    return (
        [unit]
        if unit is not None and (unit.cell or scope.is_asking or not is_fighting(scope))
        else []
    )


@selector("target", "the target", "ターゲット", Tag.AIMS, Tag.AT_FOES)
def target(scope: Scope) -> list[Unit]:
    return [unit for unit in scope.targets if unit.cell or scope.is_asking]


selector("the target", "the target", "ターゲット", Tag.AIMS, Tag.AT_FOES)(target)
selector("you", "self", "自分", Tag.FRIENDS, Tag.OF_UNIT)(itself)


@selector("it", "that unit", "その相手")
def it(scope: Scope) -> list[Unit]:
    unit = scope.it
    is_resting = isinstance(unit, Gearloc) and not is_fighting(scope)
    return [unit] if isinstance(unit, Unit) and (unit.cell or is_resting or scope.is_asking) else []


@selector("a gearloc", "a gearloc", "ギアロック1人", Tag.PICKS_ONE, Tag.ANY_ONE, Tag.FRIENDS)
def a_gearloc(scope: Scope) -> list[Unit]:
    return all_gearlocs(scope)


@selector("an ally", "any ally", "味方1人", Tag.PICKS_ONE, Tag.ANY_ONE, Tag.FRIENDS)
def an_ally(scope: Scope) -> list[Unit]:
    """The owner counts as an ally."""
    return all_allies(scope)


@selector("a foe", "any foe", "敵1体", Tag.PICKS_ONE, Tag.ANY_ONE)
def a_foe(scope: Scope) -> list[Unit]:
    return [foe for foe in all_foes(scope) if is_open_to(scope, foe)]


@selector("adjacent allies", "adjacent allies", "隣接する味方全員", Tag.FRIENDS, Tag.OF_UNIT)
def adjacent_allies(scope: Scope) -> list[Unit]:
    return _beside(itself(scope), all_allies(scope))


@selector(
    "adjacent foes",
    "adjacent foes",
    "隣接する敵すべて",
    Tag.NEAR_FOES,
    Tag.AT_FOES,
    Tag.OF_UNIT,
    crowd=1.2,
)
def adjacent_foes(scope: Scope) -> list[Unit]:
    return _beside(itself(scope), all_foes(scope))


@selector(
    "the target area",
    "the target and foes beside it",
    "ターゲットとその隣の敵",
    Tag.AIMS,
    Tag.AT_FOES,
    crowd=1.7,
)
def beside_target(scope: Scope) -> list[Unit]:
    targets = target(scope)
    return targets + [foe for foe in _beside(targets, all_foes(scope)) if foe not in targets]


def _beside(centres: list[Unit], among: list[Unit]) -> list[Unit]:
    cells = [cell for centre in centres for cell in ADJACENT[centre.cell]]
    return [unit for unit in among if unit.cell in cells]


@selector(
    "the weakest gearloc", "the weakest gearloc", "最弱のギアロック", Tag.PICKS_ONE, Tag.FRIENDS
)
def weakest_gearloc(scope: Scope) -> list[Unit]:
    return _extreme(min, [unit for unit in all_gearlocs(scope) if unit.hp])


@selector(
    "the strongest gearloc", "the strongest gearloc", "最強のギアロック", Tag.PICKS_ONE, Tag.FRIENDS
)
def strongest_gearloc(scope: Scope) -> list[Unit]:
    return _extreme(max, all_gearlocs(scope))


@selector("the weakest baddie", "the weakest baddie", "最弱の悪党", Tag.PICKS_ONE)
def weakest_baddie(scope: Scope) -> list[Unit]:
    return _extreme(min, all_baddies(scope))


@selector("the strongest baddie", "the strongest baddie", "最強の悪党", Tag.PICKS_ONE)
def strongest_baddie(scope: Scope) -> list[Unit]:
    return _extreme(max, all_baddies(scope))


def _extreme(best: Callable[[list[int]], int], among: list[Unit]) -> list[Unit]:
    hp = best([unit.hp for unit in among] or [0])
    return [unit for unit in among if unit.hp == hp]


@selector("the tyrant", "the tyrant", "タイラント")
def the_tyrant(scope: Scope) -> list[Unit]:
    return [unit for unit in all_baddies(scope) if unit.id == scope.table.content.tyrant_card]


@selector("every {of:group}", "every {of}", "すべての{of}", crowd=2)
def whole_group(scope: Scope, of: Phrase) -> list[Unit]:
    """It comes before `every_of_type`, which would take any word for a type."""
    return list(of(scope))


@selector("every {type:@types}", "every {type}", "すべての{type}")
def every_of_type(scope: Scope, type: str) -> list[Unit]:
    return [unit for unit in all_baddies(scope) if units.chip_of(scope.table, unit.id).type == type]


@selector("units in lane {n:number}", "every unit in lane {n}", "レーン{n}の全ユニット")
def in_lane(scope: Scope, n: int) -> list[Unit]:
    return [unit for unit in units.on_mat(scope.table) if unit.cell // 10 == n]


@selector("units in row {n:number}", "every unit in row {n}", "{n}列目の全ユニット")
def in_row(scope: Scope, n: int) -> list[Unit]:
    return [unit for unit in units.on_mat(scope.table) if unit.cell % 10 == n]


def _crowd(head: Phrase) -> float:
    return float(head["who"].fact("crowd"))


@V.block(
    "choose {who:units}", "choose {who}", "{who}を選ぶ", anyone, weight=_crowd, tags=[Tag.CHOOSES]
)
async def choose(scope: Scope, who: Phrase, body: Step, otherwise: Step | None) -> None:
    """Each is "it" in what follows."""
    outer, chosen = scope.it, await reached(scope, who)
    for scope.it in chosen:
        await body.do(scope)
    scope.it = outer
    if otherwise and not chosen:
        await otherwise.do(scope)


@V.block(
    "as {who:units}", "{who} does this", "{who}が次を行う", anyone, weight=_crowd, tags=[Tag.LENDS]
)
async def acting_as(scope: Scope, who: Phrase, body: Step, otherwise: Step | None) -> None:
    """Each is "self" in what follows, and makes its own choices."""
    actors = await reached(scope, who)
    for actor in actors:
        own = scope_of(scope.table, scope.card, actor, scope.it)
        own.x, own.source, own.damage = scope.x, scope.source, scope.damage
        own.targets = own.targets or scope.targets
        await body.do(own)
    if otherwise and not actors:
        await otherwise.do(scope)

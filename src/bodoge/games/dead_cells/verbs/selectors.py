"""Whom an action may affect, and the picking of one (DC-60, DC-61, DC-69, DC-70)."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from bodoge.games.dead_cells.cards import SPACES, Boss
from bodoge.games.dead_cells.options import COMPANION, ENEMY, HERO
from bodoge.games.dead_cells.position.fighters import (
    Act,
    Companion,
    Target,
    bearer_of,
    enemies,
    fighters,
)
from bodoge.games.dead_cells.position.kits import may_hold, stands
from bodoge.games.dead_cells.position.stats import is_invisible
from bodoge.games.dead_cells.rules.bosses import boss_of
from bodoge.games.dead_cells.state import Enemy, Hero
from bodoge.games.dead_cells.tags import Tag, plain
from bodoge.games.dead_cells.verbs.words import RANGES, is_a
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Bearer, Message, Option, Phrase, Row, Step, Tables, Text, message

ALL = 99

# Who may be affected, and how many of them are.
Aim = tuple[Sequence[Hero | Enemy], int]


def _within(act: Act, spaces: Sequence[int]) -> list[Enemy]:
    """DC-80: an invisible enemy cannot be a target."""
    table = act.table
    fight = table.state.fight
    if fight is None:
        return []
    found, elusive = [], table.content.elusive
    for at in spaces:
        enemy = fight.spaces[at]
        if enemy and not (enemy.id in elusive and is_invisible(table, enemy)):
            found.append(enemy)
    return found


def _not_on_a_sheet(tables: Tables, row: Row, targets: Phrase) -> str:
    return "sheet_attacks" if isinstance(row, Boss) else ""


@VOCABULARY.phrase(
    "targets", "{spaces:range}", "an enemy in {spaces}", "{spaces}の敵1体", check=_not_on_a_sheet
)
def one_in(act: Act, spaces: str) -> Aim:
    return _within(act, RANGES[spaces]), 1


@VOCABULARY.phrase(
    "targets",
    "{a:range} or {b:range}",
    "an enemy in {a} or {b}",
    "{a}か{b}の敵1体",
    check=_not_on_a_sheet,
)
def one_in_either(act: Act, a: str, b: str) -> Aim:
    return _within(act, sorted({*RANGES[a], *RANGES[b]})), 1


@VOCABULARY.phrase(
    "targets",
    "two in {spaces:range}",
    "two enemies in {spaces}",
    "{spaces}の敵2体",
    facts={"enemies": 2, "short": Text("two {spaces}", "{spaces}二体")},
    check=_not_on_a_sheet,
)
def two_in(act: Act, spaces: str) -> Aim:
    return _within(act, RANGES[spaces]), 2


@VOCABULARY.phrase(
    "targets",
    "all in {spaces:range}",
    "all enemies in {spaces}",
    "{spaces}の敵すべて",
    facts={"enemies": 4, "short": Text("all {spaces}", "{spaces}全")},
    check=_not_on_a_sheet,
)
def all_in(act: Act, spaces: str) -> Aim:
    return _within(act, RANGES[spaces]), ALL


@VOCABULARY.phrase(
    "targets",
    "a character",
    "a character",
    "キャラクター1人",
    tags={Tag.ON_GROUP, Tag.ASSIGNED},
    facts={"characters": 1},
)
def a_character(act: Act) -> Aim:
    return fighters(act.table.state), 1


@VOCABULARY.phrase(
    "targets",
    "two characters",
    "two different characters",
    "キャラクター2人",
    tags={Tag.ON_GROUP, Tag.ASSIGNED},
    facts={"characters": 2, "short": Text("two", "二人")},
)
def two_characters(act: Act) -> Aim:
    return fighters(act.table.state), 2


@VOCABULARY.phrase(
    "targets",
    "all characters",
    "all characters",
    "キャラクター全員",
    tags={Tag.ON_GROUP},
    facts={"characters": 3, "short": Text("all", "全員")},
)
def all_characters(act: Act) -> Aim:
    return fighters(act.table.state), ALL


@VOCABULARY.phrase(
    "targets",
    "first player",
    "the First Player",
    "ファーストプレイヤー",
    tags={Tag.ON_GROUP},
    facts={"characters": 1.2, "short": Text("FP", "先手")},
)
def first_player(act: Act) -> Aim:
    """DC-24: it cannot be handed to anyone else."""
    state = act.table.state
    first = state.heroes[state.first]
    return [] if first.dead else [first], 1


@VOCABULARY.phrase(
    "targets",
    "self",
    "self",
    "自分",
    tags={Tag.ON_GROUP, Tag.OWN},
    facts={"characters": 1, "short": Text("self", "自分")},
)
def itself(act: Act) -> Aim:
    return [act.actor] if act.actor and not act.actor.dead else [], 1


@VOCABULARY.phrase("targets", "it", "that opponent", "その相手", tags={Tag.FOLLOWS})
def it(act: Act) -> Aim:
    other = act.it
    if other is None or other.dead or (isinstance(other, Enemy) and is_invisible(act.table, other)):
        return [], 1
    return [other], 1


@VOCABULARY.phrase("targets", "boss", "the boss", "ボス", check=_not_on_a_sheet)
def the_boss(act: Act) -> Aim:
    boss = boss_of(act.table)
    return _within(act, [boss.at] if boss else []), 1


@VOCABULARY.phrase(
    "targets",
    "{kind:class} in {spaces:range}",
    "{kind} in {spaces}",
    "{spaces}の{kind}1体",
    check=_not_on_a_sheet,
)
def one_of_a_kind(act: Act, kind: str, spaces: str) -> Aim:
    return [enemy for enemy in _within(act, RANGES[spaces]) if is_a(act, enemy, kind)], 1


@VOCABULARY.phrase("targets", "an enemy", "an enemy", "敵1体")
def an_enemy(act: Act) -> Aim:
    return _within(act, range(4)), 1


@VOCABULARY.phrase(
    "targets",
    "all enemies",
    "all enemies",
    "敵すべて",
    facts={"enemies": 4, "short": Text("all", "全")},
)
def all_enemies(act: Act) -> Aim:
    return _within(act, range(4)), ALL


def _others(act: Act, among: Sequence[Hero | Enemy]) -> list[Hero | Enemy]:
    """Besides whoever acts; and besides `it`, if that is one of these."""
    return [body for body in among if body is not act.actor and body is not act.it]


@VOCABULARY.phrase("targets", "another enemy", "another enemy", "ほかの敵1体")
def another_enemy(act: Act) -> Aim:
    return _others(act, _within(act, range(4))), 1


@VOCABULARY.phrase(
    "targets",
    "all other enemies",
    "all other enemies",
    "ほかの敵すべて",
    facts={"enemies": 3, "short": Text("others", "他")},
)
def other_enemies(act: Act) -> Aim:
    return _others(act, _within(act, range(4))), ALL


@VOCABULARY.phrase(
    "targets",
    "all next to it",
    "all enemies next to the target",
    "対象に隣接する敵すべて",
    facts={"enemies": 2, "short": Text("beside", "隣")},
)
def neighbours(act: Act) -> Aim:
    """The group stands between L and R1."""
    beside = act.it if isinstance(act.it, Enemy) else act.actor
    at = beside.at if isinstance(beside, Enemy) else 0
    return _within(act, [n for n in (at - 1, at + 1) if at and 0 < n < 4]), ALL


@VOCABULARY.phrase(
    "targets",
    "another character",
    "another character",
    "ほかのキャラクター1人",
    tags={Tag.ON_GROUP},
    facts={"characters": 1, "short": Text("other", "他")},
)
def another_character(act: Act) -> Aim:
    return _others(act, fighters(act.table.state)), 1


@VOCABULARY.phrase(
    "targets",
    "all other characters",
    "all other characters",
    "ほかのキャラクター全員",
    tags={Tag.ON_GROUP},
    facts={"characters": 2, "short": Text("others", "他全員")},
)
def other_characters(act: Act) -> Aim:
    return _others(act, fighters(act.table.state)), ALL


def reached(act: Act, targets: Phrase) -> Aim:
    """Whom a harmful action can fall on, once some have hidden and others stepped forward."""
    among, count = targets.run(act)
    table = act.table
    if table.state.intricate:
        if may_hold(table, "cannot be targeted"):
            hidden = _opponents_with(act, among, "cannot be targeted")
            among = [body for body in among if body not in hidden]
        if len(among) > count and len(forward := _opponents_with(act, among, "taunt")) >= count:
            among = forward
    return among, count


def _opponents_with(act: Act, among: Sequence[Hero | Enemy], hook: str) -> list[Hero | Enemy]:
    table, actor = act.table, act.actor
    return [b for b in among if actor and type(b) is not type(actor) and stands(table, b, hook)]


def anyone(act: Act, targets: Phrase, **_: Any) -> bool:
    return bool(targets.run(act)[0]) or (act.it is None and plain(targets).has(Tag.FOLLOWS))


def companions(act: Act, group: Sequence[Target]) -> list[Companion]:
    """DC-103, DC-104: those of the fighters, who may take an enemy's damage."""
    equipment = act.table.content.equipment
    return [
        Companion(hero, card)
        for hero in group
        if type(hero) is Hero
        for card in hero.equipment
        if equipment[card].health
    ]


def _option(target: Target) -> Option:
    if isinstance(target, Hero):
        return HERO[target.id]
    if isinstance(target, Enemy):
        return ENEMY[SPACES[target.at]]
    return COMPANION[target.owner.id, target.id]


def _out_of_reach(act: Act) -> dict[Option, Message]:
    return {
        ENEMY[SPACES[enemy.at]]: (
            message("invisible", "DC-80")
            if is_invisible(act.table, enemy)
            else message("out_of_range", "DC-60")
        )
        for enemy in enemies(act.table.state)
    }


async def pick(act: Act, among: Sequence[Any], count: int, prompt: str, **values: Any) -> list[Any]:
    """DC-61, DC-69: a character picks their own targets, and the First Player all others."""
    left, options = list(among), list(map(_option, among))
    refusals = (lambda: _out_of_reach(act)) if isinstance(among[0], Enemy) else None
    picked = []
    for _ in range(count):
        option = await act.table.ask(act.seat, prompt, options, refusals, card=act.card, **values)
        index = options.index(option)
        picked.append(left.pop(index))
        del options[index]
    return picked


async def aim(act: Act, targets: Phrase, prompt: str, **values: Any) -> Sequence[Hero | Enemy]:
    among, count = targets.run(act)
    chosen: Sequence[Hero | Enemy] = among
    return chosen if len(among) <= count else await pick(act, among, count, prompt, **values)


async def aim_at_heroes(act: Act, targets: Phrase, prompt: str, **values: str) -> list[Hero]:
    return [body for body in await aim(act, targets, prompt, **values) if isinstance(body, Hero)]


async def bearers(act: Act, targets: Phrase) -> list[Bearer]:
    return [bearer_of(body) for body in await aim(act, targets, "choose")]


def _favour(head: Phrase) -> float:
    """What helps a character helps the group, and what helps an enemy harms it."""
    targets = plain(head["targets"])
    return float(targets.fact("characters", 0) or -min(2, targets.fact("enemies", 1)))


@VOCABULARY.block(
    "for {targets:targets}", "for {targets}", "{targets}について", anyone, weight=_favour
)
async def on_behalf(act: Act, targets: Phrase, body: Step, otherwise: Step | None) -> None:
    """They carry it out themselves, so whatever it gives is theirs."""
    chosen = await aim(act, targets, "choose")
    for each in chosen:
        theirs = copy(act)
        theirs.actor, theirs.shared = each, False
        theirs.seat = each.seat if isinstance(each, Hero) else act.seat
        await body.do(theirs)
    if otherwise and not chosen:
        await otherwise.do(act)


@VOCABULARY.block(
    "choose {targets:targets}", "choose {targets}", "{targets}を選ぶ", anyone, weight=lambda head: 1
)
async def choose(act: Act, targets: Phrase, body: Step, otherwise: Step | None) -> None:
    outer, chosen = (act.it, act.struck), await aim(act, targets, "choose")
    for act.it in chosen:
        act.struck = None
        await body.do(act)
    act.it, act.struck = outer
    if otherwise and not chosen:
        await otherwise.do(act)

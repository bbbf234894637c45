"""Verbs that set up a battle, add to its queue, and say how it ends."""

from bodoge.games.too_many_bones.cards import BaddieType
from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.mat import CELLS
from bodoge.games.too_many_bones.rules import damage, stacks
from bodoge.games.too_many_bones.rules.battle import summon
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.units import SPECIAL_POINTS, points_of
from bodoge.games.too_many_bones.verbs import headings
from bodoge.games.too_many_bones.verbs.selectors import is_fighting, reached
from bodoge.games.too_many_bones.verbs.words import V
from bodoge.games.too_many_bones.verbs.worth import amount, per
from bodoge.kit import Card, Phrase, Row, Tables

_verb = V.verbs(*headings.QUEUE)

# So that the board can foretell a queue, they say what "points" and "chips" they add to it.


def _of_value(verb: Phrase, content: Content) -> list[int]:
    return [int(verb["points"].partition("-")[0])] * amount(verb)


def _of_name(verb: Phrase, content: Content) -> list[int]:
    return [content.chips[verb["name"]].points]


def _specials(verb: Phrase, content: Content) -> list[int]:
    return [SPECIAL_POINTS] * amount(verb)


def _check_special(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if tables[BaddieType][verb["type"]].special else "not_special"


def _check_cell(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if 10 * verb["lane"] + verb["row"] in CELLS else "cell_off_mat"


@V.verb(
    "{n:signed count} baddie point(s)",
    "{n:+} baddie {n:point|points}",
    "悪党Pts{n:+}",
    facts={"points": lambda verb, players: verb["n"]},
    worth=per(-0.5),
    tags=[Tag.MUSTERS, Tag.IN_BATTLE],
    by_hand=False,
)
def more_points(scope: Scope, n: int) -> None:
    if battle := scope.table.state.battle:
        battle.points += n


@V.verb(
    "{n:signed count} baddie point(s) per gearloc",
    "{n:+} baddie {n:point|points} for each gearloc",
    "ギアロック1人につき悪党Pts{n:+}",
    facts={"points": lambda verb, players: verb["n"] * players},
    worth=per(-1.2),
    tags=[Tag.MUSTERS, Tag.IN_BATTLE],
    by_hand=False,
)
def more_points_each(scope: Scope, n: int) -> None:
    more_points(scope, n * scope.table.players)


@_verb(
    "add {n:count} {points:points} baddie(s)",
    "add {n} {points} {n:baddie|baddies} to the queue",
    "キューに{points}の悪党{n}体を加える",
    facts={"icon": "users", "chips": _of_value},
    worth=per(-1.0),
    tags=[Tag.IN_BATTLE],
)
def add_baddies(scope: Scope, n: int, points: str) -> None:
    for _ in range(n if scope.table.state.battle else 0):
        stacks.enqueue(scope.table, stacks.draw(scope.table, points.partition("-")[0]), scope.card)


@_verb(
    "add a {points:points} {type:@types}",
    "add a {points} {type} to the queue",
    "キューに{points}の{type}1体を加える",
    facts={"chips": _of_value},
    worth=-1.0,
    tags=[Tag.IN_BATTLE],
)
def add_of_type(scope: Scope, points: str, type: str) -> None:
    if scope.table.state.battle:
        chip = stacks.of_type(scope.table, type, int(points.partition("-")[0]))
        stacks.enqueue(scope.table, chip, scope.card)


@_verb(
    "add the {name:@baddies}",
    "add {name} to the queue",
    "キューに{name}を加える",
    facts={"chips": _of_name},
    worth=-1.0,
    tags=[Tag.IN_BATTLE],
)
def add_named(scope: Scope, name: str) -> None:
    if scope.table.state.battle:
        stacks.enqueue(scope.table, _sought(scope, name), scope.card)


def _sought(scope: Scope, name: str) -> Card | None:
    stack = scope.table.content.stack_of[name]
    return stacks.seek(scope.table, stack, lambda chip: chip.id == name)


@V.verb(
    "add {n:count} {type:@types}",
    "add {n} {type} to the queue",
    "キューに{type}{n}体を加える",
    facts={"chips": _specials},
    worth=per(-1.5),
    check=_check_special,
    tags=[Tag.IN_BATTLE],
    by_hand=False,
)
def add_special(scope: Scope, n: int, type: str) -> None:
    for _ in range(n if scope.table.state.battle else 0):
        stacks.enqueue(scope.table, stacks.draw(scope.table, type), scope.card)


@V.verb(
    "include {n:count} {type:@types}",
    "the baddie points include {n} {type}",
    "悪党Ptsに{type}{n}体を含める",
    facts={"chips": _specials, "points": lambda verb, players: -verb["n"] * SPECIAL_POINTS},
    worth=per(-0.2),
    check=_check_special,
    tags=[Tag.MUSTERS, Tag.IN_BATTLE],
    by_hand=False,
)
def include_special(scope: Scope, n: int, type: str) -> None:
    add_special(scope, n, type)
    more_points(scope, -n * SPECIAL_POINTS)


@V.verb(
    "{side:side} are surprised",
    "{side} are surprised",
    "{side}は不意を突かれる",
    worth=lambda verb: 1.5 if verb["side"] == "baddies" else -1.5,
    tags=[Tag.MUSTERS, Tag.IN_BATTLE],
    by_hand=False,
)
def surprise(scope: Scope, side: str) -> None:
    if battle := scope.table.state.battle:
        battle.surprised = side


@V.verb(
    "close cell {lane:number} {row:number}",
    "nobody may enter cell ({lane},{row})",
    "マス({lane},{row})には入れない",
    check=_check_cell,
    tags=[Tag.IN_BATTLE],
    by_hand=False,
)
def close_cell(scope: Scope, lane: int, row: int) -> None:
    if battle := scope.table.state.battle:
        battle.closed.append(10 * lane + row)


@_verb(
    "win after round {n:count}",
    "you also win by lasting {n} rounds",
    "{n}ラウンド生き延びても勝利する",
    worth=lambda verb: 4.0 / max(1, verb["n"]),
    tags=[Tag.IN_BATTLE],
)
def win_after(scope: Scope, n: int) -> None:
    if battle := scope.table.state.battle:
        battle.last_round, battle.outlast = n, True


@_verb(
    "lose after round {n:count}",
    "you must win within {n} rounds",
    "{n}ラウンド以内に勝たなければ敗北する",
    worth=lambda verb: -8.0 / max(1, verb["n"]),
    tags=[Tag.IN_BATTLE],
)
def lose_after(scope: Scope, n: int) -> None:
    if battle := scope.table.state.battle:
        battle.last_round, battle.outlast = n, False


@V.verb(
    "add {n:count} {points:points} baddie(s) to the {end:end}",
    "add {n} {points} {n:baddie|baddies} to the {end} of the queue",
    "キューの{end}に{points}の悪党{n}体を加える",
    tags=[Tag.IN_BATTLE],
    facts={"icon": "users", "chips": _of_value},
    worth=per(-1.0),
    by_hand=False,
)
def add_baddies_at(scope: Scope, n: int, points: str, end: str) -> None:
    for _ in range(n if scope.table.state.battle else 0):
        stacks.enqueue_at(
            scope.table, stacks.draw(scope.table, points.partition("-")[0]), end, scope.card
        )


@V.verb(
    "add the {name:@baddies} to the {end:end}",
    "add {name} to the {end} of the queue",
    "キューの{end}に{name}を加える",
    tags=[Tag.IN_BATTLE],
    facts={"chips": _of_name},
    worth=-1.0,
    by_hand=False,
)
def add_named_at(scope: Scope, name: str, end: str) -> None:
    if scope.table.state.battle:
        stacks.enqueue_at(scope.table, _sought(scope, name), end, scope.card)


@V.verb(
    "build the queue from {type:@types}",
    "the queue is built from the {type} type",
    "キューは{type}だけで作る",
    tags=[Tag.MUSTERS, Tag.IN_BATTLE],
    by_hand=False,
)
def build_from(scope: Scope, type: str) -> None:
    if scope.table.state.battle:
        scope.table.state.fray.only = type


@V.verb(
    "the sides swap rows",
    "each side starts in the other's rows",
    "両陣営は互いの開始列から始める",
    tags=[Tag.MUSTERS, Tag.IN_BATTLE],
    by_hand=False,
)
def swap_rows(scope: Scope) -> None:
    if scope.table.state.battle:
        scope.table.state.fray.is_reversed = True


@V.verb(
    "{who:units} sit(s) out until round {n:count}",
    "keep {who} off the mat until round {n}",
    "{who}は第{n}ラウンドまで戦闘に加わらない",
    tags=[Tag.MUSTERS, Tag.IN_BATTLE, Tag.HOSTILE],
    worth=per(1.0),
    by_hand=False,
)
async def sit_out(scope: Scope, who: Phrase, n: int) -> None:
    if (battle := scope.table.state.battle) and battle.step == "muster" and n > 1:
        for unit in await reached(scope, who):
            scope.table.state.fray.benched[unit.key] = n
            scope.log("sits_out", "TMB-81", unit=unit.id, n=n)


def _is_queued(scope: Scope, *holes: object) -> bool:
    battle = scope.table.state.battle
    return battle is not None and bool(battle.queue)


@_verb(
    "the next baddie enters",
    "the top of the queue enters now, if there is room",
    "空きがあれば、キューのいちばん上の悪党がすぐ登場する",
    _is_queued,
    tags=[Tag.IN_BATTLE],
    worth=-1.0,
)
async def enter_now(scope: Scope) -> None:
    if (battle := scope.table.state.battle) and is_fighting(scope):
        await summon(scope.table, battle)


@_verb(
    "remove the {end:end} of the queue",
    "remove the {end} baddie of the queue",
    "キューの{end}の悪党を取り除く",
    _is_queued,
    tags=[Tag.IN_BATTLE],
    worth=3.0,
)
async def dequeue(scope: Scope, end: str) -> None:
    """It goes under its stack. The tyrant stays."""
    table, battle = scope.table, scope.table.state.battle
    chips = [c for c in battle.queue if c.face != table.content.tyrant_card] if battle else []
    if battle and chips:
        chip = chips[-1 if end == "top" else 0]
        battle.queue = [each for each in battle.queue if each is not chip]
        stacks.put_under(table, chip)
        table.log("dequeued", "TMB-79", points=points_of(chip))
        await damage.settle(table)


@_verb("win the battle", "you win the battle", "戦闘に勝利する", tags=[Tag.IN_BATTLE], worth=3.0)
async def win(scope: Scope) -> None:
    await _declare(scope, won=True)


@_verb("lose the battle", "you lose the battle", "戦闘に敗北する", tags=[Tag.IN_BATTLE], worth=-6.0)
async def lose(scope: Scope) -> None:
    await _declare(scope, won=False)


async def _declare(scope: Scope, won: bool) -> None:
    if (battle := scope.table.state.battle) and battle.step != "over":
        scope.table.state.fray.verdict = won
        await damage.settle(scope.table)

"""Verbs of encounters: setting up a battle, tests, rewards, and meddling with the tyrant."""

from bodoge.games.too_many_bones.cards import BaddieType
from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.mat import CELLS
from bodoge.games.too_many_bones.rules import lockpicking, loot, stacks, training
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.splice import CAPS
from bodoge.games.too_many_bones.state import Deck, Gearloc
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.units import SPECIAL_POINTS
from bodoge.games.too_many_bones.verbs.selectors import anyone, reached
from bodoge.games.too_many_bones.verbs.words import V
from bodoge.games.too_many_bones.verbs.worth import amount, per
from bodoge.kit import Card, Phrase, Row, Step, Tables

# Setting up a battle. Outside one, these do nothing.
# So that the board can foretell a queue, they say what "points" and "chips" they add to it.


def _of_value(verb: Phrase, content: Content) -> list[int]:
    return [int(verb["points"].partition("-")[0])] * amount(verb)


def _specials(verb: Phrase, content: Content) -> list[int]:
    return [SPECIAL_POINTS] * amount(verb)


def _check_special(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if tables[BaddieType][verb["type"]].special else "not_special"


def _check_cell(tables: Tables, row: Row, verb: Phrase) -> str:
    return "" if 10 * verb["lane"] + verb["row"] in CELLS else "cell_off_mat"


@V.verb(
    "{n:signed} baddie point(s)",
    "{n:+} baddie {n:point|points}",
    "悪党Pts{n:+}",
    facts={"points": lambda verb, players: verb["n"]},
    worth=per(-0.5),
)
def more_points(scope: Scope, n: int) -> None:
    if battle := scope.table.state.battle:
        battle.points += n


@V.verb(
    "{n:signed} baddie point(s) per gearloc",
    "{n:+} baddie {n:point|points} for each gearloc",
    "ギアロック1人につき悪党Pts{n:+}",
    facts={"points": lambda verb, players: verb["n"] * players},
    worth=per(-1.2),
)
def more_points_each(scope: Scope, n: int) -> None:
    more_points(scope, n * scope.table.players)


@V.verb(
    "add {n:number} {points:points} baddie(s)",
    "add {n} {points} {n:baddie|baddies} to the queue",
    "キューに{points}の悪党{n}体を加える",
    facts={"icon": "users", "chips": _of_value},
    worth=per(-1.0),
)
def add_baddies(scope: Scope, n: int, points: str) -> None:
    for _ in range(n if scope.table.state.battle else 0):
        stacks.enqueue(scope.table, stacks.draw(scope.table, points.partition("-")[0]))


@V.verb(
    "add a {points:points} {type:@types}",
    "add a {points} {type} to the queue",
    "キューに{points}の{type}1体を加える",
    facts={"chips": _of_value},
    worth=-1.0,
)
def add_of_type(scope: Scope, points: str, type: str) -> None:
    if scope.table.state.battle:
        value = points.partition("-")[0]
        chip = stacks.seek(scope.table, value, lambda c: (c.type, c.points) == (type, int(value)))
        stacks.enqueue(scope.table, chip)


@V.verb(
    "add the {name:@baddies}",
    "add {name} to the queue",
    "キューに{name}を加える",
    facts={"chips": lambda verb, content: [content.chips[verb["name"]].points]},
    worth=-1.0,
)
def add_named(scope: Scope, name: str) -> None:
    if scope.table.state.battle:
        stack = scope.table.content.stack_of[name]
        stacks.enqueue(scope.table, stacks.seek(scope.table, stack, lambda chip: chip.id == name))


@V.verb(
    "add {n:number} {type:@types}",
    "add {n} {type} to the queue",
    "キューに{type}{n}体を加える",
    facts={"chips": _specials},
    worth=per(-1.5),
    check=_check_special,
)
def add_special(scope: Scope, n: int, type: str) -> None:
    for _ in range(n if scope.table.state.battle else 0):
        stacks.enqueue(scope.table, stacks.draw(scope.table, type))


@V.verb(
    "include {n:number} {type:@types}",
    "the baddie points include {n} {type}",
    "悪党Ptsに{type}{n}体を含める",
    facts={"chips": _specials, "points": lambda verb, players: -verb["n"] * SPECIAL_POINTS},
    worth=per(-0.2),
    check=_check_special,
)
def include_special(scope: Scope, n: int, type: str) -> None:
    add_special(scope, n, type)
    more_points(scope, -n * SPECIAL_POINTS)


@V.verb(
    "{side:side} are surprised",
    "{side} are surprised",
    "{side}は不意を突かれる",
    worth=lambda verb: 1.5 if verb["side"] == "baddies" else -1.5,
)
def surprise(scope: Scope, side: str) -> None:
    if battle := scope.table.state.battle:
        battle.surprised = side


@V.verb(
    "close cell {lane:number} {row:number}",
    "nobody may enter cell ({lane},{row})",
    "マス({lane},{row})には入れない",
    check=_check_cell,
)
def close_cell(scope: Scope, lane: int, row: int) -> None:
    if battle := scope.table.state.battle:
        battle.closed.append(10 * lane + row)


@V.verb(
    "win after round {n:number}",
    "you also win by lasting {n} rounds",
    "{n}ラウンド生き延びても勝利する",
    worth=lambda verb: 4.0 / max(1, verb["n"]),
)
def win_after(scope: Scope, n: int) -> None:
    if battle := scope.table.state.battle:
        battle.last_round, battle.outlast = n, True


@V.verb(
    "lose after round {n:number}",
    "you must win within {n} rounds",
    "{n}ラウンド以内に勝たなければ敗北する",
    worth=lambda verb: -8.0 / max(1, verb["n"]),
)
def lose_after(scope: Scope, n: int) -> None:
    if battle := scope.table.state.battle:
        battle.last_round, battle.outlast = n, False


# Tests.


@V.block("test {n:number}", "roll a d6, and on {n} or more", "D6を振り、{n}以上なら")
async def d6_test(scope: Scope, n: int, body: Step, otherwise: Step | None) -> None:
    roll = scope.table.roll("d6", stacks.D6, scope.gearloc.seat if scope.gearloc else None)
    scope.table.log("test", "TMB-30", roll=roll, n=n)
    if step := body if roll >= n else otherwise:
        await step.do(scope)


@V.block(
    "pick locks {lever:number} {trip:number} {force:number}",
    "try the locks {lever}, {trip}, {force}, and if all open",
    "錠前{lever}・{trip}・{force}の解錠を試み、すべて開けば",
)
async def lock_test(
    scope: Scope, lever: int, trip: int, force: int, body: Step, otherwise: Step | None
) -> None:
    table, locks = scope.table, [lever, trip, force]
    picker = scope.gearloc or await pick_unit(table, scope.seat, "picker", table.state.party)
    await lockpicking.attempt(table, picker, locks)
    if step := otherwise if locks else body:
        await step.do(scope)


@V.verb("succeed", "you succeed", "成功する")
def succeed(scope: Scope) -> None:
    scope.table.state.failed = False


@V.verb("fail", "you fail", "失敗する", worth=-12.0)
def fail(scope: Scope) -> None:
    scope.table.state.failed = True


@V.verb(
    "add {n:number} to the lock",
    "add {n} to your total on this lock",
    "この錠前の合計に{n}を加える",
    worth=per(0.3),
)
def help_with_lock(scope: Scope, n: int) -> None:
    if attempt := scope.table.state.attempt:
        attempt.help += n


# Rewards and losses.


@V.verb(
    "{n:signed} progress", "{n:+} progress", "進捗{n:+}", facts={"progress": True}, worth=per(5.0)
)
def progress(scope: Scope, n: int) -> None:
    state = scope.table.state
    state.progress = max(0, state.progress + n)
    scope.table.log("progress", "TMB-58", n=n, total=state.progress)


def _earners(scope: Scope) -> list[Gearloc]:
    """A gearloc's own card rewards that gearloc; an encounter rewards them all."""
    return [scope.gearloc] if scope.gearloc else scope.table.state.party


@V.verb("{n:signed} training", "{n:+} training", "訓練{n:+}", worth=per(5.0))
def train(scope: Scope, n: int) -> None:
    for gearloc in _earners(scope):
        gearloc.points = max(0, gearloc.points + n)
    scope.table.log("training", "TMB-58", n=n)


@V.verb(
    "train {who:units} in {stat:stat}",
    "{who} gains +1 {stat} for good",
    "{who}の{stat}を永続的に+1する",
    anyone,
    worth=3.0,
)
async def train_stat(scope: Scope, who: Phrase, stat: str) -> None:
    for unit in await reached(scope, who):
        if isinstance(unit, Gearloc):
            training.raise_stat(scope.table, unit, stat)


def _deck(scope: Scope, kind: str) -> Deck:
    return scope.table.state.loot if kind == "loot" else scope.table.state.trove


@V.verb("{n:number} {kind:loot} each", "{n} {kind} each", "各自が{kind}{n}枚を得る", worth=per(1.8))
async def loot_each(scope: Scope, n: int, kind: str) -> None:
    for gearloc in _earners(scope):
        for _ in range(n):
            if card := loot.draw(scope.table, _deck(scope, kind)):
                loot.give(scope.table, gearloc, card)
    await _shed(scope)


@V.verb(
    "{n:number} {kind:loot} to share",
    "{n} {kind} to share",
    "パーティーで{kind}{n}枚を得る",
    worth=per(2.0),
)
async def loot_to_share(scope: Scope, n: int, kind: str) -> None:
    table, state = scope.table, scope.table.state
    for _ in range(n):
        if card := loot.draw(table, _deck(scope, kind)):
            state.revealed.append(card)
            prompt, values = ("share", {"card": card.face}) if card.seen else ("share-trove", {})
            taker = await pick_unit(table, scope.seat, prompt, state.party, **values)
            loot.give(table, taker, state.revealed.pop())
    await _shed(scope)


async def _shed(scope: Scope) -> None:
    for gearloc in scope.table.state.party:
        await loot.shed_excess(scope.table, gearloc)


def _carries(unit: object) -> bool:
    return isinstance(unit, Gearloc) and bool(unit.loot)


@V.verb(
    "{who:units} discard(s) a loot",
    "{who} discards a loot",
    "{who}が戦利品1枚を捨てる",
    lambda scope, who: any(map(_carries, who(scope))),
    worth=-1.5,
)
async def discard_loot(scope: Scope, who: Phrase) -> None:
    for unit in await reached(scope, who, _carries):
        if isinstance(unit, Gearloc):
            loot.discard(scope.table, unit, await loot.pick_item(scope.table, unit, "discard"))


@V.verb("scout {n:number}", "scout {n} {n:time|times}", "偵察を{n}回行う", worth=per(0.2))
async def scout(scope: Scope, n: int) -> None:
    for _ in range(n):
        await stacks.scout(scope.table, scope.seat)


@V.verb("skip recovery", "skip today's Recovery", "今日の回復フェイズを飛ばす", worth=-2.5)
def skip_recovery(scope: Scope) -> None:
    scope.table.state.skip_recovery = True


@V.verb(
    "reshuffle this",
    "shuffle this card back into the deck",
    "この遭遇を山札に戻して混ぜる",
    worth=-0.5,
)
def reshuffle(scope: Scope) -> None:
    """Below any special encounters. Its back is its own, since all know that it is in there."""
    state = scope.table.state
    if state.encounter in state.met:
        state.met.remove(state.encounter)
        specials = [card for card in state.deck if card.back.startswith("day ")]
        state.deck = [card for card in state.deck if card not in specials]
        state.deck.append(Card(state.encounter, f"again {state.encounter}"))
        scope.table.shuffle(state.deck)
        state.deck += specials
        scope.table.log("reshuffled", "TMB-31", card=state.encounter)


@V.verb("keep {card:@persistents}", "{card} persists", "永続効果「{card}」を得る", tags=[Tag.KEEPS])
def keep(scope: Scope, card: str) -> None:
    if card not in scope.table.state.persistents:
        scope.table.state.persistents.append(card)
        scope.table.log("persists", "TMB-131", card=card)


@V.verb(
    "tyrant {n:signed} {stat:tyrant stat}",
    "the tyrant gets {n:+} {stat}",
    "タイラントの{stat}{n:+}",
    worth=per(-2.0),
)
def tyrant_stat(scope: Scope, n: int, stat: str) -> None:
    stats = scope.table.state.tyrant.stats
    stats[stat] = max(int(stat == "hp"), min(CAPS[stat], stats[stat] + n))
    scope.table.log("tyrant_stat", "TMB-44", stat=stat, n=stats[stat])


@V.verb(
    "tyrant {n:signed} on {track:track}",
    "the tyrant's {track} peg moves {n:+}",
    "タイラントの{track}のペグを{n:+}動かす",
    worth=per(-1.0),
)
def tyrant_peg(scope: Scope, n: int, track: str) -> None:
    tyrant, tracks = scope.table.state.tyrant, scope.table.content.tracks
    tyrant.pegs[track] = max(0, min(len(tracks[track]) - 1, tyrant.pegs[track] + n))
    scope.table.log("tyrant_peg", "TMB-48", track=track, setting=tyrant.setting(tracks, track))

"""Verbs of encounters: tests, rewards, and meddling with the tyrant."""

from bodoge.games.too_many_bones.cards import Encounter
from bodoge.games.too_many_bones.options import CHIP, CHOICE, LOOT, TROVE, TYRANT_DIE
from bodoge.games.too_many_bones.rules import lockpicking, loot, stacks, training
from bodoge.games.too_many_bones.rules.dice import roll_for
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.splice import CAPS, MOST_DICE
from bodoge.games.too_many_bones.state import Deck, Gearloc, Unit
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs import headings
from bodoge.games.too_many_bones.verbs.selectors import anyone, reached
from bodoge.games.too_many_bones.verbs.words import V
from bodoge.games.too_many_bones.verbs.worth import per
from bodoge.kit import Card, Phrase, Row, Step, Tables

_rewarding = V.verbs(*headings.LOOT)
_on_the_road = V.verbs(*headings.ROAD)

# Tests.


@V.block("test {n:count}", "roll a d6, and on {n} or more", "D6を振り、{n}以上なら")
async def d6_test(scope: Scope, n: int, body: Step, otherwise: Step | None) -> None:
    roll = scope.table.roll("d6", stacks.D6, scope.gearloc.seat if scope.gearloc else None)
    scope.table.log("test", "TMB-30", roll=roll, n=n)
    if step := body if roll >= n else otherwise:
        await step.do(scope)


def _always(head: Phrase) -> float:
    return 1.0


@V.block("roll a d6", "roll a d6 for X", "D6を振り、出目をXとする", weight=_always)
async def roll_d6(scope: Scope, body: Step, otherwise: Step | None) -> None:
    roll = scope.table.roll("d6", stacks.D6, scope.gearloc.seat if scope.gearloc else None)
    scope.table.log("d6", "TMB-30", card=scope.unit.id if scope.unit else scope.card, roll=roll)
    await _with_roll(scope, [roll], body, otherwise)


@V.block(
    "roll {n:count} {die:die} dice",
    "roll {n} {die} {n:die|dice} for a total of X",
    "{die}ダイスを{n}個振り、合計をXとする",
    weight=_always,
)
async def roll_dice(scope: Scope, n: int, die: str, body: Step, otherwise: Step | None) -> None:
    await _with_roll(scope, roll_for(scope, n, die), body, otherwise)


async def _with_roll(scope: Scope, faces: list[int], body: Step, otherwise: Step | None) -> None:
    """An "else" is for a total of nothing."""
    outer = scope.x, scope.bones
    scope.x, scope.bones = sum(faces), faces.count(0)
    await (body if scope.x or not otherwise else otherwise).do(scope)
    scope.x, scope.bones = outer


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


@_on_the_road("succeed", "you succeed", "成功する")
def succeed(scope: Scope) -> None:
    scope.table.state.failed = False


@_on_the_road("fail", "you fail", "失敗する", worth=-12.0)
def fail(scope: Scope) -> None:
    scope.table.state.failed = True


def _other_choices(scope: Scope) -> list[str]:
    """Once a day, and only before the choice that was made has led anywhere."""
    state = scope.table.state
    if state.stage != "prepare" or state.turned_back:
        return []
    return [c for c in scope.table.content.choices_of[state.encounter] if c != state.choice]


@V.verb(
    "take the other choice",
    "take the other choice instead",
    "代わりにもう一方の選択肢を行う",
    lambda scope: bool(_other_choices(scope)),
    tags=[Tag.TURNS_BACK],
    worth=-3.0,
    by_hand=False,
)
async def turn_back(scope: Scope) -> None:
    table, state = scope.table, scope.table.state
    if others := _other_choices(scope):
        state.choice = await table.pick(
            state.leader, "choice", CHOICE, others, card=state.encounter
        )
        state.turned_back, state.failed = True, False
        table.log("turns_back", "TMB-30", card=state.choice)


@V.verb(
    "add {n:count} to the lock",
    "add {n} to your total on this lock",
    "この錠前の合計に{n}を加える",
    worth=per(0.3),
    by_hand=False,
)
def help_with_lock(scope: Scope, n: int) -> None:
    if attempt := scope.table.state.attempt:
        attempt.help += n


# Rewards and losses.


@_on_the_road(
    "{n:signed count} progress",
    "{n:+} progress",
    "進捗{n:+}",
    facts={"progress": True},
    worth=per(5.0),
)
def progress(scope: Scope, n: int) -> None:
    state = scope.table.state
    state.progress = max(0, state.progress + n)
    scope.table.log("progress", "TMB-58", n=n, total=state.progress)


def _earners(scope: Scope) -> list[Gearloc]:
    """A gearloc's own card rewards that gearloc; an encounter rewards them all."""
    return [scope.gearloc] if scope.gearloc else scope.table.state.party


@_rewarding("{n:signed count} training", "{n:+} training", "訓練{n:+}", worth=per(5.0))
def train(scope: Scope, n: int) -> None:
    for gearloc in _earners(scope):
        gearloc.points = max(0, gearloc.points + n)
    scope.table.log("training", "TMB-58", n=n)


@_rewarding(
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


@V.verb(
    "{n:count} {kind:loot} each",
    "{n} {kind} each",
    "各自が{kind}{n}枚を得る",
    worth=per(1.8),
    by_hand=False,
)
async def loot_each(scope: Scope, n: int, kind: str) -> None:
    for gearloc in _earners(scope):
        for _ in range(n):
            if card := loot.draw(scope.table, _deck(scope, kind)):
                loot.give(scope.table, gearloc, card)
    await _shed(scope)


@_rewarding(
    "{n:count} {kind:loot} to share",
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


def _gearlocs(found: list[Unit]) -> list[Gearloc]:
    return [unit for unit in found if isinstance(unit, Gearloc)]


@_rewarding(
    "{who:units} draw(s) {n:count} {kind:loot}",
    "give {who} {n} {kind}",
    "{who}が{kind}{n}枚を得る",
    anyone,
    facts={"icon": "loot"},
    worth=per(1.8),
)
async def draw_loot(scope: Scope, who: Phrase, n: int, kind: str) -> None:
    for gearloc in _gearlocs(await reached(scope, who)):
        for _ in range(n):
            if card := loot.draw(scope.table, _deck(scope, kind)):
                loot.give(scope.table, gearloc, card)
    await _shed(scope)


@_rewarding(
    "{who:units} find(s) the {card:@loot}",
    "give {who} {card}, if it is in its deck or discarded",
    "山札か捨て札にあれば、{who}が「{card}」を得る",
    anyone,
    worth=2.5,
)
async def find_loot(scope: Scope, who: Phrase, card: str) -> None:
    for gearloc in _gearlocs(await reached(scope, who)):
        loot.find(scope.table, gearloc, card)
    await _shed(scope)


@_rewarding(
    "open a lock",
    "open the next lock of a trove loot that you carry",
    "自分の宝物戦利品の錠前を1つ開ける",
    lambda scope: any(item.locks for gearloc in _earners(scope) for item in gearloc.loot),
    tags=[Tag.OF_GEARLOC],
    worth=1.5,
)
async def open_lock(scope: Scope) -> None:
    table, gearloc = scope.table, scope.gearloc
    shut = [at for at, item in enumerate(gearloc.loot) if item.locks] if gearloc else []
    if gearloc and shut and not table.state.attempt:
        item = gearloc.loot[await table.pick(gearloc.seat, "unlock", TROVE, shut)]
        kind = lockpicking.KINDS[-len(item.locks)]
        table.log("lock_opened", "TMB-71", seat=gearloc.seat, kind=kind, n=item.locks.pop(0))
        if not item.locks:
            table.log("trove_opened", "TMB-71", seat=gearloc.seat, card=table.show(item.card).face)


@V.verb(
    "discard this",
    "discard this card",
    "このカードを捨てる",
    tags=[Tag.DISCARDS],
    worth=-0.5,
    by_hand=False,
)
def discard_this(scope: Scope) -> None:
    """Loot, or a persistent effect."""
    gearloc = scope.gearloc
    if gearloc and (item := loot.handles(gearloc).get(LOOT[scope.card])):
        loot.discard(scope.table, gearloc, item)
    else:
        end_persistent(scope, scope.card)


async def _shed(scope: Scope) -> None:
    for gearloc in scope.table.state.party:
        await loot.shed_excess(scope.table, gearloc)


def _carries(unit: object) -> bool:
    return isinstance(unit, Gearloc) and bool(unit.loot)


@_rewarding(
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


@_on_the_road("scout {n:count}", "scout {n} {n:time|times}", "偵察を{n}回行う", worth=per(0.2))
async def scout(scope: Scope, n: int) -> None:
    for _ in range(n):
        await stacks.scout(scope.table, scope.seat)


@_on_the_road("skip recovery", "skip today's Recovery", "今日の回復フェイズを飛ばす", worth=-2.5)
def skip_recovery(scope: Scope) -> None:
    scope.table.state.skip_recovery = True
    scope.log("costs_recovery", "TMB-65")


@V.verb(
    "reshuffle this",
    "shuffle this card back into the deck",
    "この遭遇を山札に戻して混ぜる",
    worth=-0.5,
    by_hand=False,
)
def reshuffle(scope: Scope) -> None:
    state = scope.table.state
    if state.encounter in state.met:
        _into_deck(scope, state.encounter)
        scope.log("reshuffled", "TMB-31", card=state.encounter)


def _is_no_challenge(tables: Tables, row: Row, verb: Phrase) -> str:
    return "deals_tyrant" if tables[Encounter][verb["card"]].kind == "challenge" else ""


@_on_the_road(
    "shuffle in {card:@encounters}",
    "shuffle {card} into the encounter deck",
    "「{card}」を遭遇デッキに加えて混ぜる",
    tags=[Tag.SHUFFLES_IN],
    check=_is_no_challenge,
)
def shuffle_in(scope: Scope, card: str) -> None:
    _into_deck(scope, card)
    scope.log("shuffled_in", "TMB-31", card=card)


@_on_the_road(
    "meet {card:@encounters} next",
    "put {card} on top of the encounter deck",
    "「{card}」を遭遇デッキのいちばん上に置く",
    tags=[Tag.SHUFFLES_IN],
    check=_is_no_challenge,
)
def meet_next(scope: Scope, card: str) -> None:
    _into_deck(scope, card, on_top=True)
    scope.log("comes_next", "TMB-31", card=card)


def _into_deck(scope: Scope, card: str, on_top: bool = False) -> None:
    """Below any special encounters. Its back is its own, since all know that it is in there."""
    state = scope.table.state
    if card in state.met:
        state.met.remove(card)
    if on_top:
        state.deck.append(Card(card, f"day 0 {card}"))
        return
    specials = [each for each in state.deck if each.back.startswith("day ")]
    state.deck = [each for each in state.deck if each not in specials]
    state.deck.append(Card(card, f"again {card}"))
    scope.table.shuffle(state.deck)
    state.deck += specials


@_on_the_road(
    "keep {card:@persistents}", "{card} persists", "永続効果「{card}」を得る", tags=[Tag.KEEPS]
)
def keep(scope: Scope, card: str) -> None:
    if card not in scope.table.state.persistents:
        scope.table.state.persistents.append(card)
        scope.log("persists", "TMB-131", card=card)


@_on_the_road(
    "tyrant {n:signed count} {stat:tyrant stat}",
    "the tyrant gets {n:+} {stat}",
    "タイラントの{stat}{n:+}",
    worth=per(-2.0),
)
def tyrant_stat(scope: Scope, n: int, stat: str) -> None:
    stats = scope.table.state.tyrant.stats
    stats[stat] = max(int(stat == "hp"), min(CAPS[stat], stats[stat] + n))
    scope.log("tyrant_stat", "TMB-44", stat=stat, n=stats[stat])


@_on_the_road(
    "tyrant {n:signed count} on {track:track}",
    "the tyrant's {track} peg moves {n:+}",
    "タイラントの{track}のペグを{n:+}動かす",
    worth=per(-1.0),
)
def tyrant_peg(scope: Scope, n: int, track: str) -> None:
    tyrant, tracks = scope.table.state.tyrant, scope.table.content.tracks
    tyrant.pegs[track] = max(0, min(len(tracks[track]) - 1, tyrant.pegs[track] + n))
    scope.log("tyrant_peg", "TMB-48", track=track, setting=tyrant.setting(tracks, track))


@_on_the_road(
    "end {card:@persistents}", "{card} no longer persists", "永続効果「{card}」を取り除く"
)
def end_persistent(scope: Scope, card: str) -> None:
    if card in scope.table.state.persistents:
        scope.table.state.persistents.remove(card)
        scope.table.state.traces.forget("", card)
        scope.log("persists_no_more", "TMB-131", card=card)


@_on_the_road(
    "tyrant gains the {type:@types} die",
    "the tyrant gains the {type} die, if it has room",
    "空きがあれば、タイラントが{type}のダイスを得る",
    worth=-3.0,
)
def tyrant_gains_die(scope: Scope, type: str) -> None:
    held = scope.table.state.tyrant.dice
    if type not in held and len(held) < MOST_DICE:
        held.append(type)
        scope.log("tyrant_gains", "TMB-52", card=type)


@_on_the_road(
    "tyrant loses a die",
    "the tyrant loses a tyrant die of your choice",
    "タイラントダイスを1個選んで取り除く",
    lambda scope: bool(scope.table.state.tyrant.dice),
    worth=3.0,
)
async def tyrant_loses_die(scope: Scope) -> None:
    if held := scope.table.state.tyrant.dice:
        held.remove(die := await scope.table.pick(scope.seat, "lose-die", TYRANT_DIE, held))
        scope.log("tyrant_loses", "TMB-52", card=die)


@_on_the_road(
    "tyrant loses a skill",
    "the tyrant loses a baddie of your choice from its skill area",
    "スキルエリアの悪党を1体選んで取り除く",
    lambda scope: bool(scope.table.state.tyrant.skill_area),
    worth=3.0,
)
async def tyrant_loses_skill(scope: Scope) -> None:
    table, area = scope.table, scope.table.state.tyrant.skill_area
    if area:
        area.remove(chip := await table.pick(scope.seat, "lose-skill", CHIP, dict.fromkeys(area)))
        table.state.defeated.append(chip)
        table.log("tyrant_loses", "TMB-55", card=chip)

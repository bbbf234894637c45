"""The icons of tiles and corridors: items, encounters, checks, shops and curses."""

from functools import partial

from bodoge.games.dead_cells.cards import Biome, CombatCard, Monster, Tile
from bodoge.games.dead_cells.options import DROP, SYMBOL
from bodoge.games.dead_cells.position.fighters import Act
from bodoge.games.dead_cells.rules import actions, card_checks, interbiome, items, spaces
from bodoge.games.dead_cells.rules.acting import change_first_player, count_deed
from bodoge.games.dead_cells.rules.decks import draw_equipment, draw_monster, refill
from bodoge.games.dead_cells.rules.upgrades import open_card
from bodoge.games.dead_cells.state import Fight, Hero
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.verbs.selectors import aim
from bodoge.games.dead_cells.verbs.words import CARDS, ENEMIES, GOODS, ITEMS, RUN, TOKENS
from bodoge.games.dead_cells.verbs.worth import items_worth
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import (
    BRANCH,
    PASS,
    YES,
    Block,
    Card,
    Either,
    Phrase,
    Row,
    Step,
    Tables,
    Text,
    steps_of,
)

BELLS = 3
LANTERNS = 3

_goods, _cards = VOCABULARY.verbs(*GOODS), VOCABULARY.verbs(*CARDS)
_enemies, _tokens = VOCABULARY.verbs(*ENEMIES), VOCABULARY.verbs(*TOKENS)
_run = VOCABULARY.verbs(*RUN)


async def _heroes(act: Act, targets: Phrase, prompt: str, **values: str) -> list[Hero]:
    return [body for body in await aim(act, targets, prompt, **values) if isinstance(body, Hero)]


# Items


@_goods("gain {n:count} {item:item}", "gain {n} {item}", "{item}を{n}つ得る", worth=items_worth)
async def gain(act: Act, n: int, item: str) -> None:
    await items.receive(act.table, ITEMS[item], n, act.card)


@_goods(
    "give {n:count} {item:gift} to {targets:targets}",
    "give {n} {item} to {targets}",
    "{targets}に{item}を{n}つ与える",
    worth=items_worth,
)
async def give(act: Act, n: int, item: str, targets: Phrase) -> None:
    """DC-24. DC-163: equipment meant for Serenade is discarded."""
    table = act.table
    for hero in await _heroes(act, targets, "gift", item=ITEMS[item]):
        for _ in range(n):
            if item != "equipment":
                await items.award_scroll(table, ITEMS[item], [hero])
            elif card := draw_equipment(table):
                await items.equip(table, card, [hero])


def _holds(act: Act, n: int, item: str) -> bool:
    return act.table.state.bag.tokens.get(ITEMS[item], 0) >= n


@_goods(
    "lose {n:count} {item:token}",
    "lose {n} {item}",
    "{item}を{n}つ失う",
    _holds,
    aside=Text("take {n} {item} from the bag", "バッグから{item}を{n}つ奪う"),
    tags={Tag.COSTS},
    worth=partial(items_worth, share=-1),
)
def lose(act: Act, n: int, item: str) -> None:
    bag = act.table.state.bag
    if n := min(n, bag.tokens.get(ITEMS[item], 0)):
        items.add(bag, ITEMS[item], -n)
        act.table.log("lost", "DC-19", item=ITEMS[item], n=n, by=act.card)


@_goods(
    "lose all {item:token}", "lose all {item}", "{item}をすべて失う", tags={Tag.COSTS}, worth=-1.5
)
def lose_all(act: Act, item: str) -> None:
    lose(act, act.table.state.bag.tokens.get(ITEMS[item], 0), item)


def _all_equipped(act: Act, targets: Phrase) -> bool:
    return all(isinstance(body, Hero) and body.equipment for body in targets(act)[0])


@_cards(
    "take equipment from {targets:targets}",
    "make {targets} discard 1 equipment",
    "{targets}の装備を1枚捨てる",
    _all_equipped,
    tags={Tag.COSTS},
    worth=-1.3,
)
async def drop_equipment(act: Act, targets: Phrase) -> None:
    for hero in await _heroes(act, targets, "victim"):
        if options := [DROP[hero.id, card] for card in dict.fromkeys(hero.equipment)]:
            option = await act.table.choose(hero.seat, "forfeit", options)
            await actions.discard_equipment(act.table, hero, option.args[1], "DC-19")


def _all_advanced(act: Act, targets: Phrase) -> bool:
    return all(isinstance(body, Hero) and any(body.levels) for body in targets(act)[0])


@_goods(
    "take a scroll from {targets:targets}",
    "move a scroll marker of {targets} back",
    "{targets}の巻物マーカーを1つ戻す",
    _all_advanced,
    tags={Tag.COSTS},
    worth=-1.3,
)
async def lose_step(act: Act, targets: Phrase) -> None:
    for hero in await _heroes(act, targets, "victim"):
        await items.retreat(act.table, hero)


@_run("change first player", "change the First Player", "ファーストプレイヤーを交代する")
def change_first(act: Act) -> None:
    change_first_player(act.table)


@_run(
    "make {targets:targets} first player",
    "make {targets} the First Player",
    "{targets}をファーストプレイヤーにする",
)
async def make_first(act: Act, targets: Phrase) -> None:
    for hero in await _heroes(act, targets, "choose"):
        act.table.state.first = hero.at
        act.table.log("first_player", "DC-25", who=hero.id)


# Encounters


def _fight(act: Act) -> Fight:
    state = act.table.state
    state.fight = state.fight or Fight()
    return state.fight


async def _meet(act: Act, n: int, elite: bool) -> None:
    """DC-21, DC-42"""
    _fight(act)
    for _ in range(n):
        if card := draw_monster(act.table, elite):
            await spaces.enter(act.table, card)


def _needs_monsters(tables: Tables, row: Row, verb: Phrase) -> str:
    if not isinstance(row, Tile):
        return ""
    home = tables[Biome][row.biome].shares or row.biome
    found = any(card.biome == home and not card.elite for card in tables[Monster].values())
    return "" if found else "no_monsters"


@_enemies(
    "meet {n:count} monster(s)",
    "fight {n} {n:monster|monsters}",
    "モンスター{n}体と戦う",
    aside=Text("call {n} {n:monster|monsters} from the deck", "山札からモンスターを{n}体呼ぶ"),
    tags={Tag.SETS_UP, Tag.DRAWS_FOES},
    facts={"icon": "plus", "short": Text("Call", "増援")},
    worth=lambda verb: -1.5 * verb["n"],
    check=_needs_monsters,
)
async def meet(act: Act, n: int) -> None:
    await _meet(act, n, False)


@_enemies(
    "meet {n:count} elite(s)",
    "fight {n} {n:elite|elites}",
    "エリート{n}体と戦う",
    tags={Tag.SETS_UP, Tag.DRAWS_FOES},
    worth=lambda verb: -3.0 * verb["n"],
)
async def meet_elite(act: Act, n: int) -> None:
    await _meet(act, n, True)


@_enemies(
    "meet monster {card:@monsters}",
    "fight {card}",
    "{card}と戦う",
    tags={Tag.SETS_UP},
    worth=-1.5,
    by_hand=False,
)
async def meet_named(act: Act, card: str) -> None:
    _fight(act)
    await spaces.enter(act.table, card, summoned=True)


@_goods(
    "place {n:count} {item:item}",
    "add {n} {item} to the loot",
    "{item}を{n}つ戦利品に置く",
    tags={Tag.SETS_UP},
    worth=partial(items_worth, share=0.6),
)
def place(act: Act, n: int, item: str) -> None:
    """DC-45"""
    items.stow(act.table, _fight(act).loot, ITEMS[item], n)


def _lies_there(act: Act, n: int, item: str) -> bool:
    fight = act.table.state.fight
    return fight is not None and fight.loot.tokens.get(ITEMS[item], 0) >= n


@_goods(
    "remove {n:count} {item:token} from the loot",
    "remove {n} {item} from the loot",
    "戦利品から{item}を{n}つ取り除く",
    _lies_there,
    tags={Tag.COSTS, Tag.FIGHTS},
    worth=partial(items_worth, share=-0.6),
)
def spoil(act: Act, n: int, item: str) -> None:
    fight = act.table.state.fight
    if fight and (n := min(n, fight.loot.tokens.get(ITEMS[item], 0))):
        items.add(fight.loot, ITEMS[item], -n)
        act.table.log("spoilt", "DC-45", item=ITEMS[item], n=n)


@_enemies("place a {terrain:terrain}", "place a {terrain}", "{terrain}を置く", tags={Tag.SETS_UP})
def place_terrain(act: Act, terrain: str) -> None:
    """DC-46"""
    _fight(act).terrain = terrain


@_enemies(
    "fight with {constraint:constraint}",
    "in this fight, {constraint}",
    "この戦闘に「{constraint}」の制約を課す",
    tags={Tag.SETS_UP},
)
def constrain(act: Act, constraint: str) -> None:
    """DC-168"""
    _fight(act).constraint = constraint


# Checks and shops


def _can_pass(act: Act, colour: str) -> bool:
    """DC-26: a check that cannot succeed may not be chosen."""
    return bool(card_checks.matching_cards(act.table, colour))


@VOCABULARY.block(
    "hand check {colour:colour}",
    "{colour} hand check",
    "{colour}のハンドチェック",
    _can_pass,
    secret=True,
)
async def hand_check(act: Act, colour: str, body: Step, otherwise: Step | None) -> None:
    step = body if await card_checks.make_hand_check(act.table, colour) else otherwise
    if step:
        await step.do(act)


async def _deck_check(act: Act, bonuses: dict[str, Step], otherwise: Step | None) -> None:
    """DC-36 to DC-38: one bonus among those that the top card matches."""
    table = act.table
    hero = card_checks.checker(table.state)
    symbols = card_checks.turn_top_card(table, hero, "DC-36")
    refill(table, hero)
    if matched := [colour for colour in bonuses if colour in symbols]:
        count_deed(table, "checks")
        await bonuses[await table.pick(hero.seat, "bonus", SYMBOL, matched, card=act.card)].do(act)
        return
    table.log("deck_check_failed", "DC-36")
    if otherwise:
        await otherwise.do(act)


def _may_turn_up(act: Act, colour: str) -> bool:
    """DC-26. Only its owner knows which cards are in the deck and not in the hand."""
    state, cards = act.table.state, act.table.content.cards
    hero = card_checks.checker(state)
    pile = hero.deck or hero.discards
    if state.fight or act.seat != hero.seat:
        pile = pile + hero.hand
    return any(colour in cards[card.face].symbols for card in pile)


@VOCABULARY.block(
    "deck check {colour:colour}",
    "{colour} deck check",
    "{colour}のデッキチェック",
    _may_turn_up,
    secret=True,
)
async def deck_check(act: Act, colour: str, body: Step, otherwise: Step | None) -> None:
    await _deck_check(act, {colour: body}, otherwise)


@VOCABULARY.block(
    "deck check", "deck check", "デッキチェック", tags={Tag.PICKS_BONUS}, branches=True, secret=True
)
async def open_deck_check(act: Act, body: Step, otherwise: Step | None) -> None:
    bonuses = {step.head["colour"]: step.body for step in steps_of(body) if isinstance(step, Block)}
    await _deck_check(act, bonuses, otherwise)


@VOCABULARY.block(
    "with {colour:colour}", "with {colour}", "{colour}の場合", _may_turn_up, tags={Tag.BONUS}
)
def with_symbol(act: Act, colour: str, body: Step, otherwise: Step | None) -> None:
    """One bonus of a ``deck check:``, which reads it."""


@VOCABULARY.block(
    "sell for {price:number} teeth up to {limit:number} time(s)",
    "for {price} gold teeth, up to {limit} {limit:time|times}",
    "金歯{price}個で{limit}回まで",
)
async def sell(act: Act, price: int, limit: int, body: Step, otherwise: Step | None) -> None:
    """DC-20: the goods are one step, or the branches of an ``either``."""
    table = act.table
    goods = {YES: body}
    sources: list[str] = []
    if isinstance(body, Either):
        goods, sources = {BRANCH[n]: b for n, b in enumerate(body.branches)}, list(body.sources)
    # What is on offer may depend on a hand, and then being asked must not.
    secret = any(phrase.term.secret for phrase in body.phrases())
    put = table.ask if secret and table.players > 1 else table.choose
    for left in range(limit, 0, -1):
        rich = interbiome.teeth(table.state) >= price
        options = [option for option, good in goods.items() if rich and good.can(act)]
        option = await put(
            act.seat, "shop", [*options, PASS], card=act.card, branches=sources, price=price, n=left
        )
        if option is PASS:
            return
        interbiome.pay(table, price, "DC-20")
        await goods[option].do(act)


# Curses and the tokens of late biomes


def _curse(act: Act, curse: str) -> None:
    if curse not in act.table.state.curses:
        act.table.state.curses.append(curse)
        act.table.log("cursed", "DC-19", curse=curse)


@_run(
    "forbid talk", "no talk before fights in this biome", "このバイオームでは戦闘前の相談を禁じる"
)
def forbid_talk(act: Act) -> None:
    _curse(act, "silence")


@_run(
    "seal runes", "runes open no corridor in this biome", "このバイオームではルーンの通路を閉ざす"
)
def seal_runes(act: Act) -> None:
    _curse(act, "sealed")


@_run(
    "light {n:count} lantern(s)",
    "light {n} {n:lantern|lanterns}",
    "ランタンを{n}つ灯す",
    facts={"icon": "torch", "short": Text("Lantern", "灯り")},
    worth=0.8,
)
def light(act: Act, n: int) -> None:
    """DC-166"""
    state = act.table.state
    state.lanterns = min(LANTERNS, (state.lanterns or 0) + n)
    act.table.log("lanterns", "DC-166", n=state.lanterns)


@_run(
    "put out all lanterns",
    "put out all lanterns",
    "ランタンをすべて消す",
    facts={"icon": "moon", "short": Text("Lights out", "消灯")},
)
def put_out(act: Act) -> None:
    if act.table.state.lanterns:
        act.table.state.lanterns = 0
        act.table.log("lanterns", "DC-166", n=0)


@_tokens(
    "infest {targets:targets}",
    "give {targets} a worm",
    "{targets}にワームを1つ与える",
    tags={Tag.HARMS},
    facts={"icon": "weird", "short": Text("Worm", "ワーム")},
    worth=-0.3,
)
async def infest(act: Act, targets: Phrase) -> None:
    """DC-165"""
    for hero in await _heroes(act, targets, "infest"):
        hero.worms = (hero.worms + 1) % 3
        act.table.log("infested", "DC-165", who=hero.id)
        if not hero.worms:
            await actions.suffer(act.table, hero, 1, "worms", "DC-165")


def _needs_malaise(tables: Tables, row: Row, verb: Phrase) -> str:
    return "no_malaise" if all(card.owner for card in tables[CombatCard].values()) else ""


@_tokens(
    "sicken {targets:targets}",
    "give {targets} malaise",
    "{targets}に病疫を与える",
    tags={Tag.HARMS},
    facts={"icon": "skull", "short": Text("Malaise", "病疫")},
    worth=-1.0,
    check=_needs_malaise,
)
async def sicken(act: Act, targets: Phrase) -> None:
    """DC-164"""
    for hero in await _heroes(act, targets, "sicken"):
        if not hero.malaise:
            hero.malaise = True
            hero.discards.append(Card(act.table.content.malaise, str(hero.at)))
            act.table.log("sickened", "DC-164", who=hero.id)


def _bells_count(act: Act) -> bool:
    campaign, feats = act.table.state.campaign, act.table.content.feats
    goals = (feats[feat].effect.abilities[0].trigger for feat in campaign.feats)
    return not campaign.bells_rung or any(goal and goal["deed"] == "bells" for goal in goals)


@_run("ring a bell", "ring a bell", "鐘を鳴らす", _bells_count, tags={Tag.RINGS}, worth=1.5)
def ring(act: Act) -> None:
    """DC-167: all three in one run give a secret card, once."""
    state = act.table.state
    state.bells += 1
    act.table.log("bell", "DC-167", n=state.bells)
    count_deed(act.table, "bells")
    if state.bells == BELLS and not state.campaign.bells_rung:
        state.campaign.bells_rung = True
        open_card(act.table, "secret")

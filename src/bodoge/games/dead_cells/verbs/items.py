"""Gaining, losing and buying items."""

from functools import partial

from bodoge.games.dead_cells.options import DROP
from bodoge.games.dead_cells.position.fighters import Act
from bodoge.games.dead_cells.rules import actions, interbiome, items
from bodoge.games.dead_cells.rules.decks import draw_equipment
from bodoge.games.dead_cells.state import Hero
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.verbs.selectors import aim_at_heroes
from bodoge.games.dead_cells.verbs.words import CARDS, GOODS, ITEMS
from bodoge.games.dead_cells.verbs.worth import items_worth
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import BRANCH, PASS, YES, Either, Phrase, Step, Text

_goods = VOCABULARY.verbs(*GOODS)
_cards = VOCABULARY.verbs(*CARDS)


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
    for hero in await aim_at_heroes(act, targets, "gift", item=ITEMS[item]):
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
    for hero in await aim_at_heroes(act, targets, "victim"):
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
    for hero in await aim_at_heroes(act, targets, "victim"):
        await items.retreat(act.table, hero)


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

"""The settlement, which opens every quest of a campaign but the first."""

from bodoge.games.warhammer_quest.cards import KINDS
from bodoge.games.warhammer_quest.content import ANY_GEAR, Content
from bodoge.games.warhammer_quest.options import CARD, HERO, MARKET, SMITH, TRAIN
from bodoge.games.warhammer_quest.rules.campaign import owned_gear
from bodoge.games.warhammer_quest.rules.gear import MOST_GEAR, fits, offer_gear, without
from bodoge.games.warhammer_quest.state import Dungeon, Hero
from bodoge.kit import PASS, Option


async def visit(table: Dungeon) -> None:
    """WQ-100: the next hero takes two different options."""
    state = table.state
    hero = state.heroes[state.turns[0]]
    state.active = hero.number
    done = ""
    for left in (2, 1):
        options = [*_improvements(table.content, hero), *([MARKET] if _for_sale(table) else [])]
        options = [option for option in options if option.kind != done]
        if options:
            answer = await table.ask(hero.seat, "settle", options, hero=hero.id, n=left)
            done = answer.kind
            if answer is MARKET:
                await _market(table, hero)
            else:
                _improve(table, hero, answer, "WQ-100")
    state.active = None
    del state.turns[0]
    if not state.turns:
        state.phase, state.turns = "trade", [hero.number for hero in state.heroes]


async def train_or_smith(table: Dungeon, hero: Hero) -> None:
    """WQ-102"""
    if options := _improvements(table.content, hero):
        answer = await table.choose(hero.seat, "improve", options, hero=hero.id)
        _improve(table, hero, answer, "WQ-102")


def _improvements(content: Content, hero: Hero) -> list[Option]:
    advanced = [content.action_of[hero.id, kind, "advanced"] for kind in KINDS]
    options = [TRAIN[card] for card in advanced if card not in hero.actions]
    return [*options, SMITH] if hero.gear_limit < MOST_GEAR else options


def _improve(table: Dungeon, hero: Hero, answer: Option, rule: str) -> None:
    if answer is SMITH:
        hero.gear_limit += 1
        table.log("smith", rule, hero=hero.id, n=hero.gear_limit)
    else:
        hero.actions[KINDS.index(table.content.actions[answer.arg].kind)] = answer.arg
        table.log("trained", rule, hero=hero.id, card=answer.arg, seat=hero.seat)


def _for_sale(table: Dungeon) -> list[str]:
    owned = owned_gear(table.state)
    return [card for card in table.content.stocks[ANY_GEAR] if card not in owned]


async def _market(table: Dungeon, hero: Hero) -> None:
    stock = _for_sale(table)
    wares = [stock.pop(table.chance.below(len(stock))) for _ in range(min(2, len(stock)))]
    table.log("market", "WQ-100", hero=hero.id, wares=wares)
    options = [*(CARD[card] for card in wares), PASS]
    answer = await table.ask(hero.seat, "market", options, hero=hero.id)
    if answer is not PASS:
        await offer_gear(table, hero, answer.arg)


async def trade(table: Dungeon) -> None:
    """WQ-99, WQ-100: each hero in turn gives or swaps ordinary gear, as often as they like."""
    state = table.state
    hero = state.heroes[state.turns[0]]
    state.active = hero.number
    offers = [CARD[card] for card in hero.gear if _takers(table, hero, card)]
    offer = await table.choose(hero.seat, "trade", [*offers, PASS], hero=hero.id)
    if offer is PASS:
        del state.turns[0]
    else:
        card = offer.arg
        takers = _takers(table, hero, card)
        answer = await table.ask(hero.seat, "taker", list(takers), hero=hero.id, card=card)
        _hand_over(table, hero, takers[answer], card)
        if answer.kind == "card":
            _hand_over(table, takers[answer], hero, answer.arg)
    state.active = None
    if not state.turns:
        state.phase = "setup"


def _takers(table: Dungeon, giver: Hero, card: str) -> dict[Option, Hero]:
    """The heroes with room for the card, and the gear that it could be swapped for."""
    content = table.content
    takers: dict[Option, Hero] = {}
    for other in table.state.heroes:
        if other is giver or content.gear[card].hero:
            continue
        if fits(content, [*other.gear, card], other.gear_limit):
            takers[HERO[other.id]] = other
        for theirs in other.gear:
            if (
                not content.gear[theirs].hero
                and fits(content, [*without(other.gear, theirs), card], other.gear_limit)
                and fits(content, [*without(giver.gear, card), theirs], giver.gear_limit)
            ):
                takers[CARD[theirs]] = other
    return takers


def _hand_over(table: Dungeon, giver: Hero, taker: Hero, card: str) -> None:
    giver.gear.remove(card)
    taker.gear.append(card)
    table.log("traded", "WQ-99", hero=giver.id, other=taker.id, card=card)

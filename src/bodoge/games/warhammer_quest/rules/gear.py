"""Dungeon cards, items and gear."""

from bodoge.games.warhammer_quest.content import Content
from bodoge.games.warhammer_quest.listeners import Scope, around_hero, bars, bearer_of, scope_of
from bodoge.games.warhammer_quest.options import DISCARD, EQUIP, REPLACE
from bodoge.games.warhammer_quest.rules.decks import draw
from bodoge.games.warhammer_quest.rules.triggers import owner_of, resolve
from bodoge.games.warhammer_quest.state import Dungeon, Hero
from bodoge.games.warhammer_quest.values import health_of
from bodoge.kit import If, Message, Option, Pay, Power, Sequence, Step, message

MOST_WORN = {"weapon": 2, "armour": 1}  # WQ-87
MOST_GEAR = 4  # WQ-88


async def draw_dungeon_card(table: Dungeon, hero: Hero) -> None:
    """WQ-84: an event resolves and is discarded; an item is kept. WQ-85: treasure gives gear."""
    if not hero.defeated and (face := draw(table, table.state.dungeon_deck, "dungeon")):
        await meet(table, hero, face)


async def meet(table: Dungeon, hero: Hero, face: str) -> None:
    """Resolves a dungeon card that has left the deck."""
    card = table.content.dungeon[face]
    table.log("drew", "WQ-84", hero=hero.id, card=face, seat=hero.seat)
    if card.kind == "item":
        hero.items.append(face)
    await card.effect.resolve(scope_of(table, face, hero))
    if card.treasure:
        await claim_gear(table, hero)
    if card.kind == "event":
        table.state.dungeon_deck.discards.append(face)
    if sources := around_hero(table, "draw", hero):
        await resolve(table, sources, None, hero)


def usable(table: Dungeon, hero: Hero) -> list[str]:
    """The hero's own card, items and gear with a "use" ability that is ready."""
    powers = table.content.powers["use"]
    cards = []
    for card in (hero.id, *hero.gear, *hero.items):
        if card in powers and card not in hero.depleted and card not in cards:
            if card != hero.id and bars(
                table, hero, "use gear" if card in hero.gear else "use items"
            ):
                continue
            scope = scope_of(table, card, hero)
            for power in powers[card]:
                if _is_ready(power, scope):
                    cards.append(card)
                    break
    return cards


def _is_ready(power: Power, scope: Scope) -> bool:
    if not power.span:
        return _opens(power.ability.body, scope)
    owner = owner_of(scope.table, scope.card, scope.hero)
    return not power.is_spent(scope.table.state.spent, owner) and power.ability.body.ready(scope)


def _opens(step: Step | None, scope: Scope) -> bool:
    """As `Step.ready`, but WQ-5: a card may be used up on a verb that does only part of it."""
    if isinstance(step, Sequence):
        return _opens(step.steps[0], scope)
    if isinstance(step, If):
        return _opens(step.body if step.head(scope) else step.otherwise, scope)
    if isinstance(step, Pay):
        return all(cost.can(scope) for cost in step.costs)
    return step is not None


async def use(table: Dungeon, hero: Hero, card: str) -> None:
    """A limit takes the place of being discarded or depleted."""
    powers = table.content.powers["use"][card]
    if not all(power.span for power in powers):
        _spend(table, hero, card)
    await resolve(table, [(powers, hero, None, None)])
    _clear_counters(table, hero, card)


def use_up(table: Dungeon, hero: Hero, card: str) -> None:
    _spend(table, hero, card)
    _clear_counters(table, hero, card)


def throw_away(table: Dungeon, hero: Hero, item: str) -> None:
    hero.items.remove(item)
    table.state.dungeon_deck.discards.append(item)
    table.log("card_discarded", "WQ-84", card=item)
    _clear_counters(table, hero, item)


def _clear_counters(table: Dungeon, hero: Hero, card: str) -> None:
    """Once the hero has no copy of the card left."""
    if table.state.traces.tallies and card not in (hero.id, *hero.gear, *hero.items):
        table.state.traces.forget(bearer_of(hero).key, card)


def _spend(table: Dungeon, hero: Hero, card: str) -> None:
    """WQ-84: a used item is discarded. WQ-89: used gear is depleted."""
    if card in hero.items:
        hero.items.remove(card)
        table.state.dungeon_deck.discards.append(card)
        table.log("used", "WQ-84", hero=hero.id, card=card, seat=hero.seat)
    elif card in hero.gear and card not in hero.depleted:
        hero.depleted.append(card)
        table.log("depleted", "WQ-89", hero=hero.id, card=card, seat=hero.seat)


async def claim_gear(table: Dungeon, hero: Hero) -> None:
    """WQ-86. WQ-90, WQ-91: a fortune brings legendary gear, or else another draw."""
    content = table.content
    while not hero.defeated and (card := draw(table, table.state.gear_deck, "gear")):
        if content.is_fortune(card):
            table.log("fortune", "WQ-90", hero=hero.id, card=card)
            unowned = [gear for gear in content.legendary[hero.id] if gear not in hero.gear]
            if not unowned:
                continue
            card = table.chance.pick(unowned)
        table.log("claimed", "WQ-86", hero=hero.id, card=card)
        await offer_gear(table, hero, card)
        return


def fits(content: Content, worn: list[str], limit: int) -> bool:
    """WQ-87, WQ-88: whether one hero may wear all of this."""
    slots: list[str] = [content.gear[card].slot for card in worn]
    return len(worn) <= limit and all(slots.count(slot) <= n for slot, n in MOST_WORN.items())


def without(worn: list[str], card: str) -> list[str]:
    return [other for other in worn if other != card]


async def offer_gear(table: Dungeon, hero: Hero, card: str) -> None:
    """WQ-86: equip it, making room if need be, or discard it."""
    refused: dict[Option, Message] = {}
    options = [EQUIP]
    if not fits(table.content, [*hero.gear, card], hero.gear_limit):
        options, refused[EQUIP] = [], message("no_room", "WQ-88")
        for worn in hero.gear:
            if why := _why_it_stays(table, hero, worn, card):
                refused[REPLACE[worn]] = why
            else:
                options.append(REPLACE[worn])
    answer = await table.choose(
        hero.seat, "equip", [*options, DISCARD], lambda: refused, hero=hero.id, card=card
    )
    if answer is DISCARD:
        _discard(table, card)
        return
    if answer is not EQUIP:
        take_off(table, hero, answer.arg)
    hero.gear.append(card)
    table.log("equipped", "WQ-86", hero=hero.id, card=card, seat=hero.seat)
    if table.state.location:
        await put_on(table, hero, card)


async def put_on(table: Dungeon, hero: Hero, card: str) -> None:
    """Gear comes into play as it is equipped in a quest, and as each later quest begins."""
    if powers := table.content.powers["equip"].get(card):
        await resolve(table, [(powers, hero, None, None)])


def take_off(table: Dungeon, hero: Hero, card: str) -> None:
    hero.gear.remove(card)
    _clear_counters(table, hero, card)
    _discard(table, card)


def can_take_off(table: Dungeon, hero: Hero, card: str) -> bool:
    """WQ-89"""
    is_vital = hero.wounds >= health_of(table, hero) - table.content.gear[card].health
    return card not in hero.depleted and not is_vital


def _why_it_stays(table: Dungeon, hero: Hero, worn: str, new: str) -> Message | None:
    if worn in hero.depleted:
        return message("depleted_stays", "WQ-89")
    if not can_take_off(table, hero, worn):
        return message("vital", "WQ-89")
    if not fits(table.content, [*without(hero.gear, worn), new], hero.gear_limit):
        return message("slot_full", "WQ-87")
    return None


def _discard(table: Dungeon, card: str) -> None:
    """WQ-91: legendary gear goes back to its hero's set."""
    table.log("gear_discarded", "WQ-86", card=card)
    if not table.content.gear[card].hero:
        table.state.gear_deck.discards.append(card)

"""Loot: drawing, carrying, using and discarding it."""

from bodoge.games.too_many_bones.content import LOOT_BACK
from bodoge.games.too_many_bones.kits import Kit
from bodoge.games.too_many_bones.options import LOOT, TROVE, USE
from bodoge.games.too_many_bones.rules.damage import unslot
from bodoge.games.too_many_bones.rules.triggers import fire, ready, resolve
from bodoge.games.too_many_bones.scope import Scope, bearer_of, scope_of
from bodoge.games.too_many_bones.state import Deck, Game, Gearloc, Item
from bodoge.games.too_many_bones.units import kit_of, stat
from bodoge.kit import EVERYONE, Card, Option, Power, take

CAPACITY = 4  # TMB-69
HEAVY = 3

OUTSIDE_BATTLE = ("use", "use outside battle")
IN_RECOVERY = (*OUTSIDE_BATTLE, "use in recovery")


def draw(table: Game, deck: Deck) -> Card | None:
    """TMB-77: an empty deck is refilled from its discards. Trove loot stays face down."""
    if not deck.cards and deck.discards:
        deck.cards, deck.discards = deck.discards, []
        table.shuffle(deck.cards)
    if not deck.cards:
        return None
    table.inform(EVERYONE)
    return table.draw(deck.cards) if deck is table.state.loot else deck.cards.pop()


def give(table: Game, gearloc: Gearloc, card: Card) -> None:
    if card.back == LOOT_BACK:
        gearloc.loot.append(Item(card))
        table.log("loot", "TMB-58", seat=gearloc.seat, card=card.face)
    else:
        gearloc.loot.append(Item(card, locks=locks_of(card)))
        table.log("trove", "TMB-58", seat=gearloc.seat)


def find(table: Game, gearloc: Gearloc, face: str) -> None:
    """A named card, from the discards or else the deck, which is shuffled. It comes unlocked."""
    deck = table.state.trove if table.content.loot[face].locks else table.state.loot
    table.inform(EVERYONE)
    pile = next((p for p in (deck.discards, deck.cards) if any(c.face == face for c in p)), None)
    if pile is not None:
        gearloc.loot.append(Item(table.show(take(pile, face))))
        table.log("loot", "TMB-58", seat=gearloc.seat, card=face)
    table.shuffle(deck.cards)


def locks_of(card: Card) -> list[int]:
    return [int(lock) for lock in card.back.split("-")]


def weight(table: Game, item: Item) -> int:
    return HEAVY if not item.locks and table.content.loot[item.card.face].heavy else 1


def load(table: Game, gearloc: Gearloc) -> int:
    return sum([weight(table, item) for item in gearloc.loot])


def handles(gearloc: Gearloc) -> dict[Option, Item]:
    """An option for each item. Of two copies, it means the one that is more used up."""
    found: dict[Option, Item] = {}
    for place, item in enumerate(gearloc.loot):
        option = TROVE[place] if item.locks else LOOT[item.card.face]
        if option not in found or item.used > found[option].used:
            found[option] = item
    return found


async def pick_item(table: Game, gearloc: Gearloc, prompt: str) -> Item:
    items = handles(gearloc)
    return items[await table.choose(gearloc.seat, prompt, list(items))]


def let_go(table: Game, gearloc: Gearloc, item: Item) -> None:
    gearloc.loot.remove(item)
    gearloc.hp = min(gearloc.hp, stat(table, gearloc, "hp"))


def discard(table: Game, gearloc: Gearloc, item: Item, is_in_use: bool = False) -> None:
    """A card that `is_in_use` keeps its counters until its effect has counted them."""
    let_go(table, gearloc, item)
    if not is_in_use:
        _clear_counters(table, gearloc, item)
    deck = table.state.loot if item.card.back == LOOT_BACK else table.state.trove
    deck.discards.append(item.card)
    if item.locks:
        table.log("discards_trove", "TMB-69", seat=gearloc.seat)
    else:
        table.log("discards", "TMB-69", seat=gearloc.seat, loot=item.card.face)


def _clear_counters(table: Game, gearloc: Gearloc, item: Item) -> None:
    traces = table.state.traces
    if traces.tallies and not item.locks and LOOT[item.card.face] not in handles(gearloc):
        traces.forget(gearloc.key, item.card.face)


def hand_over(table: Game, giver: Gearloc, taker: Gearloc, item: Item) -> None:
    """With the counters that are on it."""
    traces, card, mine = table.state.traces, item.card.face, bearer_of(taker)
    let_go(table, giver, item)
    taker.loot.append(item)
    if not item.locks and LOOT[card] not in handles(giver):
        for each in [t for t in traces.tallies if (t.bearer.key, t.card) == (giver.key, card)]:
            traces.set_counters(
                mine, card, each.name, each.n + traces.counters(mine, card, each.name)
            )
        traces.forget(giver.key, card)
    table.log("trades", "TMB-65", seat=giver.seat, taker=taker.seat)


async def shed_excess(table: Game, gearloc: Gearloc) -> None:
    """TMB-69. Outside battle, loot may be used up instead (TMB-70)."""
    while load(table, gearloc) > CAPACITY:
        items = handles(gearloc)
        powers = {} if table.state.battle else usable_outside_battle(table, gearloc)
        chosen = await table.choose(gearloc.seat, "excess", [*items, *powers])
        if chosen in powers:
            await use(table, gearloc, powers[chosen])
        else:
            discard(table, gearloc, items[chosen])


def usable(scope: Scope, gearloc: Gearloc, kit: Kit, whens: tuple[str, ...]) -> dict[Option, Power]:
    """The loot, slotted dice and innate that could do something now. TMB-70: none while KO'd."""
    found: dict[Option, Power] = {}
    for when in whens if gearloc.hp else ():
        for power in kit.powers.get(when, ()):
            option = USE[power.card]
            if "cannot use loot" in kit.traits and power.card in scope.table.content.loot:
                continue
            if option not in found and power.card not in gearloc.done and ready(scope, power):
                found[option] = power
    return found


def usable_outside_battle(table: Game, gearloc: Gearloc) -> dict[Option, Power]:
    kit = kit_of(table, gearloc)
    if not kit.usable:
        return {}
    whens = IN_RECOVERY if table.state.stage == "recovery" else OUTSIDE_BATTLE
    return usable(scope_of(table, gearloc.id, gearloc), gearloc, kit, whens)


async def use(table: Game, gearloc: Gearloc, power: Power) -> None:
    """TMB-70: loot goes with its last use, and a die at once; the rest works once a turn or day."""
    table.log("uses", "TMB-70", seat=gearloc.seat, card=power.card)
    item = handles(gearloc).get(LOOT[power.card]) if power.card in table.content.loot else None
    die = next((die for die in gearloc.active + gearloc.locked if die.id == power.card), None)
    if die is not None:
        unslot(gearloc, die)
        if table.state.battle is None and die.id in gearloc.spent:
            gearloc.spent.remove(die.id)
    elif item is None or not table.content.loot[power.card].uses:
        gearloc.done.append(power.card)
    else:
        item.used += 1
        if item.used == table.content.loot[power.card].uses:
            discard(table, gearloc, item, is_in_use=True)
    await resolve(scope_of(table, power.card, gearloc), power)
    if item is not None:
        _clear_counters(table, gearloc, item)
        await fire(table, gearloc, "loot used")

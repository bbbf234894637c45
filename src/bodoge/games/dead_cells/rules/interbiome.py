"""Between biomes: blueprints and the market (DC-113 to DC-122)."""

from bodoge.games.dead_cells.options import BUY, DROP, HERO
from bodoge.games.dead_cells.position.fighters import Run, anyone_dead, hero_named, leader
from bodoge.games.dead_cells.position.stats import terms
from bodoge.games.dead_cells.rules import decks
from bodoge.games.dead_cells.rules.acting import count_deed, end_span, fire_for_all
from bodoge.games.dead_cells.rules.actions import discard_equipment, mend
from bodoge.games.dead_cells.rules.bosses import meet_boss, until_a_form_falls
from bodoge.games.dead_cells.rules.by_hand import change
from bodoge.games.dead_cells.rules.exploring import enter_biome, lay_out
from bodoge.games.dead_cells.rules.items import add, equip
from bodoge.games.dead_cells.state import State
from bodoge.kit import BY_HAND, PASS, Message, Option, message


def teeth(state: State) -> int:
    return state.bag.tokens.get("tooth", 0)


def pay(table: Run, price: int, rule: str) -> None:
    add(table.state.bag, "tooth", -price)
    table.log("paid", rule, n=price)
    count_deed(table, "purchases")


async def visit_market(table: Run) -> None:
    """DC-114, DC-116: one stall at a time, after the blueprints have been handed in."""
    state = table.state
    if state.stall == "healer":
        table.log("interbiome", "DC-113")
        for card in state.collector:
            decks.unlock(table, card)
        state.collector = []
        if state.intricate:
            await fire_for_all(table, "market")
        await _visit_healer(table)
        state.stall = "merchant"
    elif state.stall == "merchant":
        await _visit_merchant(table)
        state.stall = "collector"
    else:
        await _visit_collector(table)
        state.stall = "healer"
        await _move_on(table)
    if state.phase == "market" and anyone_dead(state):
        state.phase = "ending"


async def _visit_healer(table: Run) -> None:
    """DC-117"""
    state = table.state
    price, left = terms(table, "healer")
    while left:
        hurt = [hero for hero in state.heroes if hero.damage and not hero.dead]
        options = [HERO[hero.id] for hero in hurt if teeth(state) >= price]
        options += [PASS, *[BY_HAND] * state.by_hand]
        option = await table.choose(leader(state), "healer", options, price=price, n=left)
        if option is PASS:
            return
        if option is BY_HAND:
            await change(table, leader(state))
            continue
        left -= 1
        pay(table, price, "DC-117")
        mend(table, hero_named(state, option.arg), 1, "DC-117")


async def _browse(table: Run, price: int, others: list[Option]) -> Option:
    state = table.state
    wares = [BUY[card] for card in dict.fromkeys(state.on_sale)]

    def too_dear() -> dict[Option, Message]:
        return dict.fromkeys(wares, message("too_dear", "DC-116", price=price, n=teeth(state)))

    options = [*wares, *others, PASS] if wares and teeth(state) >= price else [PASS]
    return await table.choose(leader(state), state.stall, options, too_dear, price=price)


async def _visit_merchant(table: Run) -> None:
    """DC-118, DC-120. DC-95: this is also the time to discard equipment by choice."""
    state = table.state
    price, stock = terms(table, "merchant")
    state.on_sale = [card for _ in range(stock) if (card := decks.draw_equipment(table))]
    if state.on_sale:
        table.log("on_sale", "DC-118", stall="merchant", cards=list(state.on_sale))
    while True:
        worn = [DROP[h.id, card] for h in state.heroes for card in dict.fromkeys(h.equipment)]
        option = await _browse(table, price, worn)
        if option is PASS:
            break
        if option.kind == "drop":
            await discard_equipment(table, hero_named(state, option.arg), option.args[1], "DC-95")
        else:
            pay(table, price, "DC-118")
            await equip(table, option.arg, state.heroes, state.on_sale)
    state.equipment_discards += state.on_sale
    state.on_sale = []


async def _visit_collector(table: Run) -> None:
    """DC-119, DC-120: the last blueprint bought ends up on top of the equipment deck."""
    state = table.state
    price, stock = terms(table, "collector")
    state.on_sale = [card for _ in range(stock) if (card := decks.draw_blueprint(table))]
    if state.on_sale:
        table.log("on_sale", "DC-119", stall="collector", cards=list(state.on_sale))
    while (option := await _browse(table, price, [])) is not PASS:
        pay(table, price, "DC-119")
        state.on_sale.remove(option.arg)
        decks.unlock(table, option.arg)
    decks.return_blueprints(state.campaign, state.on_sale)


async def _move_on(table: Run) -> None:
    """DC-121. The biome's curses, lanterns and worms end; DC-160: Serenade reshuffles."""
    state, content = table.state, table.content
    state.monsters, state.elites, state.monster_discards = [], [], []
    state.curses, state.lanterns = [], None
    end_span(state, "biome")
    count_deed(table, "biomes")
    for hero in state.heroes:
        hero.worms = 0
        if hero.is_serenade:
            hero.deck, hero.discards = hero.deck + hero.discards, []
            table.shuffle(hero.deck)
    leads = content.spaces[state.path[-1]].leads
    if leads in content.bosses:
        await until_a_form_falls(table, meet_boss(table, leads))
    else:
        lay_out(table, leads)
        await enter_biome(table)

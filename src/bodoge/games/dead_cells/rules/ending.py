"""The end of a run, and spending its cells (DC-136 to DC-142)."""

from contextlib import suppress
from typing import NoReturn

from bodoge.games.dead_cells.options import OPEN
from bodoge.games.dead_cells.position import decklists
from bodoge.games.dead_cells.position.fighters import Run, leader
from bodoge.games.dead_cells.rules import decks
from bodoge.games.dead_cells.rules.acting import count_deed, fire_for_all
from bodoge.games.dead_cells.rules.actions import FormFalls, check_health
from bodoge.games.dead_cells.rules.by_hand import change
from bodoge.games.dead_cells.rules.exploring import go_on
from bodoge.games.dead_cells.rules.items import add
from bodoge.games.dead_cells.rules.upgrades import collect_rewards, open_card, purge
from bodoge.games.dead_cells.state import Hero, Stash, State
from bodoge.kit import BY_HAND, PASS, Message, Option, Scene, Traces, message


def cells(state: State) -> int:
    return state.bag.tokens.get("cell", 0)


async def watch_health(table: Run, scene: Scene) -> None:
    """DC-14, DC-108: plays a scene, in which a condition on someone's health may lapse."""
    await scene
    for hero in table.state.heroes:
        check_health(table, hero)
    if table.state.phase == "move":
        go_on(table.state)


def pack_up(table: Run) -> None:
    """DC-137 to DC-139: only the cells stay; everything else goes back where it began."""
    state, content = table.state, table.content
    loose = state.collector + state.bag.blueprints
    if state.fight:
        loose += state.fight.loot.blueprints
    if state.stall == "collector":
        loose += state.on_sale
    decks.return_blueprints(state.campaign, loose)
    kept = cells(state)
    state.bag = Stash({"cell": kept} if kept else {})
    state.fight = state.lanterns = None
    state.traces = Traces()
    state.collector, state.on_sale, state.curses = [], [], []
    state.equipment = decklists.equipment_deck(content, state.campaign)
    state.equipment_top, state.equipment_discards = [], []
    state.heroes = [
        Hero(next(iter(content.sides)) if hero.is_serenade else hero.id, hero.at, seat=hero.seat)
        for hero in state.heroes
    ]
    state.phase = "spend"


async def end_run(table: Run) -> None:
    state = table.state
    count_deed(table, "runs")
    if state.intricate:
        with suppress(FormFalls):  # It is too late to beat a boss.
            await fire_for_all(table, "run_end")
    table.log("run_won" if state.won else "run_lost", "DC-137", n=cells(state))
    pack_up(table)


def _refusals(table: Run) -> dict[Option, Message]:
    state = table.state
    refused = {}
    for deck, price in table.content.prices.items():
        if cells(state) < price:
            refused[OPEN[deck]] = message("few_cells", "DC-140", price=price, n=cells(state))
        elif not decklists.unopened(table.content, state.campaign, deck):
            refused[OPEN[deck]] = message("empty_deck", "DC-142")
    return refused


async def spend(table: Run) -> None:
    """DC-140, DC-141: one purchase. Cells that are not spent are lost."""
    state = table.state
    if state.campaign.feats or state.campaign.unread:
        await collect_rewards(table)
    if state.campaign.purges:
        await purge(table)
        return
    refused = _refusals(table)
    prices = table.content.prices
    options = [OPEN[deck] for deck in prices if OPEN[deck] not in refused]
    options += [PASS, *[BY_HAND] * state.by_hand]
    option = await table.choose(leader(state), "spend", options, lambda: refused, n=cells(state))
    if option is BY_HAND:
        await change(table, leader(state))
        return
    if option is PASS:
        state.bag = Stash()
        table.end(range(table.players) if state.won else (), "victory" if state.won else "death")
    add(state.bag, "cell", -prices[option.arg])
    open_card(table, option.arg)


def give_up(table: Run) -> NoReturn:
    """Ends the run as a death would, but keeps the cells for the next one."""
    state = table.state
    pack_up(table)
    state.campaign.cells += cells(state)
    state.bag = Stash()
    table.end((), "conceded")

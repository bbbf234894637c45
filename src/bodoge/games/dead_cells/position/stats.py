"""Health, slots, immunities and prices, as the cards in play make them."""

from typing import NamedTuple

from bodoge.games.dead_cells.position.fighters import Run, enemies, fight_of
from bodoge.games.dead_cells.scripts import Kit
from bodoge.games.dead_cells.state import Body, Enemy, Hero


def kit(table: Run, hero: Hero) -> Kit:
    return table.content.kit(hero, table.state.campaign)


def health(table: Run, body: Body) -> int:
    if isinstance(body, Hero):
        return kit(table, body).health
    return table.content.foes[body.id].health


def slots(table: Run, hero: Hero) -> int:
    """DC-94, DC-156"""
    return 0 if hero.is_serenade else max(1, 1 + kit(table, hero).stats.get("slots", 0))


def is_immune(table: Run, body: Hero | Enemy, status: str) -> bool:
    if isinstance(body, Hero):
        return status in kit(table, body).immune
    return status in table.content.foes[body.id].immune


def is_invisible(table: Run, enemy: Enemy) -> bool:
    """DC-80, DC-81: for the whole round, unless that line was frozen beforehand."""
    rounds = table.content.script(enemy).invisible
    if not rounds:
        return False
    fight = fight_of(table.state)
    return fight.revealed and fight.round in rounds and fight.round not in enemy.frozen


def is_guarded(table: Run, enemy: Enemy) -> bool:
    content = table.content
    return content.classes[enemy.id] == "boss" and any(
        content.scripts[other.id].guards for other in enemies(table.state)
    )


class Terms(NamedTuple):
    price: int
    stock: int


MARKET = {"healer": Terms(2, 3), "merchant": Terms(3, 2), "collector": Terms(4, 1)}


def terms(table: Run, stall: str) -> Terms:
    """DC-116: as the mutation board shows them."""
    stats, printed = table.content.board(table.state.campaign).stats, MARKET[stall]
    return Terms(
        max(1, printed.price + stats.get(f"{stall} price", 0)),
        max(0, printed.stock + stats.get(f"{stall} stock", 0)),
    )

"""Hand checks and deck checks (DC-33 to DC-38)."""

from bodoge.games.dead_cells.options import DISCARD
from bodoge.games.dead_cells.position.fighters import Run, leader
from bodoge.games.dead_cells.rules.acting import count_deed
from bodoge.games.dead_cells.rules.decks import draw_card, refill
from bodoge.games.dead_cells.state import Hero, State
from bodoge.kit import EVERYONE, Option, take


def checker(state: State) -> Hero:
    """DC-35, DC-163: the First Player, or the solo player when Serenade has the token."""
    return state.heroes[leader(state)]


def matching_cards(table: Run, symbol: str) -> list[Option]:
    cards = table.content.cards
    held = sorted({card.face for card in checker(table.state).hand})
    return [DISCARD[face] for face in held if symbol in cards[face].symbols]


async def make_hand_check(table: Run, symbol: str) -> bool:
    """DC-34, DC-37: passed by discarding a card with the symbol."""
    hero = checker(table.state)
    options = matching_cards(table, symbol)
    if not options:
        table.inform(EVERYONE)
        table.log("hand_check_failed", "DC-34", who=hero.id, colour=symbol)
        return False
    # Among several players, skipping the question would tell how many cards match.
    put = table.ask if table.players > 1 else table.choose
    face = (await put(hero.seat, "check", options, colour=symbol)).arg
    hero.discards.append(table.show(take(hero.hand, face)))
    table.log("hand_check", "DC-34", who=hero.id, discarded=face, colour=symbol)
    count_deed(table, "checks")
    refill(table, hero)
    return True


def turn_top_card(table: Run, hero: Hero, rule: str) -> tuple[str, ...]:
    """DC-36, DC-54: reveals and discards the top card, and gives its symbols."""
    card = draw_card(table, hero, EVERYONE)
    if card is None:
        return ()
    hero.discards.append(card)
    table.log("turned", rule, who=hero.id, turned=card.face)
    return table.content.cards[card.face].symbols

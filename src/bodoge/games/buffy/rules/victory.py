"""Destiny, the Park and the ways a game ends (BV-1 to BV-7)."""

from collections.abc import Iterable

from bodoge.games.buffy.position.standing import forbidding, holds_park
from bodoge.games.buffy.rules.powers import fire
from bodoge.games.buffy.state import Game

DESTINY_TO_WIN = 10
PARK_TO_WIN = 6
LAST_TURN = 100


def gain_destiny(table: Game, seats: Iterable[int], n: int, rule: str) -> None:
    """BV-1, BV-2: ten points win at once. BV-6: the highest total, then the first in turn order."""
    state = table.state
    if n <= 0:
        return
    for seat in seats:
        if forbidding(table, "deny gain destiny", seat):
            continue
        state.players[seat].destiny += n
        table.log("gained", rule, seat=seat, n=n, total=state.players[seat].destiny)
        fire(table, "gains", seat, n=n)
    best = max(state.turn_order(), key=lambda seat: state.players[seat].destiny)
    if state.players[best].destiny >= DESTINY_TO_WIN:
        table.end([best], "destiny")


def lose_destiny(table: Game, seat: int, n: int, rule: str) -> None:
    """BV-5: never below 0."""
    player = table.state.players[seat]
    lost = min(n, player.destiny)
    if lost > 0 and not forbidding(table, "deny lose destiny", seat):
        player.destiny -= lost
        table.log("lost", rule, seat=seat, n=lost, total=player.destiny)
        fire(table, "forfeits", seat, n=lost)


def park_holder(table: Game) -> int | None:
    """The one player with characters in the Park, if there is just one."""
    there = {each.seat for each in table.state.characters.values() if holds_park(table, each)}
    return there.pop() if len(there) == 1 else None


def check_park(table: Game) -> None:
    """BV-3, BV-4: six turns running, counted as each ends."""
    holder = park_holder(table)
    if holder is not None and forbidding(table, "deny hold the park", holder):
        holder = None
    for seat, player in enumerate(table.state.players):
        if seat == holder:
            player.park += 1
            table.log("park_held", "BV-4", seat=seat, n=player.park)
        elif player.park:
            player.park = 0
            table.log("park_lost", "BV-4", seat=seat)
    if holder is not None and table.state.players[holder].park >= PARK_TO_WIN:
        table.end([holder], "park")


def check_last_turn(table: Game) -> None:
    """BV-7"""
    if table.state.turn >= LAST_TURN and not table.state.endless:
        table.end([], "turn-limit")

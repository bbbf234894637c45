"""Giving up (BV-7, BV-135)."""

from bodoge.games.buffy import given
from bodoge.games.buffy.rules import characters, conflicts
from bodoge.games.buffy.state import NO_SEAT, Game, Player
from bodoge.kit import IllegalMove


def concede(table: Game, seat: int) -> None:
    """With more than one left, the player's cards go and the others play on."""
    state = table.state
    if seat not in state.seats:
        raise IllegalMove(f"Seat {seat} has already conceded.")
    if len(state.seats) == 2:
        table.end(state.opponents(seat), "conceded")
    for player in state.players:
        player.discard += player.playing
        player.playing = []
    state.announced, state.cause = [], NO_SEAT
    if state.conflict is not None and seat in (state.conflict.attacker, state.conflict.defender):
        conflicts.finish(table)
    _take_cards_out(table, seat)
    last_of_round = state.watch == seat == state.turn_order()[-1]
    state.seats.remove(seat)
    state.players[seat] = Player(state.players[seat].list_name, "", [], [], [], [])
    if state.step == "locations":
        state.round += last_of_round
    if state.watch == seat:
        state.watch = state.after(seat)
    if state.conflict is None:
        state.passes = 0
    elif state.conflict.resume == seat:
        state.conflict.resume = state.after(seat)


def _take_cards_out(table: Game, seat: int) -> None:
    state = table.state
    for character in [c for c in state.characters.values() if seat in (c.seat, c.owner)]:
        characters.leave(table, character, "discard")
    for character in state.characters.values():
        character.attached = [each for each in character.attached if each.seat != seat]
    state.locations = {at: each for at, each in state.locations.items() if each.seat != seat}
    state.challenges = {card: each for card, each in state.challenges.items() if each.seat != seat}
    state.events = [each for each in state.events if each.seat != seat]
    state.pending = [each for each in state.pending if each.seat != seat]
    state.traces.granted = [each for each in state.traces.granted if each.seat != seat]
    state.traces.forget(f"seat {seat}")
    given.renew(table)
    kept = {hook: [s for s in held if s.seat != seat] for hook, held in state.sources.items()}
    state.sources = {hook: held for hook, held in kept.items() if held}

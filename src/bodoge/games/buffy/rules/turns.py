"""The seven steps of a turn (BV-75, BV-76, BV-85 to BV-92)."""

from itertools import pairwise

from bodoge.games.buffy.options import KEEP
from bodoge.games.buffy.position import memo, standing
from bodoge.games.buffy.rules import characters, piles, playing, victory
from bodoge.games.buffy.rules.powers import expire, fire
from bodoge.games.buffy.state import STEPS, Game

_NEXT = dict(pairwise(STEPS))
_MAIN_STEPS = ("movement", "resource", "conflict")


def begin_turn(table: Game) -> None:
    state = table.state
    state.turn += 1
    time = "night" if state.night else "day"
    table.log("turn", "BV-75", turn=state.turn, time=time, active=state.active)
    for player in state.players:
        player.owes, player.respawned, player.until = bool(player.challenges), False, ""
    _open_step(table, "prologue")


def _open_step(table: Game, step: str) -> None:
    """BV-77: the active player has the first watch."""
    state = table.state
    state.step, state.passes = step, 0
    state.watch = state.active if state.active in state.seats else state.after(state.active)
    if step in ("draw", "refresh"):
        for seat, player in enumerate(state.players):
            player.owes = seat in state.seats
    elif step in _MAIN_STEPS:
        for player in state.players:
            if player.until == "step":
                player.until = ""
    fire(table, f"start {step}")


def next_step(table: Game) -> None:
    """BV-78: everyone has passed in a row."""
    state = table.state
    if not state.closing and fire(table, f"end {state.step}"):
        state.closing = True
        return
    state.closing = False
    if state.step in _NEXT:
        _open_step(table, _NEXT[state.step])
    else:
        _end_turn(table)


def _end_turn(table: Game) -> None:
    """BV-61, BV-92: check the Park, swap day and night, and pass the turn on."""
    state = table.state
    memo.drop(table)
    victory.check_park(table)
    victory.check_last_turn(table)
    expire(table, "turn")
    for event in list(state.events):
        if table.content.cards[event.card].duration == "turn":
            playing.end_event(table, event)
    for character in state.characters.values():
        character.moved, character.learned, character.levelled = 0, 0, False
        for attachment in character.attached:
            attachment.handed = False
    for challenge in state.challenges.values():
        challenge.faced_by.clear()
    state.night, state.active = not state.night, state.after(state.active)
    begin_turn(table)


async def keep_and_draw(table: Game, seat: int) -> None:
    """BV-86: keep up to five cards, discard the rest and draw up to five."""
    player, limit = table.state.players[seat], standing.hand_limit(table, seat)
    if player.until == "turn":
        await piles.discard_down(table, seat, limit, "BV-86")
    while player.hand:
        offer = piles.discards(player)
        if len(player.hand) <= limit:
            offer.append(KEEP)
        answer = await table.ask(
            seat, "keep", offer, n=max(0, limit - len(player.hand)), limit=limit
        )
        if answer is KEEP:
            break
        piles.discard(table, seat, answer.arg, "BV-86")
    player.owes = False
    piles.draw(table, seat, limit - len(player.hand), "BV-86")


def refresh_all(table: Game, seat: int) -> None:
    """BV-52, BV-87: attached cards too, wherever they are."""
    table.state.players[seat].owes = False
    refreshed = 0
    for character in table.state.characters.values():
        if character.seat == seat:
            refreshed += characters.refresh(table, character)
        for attachment in character.attached:
            if attachment.fatigued and attachment.seat == seat:
                attachment.fatigued = False
                refreshed += 1
    if refreshed:
        table.log("refreshed_all", "BV-87", seat=seat, n=refreshed)

"""Watches: one act or a pass (BV-77 to BV-79), and ways to pass many at once.

Whether a seat is asked depends on its hand only if it has turned auto-pass on.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from bodoge.games.buffy import options
from bodoge.games.buffy.options import AUTO, CHALLENGE, REFRESH, UNTIL
from bodoge.games.buffy.position import memo, standing
from bodoge.games.buffy.rules import (
    attachments,
    challenges,
    characters,
    conflicts,
    manual,
    offers,
    piles,
    playing,
    turns,
)
from bodoge.games.buffy.state import Game, State
from bodoge.kit import BY_HAND, PASS, Option, only

_WATCHES_IN_A_SCENE = 4  # A checkpoint costs more than a watch, and a copy replays the scene.
# The first two only move cards. The others drop it once they have asked where or whom.
_KEEP_THE_MEMO = ("stack", "discard", "move", "fight", "attach", "place")
_SWITCH = (AUTO["on"], AUTO["off"])  # By whether auto-pass is on.
_PASSES_IN_STEP = [(PASS, UNTIL["step"], UNTIL["change"], UNTIL["turn"], auto) for auto in _SWITCH]
_PASSES_IN_CONFLICT = [(PASS, UNTIL["change"], auto) for auto in _SWITCH]


async def play_on(table: Game) -> None:
    """Plays a few watches. Those passed unasked cost next to nothing, and are not counted."""
    state = table.state
    if state.pending:
        await playing.settle(table)
    watches = 0
    while watches < _WATCHES_IN_A_SCENE:
        conflict = state.conflict
        if state.passes >= state.watchers:
            if conflict is None:
                turns.next_step(table)
            else:
                await conflicts.next_stage(table)
            # Of the steps, only a new turn changes anything that a Target could ask about.
            if state.pending or conflict is not None or state.step == "prologue":
                await playing.settle(table)
            continue
        if table.is_playout and table.memo is None:
            memo.keep(table)
        seat = state.watch
        player, timing = state.players[seat], state.step if conflict is None else conflict.stage
        if timing == "draw":
            if player.owes:
                await turns.keep_and_draw(table, seat)
            _move_on(state, state.passes + 1)
            await playing.settle(table)
        elif player.owes and conflict is None:
            await _mandatory_watch(table, seat, timing)
        elif timing == "discard" and len(player.hand) > standing.hand_limit(table, seat):
            await _discarding_watch(table, seat)
        elif not player.until and (offer := _free_watch(table, seat, timing)):
            await _ask(table, seat, timing, offer)
        else:
            _move_on(state, state.passes + 1)
            continue
        watches += 1


def _free_watch(table: Game, seat: int, timing: str) -> list[Option]:
    """The acts and the ways to pass, or nothing if the seat is not to be asked."""
    state = table.state
    player, offer = state.players[seat], offers.acts(table, seat, timing)
    if player.auto_pass and player.hand:
        table.inform(~only(seat))
    if offer or state.manual or (player.hand and not player.auto_pass):
        offer += (_PASSES_IN_CONFLICT if state.conflict else _PASSES_IN_STEP)[player.auto_pass]
    return offer


async def _mandatory_watch(table: Game, seat: int, timing: str) -> None:
    """BV-78, BV-80, BV-87. A mandatory act that needs no choice is done unasked."""
    if timing == "refresh":
        # Only a power in play can be worth using before everything is refreshed.
        if not table.state.players[seat].until and playing.usable(table, seat):
            await _ask(table, seat, timing, [REFRESH, *offers.acts(table, seat, timing)])
        else:
            await _act(table, seat, REFRESH)
        return
    spaces = [CHALLENGE[space] for space in challenges.open_spaces(table, seat)]
    if len(spaces) > 1:
        card = table.state.players[seat].challenges[-1].face
        await _ask(table, seat, "challenge", spaces + offers.acts(table, seat, timing), card=card)
    elif spaces:
        await _act(table, seat, spaces[0])
    else:
        _move_on(table.state, 0)
        challenges.put_under(table, seat)


async def _discarding_watch(table: Game, seat: int) -> None:
    """BV-100"""
    player, limit = table.state.players[seat], standing.hand_limit(table, seat)
    if player.until == "turn":
        await _act(table, seat, options.DISCARD[player.hand[-1].face])
    else:
        offer = piles.discards(player) + offers.acts(table, seat, "discard")
        await _ask(table, seat, "excess", offer, n=len(player.hand) - limit)


async def _ask(table: Game, seat: int, prompt: str, offer: list[Option], **values: object) -> None:
    state = table.state
    if state.manual:
        offer.append(BY_HAND)
    refusals = partial(offers.refusals, table, seat)
    option = await table.ask(seat, prompt, offer, refusals, **values)
    if option is PASS or option.kind == "until":
        if option is not PASS:
            state.players[seat].until = option.arg
        if prompt == "battle":
            table.log("passed", "BV-77", seat=seat)
        _move_on(state, state.passes + 1)
    elif option.kind == "auto":
        state.players[seat].auto_pass = option.arg == "on"
        table.log(f"auto_{option.arg}", "BV-77", seat=seat)
    elif option is BY_HAND:
        memo.drop(table)
        await manual.control(table, seat)
        await playing.settle(table)
    else:
        await _act(table, seat, option)


def _move_on(state: State, passes: int) -> None:
    conflict = state.conflict
    state.passes = passes
    if conflict is None:
        state.watch = state.after(state.watch)
    else:
        state.watch = conflict.defender if state.watch == conflict.attacker else conflict.attacker


async def _act(table: Game, seat: int, option: Option) -> None:
    """BV-127: the act resolves fully before anyone else's watch."""
    state = table.state
    _move_on(state, 0)
    if option.kind not in _KEEP_THE_MEMO:
        memo.drop(table)
    if option.kind not in ("challenge", "refresh", "discard"):
        for player in state.players:
            if player.until == "change":
                player.until = ""
    match option.kind:
        case "stack":
            conflicts.stack(table, seat, *option.args)
        case "discard":
            piles.discard(table, seat, option.arg, "BV-100")
            await piles.discard_down(table, seat, standing.hand_limit(table, seat), "BV-100")
        case "refresh":
            turns.refresh_all(table, seat)
        case "fight":
            await conflicts.start_fight(table, state.named(seat, option.arg))
        case "double":
            conflicts.double(table, state.named(seat, option.arg))
        case "use":
            await playing.use(table, seat, option)
        case kind:
            await _ACTS[kind](table, seat, *option.args)
    await playing.settle(table)


_ACTS: dict[str, Callable[..., Awaitable[None]]] = {
    "challenge": challenges.place,
    "move": characters.walk,
    "place": characters.place,
    "level": characters.level_from_hand,
    "respawn": characters.respawn,
    "attach": attachments.attach_from_hand,
    "give": attachments.hand_over,
    "play": playing.play,
    "face": conflicts.face,
}

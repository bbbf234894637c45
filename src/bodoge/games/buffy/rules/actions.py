"""Actions, in a watch or in answer to something, and what any card does as it is played.

Whether a seat is asked to react depends on the pack's cards, never on those in its hand.
"""

from collections.abc import Iterable

from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.options import PLAY
from bodoge.games.buffy.position import sides, standing
from bodoge.games.buffy.position.play import Play, play_of, power_of
from bodoge.games.buffy.rules import piles, powers
from bodoge.games.buffy.spelling import TIMINGS
from bodoge.games.buffy.state import Announced, Character, Game, Source, State
from bodoge.games.buffy.tags import Tag
from bodoge.kit import PASS, Message, message, only


def why_barred(table: Game, seat: int, card: Facts) -> Message | None:
    """Why a card of any type cannot be played for its text, whatever the moment."""
    if card.only and card.only != table.state.players[seat].person:
        return message("only", "BV-74", card=table.content.first_cards[card.only][0])
    if by := standing.barring(table, "bar play", seat, card):
        return message("forbidden", "BV-126", card=by)
    return None


def why_no_action(table: Game, seat: int, card: Facts) -> Message | None:
    """In a watch of its timing."""
    state = table.state
    if card.within and not _is_within(state, card, state.timing):
        timing = f"{card.within[state.timing]}/{state.timing}"
        return message("timing", "BV-125", timing=[timing])
    if (card.needs_talents or card.needs_traits) and not _is_met(table, seat, card):
        return message("requirement", "BV-73")
    play = Play(table, seat, card.id)
    for power in card.at_once:
        if power.ability.body.ready(play) and not power.is_spent(state.spent, play):
            return None
    return message("no_effect", "BV-125") if card.row.effect or not card.row.text else None


def _is_within(state: State, card: Facts, timing: str) -> bool:
    return state.conflict is None or card.within.get(timing, "") in ("", state.conflict.kind)


def _is_met(table: Game, seat: int, card: Facts) -> bool:
    """BV-73: in a conflict your participant meets the requirement, unless defending a challenge."""
    state, conflict = table.state, table.state.conflict
    anyone = conflict is None or (conflict.challenge and seat == conflict.defender)
    for character in state.team(seat) if anyone else sides.participants(state, seat):
        if standing.meets(table, character, card):
            return True
    return False


async def play_action(table: Game, seat: int, card: str, reaction: Source | None = None) -> bool:
    """BV-125. Says whether it took effect."""
    player = table.state.players[seat]
    piles.reveal_from(table, player.hand, card)
    player.playing.append(card)
    table.log("played", "BV-127" if reaction else "BV-125", seat=seat, card=card)
    if reaction is None:
        stands = await as_played(Play(table, seat, card))
    elif stands := await _announce(play_of(table, reaction)):
        powers.spend(table, reaction)
        await powers.resolve(table, reaction)
    if card in player.playing:
        player.playing.remove(card)
        player.discard.append(card)
    return stands


async def as_played(play: Play) -> bool:
    """What playing a card sets off, and what it does. False if it was cancelled."""
    state, card = play.table.state, play.table.content.cards[play.card]
    is_awaited = "played" in state.sources or "played" in play.table.content.reactions
    if is_awaited and not await _announce(play):
        return False
    if not (card.enforced or card.at_once):
        play.table.log("unenforced", "", about=card.id)
    outer, state.cause = state.cause, play.seat
    for power in card.at_once:
        await power.resolve(play, state.spent, play)
    state.cause = outer
    return True


async def _announce(play: Play) -> bool:
    """BV-127: reactions to an action or an event, and powers that cancel it, come before it."""
    table, state = play.table, play.table.state
    can_be_stopped = table.content.cards[play.card].type in ("action", "event")
    if can_be_stopped:
        state.announced.append(Announced(play.card, play.seat))
    outer, state.cause, before = state.cause, play.seat, len(state.pending)
    powers.fire(table, "played", play.seat, card=play.card)
    state.cause = outer
    if not can_be_stopped:
        return True
    first = [each for each in state.pending[before:] if _interrupts(table, each)]
    state.pending[before:] = [e for e in state.pending[before:] if not _interrupts(table, e)]
    for source in first:
        if not source.from_hand and not state.announced[-1].cancelled:
            table.log("triggered", "BV-129", seat=source.seat, card=source.card)
            await powers.resolve(table, source)
    await react(table, [each for each in first if each.from_hand])
    return not state.announced.pop().cancelled


def _interrupts(table: Game, source: Source) -> bool:
    return source.from_hand or power_of(table, source).ability.body.mentions(Tag.CANCELS)


async def is_spared(table: Game, hook: str, character: Character) -> bool:
    """Whether an "instead of", in play or from hand, takes the place of what would befall it."""
    if powers.replaced(table, hook, character):
        return True
    if hook not in table.content.reactions:
        return False
    is_replaced = await react(table, list(powers.reactions(table, hook, character)), once=True)
    return is_replaced or character.serial not in table.state.characters


async def react(table: Game, chances: list[Source], once: bool = False) -> bool:
    """In turn order, each player reacts until they pass. Says whether any reaction took effect."""
    took_effect = False
    for seat in table.state.turn_order() if chances else ():
        own = [each for each in chances if each.seat == seat]
        while source := await _ask(table, seat, own):
            own.append(own.pop(own.index(source)))  # A second copy answers a second event.
            took_effect |= await play_action(table, seat, source.card, source)
            if once and took_effect:
                return True
    return took_effect


async def _ask(table: Game, seat: int, chances: Iterable[Source]) -> Source | None:
    player = table.state.players[seat]
    if not player.hand or player.until == "turn":
        return None
    able: dict[str, Source] = {}
    for source in chances:
        if source.card not in able and _may_react(table, source):
            able[source.card] = source
    offer = [PLAY[card] for card in piles.held(player.hand) if card in able]
    if able and player.auto_pass:
        table.inform(~only(seat))
    if not (offer if player.auto_pass else able):
        return None
    more = next(iter(able.values())).more
    about = {"card": more.about} if more and more.about else {}
    answer = await table.ask(seat, "react", [*offer, PASS], None, **about)
    return None if answer is PASS else able[answer.arg]


def _may_react(table: Game, source: Source) -> bool:
    """It reads nothing that is hidden."""
    state, card = table.state, table.content.cards[source.card]
    now = {state.step, state.timing}
    if state.conflict and state.conflict.result:
        now.add("resolve")  # What a result sets off is answered as the Discard stage opens.
    is_any_time = len(card.timing) in (0, len(TIMINGS)) and not card.within
    return (
        (is_any_time or any(_is_within(state, card, each) for each in now & card.timing))
        and why_barred(table, source.seat, card) is None
        and (not (card.needs_talents or card.needs_traits) or _is_met(table, source.seat, card))
        and powers.available(table, source)
    )

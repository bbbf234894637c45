"""Actions, events, episodes and the use of cards in play (BV-73, BV-83, BV-119 to BV-130)."""

from msgspec.structs import replace

from bodoge.games.buffy import given
from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.options import CARD, USE
from bodoge.games.buffy.position import standing
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import actions, attachments, characters, conflicts, piles, powers
from bodoge.games.buffy.state import Game, Placed, Source
from bodoge.kit import Message, Option, message


def why_not_play(table: Game, seat: int, card: Facts) -> Message | None:
    """Why a card in hand cannot be played for its text just now."""
    state = table.state
    if card.reactions and not card.at_once:
        return message("reacts", "BV-127")
    if state.timing not in card.timing:
        rule = {"action": "BV-125", "event": "BV-83"}.get(card.type, "BV-91")
        return message("timing", rule, timing=sorted(card.timing))
    if (card.only or "bar play" in state.sources) and (
        why := actions.why_barred(table, seat, card)
    ):
        return why
    match card.type:
        case "action":
            return actions.why_no_action(table, seat, card)
        case "character" if card.level == 1:
            return characters.why_not_place(table, seat, card)
        case "character":
            return characters.why_not_level(table, seat, card)
        case "skill" | "item":
            return attachments.why_not_attach(table, seat, card)
        case "event" if card.id in state.events_played:
            return message("event_played", "BV-84")
    return None


async def play(table: Game, seat: int, card: str) -> None:
    facts, player = table.content.cards[card], table.state.players[seat]
    if facts.type == "action":
        await actions.play_action(table, seat, card)
        return
    piles.reveal_from(table, player.hand, card)
    if facts.type == "event":
        await _play_event(table, seat, facts)
    else:
        for old in [each for each in player.episodes if table.content.cards[each.card].part == 1]:
            end_episode(table, old, "BV-120")
        await _begin_episode(table, seat, card, "BV-119")


async def _play_event(table: Game, seat: int, card: Facts) -> None:
    """BV-83, BV-84: it goes to the Crypt, though its text may last."""
    state, serial = table.state, table.state.new_serial()
    state.players[seat].crypt.append(card.id)
    state.events_played.append(card.id)
    table.log("played", "BV-83", seat=seat, card=card.id)
    if card.duration != "instant":
        state.events.append(Placed(serial, card.id, seat))
        powers.switch_on(table, card.id, seat, serial)
    if not await actions.as_played(Play(table, seat, card.id, 0, serial)):
        for event in [each for each in state.events if each.serial == serial]:
            end_event(table, event)


def end_event(table: Game, event: Placed) -> None:
    table.state.events.remove(event)
    powers.switch_off(table, event.card, event.serial)


async def _begin_episode(table: Game, seat: int, card: str, rule: str) -> None:
    serial = table.state.new_serial()
    table.state.players[seat].episodes.append(Placed(serial, card, seat))
    powers.switch_on(table, card, seat, serial)
    table.log("episode", rule, seat=seat, card=card)
    await actions.as_played(Play(table, seat, card, 0, serial))


def end_episode(table: Game, episode: Placed, rule: str) -> None:
    player = table.state.players[episode.seat]
    player.episodes.remove(episode)
    player.crypt.append(episode.card)
    powers.switch_off(table, episode.card, episode.serial)
    given.forget(table, f"seat {episode.seat}", episode.card)
    table.log("to_crypt", rule, seat=episode.seat, who=episode.card)


async def begin_sequel(table: Game, episode: Placed) -> None:
    """BV-121, BV-122: at once and with no watch, the owner's Part 2 takes its place."""
    sequel = table.content.cards[episode.card].sequel
    end_episode(table, episode, "BV-121")
    piles.reveal_from(table, table.state.players[episode.seat].sequels, sequel)
    await _begin_episode(table, episode.seat, sequel, "BV-121")


def usable(table: Game, seat: int) -> dict[Option, Source]:
    """BV-79. A location's or challenge's power is for anyone with a character there."""
    state = table.state
    found: dict[Option, Source] = {}
    for source in (*state.sources.get(f"use {state.timing}", ()), *state.sources.get("use", ())):
        if source.space and any(each.space == source.space for each in state.team(seat)):
            source = replace(source, seat=seat)
        elif source.space or source.seat != seat:
            continue
        if powers.available(table, source):
            where = state.characters[source.host].person if source.host else source.space
            number = source.index
            if source.more and source.more.text:  # Given powers are numbered after the card's own.
                number += len(table.content.facts(source.card).powers)
            option = USE[source.card, number, where] if where else USE[source.card, number]
            found.setdefault(option, source)
    return found


async def use(table: Game, seat: int, option: Option) -> None:
    source = usable(table, seat)[option]
    powers.spend(table, source)
    table.log("used", "BV-79", seat=seat, card=source.card)
    await powers.resolve(table, source)


async def settle(table: Game) -> None:
    """BV-129: after every act, resolves what it set off and checks Targets and Cancels."""
    state = table.state
    checked: list[int] = []
    while True:
        if state.given and state.given != len(state.traces.granted):
            given.renew(table)
        if "check" in state.sources:
            await _check_episodes(table, checked)
        if not state.pending:
            break
        if all(each.from_hand for each in state.pending):
            chances, state.pending = state.pending, []
            await actions.react(table, chances)
        else:
            source = await _next_trigger(table)
            table.log("triggered", "BV-129", seat=source.seat, card=source.card)
            await powers.resolve(table, source)
        checked.clear()
    if table.memo is None:  # Or else no character has changed since this was last done.
        usual = 0 if "allow item limit" in state.sources else standing.ITEMS
        for character in state.characters.values():
            held = len(character.attached)
            if held > usual and held > standing.item_limit(table, character):
                await attachments.shed(table, character)
    if state.conflict is not None:
        conflicts.hasten(table)
        if state.pending:
            await settle(table)
    elif state.departed:
        state.departed = []


async def _check_episodes(table: Game, checked: list[int]) -> None:
    state = table.state
    while due := [
        source
        for source in state.sources.get("check", ())
        if source.serial not in checked and powers.available(table, source)
    ]:
        order = state.turn_order()
        source = min(due, key=lambda each: order.index(each.seat))
        checked.append(source.serial)
        powers.spend(table, source)
        await powers.resolve(table, source)


async def _next_trigger(table: Game) -> Source:
    """In turn order from the active player, each ordering their own. Reactions come last."""
    state = table.state
    due = [each for each in state.pending if not each.from_hand]
    seat = next(s for s in state.turn_order() if any(each.seat == s for each in due))
    cards = list(dict.fromkeys(each.card for each in due if each.seat == seat))
    sitting_out = state.players[seat].until == "turn"
    card = cards[0] if sitting_out else await table.pick(seat, "order", CARD, cards)
    source = next(each for each in due if (each.seat, each.card) == (seat, card))
    state.pending.remove(source)
    return source

"""A human's turn: LV-27 to LV-37."""

from collections.abc import Awaitable

from bodoge.games.leviath.options import DISCARD, PLAY
from bodoge.games.leviath.rules import ending, ships
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import KAIJU, THE_KAIJU, Ocean, is_evolution, number_on
from bodoge.kit import Message, Option, message, only, take

SHIP_STEPS = 2


def move_ships(table: Ocean, seat: int) -> Awaitable[None]:
    """LV-28"""
    return ships.sail(table, seat, SHIP_STEPS, "ships")


async def use_card(table: Ocean, seat: int) -> None:
    """LV-31, LV-32: play a card that can be carried out, or discard any to move ships again."""
    state, actions = table.state, table.content.actions
    hand = state.hands[seat]

    def refusals() -> dict[Option, Message]:
        return {PLAY[card.face]: message("no_use", "LV-32", card=card.face) for card in hand}

    options = []
    for face in sorted({card.face for card in hand}):
        for step in table.content.needs.get(face, ()):
            if not step.can(Use(table, seat, face)):
                break
        else:
            options.append(PLAY[face])
        options.append(DISCARD[face])
    chosen = await table.ask(seat, "card", options, refusals)

    face = chosen.arg
    card = table.show(take(hand, face))
    state.discards.append(card)
    if chosen.kind == "play":
        table.log("played", "LV-31", seat=seat, card=face, day=number_on(card))
        state.playing = face
        await actions[face].effect.resolve(Use(table, seat, face))
        state.playing = ""
    else:
        table.log("discarded", "LV-31", seat=seat, discard=face, day=number_on(card))
        await ships.sail(table, seat, SHIP_STEPS, "more_ships")


async def draw(table: Ocean, seat: int) -> None:
    """LV-33 to LV-37: draw until a card stays in the hand."""
    state = table.state
    while True:
        card = table.draw(state.deck, only(seat))
        abilities = table.content.on_draw.get(card.face)
        if abilities is None:
            state.hands[seat].append(card)
            table.tell(only(seat), "drew", "LV-33", drawn=card.face)
        else:
            state.discards.append(table.show(card))
            table.log("revealed", "LV-34", seat=seat, card=card.face)
        ending.check_time(table)
        if is_evolution(state.deck[-1]):
            _gain_evolution(table)
        if abilities is None:
            return
        for ability in abilities:
            await ability.resolve(Use(table, seat, card.face))


def _gain_evolution(table: Ocean) -> None:
    """LV-36"""
    card = table.draw(table.state.deck, THE_KAIJU)
    table.state.hands[KAIJU].append(card)
    table.log("evolving", "LV-36", stage=number_on(card))
    table.tell(THE_KAIJU, "gained", "LV-36", drawn=card.face)


async def awaken(table: Ocean) -> None:
    """LV-35: the top awakening card happens, at no cost."""
    state = table.state
    if not state.awakenings:
        return
    card = table.draw(state.awakenings)
    state.spent.append(card)
    table.log("awakened", "LV-35", seat=KAIJU, card=card.face)
    interrupted, state.playing = state.playing, card.face
    await table.content.awakenings[card.face].effect.resolve(Use(table, KAIJU, card.face))
    state.playing = interrupted

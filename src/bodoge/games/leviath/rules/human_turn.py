"""A human's turn: LV-27 to LV-37."""

from collections.abc import Awaitable

from bodoge.games.leviath.options import DISCARD, PLAY
from bodoge.games.leviath.rules import ending, lasting, ships
from bodoge.games.leviath.rules.resolving import Use, useless
from bodoge.games.leviath.state import KAIJU, THE_KAIJU, Ocean, is_evolution, number_on
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.vocabulary import VOCABULARY
from bodoge.kit import BY_HAND, HAND, Card, Message, Option, message, only, take

_SHIP_STEPS = lasting.USUAL["ship range"]
# What the humans can be forbidden, and the kind of card that it keeps them from playing.
_BANS = {
    "ask questions": Tag.ASKS,
    "lay mines": Tag.MINES,
    "build levees": Tag.DEFENDS,
    "launch ships": Tag.REINFORCES,
}


def move_ships(table: Ocean, seat: int, prompt: str = "ships") -> Awaitable[None]:
    """LV-28"""
    steps = lasting.stat(table, "ship range") if table.state.traces.granted else _SHIP_STEPS
    return ships.sail(table, seat, steps, prompt)


async def use_card(table: Ocean, seat: int) -> None:
    """LV-31, LV-32: play a card that can be carried out, or discard any to move ships again."""
    state = table.state
    hand = state.hands[seat]

    def refusals() -> dict[Option, Message]:
        return {PLAY[card.face]: _unplayable(table, seat, card.face) for card in hand}

    while hand:
        if (chosen := await table.ask(seat, "card", _uses(table, seat), refusals)) is not BY_HAND:
            break
        await VOCABULARY.controls.change(Use(table, seat, HAND))
    else:
        return

    face = chosen.arg
    card = table.show(take(hand, face))
    state.discards.append(card)
    if chosen.kind == "play":
        table.log("played", "LV-31", seat=seat, card=face, day=number_on(card))
        if state.traces.granted:
            await lasting.fire(table, "played")
        await lasting.resolve(Use(table, seat, face))
    else:
        table.log("discarded", "LV-31", seat=seat, discard=face, day=number_on(card))
        await move_ships(table, seat, "more_ships")


def _uses(table: Ocean, seat: int) -> list[Option]:
    state, options = table.state, []
    for face in sorted({card.face for card in state.hands[seat]}):
        for step in table.content.needs.get(face, ()):
            if not step.can(Use(table, seat, face)):
                break
        else:
            if not (state.traces.granted and _is_banned(table, face)):
                options.append(PLAY[face])
        options.append(DISCARD[face])
    return [*options, BY_HAND] if state.by_hand else options


def _unplayable(table: Ocean, seat: int, face: str) -> Message:
    if _is_banned(table, face):
        return message("banned", "LV-32", card=face)
    return useless(Use(table, seat, face), table.content.actions[face].effect, "LV-32")


def _is_banned(table: Ocean, face: str) -> bool:
    effect = table.content.actions[face].effect
    deeds = ["play cards", *(deed for deed, tag in _BANS.items() if effect.mentions(tag))]
    return any(lasting.holds(table, "ban", deed) for deed in deeds)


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
            await begin_day(table)
        if abilities is None:
            return
        for ability in abilities:
            await ability.resolve(Use(table, seat, card.face))
        if table.content.powers:
            lasting.put_in_play(Use(table, seat, card.face))


async def begin_day(table: Ocean) -> None:
    """The evolution card that parts two days has been uncovered."""
    gain_evolution(table, table.draw(table.state.deck, THE_KAIJU))
    if table.state.traces.granted:
        lasting.begin(table, "day")
        await lasting.fire(table, "day")


def gain_evolution(table: Ocean, card: Card) -> None:
    """LV-36"""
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
    await lasting.resolve(Use(table, KAIJU, card.face))
    if state.traces.granted:
        await lasting.fire(table, "awakened")

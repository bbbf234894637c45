"""Changes by hand. They use no watch, and everyone sees each in the log.

People are shown the controls that are made of the verbs. Programs also have the short ones here.
"""

from bodoge.games.buffy import town
from bodoge.games.buffy.content import TALENTS
from bodoge.games.buffy.options import CONTROL, DESTINY, DONE, HELD, SPACE, TALENT, WHO
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import attachments, characters, piles, victory
from bodoge.games.buffy.state import Character, Game, State
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import BY_HAND, HAND, Option

CONTROLS = ("destiny", "talent", "fatigue", "draw", "move", "discard")
_ON_CHARACTERS = ("talent", "fatigue", "move")


async def control(table: Game, seat: int) -> None:
    if await VOCABULARY.controls.change(Play(table, seat, HAND, 0)) is BY_HAND:
        table.state.passes = 0  # The others may want to answer the change.


def short_controls(state: State) -> list[Option]:
    return [CONTROL[name] for name in CONTROLS if state.characters or name not in _ON_CHARACTERS]


async def use_short_control(table: Game, seat: int, answer: Option) -> None:
    state = table.state
    table.log("manual", "", seat=seat, control=answer.arg)
    if answer.arg == "destiny":
        await _destiny(table, seat)
    elif answer.arg == "draw":
        piles.draw(table, seat, 1, "")
    elif answer.arg == "discard":
        await _discard(table, seat)
    else:
        everyone = state.characters.values()
        character = await characters.pick_character(table, seat, "manual_who", everyone)
        await _change(table, seat, answer.arg, character)


async def _destiny(table: Game, seat: int) -> None:
    offer = [DESTINY[other, change] for other in table.state.seats for change in (1, -1)]
    whose, change = (await table.ask(seat, "manual_destiny", offer)).args
    if change > 0:
        victory.gain_destiny(table, [whose], 1, "")
    else:
        victory.lose_destiny(table, whose, 1, "")


async def _change(table: Game, seat: int, what: str, character: Character) -> None:
    card = character.card
    if what == "fatigue":
        character.fatigued = not character.fatigued
        table.log(
            "fatigued" if character.fatigued else "refreshed", "", seat=character.seat, who=card
        )
    elif what == "move":
        others = [space for space in town.spaces(table.players) if space != character.space]
        space = await table.pick(seat, "send", SPACE, others, card=card, owner=character.seat)
        characters.move(table, character, space, "")
    else:
        offer = [TALENT[talent, change] for talent in TALENTS for change in (1, -1)]
        talent, change = (await table.ask(seat, "manual_talent", offer, card=card)).args
        if total := character.nudged.pop(talent, 0) + change:
            character.nudged[talent] = total
        table.log("nudged", "", seat=character.seat, who=card, talent=talent, n=change)


async def _discard(table: Game, seat: int) -> None:
    """A card from one's own hand, or any character or attached card."""
    state = table.state
    offer = piles.discards(state.players[seat])
    for each in state.characters.values():
        offer.append(WHO[each.seat, each.person])
        offer += dict.fromkeys(HELD[held.card, each.seat, each.person] for held in each.attached)
    answer = await table.ask(seat, "manual_discard", [*offer, DONE])
    if answer.kind == "discard":
        piles.discard(table, seat, answer.arg, "")
    elif answer.kind == "who":
        characters.dismiss(table, state.named(*answer.args), "discard", "")
    elif answer.kind == "held":
        holder = state.named(*answer.args[1:])
        held = next(each for each in holder.attached if each.card == answer.arg)
        attachments.remove(table, holder, held, "discard", "")

"""The kaiju's turn: LV-47 to LV-60."""

from bodoge.games.leviath.options import EVOLVE, MOVE, PREDATION, SILENCE, TSUNAMI
from bodoge.games.leviath.rules import attacks, swimming
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import KAIJU, MOST_ENERGY, Ocean
from bodoge.kit import Message, Option, message, take

SILENCE_GAIN = 2
PREDATION_GAIN = 3
MOVE_COST = 2
TSUNAMI_COST = 3
MOVE_STEPS = 3


async def act(table: Ocean) -> None:
    """LV-47: exactly one action. Nothing is announced until its target is chosen."""
    state = table.state
    chosen = await table.ask(KAIJU, "action", _actions(table), lambda: _refusals(table))
    if chosen is SILENCE:
        table.log("silence", "LV-49", energy=charge(table, SILENCE_GAIN))
    elif chosen is PREDATION:
        ship = await attacks.choose_prey(table, 1)
        assert ship is not None
        table.log("predation", "LV-50", energy=charge(table, PREDATION_GAIN))
        attacks.eat(table, ship, 1)
    elif chosen is MOVE:
        await swimming.swim(table, MOVE_STEPS, state.mines)
        table.log("move", "LV-52", energy=charge(table, -MOVE_COST))
    elif chosen is TSUNAMI:
        letter = await attacks.choose_target(table)
        table.log("tsunami", "LV-54", energy=charge(table, -TSUNAMI_COST))
        attacks.strike(table, letter)
    else:
        await _evolve(table, chosen.arg)


def charge(table: Ocean, change: int) -> int:
    """LV-48: changes the energy, which stops at its most, and returns what it now is."""
    state = table.state
    state.energy = min(state.energy + change, MOST_ENERGY)
    return state.energy


async def _evolve(table: Ocean, face: str) -> None:
    """LV-59"""
    state, card = table.state, table.content.evolutions[face]
    state.spent.append(table.show(take(state.hands[KAIJU], face)))
    table.log("evolved", "LV-59", seat=KAIJU, card=face, energy=charge(table, -card.cost))
    state.playing = face
    await card.effect.resolve(Use(table, KAIJU, face))
    state.playing = ""


def _actions(table: Ocean) -> list[Option]:
    """LV-48, LV-51, LV-60: those it can pay for and carry out."""
    state = table.state
    options = [SILENCE]
    if attacks.prey(table, 1):
        options.append(PREDATION)
    if state.energy >= MOVE_COST:
        options.append(MOVE)
    if state.energy >= TSUNAMI_COST and attacks.targets(table):
        options.append(TSUNAMI)
    for held in state.hands[KAIJU]:
        card = table.content.evolutions[held.face]
        if state.energy >= card.cost and card.effect.can(Use(table, KAIJU, card.id)):
            options.append(EVOLVE[card.id])
    return options


def _refusals(table: Ocean) -> dict[Option, Message]:
    energy = table.state.energy

    def unless_too_weak(cost: int, otherwise: Message) -> Message:
        return message("energy", "LV-48", need=cost, have=energy) if energy < cost else otherwise

    reasons = {
        PREDATION: message("no_prey", "LV-51"),
        MOVE: message("energy", "LV-48", need=MOVE_COST, have=energy),
        TSUNAMI: unless_too_weak(TSUNAMI_COST, message("no_target", "LV-54")),
    }
    for held in table.state.hands[KAIJU]:
        useless = message("no_use", "LV-60", card=held.face)
        cost = table.content.evolutions[held.face].cost
        reasons[EVOLVE[held.face]] = unless_too_weak(cost, useless)
    return reasons

"""The kaiju's turn: LV-47 to LV-60."""

from bodoge.games.leviath.cards import Evolution
from bodoge.games.leviath.chart import Cells
from bodoge.games.leviath.options import EVOLVE, MOVE, PREDATION, SILENCE, TSUNAMI, WAVE
from bodoge.games.leviath.rules import attacks, lasting, swimming
from bodoge.games.leviath.rules.lasting import USUAL, stat
from bodoge.games.leviath.rules.resolving import Use, useless
from bodoge.games.leviath.state import KAIJU, MOST_ENERGY, Ocean
from bodoge.games.leviath.vocabulary import VOCABULARY
from bodoge.kit import BY_HAND, HAND, Message, Option, message, take


async def act(table: Ocean) -> None:
    """LV-47: exactly one action. Nothing is announced until its target is chosen."""
    state = table.state
    while True:
        n = stats(table) if state.traces.granted else USUAL
        chosen = await table.ask(KAIJU, "action", _actions(table, n), lambda: _refusals(table))
        if chosen is not BY_HAND:
            break
        await VOCABULARY.controls.change(Use(table, KAIJU, HAND))
    if chosen is SILENCE:
        table.log("silence", "LV-49", energy=charge(table, n["silence gain"]))
    elif chosen is PREDATION:
        ship = await attacks.choose_prey(table, n["predation range"])
        assert ship is not None
        reach = {} if n is USUAL else {"range": n["predation range"]}
        table.log("predation", "LV-50", energy=charge(table, n["predation gain"]), **reach)
        await attacks.eat(table, ship, n["predation range"])
    elif chosen is MOVE:
        await swimming.swim(table, n["move range"], state.mines if n is USUAL else walls(table))
        reach = {} if n is USUAL else {"range": n["move range"]}
        table.log("move", "LV-52", energy=charge(table, -n["move cost"]), **reach)
    elif chosen is TSUNAMI:
        letter = await attacks.choose_target(table)
        table.log("tsunami", "LV-54", energy=charge(table, -n["tsunami cost"]))
        is_over = n is not USUAL and lasting.holds(table, "over")
        await (attacks.flood if is_over else attacks.strike)(table, letter)
    else:
        await _evolve(table, chosen.arg)
    if n is not USUAL:
        await lasting.fire(table, _name_of(chosen))


def stats(table: Ocean) -> dict[str, int]:
    return {name: stat(table, name) for name in USUAL} if table.state.traces.granted else USUAL


def walls(table: Ocean) -> Cells:
    """LV-52: what a Move may not cross."""
    return 0 if lasting.holds(table, "under") else table.state.mines


def cost_of(table: Ocean, card: Evolution) -> int:
    return stat(table, "evolution cost", card.cost)


def charge(table: Ocean, change: int) -> int:
    """LV-48: changes the energy, which a gain takes no higher than its limit, and returns it."""
    state = table.state
    most = stat(table, "energy limit") if state.traces.granted else MOST_ENERGY
    if change < 0:
        state.energy += change
    elif state.energy < most:
        state.energy = min(state.energy + change, most)
    return state.energy


def _name_of(action: Option) -> str:
    return "evolution" if action.kind == "evolve" else action.kind


async def _evolve(table: Ocean, face: str) -> None:
    """LV-59"""
    state, cost = table.state, cost_of(table, table.content.evolutions[face])
    state.spent.append(table.show(take(state.hands[KAIJU], face)))
    table.log("evolved", "LV-59", seat=KAIJU, card=face, energy=charge(table, -cost))
    await lasting.resolve(Use(table, KAIJU, face))


def _actions(table: Ocean, n: dict[str, int]) -> list[Option]:
    """LV-48, LV-51, LV-60: those it can pay for and carry out. With none left, Silence."""
    state = table.state
    options = [SILENCE]
    if attacks.prey(table, n["predation range"]):
        options.append(PREDATION)
    if state.energy >= n["move cost"]:
        options.append(MOVE)
    if state.energy >= n["tsunami cost"] and attacks.targets(table):
        options.append(TSUNAMI)
    for held in state.hands[KAIJU]:
        card = table.content.evolutions[held.face]
        cost = card.cost if n is USUAL else cost_of(table, card)
        if state.energy >= cost and card.effect.can(Use(table, KAIJU, card.id)):
            options.append(EVOLVE[card.id])
    if n is not USUAL:
        options = [each for each in options if not _is_banned(table, each)] or [SILENCE]
    return [*options, BY_HAND] if state.by_hand else options


def _is_banned(table: Ocean, action: Option) -> bool:
    return lasting.holds(table, "ban", _name_of(action))


def _refusals(table: Ocean) -> dict[Option, Message]:
    energy, n = table.state.energy, stats(table)

    def unless_too_weak(cost: int, otherwise: Message) -> Message:
        return message("energy", "LV-48", need=cost, have=energy) if energy < cost else otherwise

    reasons = {
        PREDATION: message("no_prey", "LV-51"),
        MOVE: message("energy", "LV-48", need=n["move cost"], have=energy),
        TSUNAMI: unless_too_weak(n["tsunami cost"], message("no_target", "LV-54")),
    }
    for held in table.state.hands[KAIJU]:
        card = table.content.evolutions[held.face]
        why = useless(Use(table, KAIJU, held.face), card.effect, "LV-60")
        reasons[EVOLVE[held.face]] = unless_too_weak(cost_of(table, card), why)
    banned = [each for each in (SILENCE, *reasons) if _is_banned(table, each)]
    reasons |= dict.fromkeys(banned, message("forbidden", "LV-47"))
    if TSUNAMI not in _actions(table, n):
        reasons |= {WAVE[land]: reasons[TSUNAMI] for land in attacks.targets(table)}
    return reasons | attacks.missed_land(table)

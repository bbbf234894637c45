"""Leviath as the engine sees it. A scene is a human's turn and the kaiju's."""

from typing import Any

from bodoge.games.leviath.chart import numbers
from bodoge.games.leviath.content import Content
from bodoge.games.leviath.rules import attacks, ending, human_turn, kaiju_turn, lasting, secrecy
from bodoge.games.leviath.rules.setup import deal, first_state, hide
from bodoge.games.leviath.state import FLOODS, KAIJU, Ocean, State, day_of
from bodoge.games.leviath.view import view_of
from bodoge.kit import BY_HAND_SETTING, Message, Report, Rules, Setting, Setup, message


class Leviath(Rules[State, Content]):
    state = State
    settings = (
        Setting("map", "", cards=lambda content: content.maps, usual=lambda content: ""),
        Setting("aid", True),
        BY_HAND_SETTING,
    )
    variant = "map"

    def start(self, setup: Setup[Content]) -> State:
        return first_state(setup)

    def varied(self, content: Content, chosen: str) -> Content:
        return content.on(chosen)

    async def scene(self, table: Ocean) -> None:
        """LV-25, LV-27: a human's three phases, then the kaiju's turn."""
        state = table.state
        human, traces = state.human, state.traces
        if state.phase == "deal":
            deal(table)
            state.phase = "hide"
        if state.phase == "hide":
            await hide(table)
        if state.phase == "ships":
            if traces.granted:
                await lasting.fire(table, "human_turn")
            await human_turn.move_ships(table, human)
            state.phase = "card"
        if state.phase == "card":
            await human_turn.use_card(table, human)
            state.phase = "draw"
        if state.phase == "draw":
            await human_turn.draw(table, human)
            if traces.granted:
                await lasting.fire(table, "human_turn_end")
                lasting.begin(table, "turn", "next kaiju turn")
            state.phase = "kaiju"
        if state.phase == "kaiju":
            if traces.granted:
                await lasting.fire(table, "kaiju_turn")
            await kaiju_turn.act(table)
        if traces.granted:
            await lasting.fire(table, "kaiju_turn_end")
            lasting.begin(table, "turn", "next human turn")
            lasting.begin(table, "round", "next round")
        state.turn += 1
        state.phase = "ships"
        table.log("turn", "LV-25", turn=state.turn, seat=state.human)

    def view(self, table: Ocean, seat: int | None) -> dict[str, Any]:
        return view_of(table, seat) | _changed_rules(table)

    def reveal(self, table: Ocean, seat: int | None) -> dict[str, Any]:
        return view_of(table, seat, revealed=True) | _changed_rules(table)

    def redeal(self, table: Ocean, seat: int) -> None:
        secrecy.redeal(table, seat)

    def concede(self, table: Ocean, seat: int) -> None:
        """The humans win or lose together, so any of them concedes for all."""
        table.end(ending.humans(table) if seat == KAIJU else [KAIJU], "conceded")

    def recap(self, table: Ocean) -> Message:
        state = table.state
        if state.turn == 0:
            return message("hiding")
        floods = len(state.floods)
        return message("turn", turn=state.turn, day=day_of(state), floods=floods, most=FLOODS)

    def report(self, table: Ocean) -> Report:
        roles = ("kaiju", *["human"] * (table.players - 1))
        return Report(roles, place=f"day {day_of(table.state)}")


def _changed_rules(table: Ocean) -> dict[str, Any]:
    """For a view, while any card has a lasting effect."""
    if not table.state.traces.granted:
        return {}
    costs = {card.id: kaiju_turn.cost_of(table, card) for card in table.content.evolutions.values()}
    holding = {hook: lasting.holds(table, hook) for hook in ("under", "over")}
    safe = list(numbers(attacks.sheltered(table)))
    return {"rules": {**kaiju_turn.stats(table), **holding, "costs": costs, "safe": safe}}


RULES = Leviath()

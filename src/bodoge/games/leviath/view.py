"""What a seat may know. LV-69: at the end, that is everything."""

from typing import Any

from bodoge.games.leviath.chart import numbers
from bodoge.games.leviath.state import KAIJU, Ocean, day_of, number_on, stock
from bodoge.kit import Card


def view_of(table: Ocean, seat: int | None, revealed: bool = False) -> dict[str, Any]:
    state = table.state
    over = revealed or table.outcome is not None
    sees_route = over or seat == KAIJU
    sees_levees = over or seat not in (KAIJU, None)

    def shown(card: Card, back: str) -> dict[str, Any]:
        return {"card": card.face if over else card.face_for(seat), back: number_on(card)}

    def levees(letters: list[str]) -> list[str | None]:
        if sees_levees:
            return list(letters)
        known = [letter for letter in state.shown if letter in letters]
        return [*known, *[None] * (len(letters) - len(known))]

    route = [{"turn": leg.turn, "how": leg.how, "cell": leg.cell} for leg in state.route]
    return {
        "turn": state.turn,
        "phase": state.phase,
        "human": state.human if state.turn else None,
        "steps_left": state.steps_left,
        "playing": state.playing or None,
        "ships": [cell or None for cell in state.ships],
        "mines": list(numbers(state.mines)),
        "aimed": list(numbers(state.aimed)),
        "lifted": list(numbers(state.lifted)),
        "supply": state.supply,
        "floods": list(state.floods),
        "levees": {
            "stock": levees(stock(table)),
            "built": levees(state.built),
            "scrapped": list(state.scrapped),
        },
        "energy": state.energy,
        "kaiju": state.kaiju if sees_route and route else None,
        "route": route if sees_route else None,
        "possible": list(numbers(state.possible)),
        "aid": state.aid,
        "map": state.map or None,
        "evolutions": [shown(card, "stage") for card in state.hands[KAIJU]],
        "hands": [[], *([shown(card, "day") for card in hand] for hand in state.hands[1:])],
        "deck": len(state.deck),
        "day": day_of(state),
        "discards": [shown(card, "day") for card in state.discards],
        "awakenings": len(state.awakenings),
        "spent": [card.face for card in state.spent],
        **state.traces.view(),
    }

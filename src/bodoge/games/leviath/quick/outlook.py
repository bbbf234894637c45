"""Who is winning, and how far ahead a search should look to tell."""

from math import exp, log2

from bodoge.games.leviath.chart import cells
from bodoge.games.leviath.content import for_crew
from bodoge.games.leviath.rules.lasting import USUAL
from bodoge.games.leviath.state import KAIJU, Ocean
from bodoge.games.leviath.tags import Tag, amount
from bodoge.kit import Decision

# What each sign adds to the kaiju's log-odds: a logistic fit to games between quick bots. Those of
# floods, energy, evolutions and mines are set by judgement, as a fit confuses them with the date.
WEIGHTS = {
    "constant": -4.31,
    "cards_left": 0.14,
    "last_cards": 4.77,
    "humans": 0.30,
    "kaiju_next": 0.04,
    "floods": 0.08,
    "floods_squared": 0.08,
    "targets": 0.02,
    "levees": -0.06,
    "scrapped": 0.05,
    "few_ships": 1.59,
    "prey": 0.77,
    "ships_near": -0.18,
    "energy": 0.06,
    "stranded": -0.41,
    "evolutions": 0.12,
    "doubt": 0.10,
    "mines": -0.02,
    "room": 0.65,
    "exposed": -1.89,
    "mines_in_hand": -0.09,
}


def clock(table: Ocean) -> int:
    """Rises with each side's turn."""
    return 2 * table.state.turn + (table.state.phase == "kaiju")


def horizon(table: Ocean, decision: Decision) -> int:
    return clock(table) + 2


def evaluate(table: Ocean, seat: int) -> float:
    """The seat's chance of winning."""
    if not table.state.route:
        return 0.5
    odds = sum(WEIGHTS[name] * value for name, value in signs(table).items())
    return 1 / (1 + exp(-odds if seat == KAIJU else odds))


def signs(table: Ocean) -> dict[str, float]:
    state, chart = table.state, table.content.chart
    here, fleet = 1 << state.kaiju, cells(state.ships)
    exits = chart.neighbours[state.kaiju] & ~state.mines
    tightness = 1 / max(exits.bit_count(), 1) ** 2
    kaiju_next = state.phase == "kaiju"
    known = 1 / state.possible.bit_count()
    floods, ships = len(state.floods), fleet.bit_count()
    return {
        "constant": 1,
        "cards_left": len(state.deck) / 10,
        "last_cards": 1 / (1 + len(state.deck) / 3),
        "humans": table.players - 1,
        "kaiju_next": kaiju_next,
        "floods": floods,
        "floods_squared": floods * floods,
        "targets": floods * sum(land not in state.floods for land in chart.targets[state.kaiju]),
        "levees": sum(land not in state.floods for land in state.built),
        "scrapped": len(state.scrapped),
        "few_ships": 1 / max(ships, 1),
        "prey": bool(chart.reach(here, 1) & fleet) * kaiju_next / max(ships, 1),
        "ships_near": (chart.reach(here, 4) & fleet).bit_count(),
        "energy": state.energy,
        "stranded": state.energy < USUAL["move cost"],
        "evolutions": len(state.hands[KAIJU]),
        "doubt": -log2(known),
        "mines": state.mines.bit_count(),
        "room": log2(chart.reach(here, 3, state.mines).bit_count()),
        "exposed": tightness * known * (not kaiju_next),
        "mines_in_hand": sum(_mines_on(table, c.face) for hand in state.hands[1:] for c in hand),
    }


def _mines_on(table: Ocean, face: str) -> int:
    steps = for_crew(table.content.actions[face].effect, table.players - 1)
    return sum(amount(verb) for step in steps for verb in step.phrases() if verb.has(Tag.MINES))

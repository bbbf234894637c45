"""The kaiju's secret movement (LV-52, LV-53), and what everyone can deduce of it."""

from bodoge.games.leviath.chart import Cells, numbers
from bodoge.games.leviath.options import GO, each
from bodoge.games.leviath.state import KAIJU, THE_KAIJU, Leg, Ocean
from bodoge.kit import Message, Option, OptionKind, message


def destinations(table: Ocean, steps: int, walls: Cells) -> Cells:
    """Where the kaiju may stop. LV-60: never on a mine, or where it would be captured."""
    state, chart = table.state, table.content.chart
    return chart.reach(1 << state.kaiju, steps, walls) & chart.free(state.mines)


def beyond(table: Ocean, kind: OptionKind, rule: str) -> dict[Option, Message]:
    """Why neither the kaiju nor a mine may go to a cell that is not on offer."""
    state, far, mined = table.state, message("out_of_range", rule), message("mined", rule)
    taken = state.mines | state.aimed
    return {kind[c]: mined if taken >> c & 1 else far for c in numbers(table.content.chart.sea)}


async def swim(table: Ocean, steps: int, walls: Cells, goals: Cells = -1) -> None:
    """Goes 0 to `steps` steps round `walls`, to one of the `goals`."""
    state = table.state

    def refusals() -> dict[Option, Message]:
        reached = table.content.chart.reach(1 << state.kaiju, steps, walls) & goals
        traps = each(GO, reached & ~state.mines)
        return beyond(table, GO, "LV-52") | dict.fromkeys(traps, message("trap", "LV-60"))

    options = each(GO, destinations(table, steps, walls) & goals)
    chosen = await table.ask(KAIJU, "swim", options, refusals)
    record(table, state.playing or "move", chosen.arg, steps, walls)


def record(table: Ocean, how: str, cell: int, steps: int, walls: Cells) -> None:
    """LV-20: notes where it went. The others know only how far it could have gone."""
    state, chart = table.state, table.content.chart
    state.route.append(Leg(state.turn, how, cell, state.possible, steps, walls))
    state.possible = chart.reach(state.possible, steps, walls) & chart.free(state.mines)
    table.tell(THE_KAIJU, "went", "LV-20", cell=cell)

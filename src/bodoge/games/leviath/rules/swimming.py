"""The kaiju's secret movement (LV-52, LV-53), and what everyone can deduce of it."""

from bodoge.games.leviath.chart import Cells, numbers
from bodoge.games.leviath.options import GO, each
from bodoge.games.leviath.state import KAIJU, THE_KAIJU, Leg, Ocean
from bodoge.kit import Message, Option, message


def destinations(table: Ocean, steps: int, walls: Cells) -> Cells:
    """Where the kaiju may stop. LV-60: never on a mine, or where it would be captured."""
    state, chart = table.state, table.content.chart
    return chart.reach(1 << state.kaiju, steps, walls) & chart.free(state.mines)


async def swim(table: Ocean, steps: int, walls: Cells, goals: Cells = -1) -> None:
    """Goes 0 to `steps` steps round `walls`, to one of the `goals`."""
    state = table.state

    def refusals() -> dict[Option, Message]:
        far, mined = message("out_of_reach", "LV-52"), message("mined", "LV-52")
        return {
            GO[cell]: mined if state.mines >> cell & 1 else far
            for cell in numbers(table.content.chart.sea & goals)
        }

    options = each(GO, destinations(table, steps, walls) & goals)
    chosen = await table.ask(KAIJU, "swim", options, refusals)
    record(table, state.playing or "move", chosen.arg, steps, walls)


def record(table: Ocean, how: str, cell: int, steps: int, walls: Cells) -> None:
    """LV-20: notes where it went. The others know only how far it could have gone."""
    state, chart = table.state, table.content.chart
    state.route.append(Leg(state.turn, how, cell, state.possible, steps, walls))
    state.possible = chart.reach(state.possible, steps, walls) & chart.free(state.mines)
    table.tell(THE_KAIJU, "went", "LV-20", cell=cell)

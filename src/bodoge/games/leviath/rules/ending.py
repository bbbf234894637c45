"""The four endings: LV-61 to LV-66. Each is checked as soon as it could be met."""

from bodoge.games.leviath.state import FLOODS, KAIJU, Ocean


def humans(table: Ocean) -> range:
    return range(1, table.players)


def check_capture(table: Ocean) -> None:
    """LV-61, LV-66. That play goes on tells everyone that the kaiju is not walled in."""
    state, chart = table.state, table.content.chart
    if not chart.neighbours[state.kaiju] & ~state.mines:
        state.possible = 1 << state.kaiju
        table.log("captured", "LV-61", cell=state.kaiju)
        table.end(humans(table), "capture")
    state.possible &= chart.free(state.mines)


def check_flood(table: Ocean) -> None:
    """LV-62"""
    if len(table.state.floods) == FLOODS:
        table.log("drowned", "LV-62")
        table.end([KAIJU], "flood")


def check_wipeout(table: Ocean) -> None:
    """LV-63"""
    if not any(table.state.ships):
        table.log("wiped_out", "LV-63")
        table.end([KAIJU], "wipeout")


def check_time(table: Ocean) -> None:
    """LV-64"""
    if not table.state.deck:
        table.log("out_of_time", "LV-64")
        table.end([KAIJU], "time")

"""What the odds of winning are fitted on. No card is named, so they serve any pack."""

from bodoge.games.leviath.quick.outlook import signs
from bodoge.games.leviath.state import KAIJU, Ocean


def lateness(table: Ocean) -> float:
    return table.state.turn / max(1, table.state.turn + len(table.state.deck))


def features(table: Ocean, seat: int) -> dict[str, float]:
    """What counts for one side counts as much against the other."""
    found = {f"{table.players} players": 1.0, "cells": table.content.chart.lairs.bit_count() / 30}
    found |= signs(table) if table.state.route else {"hiding": 1}
    found["kaiju"] = found.pop("constant", 1)
    side = 1 if seat == KAIJU else -1
    return {name: side * value for name, value in found.items()}


def merits(table: Ocean, seat: int) -> dict[str, float]:
    state = table.state
    if not state.route:
        return {}
    found = signs(table)
    if seat != KAIJU:
        return {
            "narrowed": -2 * found["doubt"],
            "cornered": -4 * found["room"],
            "closing": found["ships_near"],
        }
    shores = table.content.chart.targets[state.kaiju]
    return {
        "hidden": 2 * found["doubt"],
        "room": 4 * found["room"],
        "clear": -found["ships_near"],
        "shore": any(land not in state.floods for land in shores),
        "energy": state.energy / 2,
    }

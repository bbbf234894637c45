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

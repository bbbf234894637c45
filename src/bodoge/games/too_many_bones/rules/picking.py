"""Asking a seat which unit it means."""

from collections.abc import Sequence
from typing import Any

from bodoge.games.too_many_bones.options import UNIT
from bodoge.games.too_many_bones.state import Game
from bodoge.games.too_many_bones.units import U


async def pick_unit(table: Game, seat: int, prompt: str, among: Sequence[U], **values: Any) -> U:
    if len(among) == 1:
        return among[0]
    options = [UNIT[unit.key] for unit in among]
    return among[options.index(await table.choose(seat, prompt, options, **values))]

"""Where a biome's spaces and corridors are drawn."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple

from bodoge.games.dead_cells.cards import Corridor, Space
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.screen.glyphs import ICONS

# Outlines within a radius of 30.
OUTLINES = {
    "start": "M-20 26V-8a20 20 0 0 1 40 0V26z",
    "encounter": "M-24-24h48v48h-48z",
    "elite": "M-18-23h36l11 46h-58z",
    "treasure": "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0z",
    "door": "M-15-25h30l14 25-14 25h-30l-14-25z",
    "merchant": "M0-28l28 20-11 33h-34l-11-33z",
    "teleporter": "M0-30l30 30-30 30-30-30z",
    "exit": "M-22 28V-8a22 22 0 0 1 44 0V28z",
}
_COLUMN, _ROW, _MARGIN, _CLEARANCE = 112, 50, 48, 34


class Spot(NamedTuple):
    space: Space
    x: int
    y: int


class Way(NamedTuple):
    corridor: Corridor
    path: str
    x: int  # Of its gate, if it has one.
    y: int
    gate: str


class Atlas(NamedTuple):
    width: int
    height: int
    spots: list[Spot]
    ways: list[Way]


def _gate(corridor: Corridor) -> str:
    if corridor.rune:
        return "rune"
    if corridor.locked:
        return "lock"
    if corridor.hand_check:
        return ICONS[corridor.hand_check]
    return "cards" if corridor.effect else ""


def _way(corridor: Corridor, start: Spot, end: Spot) -> Way:
    across, down = end.x - start.x, end.y - start.y
    gap = _CLEARANCE / hypot(across, down)

    def along(share: float) -> tuple[int, int]:
        return round(start.x + across * share), round(start.y + down * share)

    path = "M{} {}L{} {}".format(*along(gap), *along(1 - gap))
    # Gates on steep corridors sit early, clear of any corridor that crosses at the middle.
    return Way(corridor, path, *along(0.32 if abs(down) > 2 * _ROW else 0.47), _gate(corridor))


@lru_cache(maxsize=64)
def atlas_of(content: Content, biome: str) -> Atlas:
    spots = {
        space.id: Spot(space, _MARGIN + space.column * _COLUMN, _MARGIN + space.row * _ROW)
        for space in content.maps[biome]
    }
    ways = [
        _way(corridor, spot, spots[corridor.end])
        for spot in spots.values()
        for corridor in content.corridors[spot.space.id]
    ]
    width = max(spot.x for spot in spots.values()) + _COLUMN // 2 + 4
    height = max(spot.y for spot in spots.values()) + _MARGIN
    return Atlas(width, height, list(spots.values()), ways)


def bosses_beyond(content: Content, place: str) -> list[str]:
    """The bosses at which a run through this biome can end."""
    if place in content.bosses:
        return [place]
    exits = [space.leads for space in content.maps[place] if space.leads]
    return list(dict.fromkeys(boss for leads in exits for boss in bosses_beyond(content, leads)))

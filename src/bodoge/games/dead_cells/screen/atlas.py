"""Where a biome's spaces and corridors are drawn."""

from typing import NamedTuple

from bodoge.games.dead_cells.cards import Corridor, Space
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.screen.glyphs import ICONS
from bodoge.kit import per_pack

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


class Spot(NamedTuple):
    space: Space
    x: float
    y: float


class Way(NamedTuple):
    corridor: Corridor
    start: Spot
    end: Spot
    x: float  # Of its gate, or else of its arrowhead.
    y: float
    gate: str


class Atlas(NamedTuple):
    """In hundredths of the chart, so that spaces keep their size whatever its shape."""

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
    gate = _gate(corridor)
    # On a steep corridor it sits early, clear of any that crosses at the middle.
    share = 0.32 if abs(end.space.row - start.space.row) > 2 else 0.5 if gate else 0.56
    x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
    return Way(corridor, start, end, round(x, 1), round(y, 1), gate)


def _spread(at: int, among: list[int], margin: int) -> float:
    low, high = min(among), max(among)
    return round(margin + (100 - 2 * margin) * (at - low) / (high - low), 1) if high > low else 50


@per_pack(64)
def atlas_of(content: Content, biome: str) -> Atlas:
    spaces = content.maps[biome]
    columns, rows = [space.column for space in spaces], [space.row for space in spaces]
    spots = {
        space.id: Spot(space, _spread(space.column, columns, 6), _spread(space.row, rows, 21))
        for space in spaces
    }
    ways = [
        _way(corridor, spot, spots[corridor.end])
        for spot in spots.values()
        for corridor in content.corridors[spot.space.id]
    ]
    return Atlas(list(spots.values()), ways)


def bosses_beyond(content: Content, place: str) -> list[str]:
    """The bosses at which a run through this biome can end."""
    if place in content.bosses:
        return [place]
    exits = [space.leads for space in content.maps[place] if space.leads]
    return list(dict.fromkeys(boss for leads in exits for boss in bosses_beyond(content, leads)))

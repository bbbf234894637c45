"""Questions. LV-44: the game answers them, truthfully and to everyone."""

from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.options import CELL, PING, ZONE, each
from bodoge.games.leviath.rules import lasting
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.verbs.declaring import QUESTIONS, verbs
from bodoge.games.leviath.verbs.places import ANYWHERE
from bodoge.games.leviath.vocabulary import FLEET
from bodoge.kit import EVERYONE, Phrase

ask, announce = verbs(QUESTIONS, FLEET), verbs(QUESTIONS)


# As manual controls, questions whose area is first chosen on the map.
_CHOSEN = (
    "choose a line; ask if the kaiju is there",
    "choose _count zones; ask if the kaiju is there",
    "choose a cell; ask if the kaiju is within _count of it",
    "choose a cell; ask if the kaiju is _way of it",
    "choose a cell; measure from it",
)


def _asks(answer: str, **more: object) -> dict[str, object]:
    facts = {"answer": answer, "hue": "teal", "answers": answer != "distance", **more}
    return {"tags": [Tag.ASKS], "facts": facts}


def _is_in(use: Use, area: Cells) -> bool:
    state = use.table.state
    inside = bool(area >> state.kaiju & 1)
    state.possible &= area if inside else ~area
    use.table.inform(EVERYONE)
    return inside


async def _answered(use: Use, area: Cells) -> None:
    """`area` is where the kaiju was said to be, if it was."""
    use.found = bool(area)
    if area and use.table.state.traces.granted:
        await lasting.fire(use.table, "found", area)


@ask(
    "probe {n:count} zone(s)",
    "name {n} {n:zone|zones} and learn for each whether the kaiju is in it",
    "海域を{n}つ指定し、それぞれに怪獣がいるかどうかを知る",
    **_asks("zone"),
)
async def probe(use: Use, n: int) -> None:
    table, zones = use.table, use.table.content.chart.zones
    named: list[int] = []
    for left in range(min(n, len(zones)), 0, -1):
        others = [ZONE[zone] for zone in zones if zone not in named]
        named.append((await table.choose(use.human, "zone", others, left=left, named=named[:])).arg)
    found = 0
    for zone in named:
        inside = _is_in(use, zones[zone])
        found |= zones[zone] * inside
        table.log("in_zone" if inside else "not_in_zone", "LV-44", zone=zone)
    await _answered(use, found)


@ask(
    "probe {n:count} cell(s) {where:place}",
    "name {n} {n:cell|cells} {where} and learn for each whether the kaiju is on it",
    "{where}から{n}マスを指定し、それぞれに怪獣がいるかどうかを知る",
    **_asks("area"),
    by_hand=False,
)
async def probe_cells_at(use: Use, n: int, where: Phrase) -> None:
    named, place = 0, where(use)
    for _ in range(min(n, place.bit_count())):
        named |= 1 << (await use.table.choose(use.human, "cell", each(CELL, place & ~named))).arg
    found = [cell for cell in numbers(named) if _tell_of(use, 1 << cell)]
    await _answered(use, cells(found))


@ask(
    "probe {n:count} cell(s)",
    "name {n} {n:cell|cells} and learn for each whether the kaiju is on it",
    "マスを{n}つ指定し、それぞれに怪獣がいるかどうかを知る",
    **_asks("area"),
)
async def probe_cells(use: Use, n: int) -> None:
    await probe_cells_at(use, n, ANYWHERE)


@announce(
    "ask if the kaiju is {where:place}",
    "the kaiju says whether it is {where}",
    "怪獣は{where}にいるかどうかを答える",
    **_asks("area", chosen=_CHOSEN),
)
async def ask_about(use: Use, where: Phrase) -> None:
    area = where(use)
    await _answered(use, area if area and _tell_of(use, area) else 0)


def _tell_of(use: Use, area: Cells) -> bool:
    inside = _is_in(use, area)
    use.table.log("in_area" if inside else "not_in_area", "LV-44", cells=list(numbers(area)))
    return inside


@ask(
    "ping from a ship",
    "pick a ship at sea and learn its distance from the kaiju",
    "海上の船を1隻選び、怪獣までの距離を知る",
    **_asks("distance"),
)
async def ping(use: Use) -> None:
    _measure(
        use, await use.table.pick(use.human, "ping", PING, numbers(cells(use.table.state.ships)))
    )


@announce(
    "measure from {spot:spot}",
    "the kaiju says how far it is from {spot} (the nearest, if several)",
    "怪獣は{spot}（複数なら最も近いもの）までの距離を答える",
    **_asks("distance"),
    by_hand=False,
)
def measure(use: Use, spot: Phrase) -> None:
    table, chart, origins = use.table, use.table.content.chart, spot(use)
    if origins.bit_count() == 1:
        _measure(use, numbers(origins)[0])
    elif origins:
        distance = min(chart.distance(cell, table.state.kaiju) for cell in numbers(origins))
        nearer = chart.reach(origins, distance - 1) if distance else 0
        ring = chart.reach(origins, distance) & ~nearer
        _is_in(use, ring)
        table.log("measured", "LV-44", distance=distance, cells=list(numbers(ring)))


def _measure(use: Use, cell: int) -> None:
    chart = use.table.content.chart
    distance = chart.distance(cell, use.table.state.kaiju)
    _is_in(use, chart.rings[cell][distance])
    use.table.log("pinged", "LV-44", cell=cell, distance=distance)


@announce(
    "find the zone", "learn the kaiju's zone", "怪獣がいる海域を知る", **_asks("zone", names=True)
)
async def find_zone(use: Use) -> None:
    chart = use.table.content.chart
    zone = chart.sea_rows[use.table.state.kaiju].zone
    use.it = chart.zones[zone]
    _is_in(use, use.it)
    use.table.log("in_zone", "LV-44", zone=zone)
    await _answered(use, use.it)


@announce(
    "find the cell", "learn the kaiju's cell", "怪獣がいるマスを知る", **_asks("cell", names=True)
)
async def find_cell(use: Use) -> None:
    use.it = use.kaiju
    _tell_of(use, use.it)
    await _answered(use, use.it)


@announce(
    "find the last cell",
    "learn the cell from which the kaiju last moved",
    "怪獣が最後に移動する前にいたマスを知る",
    **_asks("area"),
)
def find_last_cell(use: Use) -> None:
    """One that has not moved names where it hid."""
    table, state = use.table, use.table.state
    last, cell = state.route[-1], state.route[-2:][0].cell
    state.possible &= table.content.chart.reach(1 << cell, last.steps, last.walls)
    last.origins &= 1 << cell
    table.inform(EVERYONE)
    table.log("tracked", "LV-44", cell=cell)

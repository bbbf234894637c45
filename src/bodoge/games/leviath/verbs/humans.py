"""The verbs of action cards."""

from functools import partial

from bodoge.games.leviath.cards import Action
from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.options import LAUNCH, PING, ZONE
from bodoge.games.leviath.rules import attacks, human_turn, mines, ships
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import PORT, stock
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.verbs.words import VOCABULARY
from bodoge.kit import EVERYONE, Phrase, Row, Tables


def _for_the_humans(tables: Tables, row: Row, phrase: Phrase) -> str:
    return "" if isinstance(row, Action) else "human_verb"


# A verb's `worth` is that of keeping it for a later turn, in rough units of a won game.
verb = partial(VOCABULARY.verb, check=_for_the_humans)

# Questions. LV-44: the game answers them, truthfully and to everyone.


@verb(
    "probe {n:number} zone(s)",
    "name {n} {n:zone|zones} and learn for each whether the kaiju is in it",
    "海域を{n}つ指定し、それぞれに怪獣がいるかどうかを知る",
    tags=[Tag.ASKS],
    facts={"answer": "zone", "hue": "teal"},
)
async def probe(use: Use, n: int) -> None:
    table, state = use.table, use.table.state
    zones = table.content.chart.zones
    named: list[int] = []
    for left in range(min(n, len(zones)), 0, -1):
        others = [ZONE[zone] for zone in zones if zone not in named]
        named.append((await table.choose(use.seat, "zone", others, left=left, named=named[:])).arg)
    table.inform(EVERYONE)
    for zone in named:
        inside = zones[zone] >> state.kaiju & 1
        state.possible &= zones[zone] if inside else ~zones[zone]
        table.log("in_zone" if inside else "not_in_zone", "LV-44", zone=zone)


@verb(
    "ping from a ship",
    "pick a ship at sea and learn its distance from the kaiju",
    "海上の船を1隻選び、怪獣までの距離を知る",
    tags=[Tag.ASKS],
    facts={"answer": "distance", "hue": "teal"},
)
async def ping(use: Use) -> None:
    table, state, chart = use.table, use.table.state, use.table.content.chart
    ship = await table.pick(use.seat, "ping", PING, numbers(cells(state.ships)))
    distance = chart.distance(ship, state.kaiju)
    state.possible &= chart.rings[ship][distance]
    table.inform(EVERYONE)
    table.log("pinged", "LV-44", cell=ship, distance=distance)


@verb(
    "find the zone",
    "learn the kaiju's zone",
    "怪獣がいる海域を知る",
    tags=[Tag.ASKS],
    facts={"answer": "zone", "hue": "teal"},
)
def find_zone(use: Use) -> None:
    table, chart = use.table, use.table.content.chart
    zone = chart.sea_rows[table.state.kaiju].zone
    table.state.possible &= chart.zones[zone]
    table.inform(EVERYONE)
    table.log("in_zone", "LV-44", zone=zone)


# Mines


@VOCABULARY.phrase(
    "place",
    "near a ship",
    "on or adjacent to a ship",
    "船のマスかその隣接マス",
    tags=[Tag.BY_SHIPS],
)
def near_a_ship(use: Use) -> Cells:
    neighbours, found = use.table.content.chart.neighbours, 0
    for ship in use.table.state.ships:
        if ship != PORT:
            found |= 1 << ship | neighbours[ship]
    return found


@VOCABULARY.phrase(
    "place",
    "within {n:number} of a ship",
    "within {n} of a ship",
    "船から距離{n}以内のマス",
    tags=[Tag.BY_SHIPS],
)
def within_range(use: Use, n: int) -> Cells:
    return use.table.content.chart.reach(cells(use.table.state.ships), n)


@VOCABULARY.phrase("place", "anywhere", "on any sea cell", "任意の海洋マス")
def anywhere(use: Use) -> Cells:
    return use.table.content.chart.sea


def _has_room(use: Use, where: Phrase, n: int = 1) -> bool:
    return bool(where(use) & ~use.table.state.mines)


@verb(
    "lay a mine {where:place}",
    "place a mine {where}",
    "{where}に機雷を1個置く",
    _has_room,
    tags=[Tag.MINES],
    worth=0.12,
    facts={"hue": "red"},
)
async def lay_mine(use: Use, where: Phrase) -> None:
    await mines.lay(use.table, use.seat, 1, where(use))


@verb(
    "lay up to {n:number} mine(s) {where:place}",
    "place up to {n} {n:mine|mines}, each {where}",
    "{where}に機雷を{n}個まで置く",
    _has_room,
    tags=[Tag.MINES],
    worth=0.24,
    facts={"hue": "red"},
)
async def lay_mines(use: Use, where: Phrase, n: int) -> None:
    await mines.lay(use.table, use.seat, n, where(use))


@verb(
    "airlift a mine",
    "move one mine to any other sea cell",
    "マップ上の機雷1個を別の海洋マスへ移す",
    lambda use: bool(use.table.state.mines),
    tags=[Tag.MINES],
    worth=0.12,
    facts={"hue": "green"},
)
async def airlift_mine(use: Use) -> None:
    await mines.airlift(use.table, use.seat)


# Levees and ships


@verb(
    "build a levee",
    "build one levee from stock",
    "資材エリアの堤防を1つ建設する",
    lambda use: bool(stock(use.table)),
    tags=[Tag.DEFENDS],
    worth=0.04,
    facts={"hue": "brown"},
)
async def build_levee(use: Use) -> None:
    await attacks.build_levee(use.table, use.seat)


def _berths(use: Use) -> Cells:
    fleet = use.table.state.ships
    return use.table.content.chart.harbours & ~cells(fleet) if PORT in fleet else 0


@verb(
    "launch a ship",
    "put a ship from port on a free harbour cell",
    "港の船1隻を、空いている出航マスに置く",
    lambda use: bool(_berths(use)),
    tags=[Tag.REINFORCES],
    worth=0.04,
    facts={"hue": "blue"},
)
async def launch_ship(use: Use) -> None:
    if berths := _berths(use):
        cell = await use.table.pick(use.seat, "launch", LAUNCH, numbers(berths))
        fleet = use.table.state.ships
        fleet[fleet.index(PORT)] = cell
        use.table.log("launched", "LV-31", cell=cell)


@verb(
    "sail up to {n:number} step(s)",
    "move ships up to {n} {n:step|steps} in all",
    "船を合計{n}マスまで動かす",
    tags=[Tag.SAILS],
    facts={"hue": "blue"},
)
async def sail(use: Use, n: int) -> None:
    await ships.sail(use.table, use.seat, n, "more_ships")


@verb(
    "awaken the kaiju",
    "the kaiju resolves the top awakening card",
    "怪獣は覚醒能力カードを1枚めくって解決する",
    tags=[Tag.AWAKENS],
)
async def awaken(use: Use) -> None:
    await human_turn.awaken(use.table)

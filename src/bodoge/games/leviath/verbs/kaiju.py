"""The verbs of awakening and evolution cards. One with nothing to act on does nothing."""

from functools import partial

from bodoge.games.leviath.cards import HIGHEST_CELL, Action
from bodoge.games.leviath.chart import Cells, cells
from bodoge.games.leviath.rules import attacks, kaiju_turn, mines, ships, swimming
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import KAIJU, MOST_ENERGY
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.verbs.words import VOCABULARY
from bodoge.kit import Phrase, Row, Tables


def _for_the_kaiju(tables: Tables, row: Row, phrase: Phrase) -> str:
    return "kaiju_verb" if isinstance(row, Action) else ""


# A verb is `secret` if whether it can be done depends on the kaiju's cell.
verb = partial(VOCABULARY.verb, check=_for_the_kaiju)

# Energy


@verb("gain {n:number} energy", "gain {n} energy", "エネルギーを{n}得る", tags=[Tag.CHARGES])
def gain_energy(use: Use, n: int) -> None:
    use.table.log("charged", "LV-48", energy=kaiju_turn.charge(use.table, n))


@verb(
    "fill energy",
    f"raise energy to {MOST_ENERGY}",
    f"エネルギーを{MOST_ENERGY}にする",
    tags=[Tag.CHARGES],
    facts={"n": MOST_ENERGY},
)
def fill_energy(use: Use) -> None:
    gain_energy(use, MOST_ENERGY)


# Swimming


@verb(
    "swim up to {n:number} step(s)",
    "secretly go up to {n} {n:step|steps}",
    "ひそかに{n}マスまで移動する",
    tags=[Tag.SWIMS],
)
async def swim(use: Use, n: int) -> None:
    await swimming.swim(use.table, n, use.table.state.mines)


@verb(
    "swim up to {n:number} step(s) under mines",
    "secretly go up to {n} {n:step|steps}, crossing mines",
    "機雷を通過して、ひそかに{n}マスまで移動する",
    tags=[Tag.SWIMS],
    facts={"under": True},
)
async def swim_under(use: Use, n: int) -> None:
    await swimming.swim(use.table, n, 0)


@verb(
    "swim anywhere",
    "secretly go to any sea cell, or stay",
    "任意の海洋マスへひそかに移動する（留まってもよい）",
    tags=[Tag.SWIMS],
    facts={"n": HIGHEST_CELL, "under": True},
)
async def swim_anywhere(use: Use) -> None:
    await swimming.swim(use.table, HIGHEST_CELL, 0)


# Mines


def _any_mine(use: Use, n: int = 1) -> bool:
    return bool(use.table.state.mines)


@verb(
    "remove a mine", "remove any one mine", "任意の機雷を1個取り除く", _any_mine, tags=[Tag.CLEARS]
)
async def remove_mine(use: Use) -> None:
    await mines.remove(use.table, 1)


@verb(
    "remove up to {n:number} mine(s)",
    "remove any mines, up to {n}",
    "任意の機雷を{n}個まで取り除く",
    _any_mine,
    tags=[Tag.CLEARS],
)
async def remove_mines(use: Use, n: int) -> None:
    await mines.remove(use.table, n)


def _can_push(use: Use, far: int, n: int = 1) -> bool:
    return bool(mines.pushable(use.table, use.table.state.mines, far))


@verb(
    "push a mine up to {far:number} step(s)",
    "move one mine to a cell within distance {far}",
    "機雷1個を距離{far}以内のマスへ動かす",
    _can_push,
    tags=[Tag.CLEARS],
    secret=True,
)
async def push_mine(use: Use, far: int) -> None:
    await mines.push(use.table, 1, far)


@verb(
    "push up to {n:number} mine(s) {far:number} step(s)",
    "move up to {n} different mines, at most {far} {far:step|steps} each",
    "{n}個までの機雷を、それぞれ{far}マスまで動かす",
    _can_push,
    tags=[Tag.CLEARS],
    secret=True,
)
async def push_mines(use: Use, far: int, n: int) -> None:
    await mines.push(use.table, n, far)


# Ships


@verb(
    "drag a ship up to {n:number} step(s)",
    "move one ship up to {n} {n:step|steps}",
    "海上の船1隻を{n}マスまで動かす",
)
async def drag_ship(use: Use, n: int) -> None:
    await ships.sail(use.table, KAIJU, n, "drag", one_ship=True)


def _has_prey(use: Use, far: int, n: int = 1) -> bool:
    return bool(attacks.prey(use.table, far))


@verb(
    "eat a ship within {far:number}",
    "send one ship within distance {far} to port",
    "距離{far}以内の船1隻を港へ送る",
    _has_prey,
    tags=[Tag.EATS],
    secret=True,
)
async def eat_ship(use: Use, far: int) -> None:
    await eat_ships(use, far, 1)


@verb(
    "eat up to {n:number} ship(s) within {far:number}",
    "send up to {n} ships within distance {far} to port",
    "距離{far}以内の船を{n}隻まで港へ送る",
    _has_prey,
    tags=[Tag.EATS],
    secret=True,
)
async def eat_ships(use: Use, far: int, n: int) -> None:
    table = use.table
    if not _has_prey(use, far):
        table.state.possible &= ~table.content.chart.reach(cells(table.state.ships), far)
        return
    for eaten in range(n):
        ship = await attacks.choose_prey(table, far, optional=eaten > 0)
        if ship is None:
            break
        attacks.eat(table, ship, far)


def _hunting_ground(use: Use, n: int) -> Cells:
    table = use.table
    by_ships = table.content.chart.reach(cells(table.state.ships), 1)
    return by_ships & swimming.destinations(table, n, table.state.mines)


@verb(
    "pounce up to {n:number} step(s)",
    "secretly go up to {n} {n:step|steps}, then take a ship as in Predation",
    "ひそかに{n}マスまで移動し、捕食攻撃と同様に船1隻を港へ送る",
    lambda use, n: bool(_hunting_ground(use, n)),
    tags=[Tag.SWIMS, Tag.EATS],
    secret=True,
)
async def pounce(use: Use, n: int) -> None:
    if goals := _hunting_ground(use, n):
        await swimming.swim(use.table, n, use.table.state.mines, goals)
        await eat_ship(use, 1)


# Land


def _has_target(use: Use) -> bool:
    return bool(attacks.targets(use.table))


@verb(
    "send a tsunami",
    "send a tsunami",
    "津波攻撃を行う",
    _has_target,
    tags=[Tag.FLOODS],
    secret=True,
)
async def tsunami(use: Use) -> None:
    if _has_target(use):
        attacks.strike(use.table, await attacks.choose_target(use.table))


@verb(
    "send a tsunami anywhere",
    "send a tsunami at any unflooded land, in line or not",
    "直線を無視して、任意の陸地に津波攻撃を行う",
    tags=[Tag.FLOODS],
    facts={"anywhere": True},
)
async def tsunami_anywhere(use: Use) -> None:
    attacks.strike(use.table, await attacks.choose_target(use.table, anywhere=True))


@verb(
    "send a tsunami over the levee",
    "send a tsunami that ignores the levee",
    "堤防を無視する津波攻撃を行う",
    _has_target,
    tags=[Tag.FLOODS],
    facts={"over": True},
    secret=True,
)
async def tsunami_over(use: Use) -> None:
    if _has_target(use):
        attacks.flood(use.table, await attacks.choose_target(use.table))


@verb(
    "erode a levee",
    "return a random built levee to stock",
    "建設済みの堤防を無作為に1つ、資材エリアへ戻す",
    lambda use: bool(use.table.state.built),
)
def erode_levee(use: Use) -> None:
    attacks.erode_levee(use.table)

"""The kaiju's verbs. One with nothing to act on does nothing."""

from bodoge.games.leviath.cards import HIGHEST_CELL
from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.rules import attacks, mines, ships, swimming
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import KAIJU, MOST_ENERGY
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.verbs.declaring import KAIJU_ITSELF, verbs
from bodoge.games.leviath.verbs.pieces import gain_energy
from bodoge.games.leviath.vocabulary import BEAST
from bodoge.kit import Phrase, extremes

verb = verbs(KAIJU_ITSELF, BEAST)


@verb(
    "fill energy",
    f"raise energy to {MOST_ENERGY}",
    f"エネルギーを{MOST_ENERGY}にする",
    tags=[Tag.CHARGES],
    facts={"n": MOST_ENERGY},
    by_hand=False,
)
def fill_energy(use: Use) -> None:
    gain_energy(use, max(MOST_ENERGY - use.table.state.energy, 0))


# Swimming


async def _swim(use: Use, steps: int, walls: Cells, goals: Cells = -1) -> None:
    await swimming.swim(use.table, steps, walls, goals)
    if use.source or use.card not in use.table.content.plain:
        use.table.log("swam", "LV-52", steps=steps)


@verb(
    "swim up to {n:count} step(s)",
    "secretly go up to {n} {n:step|steps}",
    "ひそかに{n}マスまで移動する",
    tags=[Tag.SWIMS],
)
async def swim(use: Use, n: int) -> None:
    await _swim(use, n, use.table.state.mines)


@verb(
    "swim up to {n:count} step(s) under mines",
    "secretly go up to {n} {n:step|steps}, crossing mines",
    "機雷を通過して、ひそかに{n}マスまで移動する",
    tags=[Tag.SWIMS],
    facts={"under": True},
)
async def swim_under(use: Use, n: int) -> None:
    await _swim(use, n, 0)


@verb(
    "swim anywhere",
    "secretly go to any sea cell, or stay",
    "任意の海洋マスへひそかに移動する（留まってもよい）",
    tags=[Tag.SWIMS],
    facts={"n": HIGHEST_CELL, "under": True},
)
async def swim_anywhere(use: Use) -> None:
    await _swim(use, HIGHEST_CELL, 0)


@verb(
    "swim to a cell {where:place}",
    "secretly go to a cell {where}",
    "{where}へひそかに移動する",
    lambda use, where: bool(_havens(use, where)),
    tags=[Tag.SWIMS],
    facts={"n": HIGHEST_CELL, "under": True, "needs": "haven"},
    by_hand=False,
)
async def swim_to(use: Use, where: Phrase) -> None:
    if goals := _havens(use, where):
        await _swim(use, HIGHEST_CELL, 0, goals)
        use.table.state.possible &= goals


def _driven(words: str, ja: str, flees: bool) -> None:
    @verb(
        f"swim {{n:count}} step(s) {words} {{spot:spot}}",
        f"secretly go {{n}} {{n:step|steps}} {words} {{spot}}, as far as it can",
        f"{{spot}}{ja}ように、ひそかに{{n}}マスまで移動する",
        tags=[Tag.SWIMS],
        facts={"needs": "haven"},
        by_hand=False,
    )
    async def driven(use: Use, n: int, spot: Phrase) -> None:
        state, chart, marks = use.table.state, use.table.content.chart, numbers(spot(use))

        def away(cell: int) -> int:
            return min((chart.distance(cell, mark) for mark in marks), default=0)

        def ends(start: int) -> list[int]:
            reach = chart.reach(1 << start, n, state.mines) & chart.free(state.mines)
            return extremes(numbers(reach), away, most=flees)

        before = numbers(state.possible)
        await _swim(use, n, state.mines, cells(ends(state.kaiju)))
        state.possible &= cells(end for start in before for end in ends(start))


_driven("towards", "にできるだけ近づく", flees=False)
_driven("away from", "からできるだけ離れる", flees=True)


def _havens(use: Use, where: Phrase) -> Cells:
    place: Cells = where(use)
    return place & use.table.content.chart.free(use.table.state.mines)


# Mines


def _any_mine(use: Use, n: int = 1) -> bool:
    return bool(use.table.state.mines)


@verb(
    "remove a mine",
    "remove any one mine",
    "任意の機雷を1個取り除く",
    _any_mine,
    tags=[Tag.CLEARS],
    facts={"needs": "haven"},
    by_hand=False,
)
async def remove_mine(use: Use) -> None:
    await mines.remove(use.table, 1)


@verb(
    "remove up to {n:count} mine(s)",
    "remove any mines, up to {n}",
    "任意の機雷を{n}個まで取り除く",
    _any_mine,
    tags=[Tag.CLEARS],
    facts={"needs": "mine"},
    by_hand=False,
)
async def remove_mines(use: Use, n: int) -> None:
    await mines.remove(use.table, n)


def _can_push(use: Use, far: int, n: int = 1) -> bool:
    return bool(mines.pushable(use.table, use.table.state.mines, far))


@verb(
    "push a mine up to {far:count} step(s)",
    "move one mine to a cell within distance {far}",
    "機雷1個を距離{far}以内のマスへ動かす",
    _can_push,
    tags=[Tag.CLEARS],
    facts={"needs": "loose_mine"},
    secret=True,
    by_hand=False,
)
async def push_mine(use: Use, far: int) -> None:
    await mines.push(use.table, 1, far)


@verb(
    "push up to {n:count} mine(s) {far:count} step(s)",
    "move up to {n} different mines, at most {far} {far:step|steps} each",
    "{n}個までの機雷を、それぞれ{far}マスまで動かす",
    _can_push,
    tags=[Tag.CLEARS],
    facts={"needs": "loose_mine"},
    secret=True,
)
async def push_mines(use: Use, far: int, n: int) -> None:
    await mines.push(use.table, n, far)


@verb(
    "swap a ship with a mine",
    "have a ship and a mine change places",
    "船1隻と機雷1個の位置を入れ替える",
    lambda use: bool(mines.swaps(use.table)),
    tags=[Tag.CLEARS],
    facts={"needs": "loose_mine"},
    secret=True,
)
async def swap_places(use: Use) -> None:
    await mines.swap_with_a_ship(use.table)


# Ships


@verb(
    "drag a ship up to {n:count} step(s)",
    "move one ship up to {n} {n:step|steps}",
    "海上の船1隻を{n}マスまで動かす",
)
async def drag_ship(use: Use, n: int) -> None:
    await ships.sail(use.table, KAIJU, n, "drag", one_ship=True)


def _has_prey(use: Use, far: int, n: int = 1) -> bool:
    return bool(attacks.prey(use.table, far))


@verb(
    "eat a ship within {far:count}",
    "send one ship within distance {far} to port",
    "距離{far}以内の船1隻を港へ送る",
    _has_prey,
    tags=[Tag.EATS],
    facts={"needs": "prey"},
    secret=True,
    by_hand=False,
)
async def eat_ship(use: Use, far: int) -> None:
    await eat_ships(use, far, 1)


@verb(
    "eat up to {n:count} ship(s) within {far:count}",
    "send up to {n} ships within distance {far} to port",
    "距離{far}以内の船を{n}隻まで港へ送る",
    _has_prey,
    tags=[Tag.EATS],
    facts={"needs": "prey"},
    secret=True,
)
async def eat_ships(use: Use, far: int, n: int) -> None:
    table = use.table
    if not _has_prey(use, far):
        table.state.possible &= ~table.content.chart.reach(attacks.edible(table), far)
        return
    for eaten in range(n):
        ship = await attacks.choose_prey(table, far, optional=eaten > 0)
        if ship is None:
            break
        await attacks.eat(table, ship, far)


def _hunting_ground(use: Use, n: int) -> Cells:
    table = use.table
    by_ships = table.content.chart.reach(attacks.edible(table), 1)
    return by_ships & swimming.destinations(table, n, table.state.mines)


@verb(
    "pounce up to {n:count} step(s)",
    "secretly go up to {n} {n:step|steps}, then take a ship as in Predation",
    "ひそかに{n}マスまで移動し、捕食攻撃と同様に船1隻を港へ送る",
    lambda use, n: bool(_hunting_ground(use, n)),
    tags=[Tag.SWIMS, Tag.EATS],
    facts={"needs": "prey"},
    secret=True,
    by_hand=False,
)
async def pounce(use: Use, n: int) -> None:
    if goals := _hunting_ground(use, n):
        await _swim(use, n, use.table.state.mines, goals)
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
    facts={"needs": "land"},
    secret=True,
)
async def tsunami(use: Use) -> None:
    if _has_target(use):
        await attacks.strike(use.table, await attacks.choose_target(use.table))


@verb(
    "send a tsunami anywhere",
    "send a tsunami at any unflooded land, in line or not",
    "直線を無視して、任意の陸地に津波攻撃を行う",
    tags=[Tag.FLOODS],
    facts={"anywhere": True},
)
async def tsunami_anywhere(use: Use) -> None:
    await attacks.strike(use.table, await attacks.choose_target(use.table, anywhere=True))


@verb(
    "send a tsunami over the levee",
    "send a tsunami that ignores the levee",
    "堤防を無視する津波攻撃を行う",
    _has_target,
    tags=[Tag.FLOODS],
    facts={"over": True, "needs": "land"},
    secret=True,
)
async def tsunami_over(use: Use) -> None:
    if _has_target(use):
        await attacks.flood(use.table, await attacks.choose_target(use.table))


@verb(
    "send {n:count} tsunami(s)",
    "send {n} {n:tsunami|tsunamis}, each at different land",
    "別々の陸地に津波攻撃を{n}回行う",
    lambda use, n: _has_target(use),
    tags=[Tag.FLOODS],
    facts={"needs": "land"},
    secret=True,
    by_hand=False,
)
async def tsunamis(use: Use, n: int) -> None:
    struck: list[str] = []
    while len(struck) < n and set(attacks.targets(use.table)).difference(struck):
        struck.append(await attacks.choose_target(use.table, spared=struck))
        await attacks.strike(use.table, struck[-1])

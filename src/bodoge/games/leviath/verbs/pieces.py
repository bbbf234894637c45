"""What either side's cards may do to ships, mines, land and energy."""

from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.options import CELL, DONE, DRAIN, LIFT, REPAIR, SCRAP, each
from bodoge.games.leviath.rules import attacks, ending, kaiju_turn, ships
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import KAIJU, PORT
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.verbs.declaring import KAIJU_ITSELF, LAND, MINES, SHIPS, verbs
from bodoge.games.leviath.verbs.places import (
    ANYWHERE,
    SIFTS,
    choose_among,
    every,
    has_any,
    one_each,
)
from bodoge.kit import EVERYONE, Phrase

charging, mining, sailing, building = verbs(KAIJU_ITSELF), verbs(MINES), verbs(SHIPS), verbs(LAND)

# Energy


@charging(
    "gain {n:count} energy",
    "gain {n} energy",
    "エネルギーを{n}得る",
    tags=[Tag.CHARGES],
    facts={"boon": -0.03},
)
def gain_energy(use: Use, n: int) -> None:
    use.table.log("charged", "LV-48", energy=kaiju_turn.charge(use.table, n))


@charging(
    "lose {n:count} energy",
    "the kaiju loses {n} energy",
    "怪獣はエネルギーを{n}失う",
    facts={"boon": 0.03},
)
def lose_energy(use: Use, n: int) -> None:
    gain_energy(use, -min(n, use.table.state.energy))


charging(
    "spend {n:count} energy",
    "spend {n} energy",
    "エネルギーを{n}支払う",
    lambda use, n: use.table.state.energy >= n,
    facts={"boon": 0.03},
    by_hand=False,
)(lose_energy)


@charging("set energy to {n:count}", "energy becomes {n}", "エネルギーは{n}になる", by_hand=False)
def set_energy(use: Use, n: int) -> None:
    gain_energy(use, n - use.table.state.energy)


# Mines


def _remove(use: Use, gone: Cells) -> None:
    use.table.state.mines &= ~gone
    for cell in numbers(gone):
        use.table.log("crushed", "LV-43", cell=cell)


@mining(
    "remove up to {n:count} mine(s) {where:place}",
    "remove up to {n} {n:mine|mines} {where}",
    "{where}の機雷を{n}個まで取り除く",
    lambda use, n, where: has_any(use, where, use.table.state.mines),
    tags=[Tag.CLEARS],
    facts=SIFTS,
)
async def remove_mines_at(use: Use, n: int, where: Phrase) -> None:
    for removed in range(min(n, use.table.state.mines.bit_count())):
        offer = one_each(each(LIFT, use.table.state.mines))
        if not (
            chosen := await choose_among(use, where, "crush", offer, DONE if removed else None)
        ):
            break
        _remove(use, offer[chosen])


@mining(
    "remove every mine(s) {where:place}",
    "remove every mine {where}",
    "{where}の機雷をすべて取り除く",
    tags=[Tag.CLEARS],
    facts={"n": 2, **SIFTS},
    by_hand=False,
)
def remove_all_mines(use: Use, where: Phrase) -> None:
    _remove(use, every(use, where, use.table.state.mines))


# Ships


def _fleet(use: Use) -> Cells:
    return cells(use.table.state.ships)


async def _choose_ship(use: Use, where: Phrase) -> int:
    chosen = await choose_among(use, where, "ship", one_each(each(CELL, _fleet(use))))
    return int(chosen.arg) if chosen else PORT


def _dock(use: Use, gone: Cells) -> None:
    fleet = use.table.state.ships
    for cell in numbers(gone):
        fleet[fleet.index(cell)] = PORT
        use.table.log("docked", "", cell=cell)
    ending.check_wipeout(use.table)


@sailing(
    "send a ship {where:place} to port",
    "send a ship {where} to port",
    "{where}の船1隻を港へ送る",
    lambda use, where: has_any(use, where, _fleet(use)),
    tags=[Tag.DOCKS],
    facts=SIFTS,
)
async def dock_ship(use: Use, where: Phrase) -> None:
    _dock(use, cells([await _choose_ship(use, where)]))


@sailing(
    "send every ship(s) {where:place} to port",
    "send every ship {where} to port",
    "{where}の船をすべて港へ送る",
    tags=[Tag.DOCKS],
    facts=SIFTS,
    by_hand=False,
)
def dock_all(use: Use, where: Phrase) -> None:
    _dock(use, every(use, where, _fleet(use)))


@sailing(
    "move every ship(s) {where:place} up to {n:count} step(s)",
    "move every ship {where} up to {n} {n:step|steps}",
    "{where}の船をそれぞれ{n}マスまで動かす",
    facts={"hue": "blue", **SIFTS},
    by_hand=False,
)
async def move_each(use: Use, where: Phrase, n: int) -> None:
    for ship in numbers(every(use, where, _fleet(use))):
        await _steer(use, ship, n)


@sailing(
    "steer a ship up to {n:count} step(s)",
    "choose a ship and move it up to {n} {n:step|steps}",
    "船を1隻選び、{n}マスまで動かす",
    tags=[Tag.SAILS],
    facts={"hue": "blue", "names": True},
    by_hand=False,
)
async def steer_ship(use: Use, n: int) -> None:
    """``it`` is where the ship ends."""
    use.it = 1 << await _steer(use, await _choose_ship(use, ANYWHERE), n)


async def _steer(use: Use, ship: int, n: int) -> int:
    fleet, prompt = use.table.state.ships, "drag" if use.seat == KAIJU else "steer"
    which = fleet.index(ship)
    await ships.sail(use.table, use.seat, n, prompt, one_ship=True, among=[ship])
    return fleet[which]


@sailing(
    "carry a ship {where:place}",
    "move one ship to a free cell {where}",
    "海上の船1隻を、船のない{where}へ移す",
    lambda use, where: has_any(use, where, use.table.content.chart.sea & ~_fleet(use)),
    tags=[Tag.SAILS],
    facts={"hue": "blue", "n": 4, **SIFTS},
)
async def carry_ship(use: Use, where: Phrase) -> None:
    start, fleet = await _choose_ship(use, ANYWHERE), use.table.state.ships
    berths = one_each(each(CELL, use.table.content.chart.sea & ~_fleet(use)))
    if end := await choose_among(use, where, "carry", berths):
        fleet[fleet.index(start)] = end.arg
        use.table.log("sailed", "LV-28", start=start, end=end.arg)


# Land and levees


@building(
    "drain a flood",
    "remove one flood tile",
    "水没タイルを1枚取り除く",
    lambda use: bool(use.table.state.floods),
    worth=0.1,
    facts={"hue": "brown", "boon": 0.3},
)
async def drain(use: Use) -> None:
    if floods := use.table.state.floods:
        floods.remove(letter := await use.table.pick(use.seat, "drain", DRAIN, floods))
        use.table.log("drained", "", land=letter)


@building(
    "repair a levee",
    "return a scrapped levee to stock",
    "廃棄された堤防を1つ資材エリアへ戻す",
    lambda use: bool(use.table.state.scrapped),
    facts={"hue": "brown", "boon": 0.04},
)
async def repair(use: Use) -> None:
    state = use.table.state
    if state.scrapped:
        letter = await use.table.pick(use.seat, "repair", REPAIR, state.scrapped)
        state.scrapped.remove(letter)
        for letters in state.ruled_out:
            letters.append(letter)
        use.table.log("repaired", "", land=letter)


def _any_levee(use: Use) -> bool:
    return bool(use.table.state.built)


@building(
    "erode a levee",
    "return a random built levee to stock",
    "建設済みの堤防を無作為に1つ、資材エリアへ戻す",
    _any_levee,
    tags=[Tag.PRIES],
)
def erode_levee(use: Use) -> None:
    attacks.erode_levee(use.table)


@building(
    "scrap a levee",
    "scrap a random built levee",
    "建設済みの堤防を無作為に1つ廃棄する",
    _any_levee,
    tags=[Tag.PRIES],
    facts={"boon": -0.08},
)
def scrap_levee(use: Use) -> None:
    if built := use.table.state.built:
        use.table.inform(EVERYONE)
        _scrap(use, use.table.chance.roll(built))


@building(
    "scrap a revealed levee",
    "scrap a revealed levee of your choice",
    "公開された堤防を1つ選んで廃棄する",
    _any_levee,
    tags=[Tag.PRIES],
    facts={"boon": -0.1},
)
async def scrap_revealed(use: Use) -> None:
    if shown := use.table.state.shown:
        _scrap(use, await use.table.pick(use.seat, "scrap", SCRAP, shown))


def _scrap(use: Use, letter: str) -> None:
    attacks.scrap(use.table, letter)
    use.table.log("scrapped", "", land=letter)


@building(
    "reveal {n:count} levee(s)",
    "reveal {n} built {n:levee|levees} at random",
    "建設済みの堤防を無作為に{n}つ公開する",
    lambda use, n: _any_levee(use),
    tags=[Tag.PRIES],
    facts={"boon": -0.04},
)
def reveal_levees(use: Use, n: int) -> None:
    state = use.table.state
    for _ in range(min(n, len(state.built) - len(state.shown))):
        letter = use.table.chance.roll([each for each in state.built if each not in state.shown])
        state.shown.append(letter)
        use.table.inform(EVERYONE)
        use.table.log("levee_shown", "", land=letter)

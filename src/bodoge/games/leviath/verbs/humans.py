"""The humans' verbs for mines, ships and levees."""

from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.options import LAUNCH
from bodoge.games.leviath.rules import attacks, mines, ships
from bodoge.games.leviath.rules.resolving import Use
from bodoge.games.leviath.state import PORT, stock
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.verbs.declaring import LAND, MINES, SHIPS, verbs
from bodoge.games.leviath.vocabulary import FLEET
from bodoge.kit import Message, Option, Phrase, message

mining, sailing, building = verbs(MINES, FLEET), verbs(SHIPS, FLEET), verbs(LAND, FLEET)

# Mines


def _lands(hue: str, worth: float, needs: str) -> dict[str, object]:
    facts = {"hue": hue, "answers": True, "needs": needs}
    return {"tags": [Tag.MINES], "worth": worth, "facts": facts}


def _has_room(use: Use, where: Phrase, n: int = 1) -> bool:
    return bool(where(use) & ~use.table.state.mines)


@mining(
    "lay a mine {where:place}",
    "place a mine {where}",
    "{where}に機雷を1個置く",
    _has_room,
    **_lands("red", 0.12, "room"),
    by_hand=False,
)
async def lay_mine(use: Use, where: Phrase) -> None:
    use.found = await mines.lay(use.table, use.human, 1, where(use))


@mining(
    "lay up to {n:count} mine(s) {where:place}",
    "place up to {n} {n:mine|mines}, each {where}",
    "{where}に機雷を{n}個まで置く",
    _has_room,
    **_lands("red", 0.24, "room"),
)
async def lay_mines(use: Use, where: Phrase, n: int) -> None:
    use.found = await mines.lay(use.table, use.human, n, where(use))


@mining(
    "lay a mine on every cell {where:place}",
    "place a mine on every cell {where}",
    "{where}すべてに機雷を置く",
    _has_room,
    **_lands("red", 0.24, "room"),
    by_hand=False,
)
async def lay_all(use: Use, where: Phrase) -> None:
    use.found = await mines.cover(use.table, use.human, where(use))


def _any_mine(use: Use, *holes: object) -> bool:
    return bool(use.table.state.mines)


@mining(
    "airlift a mine",
    "move one mine to any other sea cell",
    "マップ上の機雷1個を別の海洋マスへ移す",
    _any_mine,
    **_lands("green", 0.12, "mine"),
)
async def airlift_mine(use: Use) -> None:
    use.found = await mines.airlift(use.table, use.human, use.table.content.chart.sea)


@mining(
    "airlift a mine to a cell {where:place}",
    "move one mine to a cell {where}",
    "マップ上の機雷1個を{where}へ移す",
    lambda use, where: _any_mine(use) and _has_room(use, where),
    **_lands("green", 0.12, "loose_mine"),
    by_hand=False,
)
async def airlift_mine_to(use: Use, where: Phrase) -> None:
    use.found = await mines.airlift(use.table, use.human, where(use))


@mining(
    "tow up to {n:count} mine(s) {far:count} step(s)",
    "tow up to {n} {n:mine|mines}, at most {far} {far:step|steps} each",
    "{n}個までの機雷を、それぞれ{far}マスまで曳航する",
    _any_mine,
    **_lands("green", 0.12, "mine"),
    by_hand=False,
)
async def tow_mines(use: Use, n: int, far: int) -> None:
    use.found = await mines.tow(use.table, use.human, n, far)


# Levees and ships


@building(
    "build a levee",
    "build one levee from stock",
    "資材エリアの堤防を1つ建設する",
    lambda use: bool(stock(use.table)),
    tags=[Tag.DEFENDS],
    worth=0.04,
    facts={"hue": "brown", "needs": "levee"},
)
async def build_levee(use: Use) -> None:
    await attacks.build_levee(use.table, use.human)


@building(
    "build {n:count} levee(s)",
    "build {n} {n:levee|levees} from stock",
    "資材エリアの堤防を{n}つ建設する",
    lambda use, n: bool(stock(use.table)),
    tags=[Tag.DEFENDS],
    worth=0.06,
    facts={"hue": "brown", "needs": "levee"},
    by_hand=False,
)
async def build_levees(use: Use, n: int) -> None:
    for _ in range(n):
        await build_levee(use)


def _berths(use: Use, where: Phrase | None = None) -> Cells:
    fleet = use.table.state.ships
    place: Cells = where(use) if where else use.table.content.chart.harbours
    return place & ~cells(fleet) if PORT in fleet else 0


async def _launch(use: Use, berths: Cells) -> None:
    table, fleet = use.table, use.table.state.ships

    def refusals() -> dict[Option, Message]:
        taken, closed = message("ship_in_the_way", "LV-29"), message("no_berth", "LV-31")
        return {
            LAUNCH[c]: taken if c in fleet else closed for c in numbers(table.content.chart.sea)
        }

    if berths:
        cell = await table.pick(use.human, "launch", LAUNCH, numbers(berths), refusals=refusals)
        fleet[fleet.index(PORT)] = cell
        table.log("launched", "LV-31", cell=cell)


_LAUNCHES = {"tags": [Tag.REINFORCES], "worth": 0.04, "facts": {"hue": "blue", "needs": "berth"}}


@sailing(
    "launch a ship",
    "put a ship from port on a free harbour cell",
    "港の船1隻を、空いている出航マスに置く",
    lambda use: bool(_berths(use)),
    **_LAUNCHES,
)
async def launch_ship(use: Use) -> None:
    await _launch(use, _berths(use))


@sailing(
    "launch a ship {where:place}",
    "put a ship from port {where}",
    "港の船1隻を{where}に置く",
    lambda use, where: bool(_berths(use, where)),
    **_LAUNCHES,
    by_hand=False,
)
async def launch_ship_at(use: Use, where: Phrase) -> None:
    await _launch(use, _berths(use, where))


@sailing(
    "sail up to {n:count} step(s)",
    "move ships up to {n} {n:step|steps} in all",
    "船を合計{n}マスまで動かす",
    tags=[Tag.SAILS],
    facts={"hue": "blue"},
)
async def sail(use: Use, n: int) -> None:
    await ships.sail(use.table, use.human, n, "more_ships")

"""Places, which are sets of sea cells, and the verbs that choose one for ``there`` to mean.

A place may be measured from the kaiju. Only a verb with the fact ``sifts`` takes such a place:
the kaiju makes its choices, and what everyone then sees narrows where it can be.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.options import CELL, ZONE, each, line_option
from bodoge.games.leviath.rules.resolving import Seat, Use
from bodoge.games.leviath.state import KAIJU, PORT
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.vocabulary import VOCABULARY
from bodoge.kit import EVERYONE, Option, Phrase

SIFTS = {"sifts": True}

# What places are measured from


def _spot(pattern: str, en: str, ja: str, find: Callable[..., Cells], **declared: Any) -> None:
    VOCABULARY.phrase("spot", pattern, en, ja, **declared)(find)


def _it(use: Use) -> Cells:
    """Before anything is chosen, as when a card's use is weighed, it may yet be any cell."""
    chosen: Cells = use.table.content.chart.sea if use.it is None else use.it
    return 0 if isinstance(chosen, Seat) else chosen


_spot("a ship", "a ship", "船", lambda use: cells(use.table.state.ships), tags=[Tag.BY_SHIPS])
_spot("a mine", "a mine", "機雷", lambda use: use.table.state.mines)
_spot("the kaiju", "the kaiju", "怪獣", lambda use: use.kaiju, secret=True)
_spot("it", "it", "そこ", _it, facts={"refers_to": "choice"})
_spot("a harbour", "a harbour cell", "出航マス", lambda use: use.table.content.chart.harbours)
_spot("the rim", "the rim", "海の端のマス", lambda use: use.table.content.chart.rim)
_spot(
    "cell {n:number}",
    "cell {n}",
    "マス{n}",
    lambda use, n: 1 << n & use.table.content.chart.sea,
    facts={"on_map": "cell"},
)

# Places

_place = partial(VOCABULARY.phrase, "place")


@_place(
    "near a ship",
    "on or adjacent to a ship",
    "船のマスかその隣接マス",
    tags=[Tag.BY_SHIPS],
    facts={"gist": "by_ships"},
)
def near_a_ship(use: Use) -> Cells:
    neighbours, found = use.table.content.chart.neighbours, 0
    for ship in use.table.state.ships:
        if ship != PORT:
            found |= 1 << ship | neighbours[ship]
    return found


@_place("anywhere", "on any sea cell", "任意の海洋マス", facts={"gist": "anywhere"})
def anywhere(use: Use) -> Cells:
    return use.table.content.chart.sea


ANYWHERE = Phrase(VOCABULARY.terms["place"][-1], ())

_place("there", "there", "その場所", facts={"refers_to": "choice"})(_it)


@_place("on {spot:spot}", "on {spot}", "{spot}のマス")
def on(use: Use, spot: Phrase) -> Cells:
    found: Cells = spot(use)
    return found


@_place("near {spot:spot}", "on or adjacent to {spot}", "{spot}のマスかその隣接マス")
def near(use: Use, spot: Phrase) -> Cells:
    return within(use, 1, spot)


@_place("next to {spot:spot}", "adjacent to {spot}", "{spot}の隣接マス")
def next_to(use: Use, spot: Phrase) -> Cells:
    return use.table.content.chart.beside(spot(use))


@_place("within {n:count} of {spot:spot}", "within {n} of {spot}", "{spot}から距離{n}以内のマス")
def within(use: Use, n: int, spot: Phrase) -> Cells:
    return use.table.content.chart.reach(spot(use), n)


@_place("in line with {spot:spot}", "in line with {spot}", "{spot}の直線上のマス")
def in_line(use: Use, spot: Phrase) -> Cells:
    return _touched(use.table.content.chart.lines, spot(use))


@_place("in the zone of {spot:spot}", "in the zone of {spot}", "{spot}と同じ海域")
def in_zone_of(use: Use, spot: Phrase) -> Cells:
    return _touched(list(use.table.content.chart.zones.values()), spot(use))


@_place("in zone {n:number}", "in zone {n}", "海域{n}", facts={"on_map": "zone"})
def in_zone(use: Use, n: int) -> Cells:
    return use.table.content.chart.zones.get(n, 0)


@_place("{way:way} of {spot:spot}", "{way} of {spot}", "{spot}より{way}のマス")
def beyond(use: Use, way: str, spot: Phrase) -> Cells:
    rows = use.table.content.chart.sea_rows
    down, right = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, -1)}[way]
    far = {number: row.row * down + row.col * right for number, row in rows.items()}
    ends = [far[cell] for cell in numbers(spot(use))]
    return cells(number for number in far if ends and far[number] > min(ends))


@_place("next to land", "adjacent to land", "陸地の隣接マス")
def coast(use: Use) -> Cells:
    return _coast(use, list(use.table.content.chart.letters))


@_place("next to flooded land", "adjacent to flooded land", "水没した陸地の隣接マス")
def flooded_coast(use: Use) -> Cells:
    return _coast(use, use.table.state.floods)


@_place("next to unflooded land", "adjacent to unflooded land", "水没していない陸地の隣接マス")
def dry_coast(use: Use) -> Cells:
    letters, floods = use.table.content.chart.letters, use.table.state.floods
    return _coast(use, [letter for letter in letters if letter not in floods])


@_place("{a:place} or {b:place}", "{a} or {b}", "{a}か{b}")
def either(use: Use, a: Phrase, b: Phrase) -> Cells:
    found: Cells = a(use) | b(use)
    return found


@_place("{a:place} and {b:place}", "{a} and {b}", "{a}のうち{b}")
def both(use: Use, a: Phrase, b: Phrase) -> Cells:
    found: Cells = a(use) & b(use)
    return found


@_place("not {a:place}", "not {a}", "{a}以外のマス", by_hand=False)
def outside(use: Use, a: Phrase) -> Cells:
    found: Cells = use.table.content.chart.sea & ~a(use)
    return found


def _touched(areas: list[Cells], spots: Cells) -> Cells:
    return cells(cell for area in areas if area & spots for cell in numbers(area))


def _coast(use: Use, letters: list[str]) -> Cells:
    return cells(cell for each in letters for cell in numbers(use.table.content.chart.coasts[each]))


# What a place that is measured from the kaiju gives away


def is_secret(where: Phrase) -> bool:
    return any(phrase.term.secret for phrase in where.phrases())


def sift(use: Use, where: Phrase, fits: Callable[[Cells], object]) -> None:
    """Keeps as possible those cells from which the place would fit what everyone is to see."""
    if is_secret(where):
        for cell in numbers(use.table.state.possible):
            use.supposed = cell
            if not fits(where(use)):
                use.table.state.possible &= ~use.kaiju
        use.supposed = 0
        use.table.inform(EVERYONE)


def every(use: Use, where: Phrase, among: Cells) -> Cells:
    """All of those that are at the place."""
    found: Cells = where(use) & among
    sift(use, where, lambda place: place & among == found)
    return found


def has_any(use: Use, where: Phrase, among: Cells) -> bool:
    """For `can`. The humans must not learn the answer from whether a card is on offer."""
    return bool(among if use.seat != KAIJU and is_secret(where) else where(use) & among)


async def choose_among(
    use: Use, where: Phrase, prompt: str, areas: dict[Option, Cells], also: Option | None = None
) -> Option | None:
    """One of the areas that touch the place. None if there is none, or the answer is `also`."""
    place = where(use)
    options = [option for option, area in areas.items() if area & place] + [also] * bool(also)
    if not options:
        sift(use, where, lambda place: not any(area & place for area in areas.values()))
        return None
    seat = KAIJU if is_secret(where) else use.seat
    chosen = await use.table.ask(seat, prompt, [each for each in options if each])
    if chosen is also:
        return None
    sift(use, where, lambda place: place & areas[chosen])
    return chosen


def one_each(options: list[Option]) -> dict[Option, Cells]:
    return {option: 1 << option.arg for option in options}


# Choosing


def _choosing(
    what: str, ja: str, prompt: str, areas: Callable[[Use], dict[Option, Cells]], joint: str = ""
) -> None:
    async def choose_at(use: Use, where: Phrase) -> None:
        offer = areas(use)
        chosen = await choose_among(use, where, prompt, offer)
        use.it = offer[chosen] if chosen else 0
        if chosen:
            use.table.log("chosen", "", cells=list(numbers(use.it)))

    async def choose(use: Use) -> None:
        await choose_at(use, ANYWHERE)

    def has_one(use: Use, where: Phrase) -> bool:
        return any(has_any(use, where, area) for area in areas(use).values())

    facts, words = {"names": True, **SIFTS}, f"choose a {what}"
    register = VOCABULARY.verb
    register(
        words, words, f"{ja}を1つ選ぶ", lambda use: bool(areas(use)), facts=facts, by_hand=False
    )(choose)
    pattern, wordings = (
        f"{words} {{where:place}}",
        (f"{words} {{where}}", f"{{where}}{joint}{ja}を1つ選ぶ"),
    )
    register(pattern, *wordings, has_one, facts=facts, by_hand=False)(choose_at)


def _cells(among: Cells) -> dict[Option, Cells]:
    return one_each(each(CELL, among))


def _zones(use: Use) -> dict[Option, Cells]:
    return {ZONE[zone]: area for zone, area in use.table.content.chart.zones.items()}


def _lines(use: Use) -> dict[Option, Cells]:
    return {line_option(line): line for line in use.table.content.chart.lines}


_choosing("cell", "マス", "cell", lambda use: _cells(use.table.content.chart.sea), "から")
_choosing("ship", "船", "ship", lambda use: _cells(cells(use.table.state.ships)), "の")
_choosing("mine", "機雷", "which_mine", lambda use: _cells(use.table.state.mines), "の")
_choosing("zone", "海域", "which_zone", _zones, "を含む")
_choosing("line", "直線", "line", _lines, "を通る")


@VOCABULARY.verb(
    "choose {n:count} zones",
    "choose {n} {n:zone|zones}",
    "海域を{n}つ選ぶ",
    facts={"names": True},
    by_hand=False,
)
async def choose_zones(use: Use, n: int) -> None:
    """Together they are one place."""
    offer, area = _zones(use), 0
    for _ in range(min(n, len(offer))):
        area |= offer.pop(await use.table.choose(use.seat, "which_zone", list(offer)))
    use.it = area
    use.table.log("chosen", "", cells=list(numbers(area)))

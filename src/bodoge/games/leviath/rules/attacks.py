"""Predation (LV-50, LV-51), tsunamis (LV-54 to LV-58) and the levees that stop them."""

from collections.abc import Sequence

from bodoge.games.leviath.chart import Cells, cells, numbers
from bodoge.games.leviath.options import DONE, EAT, LEVEE, WAVE, each
from bodoge.games.leviath.rules import ending, lasting
from bodoge.games.leviath.state import KAIJU, PORT, THE_HUMANS, Ocean, stock
from bodoge.kit import EVERYONE, Message, Option, message


def prey(table: Ocean, distance: int) -> Cells:
    """The ships within that distance of the kaiju."""
    state = table.state
    fleet = edible(table) if state.traces.granted else cells(state.ships)
    return table.content.chart.reach(1 << state.kaiju, distance) & fleet


def edible(table: Ocean) -> Cells:
    return cells(table.state.ships) & ~sheltered(table)


def sheltered(table: Ocean) -> Cells:
    return cells(cell for safe in lasting.standing(table, "safe") for cell in numbers(safe))


async def choose_prey(table: Ocean, distance: int, optional: bool = False) -> int | None:
    def refusals() -> dict[Option, Message]:
        far, safe = message("out_of_range", "LV-50"), message("sheltered", "LV-50")
        return dict.fromkeys(each(EAT, cells(table.state.ships)), safe) | dict.fromkeys(
            each(EAT, edible(table)), far
        )

    options = each(EAT, prey(table, distance)) + ([DONE] if optional else [])
    chosen = await table.ask(KAIJU, "eat", options, refusals)
    return None if chosen is DONE else chosen.arg


async def eat(table: Ocean, ship: int, distance: int) -> None:
    """Sends a ship to port, which shows that the kaiju is near it."""
    state = table.state
    state.ships[state.ships.index(ship)] = PORT
    state.possible &= table.content.chart.reach(1 << ship, distance)
    table.log("eaten", "LV-50", cell=ship)
    ending.check_wipeout(table)
    if state.traces.granted:
        await lasting.fire(table, "eaten", 1 << ship)


def targets(table: Ocean, anywhere: bool = False) -> list[str]:
    """LV-54, LV-55: the unflooded land that a tsunami may name."""
    state, chart = table.state, table.content.chart
    letters = chart.letters if anywhere else chart.targets[state.kaiju]
    return [letter for letter in letters if letter not in state.floods]


def missed_land(table: Ocean) -> dict[Option, Message]:
    """Why a tsunami may not name the rest."""
    flooded, hidden = message("flooded", "LV-55"), message("not_in_line", "LV-54")
    lands = set(table.content.chart.letters).difference(targets(table))
    return {WAVE[land]: flooded if land in table.state.floods else hidden for land in sorted(lands)}


async def choose_target(table: Ocean, anywhere: bool = False, spared: Sequence[str] = ()) -> str:
    """Names the land. Unless the wave may go anywhere, that shows which lines the kaiju is on."""
    state, chart = table.state, table.content.chart

    def refusals() -> dict[Option, Message]:
        return missed_land(table) | {WAVE[land]: message("spared", "LV-60") for land in spared}

    options = [WAVE[letter] for letter in targets(table, anywhere) if letter not in spared]
    letter: str = (await table.ask(KAIJU, "wave", options, refusals)).arg
    if not anywhere:
        state.possible &= chart.sources[letter]
    return letter


async def strike(table: Ocean, letter: str) -> None:
    """LV-56 to LV-58: a built levee stops the wave and is scrapped; otherwise the land floods."""
    state = table.state
    table.inform(EVERYONE)
    if letter in state.built:
        scrap(table, letter)
        table.log("blocked", "LV-56", land=letter)
        if state.traces.granted:
            await lasting.fire(table, "blocked")
    else:
        for letters in state.ruled_out:
            letters.append(letter)
        await flood(table, letter)


async def flood(table: Ocean, letter: str) -> None:
    table.state.floods.append(letter)
    table.log("flooded", "LV-57", land=letter)
    ending.check_flood(table)
    if table.state.traces.granted:
        await lasting.fire(table, "flooded")


async def build_levee(table: Ocean, seat: int) -> None:
    """LV-45, LV-46: only the humans see which."""
    state = table.state

    def refusals() -> dict[Option, Message]:
        built = {LEVEE[land]: message("built", "LV-45") for land in state.built}
        return built | {LEVEE[land]: message("scrapped", "LV-56") for land in state.scrapped}

    if letters := stock(table):
        letter = await table.pick(seat, "levee", LEVEE, letters, refusals=refusals)
        state.built = sorted([*state.built, letter])
        state.ruled_out.append([])
        table.tell(THE_HUMANS, "built", "LV-46", seat=seat, land=letter)
        table.tell(~THE_HUMANS, "built_unseen", "LV-46", seat=seat)


def erode_levee(table: Ocean) -> None:
    """A built levee, picked at random, returns to stock. Only the humans see which."""
    if table.state.built:
        letter = table.chance.roll(table.state.built)
        audience = EVERYONE if letter in table.state.shown else THE_HUMANS
        _unbuild(table, letter)
        table.tell(audience, "eroded", "LV-35", land=letter)
        if audience != EVERYONE:
            table.tell(~THE_HUMANS, "eroded_unseen", "LV-35")


def scrap(table: Ocean, letter: str) -> None:
    _unbuild(table, letter)
    table.state.scrapped.append(letter)


def _unbuild(table: Ocean, letter: str) -> None:
    table.state.built.remove(letter)
    table.state.shown = [each for each in table.state.shown if each != letter]
    # The kaiju cannot tell which one went. Supposing the oldest leaves every possibility open.
    del table.state.ruled_out[0]

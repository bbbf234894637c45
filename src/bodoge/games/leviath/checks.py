"""What a pack must hold for the rules to play with it."""

from collections.abc import Callable, Hashable, Iterable
from string import ascii_uppercase
from typing import TypeVar

from bodoge.games.leviath.cards import Land, Sea, Triangle
from bodoge.games.leviath.content import DAYS, MOST_HUMANS, STAGES, Content, hand_size
from bodoge.games.leviath.state import FLOODS, SHIPS
from bodoge.games.leviath.tags import Tag
from bodoge.kit import Row, Tables

R = TypeVar("R", bound=Row)


def checked_content(tables: Tables) -> Content:
    content = Content(tables)
    _check_cells(tables)
    _check_map(tables, content)
    _check_decks(tables, content)
    _check_effects(tables, content)
    return content


def _check_cells(tables: Tables) -> None:
    def unique(rows: Iterable[R], column: str, value_of: Callable[[R], Hashable]) -> None:
        first: dict[Hashable, R] = {}
        for row in rows:
            if (other := first.setdefault(value_of(row), row)) is not row:
                tables.complain(row, column, f"same_{column}", other=other.id)

    sea, land = tables[Sea].values(), tables[Land].values()
    triangles: list[Triangle] = [*sea, *land]
    unique(triangles, "col", lambda row: (row.row, row.col))
    unique(sea, "number", lambda row: row.number)
    unique(land, "letter", lambda row: row.letter)
    for row in land:
        if row.letter not in tuple(ascii_uppercase):
            tables.complain(row, "letter", "letter", value=row.letter)


def _check_map(tables: Tables, content: Content) -> None:
    chart = content.chart
    if len(chart.letters) < FLOODS:
        tables.complain(None, "", "little_land", least=FLOODS)
    if not 1 <= len(chart.moorings) <= SHIPS:
        tables.complain(None, "", "moorings", most=SHIPS)
    if not chart.lairs:
        tables.complain(None, "", "no_lair")
    open_sea = max((sum(rings) for rings in chart.rings), key=int.bit_count)
    for number, row in chart.sea_rows.items():
        if not chart.neighbours[number] & open_sea:
            tables.complain(row, "col", "cut_off", number=number)


def _check_decks(tables: Tables, content: Content) -> None:
    for day in DAYS[1:]:
        if not content.cards_of(day, MOST_HUMANS):
            tables.complain(None, "", "empty_day", day=day)
    for humans in range(1, MOST_HUMANS + 1):
        dealt = humans * hand_size(humans)
        if len(content.cards_of(1, humans)) <= dealt:
            tables.complain(None, "", "short_first_day", humans=humans, least=dealt + 1)
    for stage in STAGES:
        if all(card.stage != stage for card in content.evolutions.values()):
            tables.complain(None, "", "empty_stage", stage=stage)
    needed = sum(
        sum(card.copies) for card in content.actions.values() if card.effect.mentions(Tag.AWAKENS)
    )
    if sum(card.copies for card in content.awakenings.values()) < needed:
        tables.complain(None, "", "few_awakenings", least=needed)


def _check_effects(tables: Tables, content: Content) -> None:
    for action in content.actions.values():
        if action.id in content.on_draw and action.day1:
            tables.complain(action, "day1", "dealt_on_draw")
        if action.id in content.on_draw and action.effect.on(""):
            tables.complain(action, "effect", "never_played")

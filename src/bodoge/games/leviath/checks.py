"""What a pack must hold for the rules to play with it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from string import ascii_uppercase
from typing import TypeVar

from bodoge.games.leviath.cards import Action, Awakening, Evolution, Land, Sea
from bodoge.games.leviath.content import DAYS, MOST_HUMANS, STAGES, Content, hand_size
from bodoge.games.leviath.state import FLOODS, SHIPS
from bodoge.games.leviath.tags import Tag
from bodoge.games.leviath.vocabulary import BEAST, FLEET
from bodoge.kit import Block, Effect, Grant, Phrase, Row, Step, Tables

R = TypeVar("R", bound=Row)
Card = Action | Awakening | Evolution


def checked_content(tables: Tables) -> Content:
    content = Content(tables)
    for map in ("", *content.maps):
        _check_cells(tables, content.cells[map])
        _check_map(tables, content.on(map))
    for row in content.all_maps.values():
        if row.id not in content.maps:
            tables.warn(row, "", "no_cells")
    _check_decks(tables, content)
    _check_effects(tables, content)
    return content


def _check_cells(tables: Tables, triangles: list[Sea | Land]) -> None:
    def unique(rows: Iterable[R], column: str, value_of: Callable[[R], Hashable]) -> None:
        first: dict[Hashable, R] = {}
        for row in rows:
            if (other := first.setdefault(value_of(row), row)) is not row:
                tables.complain(row, column, f"same_{column}", other=other.id)

    sea = [row for row in triangles if isinstance(row, Sea)]
    land = [row for row in triangles if isinstance(row, Land)]
    unique(triangles, "col", lambda row: (row.row, row.col))
    unique(sea, "number", lambda row: row.number)
    unique(land, "letter", lambda row: row.letter)
    for row in land:
        if row.letter not in tuple(ascii_uppercase):
            tables.complain(row, "letter", "letter", value=row.letter)


def _check_map(tables: Tables, content: Content) -> None:
    chart, its_row = content.chart, content.all_maps.get(content.map)
    if len(chart.letters) < FLOODS:
        tables.complain(its_row, "", "little_land", least=FLOODS)
    if not 1 <= len(chart.moorings) <= SHIPS:
        tables.complain(its_row, "", "moorings", most=SHIPS)
    if not chart.lairs:
        tables.complain(its_row, "", "no_lair")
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
    for card in content.cards.values():
        is_action = card.id in content.actions
        if not card.effect:
            tables.complain(card, "effect", "no_effect")
        if not is_action and card.effect.on("on_draw"):
            tables.complain(card, "effect", "never_drawn")
        for ability in card.effect.abilities:
            if ability.limit and ability.when in ("", "on_draw", "always"):
                tables.complain(card, "effect", "limitless")
            for verb in _out_of_turn(ability.body, FLEET if is_action else BEAST):
                key = "kaiju_verb" if verb.fact("side") == BEAST else "human_verb"
                tables.complain(card, "effect", key, term=verb.term.pattern)
        _warn_of_the_pointless(tables, content, card)
    for row, column, effect in tables.effects():
        if _would_tell(effect):
            tables.complain(row, column, "tells")


def _out_of_turn(step: Step, side: str) -> Iterator[Phrase]:
    """The verbs of the other side, but for those under a heading that hands over to it."""
    if isinstance(step, Phrase) and step.fact("side") not in (side, "", None):
        yield step
    elif isinstance(step, Block):
        for part in step.parts()[1:]:
            yield from _out_of_turn(part, step.head.fact("side", side))
    else:
        for part in [step.ability.body] if isinstance(step, Grant) else step.parts():
            yield from _out_of_turn(part, side)


def _would_tell(effect: Effect) -> bool:
    """LV-67: whether anything is measured from the kaiju, except by a verb that allows for it."""

    def secrets(phrases: Iterable[Phrase]) -> int:
        return sum(each.term.secret and each.term.sort == "spot" for each in phrases)

    sifted = (verb["where"] for verb in effect.phrases() if verb.fact("sifts") and verb.args)
    return secrets(effect.phrases()) > sum(secrets(where.phrases()) for where in sifted)


def _warn_of_the_pointless(tables: Tables, content: Content, card: Card) -> None:
    if isinstance(card, Action | Awakening) and card.copies in (0, (0,) * len(DAYS)):
        tables.warn(card, "", "no_copies")
    sea = tables[Sea].values()
    on_map = {"cell": {row.number for row in sea}, "zone": {row.zone for row in sea}}
    has: set[str] = set()
    for phrase in card.effect.phrases():
        if phrase.fact("answers"):
            has.add("answer")
        if phrase.fact("names"):
            has.add("choice")
        if (needed := phrase.fact("refers_to")) and needed not in has:
            tables.warn(card, "effect", f"no_{needed}")
        if (kind := phrase.fact("on_map")) and phrase["n"] not in on_map[kind]:
            tables.warn(card, "effect", f"no_such_{kind}", n=phrase["n"])

"""A pack's tables, indexed for the rules."""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache

from bodoge.games.leviath.cards import Action, Awakening, Evolution, Land, Map, Sea
from bodoge.games.leviath.chart import Chart, numbers
from bodoge.games.leviath.options import SHIP
from bodoge.kit import (
    Effect,
    If,
    Keyword,
    Power,
    Step,
    Tables,
    by_hook,
    grants_in,
    is_by_hand,
    steps_of,
)

DAYS = (1, 2, 3, 4)
STAGES = (1, 2, 3)
MOST_HUMANS = 4


def hand_size(humans: int) -> int:
    """LV-16"""
    return 3 if humans == 1 else 2


@lru_cache(maxsize=1024)
def for_crew(effect: Effect, humans: int) -> tuple[Step, ...]:
    """Its steps, with each question of how many humans there are settled."""

    def settled(body: Step | None) -> Iterator[Step]:
        for step in steps_of(body) if body else ():
            if isinstance(step, If) and step.head.fact("crew"):
                yield from settled(step.body if humans >= step.head["n"] else step.otherwise)
            else:
                yield step

    return tuple(step for ability in effect.abilities for step in settled(ability.body))


def _is_plain(effect: Effect) -> bool:
    """Whether to name the card is to say how far the kaiju may have gone, and struck."""
    return not any(
        ability.when not in ("", "on_draw") or any(grants_in(ability.body))
        for ability in effect.abilities
    ) and not any(
        phrase.written != phrase.args or phrase.term.sort == "block" for phrase in effect.phrases()
    )


class Content:
    """With the usual map as its `chart`. A table has it `on` the map that is played."""

    def __init__(self, tables: Tables) -> None:
        self.cells: dict[str, list[Sea | Land]] = {"": []}  # By map.
        triangles: list[Sea | Land] = [*tables[Sea].values(), *tables[Land].values()]
        for row in triangles:
            self.cells.setdefault(row.map, []).append(row)
        self.all_maps = tables[Map]
        self.maps = [
            each for each in self.all_maps if {*map(type, self.cells.get(each, ()))} == {Sea, Land}
        ]
        self._on: dict[str, Content] = {}
        self._lay_out("")
        self.actions = tables[Action]
        self.awakenings = tables[Awakening]
        self.evolutions = tables[Evolution]
        self.keywords = tables[Keyword]
        self.cards: dict[str, Action | Awakening | Evolution] = {
            **self.actions,
            **self.awakenings,
            **self.evolutions,
        }
        self.by_hand = any(map(is_by_hand, self.cards.values()))
        # What a card goes on doing once it has been used.
        self.powers = {
            card.id: by_hook(Power.of(card.id, lasting))
            for card in self.cards.values()
            if (lasting := [a for a in card.effect.abilities if a.when not in ("", "on_draw")])
        }
        self.plain = {card.id for card in self.cards.values() if _is_plain(card.effect)}
        # The action cards that happen as they are drawn, and so never enter a hand.
        self.on_draw = {
            card.id: abilities
            for card in self.actions.values()
            if (abilities := card.effect.on("on_draw"))
        }
        # LV-32: the steps that must be possible, for each card that can ever be unplayable.
        self.needs = {
            card.id: [ability.body for ability in card.effect.on("")]
            for card in self.actions.values()
            if any(phrase.term.can for phrase in card.effect.phrases())
        }

    def on(self, map: str) -> "Content":
        if map == self.map:
            return self
        if map not in self._on:
            other = copy(self)
            other._on = {}
            other._lay_out(map)
            self._on[map] = other
        return self._on[map]

    def _lay_out(self, map: str) -> None:
        self.map, rows = map, self.cells[map]
        sea = [row for row in rows if isinstance(row, Sea)]
        self.chart = Chart(sea, [row for row in rows if isinstance(row, Land)])
        # From each cell, every neighbour and the option that takes a ship there.
        self.ship_steps = [
            [(to, SHIP[cell, to]) for to in numbers(neighbours)]
            for cell, neighbours in enumerate(self.chart.neighbours)
        ]

    def cards_of(self, day: int, humans: int) -> list[str]:
        """LV-12: a day's action cards, with day 1 thinned for a small crew."""
        found = []
        for card in self.actions.values():
            missing = MOST_HUMANS - humans if card.thinned and day == 1 else 0
            found += [card.id] * (card.copies[day - 1] - missing)
        return found

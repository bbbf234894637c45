"""A pack's tables, indexed for the rules."""

from bodoge.games.leviath.cards import Action, Awakening, Evolution, Land, Sea
from bodoge.games.leviath.chart import Chart, numbers
from bodoge.games.leviath.options import SHIP
from bodoge.kit import Effect, Keyword, Power, Tables, by_hook, grants_in, is_by_hand

DAYS = (1, 2, 3, 4)
STAGES = (1, 2, 3)
MOST_HUMANS = 4


def hand_size(humans: int) -> int:
    """LV-16"""
    return 3 if humans == 1 else 2


def _is_plain(effect: Effect) -> bool:
    """Whether to name the card is to say how far the kaiju may have gone, and struck."""
    return not any(
        ability.when not in ("", "on_draw") or any(grants_in(ability.body))
        for ability in effect.abilities
    ) and not any(
        phrase.written != phrase.args or phrase.term.sort == "block" for phrase in effect.phrases()
    )


class Content:
    def __init__(self, tables: Tables) -> None:
        self.chart = Chart(tables[Sea].values(), tables[Land].values())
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

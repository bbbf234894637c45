"""Decks that bring a pack's new cards into its trial games."""

from random import Random

from bodoge.games.buffy.decks.construction import MOST_COPIES, Deck, broken_rules
from bodoge.games.buffy.decks.text import with_sequels, write_deck
from bodoge.kit import Pack

MOST_GUESTS = 20
_REPLACED = ("essence", "challenges", "locations")  # These piles have a fixed size.


def trial_options(pack: Pack, new: list[str], random: Random) -> dict[str, str]:
    """Each seat gets a ready deck, with those of the new cards that it may legally hold."""
    content = pack.content
    cards = [content.cards[card] for card in new if card in content.cards]
    options = {"casual": "yes"}
    for seat in range(4):
        deck = with_sequels(content, Deck("", random.choice(list(content.decks.values()))))
        for card in random.sample(cards, min(len(cards), MOST_GUESTS)):
            counts = deck.cards | {card.id: 1 if card.pile in _REPLACED else MOST_COPIES}
            if card.pile in _REPLACED and card.id not in deck.cards:
                for leaving in deck.pile(content, card.pile)[:1]:
                    del counts[leaving.id]
            wider = with_sequels(content, Deck("", counts))
            if not broken_rules(content, wider, casual=True):
                deck = wider
        options[f"deck{seat}"] = write_deck(content, deck)
    return options

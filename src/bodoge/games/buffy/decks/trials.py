"""Ready decks that take in a pack's new cards: for its trial games, and for its owner's first."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from bodoge.games.buffy.content import Content, Facts
from bodoge.games.buffy.decks.construction import MOST_COPIES, Deck, broken_rules
from bodoge.games.buffy.decks.text import with_sequels, write_deck
from bodoge.kit import Pack, per_pack

MOST_GUESTS = 20
MOST_SAMPLES = 2
_REPLACED = ("essence", "challenges", "locations")  # These piles have a fixed size.


class Sample(NamedTuple):
    ready: str
    guests: int  # How many different cards it has taken in.
    cards: dict[str, int]


def trial_options(pack: Pack, new: list[str], random: Random) -> dict[str, str]:
    """Each seat gets a ready deck, with those of the new cards that it may legally hold."""
    content = pack.content
    cards = [content.cards[card] for card in new if card in content.cards]
    options = {"casual": "yes"}
    for seat in range(4):
        ready = random.choice(list(content.decks))
        guests = random.sample(cards, min(len(cards), MOST_GUESTS))
        options[f"deck{seat}"] = write_deck(content, _with_guests(content, ready, guests, True))
    return options


@per_pack(1)
def samples(content: Content, new: tuple[str, ...]) -> list[Sample]:
    """The ready deck that takes most of the new cards which none holds; then one for the rest."""
    held = {card for deck in content.decks.values() for card in deck}
    left = [content.cards[card] for card in new if card in content.cards and card not in held]
    found: list[Sample] = []
    while left and len(found) < MOST_SAMPLES:
        made = [_sample(content, ready, left) for ready in content.decks]
        best = max(made, key=lambda sample: sample.guests)
        if not best.guests:
            break
        found.append(best)
        left = [card for card in left if card.id not in best.cards]
    return found


def _sample(content: Content, ready: str, new: list[Facts]) -> Sample:
    own = Deck("", content.decks[ready])
    sides = {"", "either", *(card.side for card in own.pile(content, "resources"))}
    guests = [card for card in new if card.side in sides][:MOST_GUESTS]
    deck = _with_guests(content, ready, guests, bool(broken_rules(content, own)))
    return Sample(ready, len(deck.cards.keys() - own.cards.keys()), deck.cards)


def _with_guests(content: Content, ready: str, guests: Iterable[Facts], casual: bool) -> Deck:
    own = content.decks[ready]
    deck = with_sequels(content, Deck("", own))
    # An essence needs its character to be there already.
    for card in sorted(guests, key=lambda card: card.type == "essence"):
        counts = deck.cards | {card.id: 1 if card.pile in _REPLACED else MOST_COPIES}
        if card.pile in _REPLACED and card.id not in deck.cards:
            for leaving in [old for old in deck.pile(content, card.pile) if old.id in own][:1]:
                del counts[leaving.id]
        wider = with_sequels(content, Deck("", counts))
        if not broken_rules(content, wider, casual=casual):
            deck = wider
    return deck

"""What is printed for a real table: one of each card or a whole deck, and the town."""

from collections.abc import Iterator, Mapping

from bodoge.games.buffy.content import Content
from bodoge.games.buffy.decks.construction import Deck
from bodoge.games.buffy.decks.text import with_sequels
from bodoge.kit import Faces
from bodoge.kit.printing import HALF_PAGE, Back, Piece

# BV-8: an icon and a hue for each pile.
PILES = {
    "essence": ("destiny", "grey"),
    "resources": ("moon", "purple"),
    "challenges": ("stake", "blue"),
    "locations": ("tomb", "green"),
    "sequels": ("book", "pink"),
}


def pieces(b: Faces) -> Iterator[Piece]:
    content: Content = b.content
    for card in content.cards.values():
        yield Piece(card.id, Back(b.plain(f"print.pile.{card.pile}"), *PILES[card.pile]))
    for players in (2, 4):
        name = b.plain("print.town", n=players)
        yield Piece(name=name, shape=HALF_PAGE, macro="town_for", args=(players,))
    yield from (Piece(row, copies=0) for row in (*content.trait_names, *content.decks))


def decks(b: Faces) -> dict[str, Mapping[str, int]]:
    content: Content = b.content
    return {
        deck: with_sequels(content, Deck(deck, cards)).cards
        for deck, cards in content.decks.items()
    }

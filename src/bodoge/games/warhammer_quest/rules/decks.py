"""Drawing cards, and picking random ones from the box."""

from bodoge.games.warhammer_quest.state import Deck, Dungeon
from bodoge.kit import Card, new_cards


def in_box(table: Dungeon, stock: str) -> list[str]:
    """The cards of a stock that no deck has used yet."""
    left = table.content.stocks[stock].copy()
    for card in table.state.unboxed:
        if card in left:
            left.remove(card)
    return left


def unbox(table: Dungeon, stock: str) -> str:
    """WQ-10 to WQ-12: a random card of the stock.

    Picking it when it is first seen gives the same odds as picking it unseen at setup, and
    leaves no secret to keep.
    """
    unboxed = table.state.unboxed
    cards = table.content.stocks[stock]
    place = table.chance.below(len(cards))
    card = cards[place]
    if place - cards.index(card) < unboxed.count(card):  # That copy has left the box.
        card = table.chance.pick(in_box(table, stock))
    unboxed.append(card)
    return card


def is_unpicked(card: Card) -> bool:
    return card.face[0] == "?"


def turn_up(table: Dungeon, card: Card) -> str:
    if is_unpicked(card):
        card.face = unbox(table, card.face)
    return table.show(card).face


def shuffled(table: Dungeon, faces: list[str], back: str) -> list[Card]:
    cards = new_cards(faces, back)
    if len(set(faces)) > 1:
        table.chance.shuffle(cards)
    return cards


def top_card(table: Dungeon, deck: Deck, back: str) -> Card | None:
    """WQ-6: takes the top card unseen, from the shuffled discards if the deck is empty."""
    if not deck.cards and deck.discards:
        deck.cards = [Card(face, back) for face in deck.discards]
        deck.discards = []
        table.shuffle(deck.cards)
        table.log("reshuffled", "WQ-6", deck=back)
    return deck.cards.pop() if deck.cards else None


def draw(table: Dungeon, deck: Deck, back: str) -> str | None:
    card = top_card(table, deck, back)
    return None if card is None else turn_up(table, card)


def fetch(table: Dungeon, deck: Deck, face: str, stock: str) -> None:
    """Takes a named card from the discards, the deck or the box. Failing all, it is an extra."""
    if face in deck.discards:
        deck.discards.remove(face)
        return
    found = next((card for card in deck.cards if card.face == face), None)
    if found is None and face in (left := in_box(table, stock)):
        # The cards that are yet to be picked must not outnumber what the box has left.
        unpicked = [card for card in deck.cards if card.face == stock]
        lurking = sum(enemy.card.face == stock for enemy in table.state.enemies)
        if len(left) > lurking:
            table.state.unboxed.append(face)
            found = unpicked[0] if len(left) <= lurking + len(unpicked) else None
    deck.cards = [card for card in deck.cards if card is not found]

"""Hands, decks and discard piles (BV-36 to BV-40)."""

from bodoge.games.buffy.options import DISCARD
from bodoge.games.buffy.position.standing import forbidding
from bodoge.games.buffy.rules.powers import fire
from bodoge.games.buffy.state import Game, Player
from bodoge.kit import EVERYONE, Card, Option, Pile, new_cards, only, take

# One for each seat, since a card never changes owner.
BACKS = ("r0", "r1", "r2", "r3")


def held(pile: Pile) -> list[str]:
    """Each different card of a pile, in an order that says nothing of the pile's own."""
    return sorted({card.face for card in pile})


def draw(table: Game, seat: int, n: int, rule: str) -> None:
    """BV-38, BV-39: an empty deck is refilled from the discard pile only to finish a draw."""
    player = table.state.players[seat]
    if forbidding(table, "deny draw cards", seat):
        return
    drawn = 0
    owner = only(seat)
    while drawn < n and (player.deck or player.discard):
        if not player.deck:
            player.deck = new_cards(player.discard, BACKS[seat], EVERYONE)
            player.discard = []
            table.shuffle(player.deck)
            table.log("reshuffled", "BV-39", seat=seat)
        player.hand.append(table.draw(player.deck, owner))
        drawn += 1
    if drawn:
        table.log("drew", rule, seat=seat, n=drawn)
        fire(table, "draws", seat, n=drawn)


def reveal_from(table: Game, pile: Pile, card: str) -> None:
    """Takes a card out of a hidden pile for all to see."""
    table.show(take(pile, card))


def discard(table: Game, seat: int, card: str, rule: str) -> None:
    """BV-36"""
    player = table.state.players[seat]
    reveal_from(table, player.hand, card)
    player.discard.append(card)
    table.log("discarded", rule, seat=seat, discard=card)
    fire(table, "discards", seat, card=card)


def discards(player: Player) -> list[Option]:
    return [DISCARD[card] for card in held(player.hand)]


async def discard_down(table: Game, seat: int, limit: int, rule: str) -> None:
    """A player who sits the turn out gives up the cards drawn last, unasked."""
    player = table.state.players[seat]
    while (over := len(player.hand) - limit) > 0:
        if player.until == "turn":
            card = player.hand[-1].face
        else:
            card = (await table.ask(seat, "give_up", discards(player), n=over)).arg
        discard(table, seat, card, rule)


def to_hand(table: Game, seat: int, card: str) -> None:
    """Everyone remembers a card that goes from the open into a hand."""
    table.state.players[seat].hand.append(Card(card, BACKS[seat]))

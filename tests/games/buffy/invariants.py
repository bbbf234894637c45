"""What holds at every decision, for tests/test_every_game.py."""

from collections import Counter

from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.rules.secrecy import open_cards


def deck_of(state, seat):
    player = state.players[seat]
    hidden = player.hand + player.deck + player.challenges + player.locations + player.sequels
    return Counter([player.essence, *open_cards(state, seat), *(card.face for card in hidden)])


def census(match):
    """BV-40: no card is lost, and none changes owner."""
    return [deck_of(match.table.state, seat) for seat in range(match.players)]


def check(match):
    state = match.table.state
    assert all(player.destiny >= 0 for player in state.players)
    people = [(each.seat, each.person) for each in state.characters.values()]
    assert len(people) == len(set(people))
    if match.steps % 20 == 0:
        for seat in state.seats:
            assert not broken_rules(match.table.content, Deck("", deck_of(state, seat)))

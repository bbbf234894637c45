from bodoge.kit import new_cards, new_match, only
from bodoge.kit.testing import GameChecks, arrange, asked, logged, offered, pack_with, play


class TestDuel(GameChecks):
    game = "duel"

    def check(self, match):
        if match.decision and match.decision.prompt == "play":
            assert [len(hand) for hand in match.table.state.hands] == [2, 2]


def holding(*cards, dice=(), pack=None):
    """A duel in which seat 0 is to play one of these."""
    match = new_match("duel", seed=1, pack=pack)
    with arrange(match, dice=dice) as state:
        state.hands[0][:] = new_cards(cards, seen=only(0))
    return match


def test_each_player_starts_with_two_cards_that_the_other_cannot_see():
    """DU-1"""
    mine, theirs = new_match("duel", seed=1).view(0)["hands"]
    assert len(mine) == 2
    assert None not in mine
    assert theirs == [None, None]


def test_a_turn_is_one_card_played_and_one_drawn():
    """DU-2"""
    match = holding("jab", "jab")
    assert offered(match) == ["play:jab"]
    play(match, "play:jab")
    assert len(match.view(0)["hands"][0]) == 2
    assert asked(match) == (1, "play")


def test_lunge_deals_3_on_a_high_roll_and_1_on_a_low():
    for roll, wounds in [(3, 3), (2, 1)]:
        match = play(holding("lunge", dice=[roll]), "play:lunge")
        assert logged(match, "hit") == [{"seat": 1, "n": wounds}]


def test_a_player_with_no_health_left_loses():
    """DU-3"""
    pack = pack_with("duel", moves=[{"id": "jab", "effect": "deal 8"}])
    outcome = play(holding("jab", pack=pack), "play:jab").outcome
    assert (outcome.winners, outcome.reason) == ((0,), "fall")


def test_an_empty_deck_is_a_draw():
    """DU-3"""
    match = holding("jab")
    with arrange(match) as state:
        state.deck.clear()
    outcome = play(match, "play:jab").outcome
    assert (outcome.winners, outcome.reason) == ((), "draw")

from bodoge.kit.testing import logged, offered, play
from tests.games.buffy.positions import (
    action,
    fight_out,
    player,
    points,
    position,
    reach,
    reach_turn,
)


def test_ten_points_win():
    """BV-1"""
    match = position("conflict", "mara@park", "clerk@park", destiny=(9, 0))
    fight_out(play(match, "fight:mara"))
    assert (match.outcome.winners, match.outcome.reason) == ((0,), "destiny")


def test_the_win_comes_in_the_middle_of_a_conflict():
    """BV-2"""
    pack = action("gain 1 destiny")
    match = position(
        "conflict", "mara@park", "crane@park", hands=["test"], destiny=(9, 0), pack=pack
    )
    play(match, "fight:mara", "play:test")
    assert match.outcome.winners == (0,)
    assert match.view(0)["conflict"]["stage"] == "choose"


def test_the_park_is_won_by_six_turns_running():
    """BV-3, BV-4: worked example 5."""
    match = reach_turn(position("end", "hank@park", "crane@B1"), 5)
    assert player(match).park == 4
    play(reach(match, "movement", 1), "move:crane", "space:park")
    assert player(match).park == 4
    reach_turn(match, 6)
    assert [player(match, seat).park for seat in (0, 1)] == [0, 0]
    play(reach(match, "movement", 1), "move:crane", "space:B1")
    reach_turn(match, 12)
    assert (match.outcome.winners, match.outcome.reason) == ((0,), "park")
    assert match.view(0)["turn"] == 11


def test_points_stop_at_zero_and_a_cost_is_paid_in_full():
    """BV-5"""
    pack = action("each player loses 2 destiny")
    match = position("end", hands=["test"], destiny=(1, 3), pack=pack)
    assert points(play(match, "play:test")) == [0, 1]
    pack = action("pay lose 2 destiny: draw 1")
    assert not offered(position("end", hands=["test"], destiny=(1, 0), pack=pack), "play")
    assert points(
        play(position("end", hands=["test"], destiny=(2, 0), pack=pack), "play:test")
    ) == [0, 0]


def test_of_several_at_ten_the_highest_wins_and_then_the_first_in_turn_order():
    """BV-6"""
    pack = action("each player gains 2 destiny")
    for destiny, active, winner in (((8, 9), 0, 1), ((8, 8), 0, 0), ((8, 8), 1, 1)):
        match = position("end", hands=["test"], destiny=destiny, active=active, pack=pack)
        assert play(match, "play:test").outcome.winners == (winner,)


def test_turn_100_is_the_last_unless_the_table_says_otherwise():
    """BV-7"""
    match = play(position("end", turn=100), "pass", "pass")
    assert (match.outcome.winners, match.outcome.reason) == ((), "turn-limit")
    match = play(position("end", turn=100, options={"endless": True}), "pass", "pass")
    assert logged(match, "turn")[-1]["turn"] == 101


def test_conceding_gives_the_other_the_game():
    """BV-7"""
    match = position("end")
    match.concede(0)
    assert (match.outcome.winners, match.outcome.reason) == ((1,), "conceded")

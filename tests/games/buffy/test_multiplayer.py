import pytest

import bodoge
from bodoge.kit.testing import asked, logged, offered, play
from tests.games.buffy.positions import fight_out, hand, held, idle, position, reach_turn, who

THREE = ("mara@park", "crane@B1", "owen@park")


def test_the_ring_grows_and_watches_and_turns_go_clockwise():
    """BV-131, BV-132"""
    match = position("movement", "mara@A1", "", "", "")
    assert offered(play(match.clone(), "move:mara")) == ["space:park", "space:D4", "space:A2"]
    assert [play(match, "pass").decision.seat for _ in range(4)] == [1, 2, 3, 0]
    assert [reach_turn(match, turn).view(0)["active"] for turn in (2, 3, 4, 5)] == [1, 2, 3, 0]


def test_the_targets_owner_defends_and_ones_own_challenge_needs_a_defender():
    """BV-133"""
    match = position("conflict", *THREE, challenges=["exam-week@park", "", "cold-spot@park"])
    assert play(match.clone(), "face:cold-spot").view(0)["conflict"]["defender"] == 2
    assert offered(play(match, "face:exam-week")) == ["seat:1", "seat:2"]
    assert play(match, "seat:1").view(0)["conflict"]["defender"] == 1


def test_the_others_sit_a_conflict_out():
    """BV-134"""
    match = play(position("conflict", *THREE), "fight:mara")
    idle(match, lambda: match.decision.seat == 1)
    assert (match.view(0)["conflict"], len(hand(match, 1))) == (None, 1)


def test_one_who_concedes_takes_their_cards_out():
    """BV-135"""
    match = position(
        "resource",
        *THREE,
        hands=["pia", "jinx"],
        challenges=["", "turf-war@A1"],
        locations="gym@B1",
    )
    play(match, "pass", "attach:jinx", "who:0>mara")
    match.concede(1)
    view = match.view(None)
    assert [each["person"] for each in view["characters"]] == ["mara", "owen"]
    assert (view["spaces"]["B1"]["location"], view["spaces"]["A1"]["challenges"]) == (None, [])
    assert held(match, "mara") == []
    with pytest.raises(bodoge.IllegalMove, match="already"):
        match.concede(1)
    match.concede(0)
    assert match.outcome.winners == (2,)


def test_a_conflict_ends_when_one_of_its_players_concedes():
    """BV-135"""
    match = play(position("conflict", *THREE), "fight:mara")
    match.concede(2)
    assert asked(fight_out(match)) == (1, "conflict")


@pytest.mark.parametrize("drawn", [0, 1, 2])
@pytest.mark.parametrize("leaver", [0, 1, 2])
def test_the_others_each_draw_once_if_someone_concedes_in_the_draw_step(drawn, leaver):
    match = play(position("draw", *THREE), *["keep"] * drawn)
    match.concede(leaver)
    asks = [seat for seat in range(drawn) if seat != leaver]
    while match.decision.prompt == "keep":
        asks.append(match.decision.seat)
        match.play("keep")
    assert asks == [seat for seat in range(3) if seat != leaver]
    assert len(logged(match, "drew")) >= 2


def test_the_home_of_one_who_conceded_tires_nobody():
    """BV-90, BV-135"""
    match = position("movement", *THREE)
    match.concede(1)
    assert who(play(match.clone(), "move:mara", "space:C1"), "mara").fatigued
    assert not who(play(match, "move:mara", "space:B1"), "mara").fatigued

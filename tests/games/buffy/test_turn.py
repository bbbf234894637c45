from bodoge.kit.testing import arrange, asked, logged, offered, play
from tests.games.buffy.positions import (
    FILLER,
    act,
    hand,
    idle,
    item,
    player,
    position,
    reach,
    reach_turn,
    refused,
    talents,
    who,
)


def test_everyone_has_a_watch_in_each_of_seven_steps_and_the_turn_passes_on():
    """BV-75, BV-76, BV-77, BV-92"""
    match, seen = position("prologue"), []

    def note():
        seen.append(asked(match))
        return match.table.state.turn == 2

    idle(match, note)
    steps = ("prologue", "keep", "refresh", "movement", "resource", "conflict", "end")
    assert seen == [(seat, step) for step in steps for seat in (0, 1)] + [(1, "prologue")]
    assert (match.view(0)["time"], match.view(0)["active"]) == ("night", 1)


def test_one_who_passed_may_act_again_after_another_acts():
    """BV-77, BV-78"""
    match = play(position("movement", "mara@A1", "crane@B1"), "pass", "move:crane", "space:B2")
    assert offered(match, "move") == ["move:mara"]
    assert asked(play(match, "pass")) == (1, "movement")
    assert asked(play(match, "pass")) == (0, "resource")


def test_actions_and_powers_are_for_their_own_step():
    """BV-79, BV-125"""
    match = position("movement", "owen@A1, ~hank@A1+thermos", hands=["cram"])
    assert (refused(match, "play:cram"), offered(match, "use")) == ("BV-125", [])
    assert player(play(reach(match, "resource"), "play:cram")).discard == ["cram"]
    play(reach(match, "conflict"), "use:thermos>0>hank")
    assert (who(match, "hank").fatigued, match.decision.seat) == (False, 1)


def test_a_challenge_must_be_placed_once_in_the_prologue():
    """BV-78, BV-80"""
    match = position("prologue", upcoming=["exam-week cold-spot"])
    assert (len(offered(match, "challenge")), refused(match, "pass")) == (9, "BV-78")
    act(match, "challenge:B2")
    view = match.view(1)
    assert view["spaces"]["B2"]["challenges"][0]["card"] == "exam-week"
    assert view["players"][0]["next_challenge"] == "cold-spot"
    assert asked(match) == (0, "prologue")


def test_a_player_has_one_challenge_in_a_space():
    """BV-81"""
    match = position("prologue", upcoming=["exam-week"], challenges=["cold-spot@A1", "turf-war@A2"])
    assert refused(match, "challenge:A1") == "BV-81"
    assert "challenge:A2" in offered(match)


def test_a_challenge_with_no_legal_space_goes_under_the_deck():
    """BV-81, BV-82"""
    for first, there in (
        ("exam-week", ["", "exam-week@A1"]),
        ("hold-the-line", ["cold-spot@park"]),
    ):
        match = position("prologue", upcoming=[f"{first} last-dance"], challenges=there)
        assert [card.face for card in player(match).challenges] == [first, "last-dance"]
        assert not offered(reach(match, "prologue"), "challenge")
    assert "pass" in offered(position("prologue"))


def test_events_are_played_in_the_prologue_once_a_game_and_go_to_the_crypt():
    """BV-36, BV-83, BV-84"""
    cards = ["homecoming hunting-season", "homecoming"]
    assert refused(position("resource", hands=cards), "play:homecoming") == "BV-83"
    match = position("prologue", "mara@A1", "prom-queen@B1", hands=cards)
    assert refused(play(match, "play:homecoming"), "play:homecoming") == "BV-84"
    play(match, "pass", "play:hunting-season")
    assert player(match).crypt == ["homecoming", "hunting-season"]
    assert (talents(match, "mara")[0], talents(match, "prom-queen", 1)[0]) == (5, 2)
    assert talents(reach_turn(match, 2), "mara")[0] == 4
    assert match.view(0)["events_in_force"] == ["hunting-season"]


def test_the_draw_step_keeps_up_to_five_and_fills_the_hand():
    """BV-36, BV-85, BV-86"""
    match = position("draw", hands=["hank pia moss theo nell rosa", "clerk"])
    assert "keep" not in offered(match)
    play(match, "discard:hank", "discard:pia", "keep", "discard:clerk")
    assert hand(match) == [FILLER, "moss", "nell", "rosa", "theo"]
    assert (hand(match, 1), player(match).discard) == ([FILLER] * 5, ["hank", "pia"])


def test_everything_is_refreshed_unasked():
    """BV-87"""
    match = reach(position("draw", "~mara@A1, ~hank@A2", "~crane@B1"), "refresh")
    assert logged(match, "refreshed_all") == [{"seat": 0, "n": 2}, {"seat": 1, "n": 1}]
    assert not any(each["fatigued"] for each in match.view(0)["characters"])


def test_a_power_may_be_used_before_refreshing():
    """BV-77, BV-87"""
    pack = item("use in refresh: pay fatigue holder: draw 1")
    match = reach(position("draw", "mara@A1+test", pack=pack), "refresh")
    assert offered(match) == ["refresh", "use:test>0>mara"]
    assert not who(reach(play(match, "use:test>0>mara"), "movement"), "mara").fatigued


def test_a_vampire_moves_twice_at_night_and_not_by_day():
    """BV-89"""
    team = "mara@A1, lenore@A1"
    assert offered(position("movement", team), "move") == ["move:mara"]
    match = position("movement", team, night=True)
    act(act(match, "move:mara", "space:A2"), "move:lenore", "space:A2")
    assert offered(match, "move") == ["move:lenore"]
    assert not offered(act(match, "move:lenore", "space:A3"), "move")


def test_only_the_move_from_the_park_to_an_opponents_home_fatigues():
    """BV-90"""
    for start, end, tired in (
        ("park", "B2", True),
        ("park", "A2", False),
        ("A4", "B1", False),
        ("B1", "park", False),
    ):
        match = play(position("movement", f"mara@{start}"), "move:mara", f"space:{end}")
        assert who(match, "mara").fatigued == tired


def test_the_view_says_when_a_pass_would_end_the_step():
    """BV-78"""
    match = position("movement", "mara@A1", "crane@B1", "owen@C1")
    assert not match.view(0)["pass_ends"]
    assert not play(match, "pass").view(1)["pass_ends"]
    assert play(match, "pass").view(2)["pass_ends"]


def test_an_attached_card_is_refreshed_by_its_owner_whoever_holds_it():
    """BV-52, BV-87"""
    pack = item("use in refresh: draw 1")
    match = position("draw", "mara@A1+moped", "crane@B1+test", pack=pack)
    with arrange(match):
        (moped,) = who(match, "mara").attached
        moped.seat, moped.fatigued = 1, True
    assert who(reach(match, "refresh", 1), "mara").attached[0].fatigued
    assert not who(play(match, "refresh"), "mara").attached[0].fatigued


def test_a_hand_limit_is_never_below_nothing():
    """BV-85"""
    match = position("end", "mara@A1+test", pack=item("always: give you -9 hand limit"))
    assert match.view(0)["players"][0]["hand_limit"] == 0

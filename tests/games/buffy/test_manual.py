"""Cards with printed text but no effect, and the controls for playing them by hand."""

import pytest

import bodoge
from bodoge.kit.testing import asked, logged, offered, pack_with, play, quick_choice
from bodoge.viewing.alone import render_alone
from tests.games.buffy.positions import hand, held, points, position, reach_turn, talents, who

PACK = pack_with(
    "buffy",
    actions=[{"id": "shortcut", "effect": "", "text": "Something the rules do not know."}],
    challenges=[{"id": "exam-week", "text": "Easier by day."}],
)


def test_the_controls_are_there_only_if_a_deck_holds_such_a_card_or_the_host_asks():
    without = {"deck0": "fresh-blood", "deck1": "civic-pride"}
    assert not bodoge.new_match("buffy", pack=PACK, options=without).view(None)["manual"]
    assert "by_hand" not in offered(position("end"))
    assert "by_hand" in offered(position("end", options={"by_hand": True}))
    assert logged(bodoge.new_match("buffy", seed=1, pack=PACK), "manual_on")


def test_such_a_card_stops_the_game_with_its_text():
    match = play(position("movement", "mara@A1", hands=["shortcut"], pack=PACK), "play:shortcut")
    assert logged(match, "unenforced") == [{"about": "shortcut"}]
    assert asked(match) == (0, "carry_out")
    assert "Something the rules do not know." in render_alone(match, 0, "en")
    play(match, "by_hand", "change:move one character to any space", "space:B3", "done")
    assert (who(match, "mara").space, asked(match)) == ("B3", (1, "movement"))


def test_a_challenges_text_comes_up_for_whoever_faces_it():
    match = position("conflict", "mara@A1", challenges=["", "exam-week@A1"], pack=PACK)
    play(match, "face:exam-week", "by_hand", "change:change each goal by _signed", "fill:-3")
    assert match.view(0)["conflict"]["goals"] == {"smarts": 4}


def test_a_bot_plays_such_a_card_by_its_numbers():
    assert quick_choice(position("movement", hands=["shortcut"], pack=PACK)) == "pass"


def test_a_talent_is_changed_by_any_amount_for_a_time_and_survives_a_save():
    match = position("end", "mara@A1", "crane@B1", pack=PACK)
    change = "change:this _period: always: give it _signed charm"
    play(match, "by_hand", change, "fill:next turn", "fill:+3", "who:1>crane")
    match = bodoge.load(match.save())
    assert "+3 (by hand)" in render_alone(match, 0, "en")
    charm = [talents(reach_turn(match, turn), "crane", 1)[3] for turn in (1, 2, 3)]
    assert charm == [5, 5, 2]


def test_a_hand_is_revealed_by_hand_only_with_its_owners_leave():
    for answer, seen in (("no", []), ("yes", ["clerk"])):
        match = position("end", hands=["pia", "clerk"], pack=PACK)
        play(match, "by_hand", "change:reveal the hand of one player", "seat:1")
        assert asked(match) == (1, "show_hand")
        assert play(match, answer).view(0)["players"][1]["hand"] == seen


def test_people_are_not_shown_the_short_controls():
    match = play(position("end", "mara@A1", pack=PACK), "by_hand")
    assert offered(match, "control")
    assert 'data-option="control:' not in render_alone(match, 0, "en")


@pytest.mark.parametrize(
    ("moves", "holds"),
    [
        ("control:destiny destiny:1>1", lambda m: points(m) == [2, 3]),
        ("control:destiny destiny:0>-1", lambda m: points(m) == [1, 2]),
        ("control:talent who:1>crane talent:charm>-1", lambda m: talents(m, "crane", 1)[3] == 1),
        ("control:fatigue who:0>mara", lambda m: who(m, "mara").fatigued),
        ("control:draw", lambda m: len(hand(m)) == 2),
        ("control:move who:0>mara space:B3", lambda m: who(m, "mara").space == "B3"),
        ("control:discard discard:pia", lambda m: hand(m) == []),
        ("control:discard who:1>crane", lambda m: who(m, "crane", 1) is None),
        ("control:discard held:moped>0>mara", lambda m: held(m, "mara") == []),
    ],
)
def test_each_short_control_works_is_logged_and_uses_no_watch(moves, holds):
    match = position("end", "mara@A1+moped", "crane@B1", hands=["pia"], destiny=(2, 2), pack=PACK)
    assert holds(play(match, "by_hand", *moves.split()))
    assert len(logged(match, "manual", 1)) == 1
    assert asked(match) == (0, "end")

"""Cards with printed text but no effect, and the controls for playing them by hand."""

import pytest

import bodoge
from bodoge.kit.testing import asked, finish, logged, offered, pack_with, play
from tests.games.buffy.positions import hand, held, points, position, talents, who

PACK = pack_with(
    "buffy",
    actions=[{"id": "shortcut", "effect": "", "text": "Something the rules do not know."}],
)


def test_the_controls_are_there_only_if_a_deck_holds_such_a_card():
    without = {"deck0": "fresh-blood", "deck1": "civic-pride"}
    assert not bodoge.new_match("buffy", pack=PACK, options=without).view(None)["manual"]
    assert "by_hand" not in offered(position("end"))
    match = bodoge.new_match("buffy", seed=1, pack=PACK)
    assert logged(match, "manual_on")
    assert logged(finish(match), "manual")


def test_such_a_card_is_played_and_says_so():
    match = play(position("movement", hands=["shortcut"], pack=PACK), "play:shortcut")
    assert logged(match, "unenforced") == [{"about": "shortcut"}]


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
def test_each_control_works_is_logged_and_uses_no_watch(moves, holds):
    match = position("end", "mara@A1+moped", "crane@B1", hands=["pia"], destiny=(2, 2), pack=PACK)
    assert holds(play(match, "by_hand", *moves.split()))
    assert len(logged(match, "manual", 1)) == 1
    assert asked(match) == (0, "end")

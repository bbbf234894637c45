import pytest

from bodoge.kit.testing import asked, keys, play
from tests.games.leviath.positions import ending, evolving, playing, position, public, started


def test_closing_the_last_way_out_captures_before_the_draw():
    """LV-61, LV-65, LV-66; example 5."""
    match = playing("mine", 31, players=3, mines=[23], ships=[29], energy=7, evolutions=["abyss"])
    deck = public(match, "deck")
    match.play("mine:30")
    assert ending(match) == ((1, 2), "capture")
    assert (keys(match)[-2:], public(match, "deck")) == (["not_here", "captured"], deck)


def test_play_goes_on_while_a_way_out_is_left():
    """LV-66; example 5."""
    match = play(playing("mine", 36, mines=[23], ships=[29]), "mine:30")
    assert asked(match) == (0, "action")
    assert 31 not in public(match, "possible")


def test_fleeing_into_a_dead_end_is_a_capture():
    """LV-66"""
    match = play(playing("air-drop", 30, mines=[23]), "mine:30", "go:31")
    assert public(match, "possible") == [31]
    assert ending(match) == ((1,), "capture")


@pytest.mark.parametrize("action", ["tsunami", "evolve:breaker", "evolve:far-wave"])
def test_the_fourth_flood_wins(action):
    """LV-62"""
    match = position("kaiju", energy=4, floods=list("BCE"), evolutions=["breaker", "far-wave"])
    assert ending(play(match, action, "wave:A")) == ((0,), "flood")


def test_the_last_ship_wins_in_the_middle_of_a_card():
    """LV-63, LV-65"""
    match = play(evolving("lunge", energy=1, ships=[20]), "eat:20")
    assert (ending(match), public(match, "energy")) == (((0,), "wipeout"), 1)


def test_drawing_the_last_card_ends_the_game():
    """LV-64"""
    assert ending(position("draw", deck=["mine", "mine"])) is None
    assert ending(position("draw", deck=["mine"])) == ((0,), "time")


@pytest.mark.parametrize(("seat", "winners"), [(0, (1, 2)), (2, (0,))])
def test_a_seat_concedes_for_its_side(seat, winners):
    match = started(3)
    match.concede(seat)
    assert ending(match) == (winners, "conceded")

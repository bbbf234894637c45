"""Mines, questions and levees, and with them every action card."""

import pytest

from bodoge.kit.testing import asked, keys, logged, offered, play
from tests.games.leviath.positions import args, ending, playing, position, public

NINE_MINES = (1, 2, 3, 4, 5, 6, 7, 8, 9)


def test_a_mine_goes_on_or_beside_a_ship_but_not_on_a_mine():
    """LV-41"""
    assert args(playing("mine", ships=[10], mines=[9]), "mine") == [3, 10, 11]


def test_a_miss_is_announced_and_the_mine_stays():
    """LV-38, LV-40"""
    match = play(playing("mine"), "mine:11")
    assert logged(match, "not_here") == [{"cell": 11}]
    assert (public(match, "mines"), public(match, "supply")) == ([11], 9)
    assert 11 not in public(match, "possible")
    assert not match.can_undo


def test_a_hit_drives_the_kaiju_to_an_open_neighbour_for_free():
    """LV-38, LV-39, LV-40"""
    match = play(playing("air-drop", mines=[19]), "mine:27")
    assert logged(match, "here") == [{"cell": 27}]
    assert (asked(match), offered(match)) == ((0, "flee"), ["go:26", "go:28"])
    match.play("go:28")
    assert (match.view(0)["kaiju"], public(match, "possible")) == (28, [26, 28])
    assert (public(match, "mines"), public(match, "energy")) == ([19, 27], 2)


def test_a_hit_with_nowhere_to_flee_is_a_capture():
    """LV-39"""
    match = position("card", 31, hand=["twin-mines"], ships=[30], mines=[23])
    play(match, "play:twin-mines", "mine:31", "mine:30")
    assert ending(match) == ((1,), "capture")


def test_twin_mines_land_together_before_the_kaiju_flees():
    """LV-42"""
    match = play(playing("twin-mines", ships=[27]), "mine:27")
    assert (public(match, "aimed"), public(match, "mines")) == ([27], [])
    assert "here" not in keys(match)
    match.play("mine:28")
    assert keys(match)[-2:] == ["here", "not_here"]
    assert offered(match) == ["go:19", "go:26"]


def test_the_second_twin_mine_is_optional():
    assert public(play(playing("twin-mines"), "mine:11", "done"), "mines") == [11]


def test_a_short_supply_is_made_up_from_the_map():
    """LV-3, LV-43"""
    match = playing("twin-mines", ships=[17], mines=NINE_MINES)
    play(match, "mine:17", "mine:18")
    assert args(match, "lift") == list(NINE_MINES)
    match.play("lift:5")
    assert public(match, "mines") == [1, 2, 3, 4, 6, 7, 8, 9, 17, 18]
    assert public(match, "supply") == 0


def test_air_drop_reaches_any_cell():
    assert args(playing("air-drop", mines=[1]), "mine") == list(range(2, 37))


def test_helicopter_moves_a_mine_and_gets_an_answer():
    """LV-38"""
    match = play(playing("helicopter", mines=[1, 2]), "lift:1")
    assert args(match, "mine") == list(range(3, 37))
    match.play("mine:27")
    assert public(match, "mines") == [2, 27]
    assert asked(match) == (0, "flee")


def test_sonar_answers_for_two_different_zones():
    """LV-44"""
    match = play(playing("sonar"), "zone:8")
    assert args(match, "zone") == [1, 2, 3, 4, 5, 6, 7, 9]
    match.play("zone:7")
    assert logged(match, "not_in_zone") == [{"zone": 8}]
    assert logged(match, "in_zone") == [{"zone": 7}]
    assert public(match, "possible") == [25, 26, 27, 32]


def test_ping_gives_the_distance_whatever_mines_lie_between():
    """LV-9, LV-44"""
    match = play(playing("ping", ships=[4, 20], mines=[19]), "ping:20")
    assert logged(match, "pinged") == [{"cell": 20, "distance": 2}]
    assert public(match, "possible") == [10, 12, 18, 22, 27, 29]


def test_patrol_gives_the_zone():
    """LV-44"""
    match = playing("patrol", 34)
    assert logged(match, "in_zone") == [{"zone": 8}]
    assert public(match, "possible") == [28, 33, 34, 35]


def test_only_the_humans_see_which_levee_is_built():
    """LV-45, LV-46"""
    match = playing("levee", players=3, floods=["A"], built=["B"], scrapped=["C"])
    assert args(match, "levee") == ["A", "D", "E"]
    match.play("levee:A")
    assert match.view(2)["levees"] == {"stock": ["D", "E"], "built": ["A", "B"], "scrapped": ["C"]}
    for seat in (0, None):
        assert match.view(seat)["levees"]["built"] == [None, None]
        assert logged(match, "built_unseen", seat) == [{"seat": 1}]
        assert not logged(match, "built", seat)


def test_set_sail_launches_on_a_free_harbour_cell():
    match = playing("set-sail")
    assert args(match, "launch") == [1, 2, 3, 5, 6]
    assert public(play(match, "launch:2"), "ships") == [4, 10, 14, 2]


@pytest.mark.parametrize(("card", "laid"), [("air-drop", [1, 1, 1, 2]), ("patrol", [0, 0, 1, 1])])
def test_a_larger_crew_lays_more_mines(card, laid):
    for players, mines in enumerate(laid, 2):
        match = playing(card, players=players)
        while args(match, "mine"):
            match.play(f"mine:{args(match, 'mine')[0]}")
        assert len(public(match, "mines")) == mines

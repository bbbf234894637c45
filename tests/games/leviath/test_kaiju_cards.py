"""Every awakening and evolution card."""

import pytest

from bodoge.kit.testing import asked, logged, offered, play
from tests.games.leviath.positions import args, awakened, evolving, public


def test_surge_gains_2_energy():
    assert public(awakened("surge", energy=1), "energy") == 3


def test_dive_goes_up_to_2_steps_round_mines():
    match = awakened("dive", mines=[19])
    assert args(match, "go") == [25, 26, 27, 28, 29, 32, 34]
    assert (play(match, "go:34").view(0)["kaiju"], public(match, "energy")) == (34, 2)


def test_crush_returns_a_mine_to_the_supply():
    """LV-43"""
    match = play(awakened("crush", mines=[1, 2]), "lift:2")
    assert (public(match, "mines"), public(match, "supply")) == ([1], 9)


def test_undertow_moves_one_ship():
    match = play(awakened("undertow", ships=(10, 12, 14)), "ship:10>11")
    assert offered(match) == ["ship:11>10", "ship:11>20", "done"]
    assert asked(play(match, "ship:11>20")) == (0, "action")


def test_erosion_returns_a_random_levee_that_only_the_humans_see():
    match = awakened("erosion", built=["A", "D"], dice=["D"])
    assert match.view(1)["levees"]["stock"] == list("BCDE")
    assert (logged(match, "eroded", 1), logged(match, "eroded", 0)) == ([{"land": "D"}], [])


@pytest.mark.parametrize("card", ["crush", "erosion"])
def test_an_awakening_with_nothing_to_act_on_does_nothing(card):
    assert asked(awakened(card)) == (0, "action")


def test_current_moves_a_mine_1_or_2_cells_but_not_onto_the_kaiju():
    """LV-60"""
    match = play(evolving("current", mines=[19, 18]), "lift:19")
    assert args(match, "mine") == [9, 11, 17, 20, 21, 26, 28]
    match.play("mine:21")
    assert (public(match, "mines"), public(match, "energy")) == ([18, 21], 4)
    assert not logged(match, "not_here")


def test_a_mine_is_never_pushed_into_the_last_way_out():
    """LV-60"""
    assert args(play(evolving("drift", 31, mines=[23, 29]), "lift:29"), "mine") == [21, 28]


def test_drift_moves_up_to_3_different_mines():
    match = play(evolving("drift", mines=[1, 3, 5, 7]), "lift:1", "mine:2")
    assert offered(match) == ["lift:3", "lift:5", "lift:7", "done"]
    play(match, "lift:3", "mine:10", "lift:5", "mine:6")
    assert (public(match, "mines"), asked(match)) == ([2, 6, 7, 10], (1, "ships"))


def test_full_charge_fills_the_energy():
    assert public(evolving("full-charge", energy=0), "energy") == 7


def test_long_swim_goes_6_steps():
    match = evolving("long-swim", 7)
    chart = match.table.content.chart
    assert args(match, "go") == [cell for cell in range(1, 37) if chart.distance(7, cell) <= 6]
    assert public(match, "energy") == 3


def test_slip_under_crosses_mines_but_stops_neither_on_one_nor_in_a_trap():
    """LV-60"""
    match = evolving("slip-under", 29, mines=(21, 23, 30))
    assert {20, 22, 36} <= set(args(match, "go"))
    assert not {21, 23, 30, 31} & set(args(match, "go"))


@pytest.mark.parametrize(("card", "most", "energy"), [("shatter", 2, 3), ("storm", 4, 2)])
def test_shatter_and_storm_remove_mines(card, most, energy):
    match = evolving(card, mines=range(1, 7))
    assert "done" not in offered(match)
    match.play("lift:1")
    assert "done" in offered(match)
    play(match, *(f"lift:{cell}" for cell in range(2, most + 1)))
    assert (len(public(match, "mines")), public(match, "energy")) == (6 - most, energy)
    assert asked(match) == (1, "ships")


def test_lunge_eats_within_2_and_gains_3():
    match = evolving("lunge", energy=1, ships=(20, 21, 4), mines=[19])
    assert offered(match) == ["eat:20"]
    match.play("eat:20")
    assert (public(match, "ships")[0], public(match, "energy")) == (None, 4)


def test_maelstrom_eats_up_to_2():
    match = play(evolving("maelstrom", ships=(20, 28, 29)), "eat:20")
    assert offered(match) == ["eat:28", "eat:29", "done"]
    match.play("eat:28")
    assert (public(match, "ships"), public(match, "energy")) == ([None, None, 29, None], 4)


def test_far_wave_reaches_any_land_betrays_nothing_and_meets_levees():
    match = evolving("far-wave", floods=["A"], built=["B"])
    assert args(match, "wave") == list("BCDE")
    match.play("wave:B")
    assert (public(match, "floods"), public(match, "energy")) == (["A"], 1)
    assert len(public(match, "possible")) == 36


def test_breaker_floods_over_a_levee_that_stays_hidden():
    match = evolving("breaker", built=["A"])
    assert args(match, "wave") == ["A", "D"]
    match.play("wave:A")
    assert public(match, "floods") == ["A"]
    assert [match.view(seat)["levees"]["built"] for seat in (0, 1)] == [[None], ["A"]]


def test_abyss_goes_anywhere_safe():
    """LV-60"""
    assert args(evolving("abyss", mines=(23, 30)), "go") == [
        cell for cell in range(1, 37) if cell not in (23, 30, 31)
    ]


def test_ambush_must_end_by_a_ship_and_eat_it():
    match = evolving("ambush", ships=(4, 11))
    assert args(match, "go") == [11, 20]
    assert offered(play(match, "go:20")) == ["eat:11"]
    match.play("eat:11")
    assert (public(match, "ships")[:2], public(match, "energy")) == ([4, None], 3)


@pytest.mark.parametrize(("players", "left"), [(2, [3]), (3, [2, 3])])
def test_crush_takes_a_second_mine_from_a_lone_human(players, left):
    match = awakened("crush", mines=[1, 2, 3], players=players)
    while args(match, "lift"):
        match.play(f"lift:{args(match, 'lift')[0]}")
    assert public(match, "mines") == left

import pytest

import bodoge
from bodoge.engine import new_cards, only
from bodoge.kit.testing import arrange, asked, keys, logged, offered, play
from tests.games.leviath.positions import args, position, public, started


def test_the_kaiju_takes_one_of_five_actions():
    """LV-47"""
    match = position("kaiju", 10, energy=3, evolutions=["full-charge"])
    assert offered(match) == ["silence", "predation", "move", "tsunami", "evolve:full-charge"]
    assert asked(play(match, "silence")) == (1, "ships")


@pytest.mark.parametrize(("energy", "action"), [(1, "move"), (2, "tsunami"), (2, "evolve:abyss")])
def test_it_cannot_spend_energy_it_lacks(energy, action):
    """LV-48"""
    match = position("kaiju", energy=energy, evolutions=["abyss"])
    with pytest.raises(bodoge.IllegalMove, match=f"takes {energy + 1} energy"):
        match.play(action)


@pytest.mark.parametrize(("before", "after"), [(0, 2), (6, 7), (7, 7)])
def test_silence_gains_2_energy_up_to_7(before, after):
    """LV-48, LV-49"""
    assert public(play(position("kaiju", energy=before), "silence"), "energy") == after


def test_move_or_eat():
    """LV-50, LV-51, LV-52, LV-53; example 3."""
    match = position("kaiju", 29, mines=(21, 28), ships=(20, 30))
    moving, eating = play(match.clone(), "move"), play(match, "predation")
    assert args(moving, "go") == [23, 29, 30, 31, 35, 36]
    assert public(play(moving, "go:29"), "energy") == 0
    assert offered(eating) == ["eat:30"]
    eating.play("eat:30")
    assert (public(eating, "ships"), public(eating, "energy")) == ([20, None, None, None], 5)
    assert eating.view(0)["kaiju"] == 29
    assert public(eating, "possible") == [29, 30, 31, 36]


def test_predation_reaches_its_own_cell_and_a_ship_on_a_mine():
    """LV-50"""
    match = play(position("kaiju", ships=(27, 28, 20), mines=[28]), "predation")
    assert args(match, "eat") == [27, 28]


def test_predation_needs_a_ship():
    """LV-51"""
    with pytest.raises(bodoge.IllegalMove, match="No ship"):
        position("kaiju").play("predation")


def test_a_levee_stops_one_tsunami():
    """LV-54, LV-56, LV-57, LV-58; example 4."""
    match = play(position("kaiju", 2, energy=6, built=["C"], hand=["patrol"]), "tsunami")
    assert args(match, "wave") == ["A", "B", "C"]
    match.play("wave:C")
    assert (public(match, "floods"), public(match, "energy")) == ([], 3)
    assert match.view(1)["levees"] == {"stock": list("ABDE"), "built": [], "scrapped": ["C"]}
    assert not match.can_undo
    play(match, "done", "play:patrol", "tsunami", "wave:C")
    assert (public(match, "floods"), public(match, "energy")) == (["C"], 0)
    assert public(match, "ships") == [4, 10, 14, None]


def test_flooded_land_shields_but_mines_and_ships_do_not():
    """LV-55"""
    match = position("kaiju", 3, energy=3, floods=["C"], mines=[2], ships=[1])
    assert args(play(match, "tsunami"), "wave") == ["A", "B"]


def test_a_tsunami_needs_a_target():
    """LV-54"""
    with pytest.raises(bodoge.IllegalMove, match="No unflooded land"):
        position("kaiju", 7, energy=3, floods=["B"]).play("tsunami")


def test_a_hunt():
    """Example 2."""
    match = started()
    with arrange(match) as state:
        state.hands[1] = new_cards(["sonar", "mine"], "day1", only(1))
    play(match, "ship:10>11", "ship:11>20", "play:sonar", "zone:7", "zone:8")
    assert keys(match)[-2:] == ["in_zone", "not_in_zone"]
    play(match, "silence", "ship:20>19", "done", "play:mine", "mine:27")
    assert args(match, "go") == [19, 26, 28]
    play(match, "go:28", "tsunami")
    assert args(match, "wave") == ["A", "E"]
    match.play("wave:E")
    assert (public(match, "floods"), public(match, "energy")) == (["E"], 1)
    assert public(match, "possible") == [28]


def test_an_evolution_is_paid_for_shown_and_discarded():
    """LV-59"""
    match = position("kaiju", energy=5, evolutions=["abyss", "storm"])
    play(match, "evolve:abyss", "go:1")
    assert logged(match, "evolved") == [{"seat": 0, "card": "abyss", "energy": 2}]
    assert public(match, "spent") == ["abyss"]
    assert match.view(0)["evolutions"] == [{"card": "storm", "stage": 3}]


@pytest.mark.parametrize(
    "card", ["current", "shatter", "lunge", "drift", "breaker", "maelstrom", "storm", "ambush"]
)
def test_an_evolution_needs_something_to_act_on(card):
    """LV-60"""
    match = position("kaiju", 33, energy=7, ships=[1], floods=["E"], evolutions=[card])
    assert not offered(match, "evolve")

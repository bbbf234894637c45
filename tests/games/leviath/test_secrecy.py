import pytest

import bodoge
from bodoge.kit.testing import asked, assert_twins, offered, play, positions
from tests.games.leviath import invariants
from tests.games.leviath.positions import evolving, playing, position, public, started


def test_the_humans_cannot_tell_where_the_kaiju_hid_or_went():
    """LV-67"""
    one, other = started(3, lair=27), started(3, lair=31)
    for match, cell in ((one, 27), (other, 22)):
        match.play("done")
        play(match, offered(match, "discard")[0], "done", "move", f"go:{cell}")
    for seat in (1, 2, None):
        assert_twins(one, other, seat)


def test_the_humans_cannot_tell_where_it_fled():
    """LV-67"""
    one, other = (
        play(playing("air-drop"), "mine:27", flight, "silence") for flight in ("go:19", "go:28")
    )
    assert_twins(one, other, 1)


def test_the_kaiju_cannot_tell_which_levee_was_built():
    """LV-67"""
    one, other = (play(playing("levee"), levee) for levee in ("levee:A", "levee:E"))
    for seat in (0, None):
        assert_twins(one, other, seat)


def test_the_kaiju_is_asked_even_with_one_option():
    """LV-68"""
    assert offered(position("kaiju", energy=0)) == ["silence"]
    fleeing = play(playing("air-drop", mines=(19, 26)), "mine:27")
    assert (asked(fleeing), offered(fleeing)) == ((0, "flee"), ["go:28"])
    assert offered(play(evolving("maelstrom", ships=(4, 20)), "eat:20")) == ["done"]


def test_the_end_shows_everything():
    """LV-69"""
    match = position("kaiju", players=3, built=["D"], evolutions=["storm"], hand=["ping"])
    play(match, "move", "go:19").concede(1)
    view = match.view(None)
    assert [leg["cell"] for leg in view["route"]] == [27, 19]
    assert view["evolutions"] == [{"card": "storm", "stage": 3}]
    assert view["hands"][1] == [{"card": "ping", "day": 1}]
    assert view["levees"]["built"] == ["D"]


def test_samples_put_the_kaiju_on_every_possible_cell():
    match = started()
    assert {match.sample(seed).table.state.kaiju for seed in range(30)} == {27, 29, 31}


def test_samples_keep_a_levee_off_land_that_flooded_while_it_stood():
    match = position("kaiju", energy=3, built=["B"], scrapped=["C"], hand=["patrol"])
    play(match, "tsunami", "wave:A", "done", "play:patrol")
    assert {match.sample(seed).table.state.built[0] for seed in range(40)} == set("BDE")


@pytest.mark.parametrize("bot", ["random", "quick"])
def test_a_made_up_route_fits_all_that_was_announced(bot):
    """The aid never rules out the true cell, and never offers one that no route leads to."""
    for seed in range(8):
        for match in positions(bodoge.new_match("leviath", 2 + seed % 4, seed=seed), bot, seed):
            invariants.check(match)
            sample = match.sample(match.steps)
            invariants.check(sample)
            assert public(sample, "possible") == public(match, "possible")

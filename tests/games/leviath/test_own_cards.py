"""Words that the starter cards do not use, and packs that the rules could not play with."""

import pytest

import bodoge
from bodoge.kit.testing import asked, keys, offered, pack_with, play, positions
from bodoge.packs import PackError
from tests.games.leviath import invariants
from tests.games.leviath.positions import (
    args,
    awakened,
    evolving,
    playing,
    public,
    with_action,
    with_evolution,
)

SECOND_DAY = ("mine", "helicopter", "set-sail", "kaiju-awakening")


def test_a_mine_can_have_a_longer_range():
    match = playing("own", ships=[7], pack=with_action("lay a mine within 2 of a ship"))
    assert args(match, "mine") == [1, 7, 8, 9, 16, 17]


def test_a_card_can_move_ships():
    match = playing("own", pack=with_action("sail up to 3 steps"))
    assert asked(play(match, "ship:10>11", "ship:11>20", "ship:20>19")) == (0, "action")


def test_a_card_can_send_an_ordinary_tsunami():
    match = evolving("own", pack=with_evolution("send a tsunami"), built=["D"])
    assert args(match, "wave") == ["A", "D"]
    assert "blocked" in keys(play(match, "wave:D"))


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("day 1 or later", True),
        ("day 2 or later", False),
        ("energy 2 or more", True),
        ("energy 3 or more", False),
        ("1 or more floods", True),
        ("2 or more floods", False),
    ],
)
def test_conditions(condition, holds):
    match = playing("own", floods=["A"], pack=with_action(f"if {condition}: find the zone"))
    assert ("in_zone" in keys(match)) == holds


def test_a_choice_is_put_even_when_the_kaijus_cell_leaves_one_branch():
    """LV-68"""
    pack = with_evolution("either: eat a ship within 1; or: gain 1 energy")
    assert offered(evolving("own", pack=pack)) == ["branch:1"]


def test_an_awakening_that_finds_no_prey_shows_that_none_is_near():
    pack = pack_with("leviath", awakenings=[{"id": "surge", "effect": "eat a ship within 1"}])
    match = awakened("surge", ships=[7], pack=pack)
    assert set(range(1, 37)) - set(public(match, "possible")) == {7, 8, 16}


@pytest.mark.parametrize("bot", ["random", "quick"])
def test_bots_play_a_pack_of_unusual_cards(bot):
    pack = pack_with(
        "leviath",
        sea=[{"id": "sea-63", "number": 63, "row": 4, "col": 0, "zone": 10, "lair": "yes"}],
        land=[{"id": "land-f", "letter": "F", "row": 4, "col": 8}],
        actions=[
            {"id": "sonar", "effect": "either: probe 12 zones; or: lay up to 12 mines anywhere"},
            {"id": "levee", "effect": "build a levee; may airlift a mine; launch a ship"},
        ],
        awakenings=[
            {"id": "surge", "effect": "pounce up to 1 step; send a tsunami"},
            {"id": "dive", "effect": "push up to 2 mines 3 steps; may swim up to 0 steps"},
            {"id": "crush", "effect": "either: send a tsunami over the levee; or: remove a mine"},
        ],
    )
    for seed in range(12):
        for match in positions(bodoge.new_match("leviath", 3, seed=seed, pack=pack), bot, seed):
            invariants.check(match)
            invariants.check(match.sample(seed))


@pytest.mark.parametrize(
    ("tables", "problem"),
    [
        ({"sea": [{"id": "sea-2", "col": 1}]}, "same row and column as sea-1"),
        ({"sea": [{"id": "sea-2", "number": 1}]}, "same number as sea-1"),
        ({"land": [{"id": "land-b", "letter": "A"}]}, "same letter as land-a"),
        ({"land": [{"id": "land-b", "letter": "Bay"}]}, "one capital letter"),
        ({"land": [{"id": f"land-{x}", "letter": "A"} for x in "bc"]}, "at least 4 land"),
        ({"actions": [{"id": card, "day2": 0} for card in SECOND_DAY]}, "Day 2 has no"),
        ({"sea": [{"id": "sea-36", "row": 9}]}, "Cell 36 is cut off"),
        ({"sea": [{"id": f"sea-{n}", "ship": "yes"} for n in (1, 2)]}, "1 to 4 sea cells"),
        ({"sea": [{"id": f"sea-{n}", "lair": ""} for n in (27, 29, 31)]}, "start for the kaiju"),
        ({"actions": [{"id": "sonar", "day1": 3}]}, "day 1 needs at least 9"),
        ({"actions": [{"id": "kaiju-awakening", "day1": 1}]}, "cannot be in day 1"),
        ({"actions": [{"id": "kaiju-awakening", "day4": 12}]}, "call for 16 awakening"),
        ({"actions": [{"id": "ping", "effect": "fill energy"}]}, "kaiju's cards only"),
        (
            {"actions": [{"id": "ping", "effect": "find the zone | on draw: find the zone"}]},
            "never enters a hand",
        ),
        ({"evolutions": [{"id": "storm", "effect": "build a levee"}]}, "action cards only"),
        ({"evolutions": [{"id": "current", "stage": 2}]}, "Stage 1 has no"),
    ],
)
def test_an_unplayable_pack_is_refused(tables, problem):
    with pytest.raises(PackError, match=problem):
        pack_with("leviath", **tables)


@pytest.mark.parametrize(("ships", "options"), [((4,), ["no"]), ((28,), ["yes", "no"])])
def test_the_kaiju_is_asked_about_a_may_that_its_cell_rules_out(ships, options):
    """LV-68"""
    match = evolving("own", ships=ships, pack=with_evolution("may eat a ship within 1"))
    assert (asked(match), offered(match)) == ((0, "may"), options)


def test_the_kaiju_is_asked_even_where_all_can_see_that_it_has_no_choice():
    """LV-68"""
    match = evolving("own", pack=with_evolution("may remove a mine"))
    assert (asked(match), offered(match)) == ((0, "may"), ["no"])


def test_a_question_that_has_been_answered_cannot_be_taken_back():
    """LV-44"""
    match = playing("own", pack=with_action("probe 2 zones; sail up to 1 step"))
    assert play(match, "zone:1").can_undo
    assert not play(match, "zone:2").can_undo

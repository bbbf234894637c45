"""The odds that the view gives before a roll."""

from fractions import Fraction
from statistics import fmean

import pytest

from bodoge.games.warhammer_quest.dice import exactly
from bodoge.kit.testing import play
from tests.games.warhammer_quest.positions import (
    EXPLORE,
    FURY,
    PRIEST,
    SCOUT,
    foe,
    pack,
    scene,
    seen,
    staged,
)


def odds_of(match, action, engaging=None):
    wanted = (action.removeprefix("action:"), engaging)
    return next(
        each for each in seen(match, "odds") if (each["action"], each["engaging"]) == wanted
    )


def test_the_priests_odds_against_the_wolf_follow_from_one_dies_fractions():
    none, one, two = Fraction(1, 6), Fraction(19, 36), Fraction(55, 216)
    too_few = none * none + 2 * none * one + 2 * none * two + one * one
    odds = odds_of(staged(["giant-wolf"]), FURY)
    assert odds["goals"] == [{"slot": 0, "needs": 3, "chances": [float(1 - too_few)]}]
    # A die ends with a shield 2 times in 5, and the claw comes half the time.
    assert odds["wounds"] == float(Fraction(1, 2) * (2 * Fraction(9, 25) + Fraction(12, 25)))
    assert (odds["white"], odds["demon"], odds["successes"]) == (2, 1 / 6, 2.4)


def test_the_odds_match_rolls_played_through_the_rules():
    """With gear, a fever, inspiration, a token, resilience and enemies of different strength."""
    cards = pack([foe("v", 3, 4, resilience=1)])
    with scene(["y", "v", "x"], cards=cards, lair=[]) as (match, state):
        each = state.heroes[0]
        each.gear, each.conditions = ["woodsmans-axe", "miners-pick"], ["fevered", "inspired"]
        each.tokens, state.progress = [1, 0, 0, 0], 4
    attack, explore = odds_of(match, FURY), odds_of(match, EXPLORE)
    attacks, explores = [], []
    for seed in range(2000):
        attacks.append(play(match.sample(seed), FURY, "no", "enemy:1>v", "spend:1").table.state)
        explores.append(play(match.sample(seed), EXPLORE).table.state)
    defeats = fmean(len(state.enemies) == 2 for state in attacks)
    assert defeats == pytest.approx(attack["goals"][1]["chances"][1], abs=0.035)
    taken = fmean(state.heroes[0].wounds for state in attacks)
    assert taken == pytest.approx(attack["wounds"], abs=0.12)
    demons = fmean("demon" in state.last_roll.black for state in attacks)
    assert demons == pytest.approx(attack["demon"], abs=0.035)
    finished = fmean(state.progress >= 8 for state in explores)
    assert finished == pytest.approx(explore["goals"][0]["chances"][0], abs=0.035)


def test_the_odds_follow_the_choices_made_on_the_way_to_the_roll():
    match = play(staged(["x"], shadows=["z"]), FURY)
    assert [each["attack"] for each in odds_of(match, FURY)["threats"]] == [2]
    assert [each["attack"] for each in odds_of(match, FURY, engaging=1)["threats"]] == [4, 2]
    play(match, "enemy:1>z")
    assert odds_of(match, FURY)["bonus"] == 0
    assert odds_of(play(match, "yes"), FURY)["threats"][0] == {"card": "z", "attack": 4}


def test_a_cards_own_lines_and_a_used_item_count():
    with scene(shadows=["x"], heroes=(SCOUT, PRIEST)) as (match, state):
        state.heroes[0].items = ["whetstone"]
    assert odds_of(match, "snap-shot")["white"] == 3
    assert odds_of(play(match, "use:whetstone"), "snap-shot")["white"] == 5


def test_no_odds_are_given_that_depend_on_a_hidden_card():
    fury = {"id": "righteous-fury", "effect": "engage one enemy | attack 2"}
    match = staged(hidden=["z"], cards=pack(actions=[fury]))
    assert "righteous-fury" not in [each["action"] for each in seen(match, "odds")]
    assert odds_of(staged(hidden=["z"], heroes=(SCOUT, PRIEST)), "snap-shot")["goals"] == []


def test_an_owners_dice_have_exact_odds_too():
    faces = [{"id": "spark", "successes": "", "shields": 1}, {"id": "axe", "copies": 1}]
    dice = pack(dice=faces).content.dice
    assert [exactly(dice.successes, 1, n) for n in range(3)] == [Fraction(n, 4) for n in (1, 2, 1)]
    assert exactly(dice.shields, 1, 0) == Fraction(2, 5)

from importlib.resources import files
from random import Random
from statistics import fmean

import pytest

import bodoge
from bodoge.bots import odds
from bodoge.bots.futures import Futures
from bodoge.bots.odds import Outlook
from bodoge.bots.race import Budget, Race
from bodoge.kit.testing import arrange, positions
from bodoge.language import say
from tests.bots.test_search import ARM
from tests.test_every_game import every_game


def at_the_start(game, players, **options):
    return bodoge.estimate(bodoge.new_match(game, players, seed=1, options=options))


@every_game
def test_every_feature_has_a_weight_and_no_weight_names_a_card(game):
    weights = odds._weights(game)
    match = bodoge.new_match(game.id, game.players[-1], seed=4)
    for position in positions(match, "random"):
        found = odds.features(game, position.table, position.decision.seat, 0.5)
        assert isinstance(found, bool) or found.keys() <= weights.keys()
        if match.steps == 150:
            break
    assert not {name.removesuffix(", late") for name in weights} & match.pack.rows.keys()
    assert "benchmarks.odds fit" in (files(game.package) / odds.WEIGHTS).read_text("utf-8")


@pytest.mark.parametrize(
    ("game", "players", "options", "wins"),
    [
        ("leviath", 2, {}, 0.44),
        ("dead-cells", 2, {}, 0.08),
        ("warhammer-quest", 2, {"mode": "delve"}, 0.42),
        ("warhammer-quest", 2, {"mode": "delve", "level": 3}, 0.08),
        ("too-many-bones", 1, {}, 0.55),
        ("too-many-bones", 1, {"mode": "legendary"}, 0.25),
        ("buffy", 2, {}, 0.5),
        ("buffy", 4, {}, 0.25),
    ],
)
def test_a_new_games_odds_are_how_often_quick_wins_it(game, players, options, wins):
    assert at_the_start(game, players, **options) == pytest.approx(wins, abs=0.08)


def test_a_buffy_lead_counts_for_more_near_the_end():
    def chance(own, rival):
        match = bodoge.new_match("buffy", 2, seed=1)
        with arrange(match) as state:
            state.players[0].destiny, state.players[1].destiny = own, rival
        return odds.outlook(match.game, match.table, 0).chance

    assert 0.5 < chance(3, 0) < 0.72 < chance(9, 6) < 0.9
    assert chance(3, 0) + chance(0, 3) == pytest.approx(1, abs=0.02)


def test_a_lost_run_has_no_chance_while_its_cells_are_spent():
    spending = positions(bodoge.new_match("dead-cells", 2, seed=1), "quick")
    match = next(each for each in spending if each.table.state.phase == "spend")
    assert (match.table.state.won, bodoge.estimate(match)) == (False, 0)


def test_moves_are_ranked_by_worth_and_told_by_odds():
    outlooks = [Outlook(0.4, 0.02), Outlook(0.6, 0.03)]
    race = Race(lambda arm, world: outlooks[arm.arg], ARM[0], [ARM[1]], Random(0))
    race.exhaust(Budget(8))
    assert race.lead(ARM[1]) == pytest.approx(0.2)
    assert [race.chance(ARM[n]) for n in (0, 1)] == pytest.approx([0.02, 0.03])


def test_advice_on_a_long_shot_says_that_it_is_one():
    match = bodoge.new_match("too-many-bones", 4, seed=1, options={"mode": "legendary"})
    futures, option = Futures(match), match.decision.options[0]
    assert fmean(futures.value(option, world).worth for world in range(4)) > 0.4
    assert bodoge.advise(match, simulations=8, seed=1)[0].chance < 0.3


@pytest.mark.parametrize(
    ("chance", "said"), [(0, "0%"), (0.004, "<1%"), (0.426, "43%"), (0.996, ">99%"), (1, "100%")]
)
def test_only_what_is_certain_is_said_to_be(chance, said):
    assert say("en", "hint.chance", chance=chance) == f"{said} to win"

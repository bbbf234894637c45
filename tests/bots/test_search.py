from random import Random

import pytest

import bodoge
from bodoge.bots import LEVELS, TABLE_BOTS, race
from bodoge.bots.odds import Outlook
from bodoge.bots.race import Budget, Race
from bodoge.engine import OptionKind
from tests.bots.test_advice import cornered

ARM = OptionKind("arm")


def raced(means, noise, simulations, seed=0):
    """Arm 0 is the favourite. A world's luck is shared by all, and `noise` is each one's own."""

    def value(option, world):
        own = Random(world + option.arg + 1).gauss(0, noise)
        return Outlook(means[option.arg] + Random(world).gauss(0, 0.2) + own, 0.5)

    found = Race(value, ARM[0], [ARM[n] for n in range(1, len(means))], Random(seed))
    budget = Budget(simulations)
    found.run(budget)
    return found.winner().arg, budget.used


def test_shared_luck_does_not_hide_a_small_gain():
    means = [0.5, 0.45, 0.48, 0.53, 0.4, 0.5]
    assert [raced(means, 0.005, 48, seed)[0] for seed in range(20)] == [3] * 20


def test_a_better_favourite_is_seldom_dropped_for_noise():
    kept = [raced([0.55, 0.5, 0.5, 0.5], 0.15, 48, seed)[0] == 0 for seed in range(100)]
    assert sum(kept) >= 75


def test_a_choice_that_makes_no_difference_is_settled_early():
    winner, used = raced([0.5] * 3, 0, 300)
    assert winner == 0
    assert used < 100


@pytest.mark.parametrize("simulations", [1, 2, 3, 7, 50])
def test_the_simulations_are_never_exceeded(simulations):
    assert 0 < raced([0.5] * 12, 0.1, simulations)[1] <= simulations


def test_the_seconds_are_never_exceeded(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(race, "perf_counter", lambda: clock[0])

    def slow(option, world):
        clock[0] += 0.03
        return Outlook(Random(world + option.arg).random(), 0.5)

    Race(slow, ARM[0], [ARM[n] for n in range(1, 6)], Random(0)).run(Budget(None, seconds=1))
    assert 0.5 < clock[0] <= 1


def test_search_overrules_a_quick_bot_that_misses_a_win(monkeypatch):
    quick = bodoge.catalog()["leviath"].part("quick")
    monkeypatch.setattr(quick, "choose", lambda table, decision, random: decision.options[0])
    assert bodoge.bot("quick").choose(cornered()).id != "mine:30"
    assert {bodoge.bot("search", seed).choose(cornered()).id for seed in range(5)} == {"mine:30"}


def test_a_game_can_leave_a_decision_to_quick(monkeypatch):
    quick = bodoge.catalog()["leviath"].part("quick")
    monkeypatch.setattr(quick, "choose", lambda table, decision, random: decision.options[0])
    monkeypatch.setattr(quick, "horizon", lambda table, decision: quick.clock(table))
    match = cornered()
    assert bodoge.bot("search").choose(match) == match.decision.options[0]


@pytest.mark.parametrize("name", TABLE_BOTS)
def test_every_table_bot_answers(name):
    assert set(LEVELS) <= set(TABLE_BOTS)
    match = bodoge.new_match("leviath", seed=1)
    assert bodoge.bot(name).choose(match) in match.decision.options
    match.concede(0)
    with pytest.raises(bodoge.IllegalMove, match="over"):
        bodoge.bot(name).choose(match)


def test_a_budget_too_small_to_think_in_still_gives_an_answer():
    match = bodoge.new_match("leviath", seed=1)
    assert bodoge.bot("search", seconds=1e-9).choose(match) in match.decision.options


@pytest.mark.parametrize(
    ("name", "budget"),
    [
        ("search", {"simulations": 0}),
        ("search", {"simulations": 2.5}),
        ("search", {"seconds": -1}),
        ("search", {"seconds": float("nan")}),
        ("quick", {"seconds": 1}),
    ],
)
def test_a_bad_budget_is_refused(name, budget):
    with pytest.raises(bodoge.SetupError, match=next(iter(budget))):
        bodoge.bot(name, **budget)


@pytest.mark.parametrize(("share", "simulated"), [(1, 16), (0.25, 4), (0, 0)])
def test_a_kind_of_decision_gets_its_share_of_the_budget(monkeypatch, share, simulated):
    match, bot = bodoge.new_match("leviath", seed=1), bodoge.bot("search", 1, simulations=16)
    shares = {match.decision.prompt: share}
    monkeypatch.setattr(match.game.part("quick"), "EFFORT", shares, raising=False)
    bot.choose(match)
    assert simulated / 2 <= bot.simulated <= simulated

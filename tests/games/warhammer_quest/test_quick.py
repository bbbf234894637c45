"""The quick bot."""

import pytest

import bodoge
from bodoge.bots.futures import Futures
from bodoge.games.warhammer_quest import quick
from bodoge.kit.testing import logged, play, positions, quick_choice
from tests.games.warhammer_quest.invariants import check
from tests.games.warhammer_quest.positions import (
    EXPLORE,
    FURY,
    GAME,
    PLAIN,
    PRIEST,
    REST,
    WITCH,
    pack,
    scene,
    stack,
    staged,
)


def test_it_fights_rests_or_explores_as_the_position_asks():
    assert quick_choice(staged()) == EXPLORE
    assert quick_choice(staged(["goblin-cutter"])) == FURY
    with scene() as (match, state):
        state.heroes[0].wounds = PLAIN.content.heroes[PRIEST].health[0] - 2
    assert quick_choice(match) == REST


def test_it_values_gear_by_its_effect():
    cards = [{"id": "a", "effect": "on roll: add 1 die"}, {"id": "b", "effect": "use: heal 1"}]
    for worn, found, answer in (("a", "b", "discard"), ("b", "a", "replace:b")):
        with scene(cards=pack(gear=cards)) as (match, state):
            state.heroes[0].gear = [worn]
            stack(state.dungeon_deck, "iron-chest")
            stack(state.gear_deck, found)
        assert quick_choice(play(match, EXPLORE)) == answer


def test_it_never_pays_with_its_last_health_or_its_prepare_card():
    with scene(shadows=["x"], heroes=(WITCH, PRIEST)) as (match, state):
        state.heroes[0].wounds = PLAIN.content.heroes[WITCH].health[0] - 1
    assert quick_choice(play(match, "action:cinder-spray")) == "no"
    with scene(["x", "y"]) as (match, state):
        state.heroes[0].ready = [True, False, True, False]
    assert quick_choice(play(match, FURY)) == "no"


def test_its_outlook_rises_with_progress_and_falls_with_enemies():
    worse, plain, better = staged(["z"]), staged(), staged(progress=5)
    outlooks = [quick.evaluate(match.table, 0) for match in (worse, plain, better)]
    assert 0 < outlooks[0] < outlooks[1] < outlooks[2] < 1


@pytest.mark.parametrize(
    ("time", "answer"), [({}, "stay"), ({"peril": 10}, "travel"), ({"round": 50}, "travel")]
)
def test_search_lets_a_battered_party_rest_until_it_is_late(time, answer):
    with scene(phase="location", turns=[], progress=8, **time) as (match, state):
        for each in state.heroes:
            each.wounds = 16
    assert bodoge.bot("search", seed=1).choose(match).id == answer


def test_a_quest_that_has_dragged_on_can_still_be_judged():
    assert 0 <= quick.evaluate(staged(round=100_000).table, 0) < 0.01


@pytest.mark.parametrize(("progress", "travels"), [(7, False), (8, True)])
def test_playouts_travel_only_if_all_of_them_can(progress, travels):
    match = staged(progress=progress)
    explore = next(option for option in match.decision.options if option.id == EXPLORE)
    Futures(match).play_on(ahead := match.clone(), explore, world=1)
    assert logged(ahead, "progress")
    assert bool(logged(ahead, "travelled")) == travels


@pytest.mark.parametrize("mode", ["campaign", "delve"])
def test_it_plays_whole_campaigns_and_delves_while_the_clock_never_falls(mode):
    campaign, played = None, 0
    while campaign or not played:
        match = bodoge.new_match(GAME, 3, seed=played, campaign=campaign, options={"mode": mode})
        times = []
        for _ in positions(match, "quick"):
            check(match)
            times.append(quick.clock(match.table))
        assert times == sorted(times)
        campaign, played = match.campaign, played + 1
    assert played == (5 if mode == "campaign" else 1)

"""The options, the deck, the party and the foundation."""

from collections import Counter

import pytest

import bodoge
from bodoge.engine import SetupError
from bodoge.kit.testing import finish, logged, offered, pack_with
from tests.games.too_many_bones.positions import GAME, at, me, start, tyrant

PARTY = ("brom", "pip", "sorrel", "ketta")


def laid_out(players=2, seed=1, pack=None, **options):
    options = {"party": ",".join(PARTY[:players])} | options
    return bodoge.new_match(GAME, players, seed=seed, options=options, pack=pack)


def deck(match):
    return [match.table.content.encounters[card.face] for card in reversed(match.table.state.deck)]


@pytest.mark.parametrize(
    ("days", "goal", "general", "tyrants"), [(8, 6, 2, 4), (10, 8, 3, 5), (12, 10, 3, 7)]
)
def test_each_length_has_its_goal_and_deck(days, goal, general, tyrants):
    """TMB-2, TMB-3, TMB-7"""
    match = laid_out(days=days)
    view = match.view(0)
    assert (view["day"], view["last_day"], view["goal"]) == (1, days, goal)
    assert [card.day for card in deck(match)[:3]] == [1, 2, 3]
    assert Counter(card.kind for card in deck(match)[3:]) == {"general": general, "tyrant": tyrants}


def test_a_lone_gearloc_has_solo_cards_shuffled_among_the_tyrants():
    """TMB-5"""
    orders = {tuple(card.kind for card in deck(laid_out(1, seed))[3:]) for seed in range(8)}
    assert {kind for order in orders for kind in order} == {"solo", "tyrant"}
    assert len(orders) > 1


def test_undertow_has_two_specials_its_own_cards_and_two_more_stacks():
    """TMB-4, TMB-6, TMB-21"""
    match = laid_out(cards="undertow", days=12)
    assert [card.day for card in deck(match)[:3]] == [1, 2, 0]
    assert all("undertow" in card.sets for card in deck(match))
    stacks = match.view(0)["stacks"]
    assert (len(stacks["krelln"]), len(stacks["mech"])) == (6, 6)
    assert list(laid_out().view(0)["stacks"]) == ["1", "5", "20"]


def test_the_sets_can_be_chosen():
    """TMB-4, TMB-7, TMB-9"""

    def sets(part, **options):
        return {row.sets for seed in range(12) for row in deck(laid_out(2, seed, **options))[part]}

    rest, opening = slice(3, None), slice(2)
    assert ("forty-days",) not in sets(rest)
    assert ("forty-days",) in sets(rest, forty_days=True)
    assert sets(opening, specials="age-of-tyranny") == {("age-of-tyranny",)}
    assert sets(opening, cards="both", opening="undertow") == {("undertow",)}
    assert sets(opening, cards="both") == {("base",), ("age-of-tyranny",)}
    assert {("base",), ("undertow",)} <= sets(rest, cards="both")


def test_nothing_shows_which_kind_of_encounter_is_next():
    """TMB-8"""
    match = laid_out()
    samples = [deck(match.sample(seed)) for seed in range(20)]
    assert {cards[3].kind for cards in samples} == {"general", "tyrant"}
    assert all([card.day for card in cards[:3]] == [1, 2, 3] for cards in samples)
    assert not any(card.id in str(match.view(0)) for card in deck(match))


def test_gearlocs_are_picked_in_turn_and_start_unhurt_with_their_known_skills():
    """TMB-10, TMB-11"""
    match = bodoge.new_match(GAME, 2, seed=1)
    match.play("hero:pip")
    assert match.decision.seat == 1
    assert "hero:pip" not in offered(match)
    match.play("hero:brom")
    assert me(match)["skills"] == ["firecracker", "rummage"]
    assert me(match)["hp"] == me(match)["max_hp"]
    assert (match.view(0)["loot_left"], match.view(0)["trove_left"]) == (40, 12)
    tops = {laid_out(seed=seed).table.state.loot.cards[-1].face for seed in range(6)}
    assert len(tops) > 1


@pytest.mark.parametrize(
    ("mode", "bonus", "first"),
    [("adventurer", 2, "train"), ("heroic", 1, "train"), ("legendary", 0, "choice")],
)
def test_the_modes(mode, bonus, first):
    """TMB-12"""
    match = laid_out(mode=mode)
    assert (me(match)["max_hp"], me(match)["trained"]["hp"]) == (5 + bonus, bonus)
    assert match.decision.prompt == first


def test_the_leader_chooses_for_the_party_and_starts_with_the_bag():
    """TMB-13, TMB-16"""
    match = laid_out(3, mode="legendary", leader=2)
    assert (match.decision.prompt, match.decision.seat) == ("choice", 2)
    assert match.view(0)["lab"]["bag"] == 2


def test_the_first_worked_example():
    """TMB-14, TMB-15, TMB-17, TMB-18"""
    founders = {
        "bottle-washer": (2, 1, 1, 5),
        "jar-slime": (4, 0, 0, 2),
        "grafted-berserker": (6, 3, 0, 3),
        "chief-assistant": (5, 2, 2, 4),
    }
    rows = [{"id": chip, "set": "base"} for chip in laid_out().table.content.baddies]
    for chip, stats in founders.items():
        printed = dict(zip(("hp", "attack", "defence", "initiative"), stats, strict=True))
        rows.append({"id": chip, "set": "splice-and-dice"} | printed)
    match = laid_out(days=10, pack=pack_with(GAME, baddies=rows))
    seen = tyrant(match)
    assert [seen[stat] for stat in ("hp", "attack", "defence", "initiative")] == [6, 3, 2, 5]
    assert (seen["form"], seen["target"], seen["extra"]) == ("melee", "weakest", 0)
    assert (set(seen["pegs"].values()), seen["dice"], seen["skill_area"]) == ({0}, [], [])
    assert set(seen["types"]) == {"goblin", "bog", "orc"}
    stacked = [card.face for stack in match.table.state.stacks.values() for card in stack]
    assert len(stacked) == 33
    assert set(founders) <= set(stacked)
    assert (len(deck(match)), match.view(0)["goal"]) == (11, 8)


def test_the_game_is_lost_when_the_last_day_ends():
    """TMB-1"""
    assert at(start(), "new-day", day=7).outcome is None
    outcome = at(start(), "new-day", day=8).outcome
    assert (outcome.winners, outcome.reason) == ((), "time")


def test_a_day_runs_in_order_and_day_one_has_no_lab_dice():
    """TMB-25"""
    match = finish(laid_out(), "quick")
    phases = {"lab_roll": "N", "encounter": "E", "success": "R", "failure": "R", "day": " "}
    days = "".join(
        "S" if entry["key"].startswith("splice") else phases.get(entry["key"], "")
        for entry in match.log(0)
    ).split()
    assert days[:3] == ["ER", "NESSSSR", "NESSSSR"]
    assert logged(match, "rests")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"party": "brom,bron"}, "Did you mean 'brom'"),
        ({"party": "brom,brom"}, "none twice"),
        ({"leader": 2}, "seat from 0 to 1"),
    ],
)
def test_bad_options_are_explained(options, cause):
    with pytest.raises(SetupError, match=cause):
        laid_out(**options)

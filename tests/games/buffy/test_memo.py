"""What a playout keeps in its memo is what would be worked out again without it."""

from random import Random

import pytest

import bodoge
from bodoge.bots.thumb import rules_of_thumb
from bodoge.engine.playout import Playout
from bodoge.games.buffy.position import standing
from tests.games.buffy.positions import item, position


def talents(table):
    return [standing.talents(table, each) for each in table.state.characters.values()]


def play_both(match, seed, decisions):
    """Mostly as `quick` plays. Returns at how many decisions there was a memo."""
    keeping, plain = Playout(match.clone()), Playout(match.clone())
    plain.table.is_playout = False
    choose, random, kept = rules_of_thumb(match.game), Random(seed), 0
    for at in range(decisions):
        assert keeping.decision == plain.decision
        if plain.decision is None:
            break
        assert talents(keeping.table) == talents(plain.table)
        option = choose(keeping.table, keeping.decision, Random(at))
        assert option == choose(plain.table, plain.decision, Random(at))
        if random.random() < 0.1:
            option = random.choice(plain.decision.options)
        kept += keeping.table.memo is not None
        keeping.play(option)
        plain.play(option)
    assert plain.table.memo is None
    return kept


@pytest.mark.parametrize("players", [2, 3])
def test_a_game_goes_the_same_with_and_without_it(players):
    assert play_both(bodoge.new_match("buffy", players, seed=players), 0, 400) > 100


@pytest.mark.parametrize(
    "effect",
    [
        "if night: give each character +2 butt-kicking",
        "if in a fight: give each character +2 butt-kicking",
        "if you won: give each character +2 smarts",
        "give each character +1 smarts per your hand size",
        "give each character +1 smarts per the hand size of each opponent",
        "give each character +1 smarts per the count of item in the stacks",
        "give each character +1 smarts per the count of item in your discard pile",
    ],
)
def test_a_talent_follows_what_it_depends_on(effect):
    teams, pack = ("mara@park, pia@A1+test", "crane@park"), item(f"always: {effect}")
    hands, decks = ["moped " * 6] * 2, ["moped " * 20] * 2
    play_both(position("conflict", *teams, hands=hands, decks=decks, pack=pack), 1, 60)

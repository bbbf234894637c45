"""Twins differ in all that the deciding seat may not know, and in all the luck to come."""

from random import Random

import pytest

import bodoge
from bodoge.bots.hints import hints_for
from bodoge.bots.thumb import rules_of_thumb
from bodoge.engine import Match, replay
from bodoge.kit.testing import finish, play
from bodoge.kit.testing.comparing import assert_same_future, scrambled
from tests.test_every_game import every_game


class Scrambled(Match):
    """A match whose clones, and so whose samples, all start from other secrets."""

    def clone(self):
        plain = Match.clone(self)
        return scrambled(plain, self.decision.seat)


def twin_of(match):
    return Scrambled(
        match.game, match.pack, match.players, match._checkpoint, match._answers, match._past
    )


def choices(game, count=4):
    """Positions with a real choice, spread over a game."""
    match = finish(bodoge.new_match(game.id, 2, seed=11), "random", 11)
    for start in range(match.steps // 10, match.steps, match.steps // count + 1):
        for step in range(start, match.steps):
            position = replay.at(match, step)
            if len(position.decision.options) > 1:
                yield position
                break


@every_game
def test_search_and_hints_agree_in_twins(game):
    for match in choices(game):
        twin = twin_of(match)
        assert twin.clone().table.chance.key != match.table.chance.key
        one, other = (bodoge.bot("search", 5, simulations=16).choose(m) for m in (match, twin))
        assert one == other
        assert hints_for(match, 2, simulations=16) == hints_for(twin, 2, simulations=16)


@every_game
def test_the_rules_of_thumb_need_no_sample_to_be_honest(game):
    """Studies of cards and decks hand them the table itself."""
    match, choose = bodoge.new_match(game.id, 2, seed=11), rules_of_thumb(game)
    while (decision := match.decision) and match.steps < 150:
        option = choose(match.table, decision, Random(match.steps))
        if match.steps % 3 == 0:
            assert option == choose(match.sample(0).table, decision, Random(match.steps))
        match.play(option)


@pytest.mark.parametrize("seed", range(3))
def test_the_kaijus_lair_never_sways_a_hint(seed):
    twins = [play(bodoge.new_match("leviath", seed=seed), f"go:{lair}") for lair in (27, 29, 31)]
    first, *others = (hints_for(match, simulations=30) for match in twins)
    assert others == [first, first]


@every_game
def test_thinking_changes_neither_the_match_nor_its_dice(game):
    for match in choices(game, 2):
        untouched, before = match.clone(), match.save()
        bodoge.bot("search", 1, simulations=12).choose(match)
        hints_for(match, 1, simulations=6)
        assert match.save() == before
        assert_same_future(match, untouched)

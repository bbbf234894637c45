"""Clones and saves are the match that they were made of."""

from pathlib import Path

from msgspec.msgpack import decode, encode

from bodoge import bots
from bodoge.kit.testing.checks.base import Checks, saved_on_failure
from bodoge.kit.testing.comparing import assert_same, assert_same_future, seen_by
from bodoge.kit.testing.playing import finish
from bodoge.matches import load, new_match


class CopyChecks(Checks):
    def test_clones_and_saves_have_the_same_future(self, players: int, tmp_path: Path) -> None:
        for match in self._stops(players, 5):
            with saved_on_failure(match, tmp_path):
                before = match.save()
                why = "A clone and a loaded save part"
                assert_same_future(match.clone(), load(before), steps=25, otherwise=why)
                assert match.save() == before, "Playing a clone changed the original"

    def test_play_from_a_clone_at_every_step_matches_unbroken_play(self, players: int) -> None:
        why = "A clone plays otherwise, so the rules keep something outside the checkpoint"
        match = new_match(self.game, players, seed=8)
        chain = match.clone()
        bot = bots.bot("random", seed=8)
        while match.decision is not None and match.steps < 600:
            assert_same(match.decision, chain.decision, why)
            move = bot.choose(match)
            match.play(move)
            chain.play(move)
            chain = chain.clone()
        state, cloned = encode(match.table.state), encode(chain.table.state)
        assert_same(decode(state), decode(cloned), why)
        assert state == cloned, why
        assert_same(match.events(), chain.events(), why)

    def test_a_finished_game_is_saved_whole(self, players: int) -> None:
        why = "A finished game changes when it is loaded"
        match = finish(new_match(self.game, players, seed=6))
        loaded = load(match.save())
        assert_same(seen_by(match, 0), seen_by(loaded, 0), why)
        assert_same(match.campaign, loaded.campaign, f"{why}, in its campaign")
        if match.campaign is not None:
            following = new_match(self.game, campaign=match.campaign)
            assert following.decision, "The campaign's next game is over before it begins"

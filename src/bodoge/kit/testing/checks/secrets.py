"""No view, page, undo or sample tells a seat what it may not know."""

from pathlib import Path

from bodoge import bots
from bodoge.kit.testing.checks.base import Checks, saved_on_failure
from bodoge.kit.testing.comparing import assert_same, assert_same_future, scrambled, seen_by
from bodoge.kit.testing.playing import question


class SecretChecks(Checks):
    def test_undo_restores_everything_and_never_follows_a_discovery(
        self, players: int, tmp_path: Path
    ) -> None:
        for match in self._stops(players, 25):
            with saved_on_failure(match, tmp_path):
                seat, move = question(match).seat, bots.bot("random", match.steps).choose(match)
                before, sample = seen_by(match, seat, pages=False), match.sample(1)
                match.play(move)
                if not match.can_undo:
                    continue
                sample.play(move)
                if sample.outcome is None:
                    assert_same(
                        seen_by(match, seat, pages=False),
                        seen_by(sample, seat, pages=False),
                        f"{move} can be undone, though it showed seat {seat} a secret",
                    )
                match.undo()
                after = seen_by(match, seat, pages=False)
                assert_same(before, after, f"Undoing {move} leaves a trace")

    def test_a_sample_looks_the_same_to_its_seat_and_plays_on(
        self, players: int, tmp_path: Path
    ) -> None:
        for match in self._stops(players, 10):
            with saved_on_failure(match, tmp_path):
                seat, sample = question(match).seat, match.sample(match.steps)
                assert_same(
                    seen_by(match, seat, pages=False),
                    seen_by(sample, seat, pages=False),
                    f"Seat {seat} can tell a sample from the match",
                )
                assert not sample.can_undo, "A sample can be undone past its making"
                self.check(sample)
                why = "A sample and its clone part"
                assert_same_future(sample, sample.clone(), steps=25, otherwise=why)
                self.check(sample)

    def test_twins_that_differ_in_secrets_look_and_sample_alike(
        self, players: int, tmp_path: Path
    ) -> None:
        for match in self._stops(players, 6):
            with saved_on_failure(match, tmp_path):
                deciding = question(match).seat
                for seat in dict.fromkeys([None, deciding, (deciding + 1) % players]):
                    twin = scrambled(match, seat)
                    who = "a spectator" if seat is None else f"seat {seat}"
                    assert_same(
                        seen_by(match, seat), seen_by(twin, seat), f"A secret reaches {who}"
                    )
                twin = scrambled(match, deciding)
                twin._deal_again(3)  # As `sample` does, but a clone would undo the scrambling.
                why = "A sample keeps a secret"
                assert_same_future(twin, match.sample(3), steps=25, otherwise=why)

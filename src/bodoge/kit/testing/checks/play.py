"""Games end, and lose nothing on the way."""

from pathlib import Path

from bodoge.engine.cards import cards_in
from bodoge.kit.testing.checks.base import Checks, saved_on_failure
from bodoge.kit.testing.comparing import assert_same
from bodoge.kit.testing.playing import finish, offered, positions, question
from bodoge.matches import load, new_match


class PlayChecks(Checks):
    def test_random_play_always_ends_and_loses_no_card(self, players: int, tmp_path: Path) -> None:
        for seed in range(4):
            match = new_match(self.game, players, seed=seed)
            with saved_on_failure(match, tmp_path):
                start = self.census(match)
                for _ in positions(match, seed=seed):
                    ids, seat = offered(match), question(match).seat
                    assert len(ids) == len(set(ids)) > 0, f"Options must differ, not be {ids}"
                    assert seat in range(players), f"Seat {seat} is asked, where nobody sits"
                    assert match.outcome is None, "A game that has ended still asks"
                    self.check(match)
                    if match.steps % 7 == 0:
                        cards = cards_in(match.table.state)
                        assert len(cards) == len(set(map(id, cards))), "A card is in two places"
                        assert_same(start, self.census(match), "The census has changed")
                assert match.outcome is not None
                winners = match.outcome.winners
                assert set(winners) <= set(range(players)), f"The winners {winners} are no seats"

    def test_a_seed_decides_the_whole_game(self, players: int) -> None:
        one, other = (finish(new_match(self.game, players, seed=5)) for _ in range(2))
        why = "One seed gave two games, so some luck is not from table.chance"
        assert_same(one.events(), other.events(), why)
        assert one.save() == other.save(), why

    def test_any_seat_can_concede_at_any_time(self, players: int, tmp_path: Path) -> None:
        for match in self._stops(players, 2):
            with saved_on_failure(match, tmp_path):
                seat = match.steps % players
                match.concede(seat)
                rest = load(match.save())
                for _ in positions(rest):
                    assert question(rest).seat != seat, f"Seat {seat} conceded, yet is asked"
                assert rest.outcome is not None
                assert seat not in rest.outcome.winners, f"Seat {seat} conceded, yet wins"

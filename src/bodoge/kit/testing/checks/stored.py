"""A stored game can be replayed, and shown even if its rules are corrected later."""

from bodoge.engine import Match, replay
from bodoge.kit.testing.checks.base import Checks, finished
from bodoge.language import LANGUAGES
from bodoge.matches import load
from bodoge.ui.board import Board
from bodoge.ui.table_page import render_table
from bodoge.ui.templating import environment
from bodoge.viewing.sights import sight_in_replay


class StoredChecks(Checks):
    def test_every_scene_of_a_stored_game_repeats_itself(self, players: int) -> None:
        match = load(finished(self._info, players, "random", players * 10).save())
        for stretch in replay.stretches(match):
            repeats = isinstance(stretch.at(stretch.steps.start), Match)
            assert repeats, f"Steps {stretch.steps} go another way when they are played again"

    def test_the_board_can_be_drawn_between_any_two_scenes(self) -> None:
        """That is all a replay has of a scene whose rules have changed."""
        self._need("screen")
        for players in {self._info.players[0], self._info.players[-1]}:
            match = finished(self._info, players, "quick", players * 10 + 1)
            drawn = set()
            for stretch in replay.stretches(match):
                # One for each kind of event that ends a scene.
                ending = tuple(event[0] for event in stretch.scene.events[-1:])
                if ending not in drawn:
                    drawn.add(ending)
                    seat = (None, 0, players - 1)[len(drawn) % 3]
                    sight = sight_in_replay(stretch, seat, revealed=seat is None)
                    board = Board(match.game, match.pack, LANGUAGES[len(drawn) % 2], sight)
                    assert 'class="board' in render_table(environment(), "table.html", board)

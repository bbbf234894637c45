"""What a game tells the checks, and the games that they stop to look at."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from bodoge.engine import GameInfo, Match, replay
from bodoge.engine.cards import cards_in
from bodoge.engine.game import find_game
from bodoge.kit.testing.playing import finish
from bodoge.matches import new_match


class Checks:
    game: str
    """The id of an installed game."""
    folder: Path | None = None
    """Where the tests that cite its rules are, if not beside the subclass."""

    def check(self, match: Match) -> None:
        """Asserts what holds at every decision, and in samples, which may have ended."""

    def census(self, match: Match) -> object:
        """What must be the same all through a game. By default, the cards in the state."""
        return Counter(card.face for card in cards_in(match.table.state))

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "players" in metafunc.fixturenames:
            counts = self._info.players
            metafunc.parametrize("players", counts, ids=[f"{self.game}-{n}" for n in counts])

    @property
    def _info(self) -> GameInfo:
        return find_game(self.game)

    def _need(self, part: str) -> None:
        if not self._info.has(part):
            pytest.skip(f"{self.game} has no {part}")

    def _stops(self, players: int, count: int) -> Iterator[Match]:
        """About `count` positions from each of a random and a quick game, early to late."""
        for seed, bot in enumerate(("random", "quick"), players * 10):
            match = finished(self._info, players, bot, seed)
            for step in range(0, match.steps, max(1, match.steps // count)):
                position = replay.at(match, step)
                assert isinstance(position, Match)
                yield position


@cache
def finished(game: GameInfo, players: int, bot: str, seed: int) -> Match:
    return finish(new_match(game.id, players, seed=seed), bot, seed)


@contextmanager
def saved_on_failure(match: Match, folder: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        path = folder / "failure.bodoge"
        path.write_bytes(match.save())
        error.add_note(f"Step {match.steps} of {match}; bodoge.load opens {path}")
        raise

"""Bots against each other, and their ratings."""

from itertools import combinations
from math import log
from typing import Any, NamedTuple

from msgspec import field
from msgspec.structs import replace

from bodoge.engine.game import find_game
from bodoge.simulation.batch import Batch, Run
from bodoge.simulation.extras import needs
from bodoge.simulation.playing import play_game
from bodoge.simulation.stats import Z95
from bodoge.simulation.studies import Study

with needs("tournament"):
    import choix
    import numpy as np

MEAN, SCALE = 1500, 400 / log(10)  # Elo's.
PRIOR = 0.05  # The precision with which ratings are thought alike before any game.


class Rating(NamedTuple):
    bot: str
    rating: float
    low: float
    high: float
    wins: int
    losses: int


class Tournament(Study):
    """The job is a `Batch` whose `bots` are the entrants.

    Each deal is played twice by a pair of them. Rivals swap seats: one has the first seat, and the
    other all the rest. In a cooperative game each plays the whole party.
    """

    wins: list[tuple[int, int]] = field(
        default_factory=list
    )  # Winner and loser. A tie tells nothing.
    games: int = 0
    errors: list[str] = field(default_factory=list)

    @staticmethod
    def play(batch: Batch, deal: int) -> list[Run]:
        pair, is_party = _pair(batch, deal), find_game(batch.game).cooperative
        seatings = ([batch.bots[n] for n in order[: 2 - is_party]] for order in (pair, pair[::-1]))
        number = deal // len(_pairs(batch))  # Every pair gets the same deals.
        return [play_game(replace(batch, bots=tuple(bots)), number).runs[0] for bots in seatings]

    def tasks(self, batch: Batch) -> range:
        return range(self.games // 2, (batch.games + 1) // 2)

    def add(self, batch: Batch, deal: int, runs: list[Run]) -> None:
        self.games += 2
        pair, (one, other) = _pair(batch, deal), runs
        if one.error or other.error:
            self.errors.append(one.error or other.error)
        elif not find_game(batch.game).cooperative:
            for run, order in ((one, pair), (other, pair[::-1])):
                self.wins += [order if 0 in run.winners else order[::-1]] * bool(run.winners)
        elif bool(one.winners) != bool(other.winners):
            self.wins.append(pair if one.winners else pair[::-1])

    def progress(self, batch: Batch) -> tuple[int, int]:
        return self.games, batch.games + batch.games % 2

    def ratings(self, batch: Batch) -> list[Rating]:
        """Bradley and Terry's, best first, with 95% intervals about the field's mean."""
        count = len(batch.bots)
        mean, covariance = np.zeros(count), np.eye(count) / PRIOR
        if self.wins:
            mean, covariance = _fit(count, self.wins)
        centring = np.eye(count) - 1 / count
        ratings = MEAN + SCALE * centring @ mean
        halves = Z95 * SCALE * np.sqrt(np.diag(centring @ covariance @ centring))
        found = []
        for n, (rating, half) in enumerate(zip(ratings.tolist(), halves.tolist(), strict=True)):
            wins, losses = (sum(pair[side] == n for pair in self.wins) for side in (0, 1))
            found.append(Rating(batch.bots[n], rating, rating - half, rating + half, wins, losses))
        return sorted(found, key=lambda each: -each.rating)


def _fit(count: int, wins: list[tuple[int, int]]) -> tuple[Any, Any]:
    """The same for the same games, though choix shuffles them with NumPy's global generator."""
    state = np.random.get_state()
    np.random.seed(0)
    try:
        mean, covariance = choix.ep_pairwise(count, sorted(wins), PRIOR)
    finally:
        np.random.set_state(state)
    return mean, covariance


def _pairs(batch: Batch) -> list[tuple[int, int]]:
    return list(combinations(range(len(batch.bots)), 2))


def _pair(batch: Batch, deal: int) -> tuple[int, int]:
    pairs = _pairs(batch)
    return pairs[deal % len(pairs)]

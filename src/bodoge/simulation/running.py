"""Sharing a batch out among processes or a cluster, and handing its games back in order."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from time import monotonic
from typing import Protocol

from bodoge.simulation.batch import Batch, Played
from bodoge.simulation.playing import play_game, play_games
from bodoge.workers import Pool

SHARE_SECONDS = 0.25
LARGEST_SHARE = 200
SHARES_OUT = 8  # For each worker, so that one long game leaves nobody idle.
MOST_RESTARTS = 3

Games = Generator[Played, None, None]


class BatchError(Exception):
    """The batch cannot go on, for a reason that is no one game's."""


class Pending(Protocol):
    def result(self) -> list[Played]: ...


def run(batch: Batch, jobs: int = 1, start: int = 0) -> Games:
    """The games from number `start` on. Close the generator to stop early."""
    if min(jobs, batch.games - start) <= 1:
        yield from (play_game(batch, number) for number in range(start, batch.games))
        return
    restarts = 0
    while start < batch.games:
        try:
            with closing(_run_in_pool(batch, min(jobs, batch.games - start), start)) as games:
                for played in games:
                    start, restarts = start + 1, 0
                    yield played
        except BrokenProcessPool as error:
            restarts += 1
            if restarts >= MOST_RESTARTS:
                raise BatchError(f"Workers keep dying, at about game {start}.") from error


def in_order(
    submit: Callable[[range], Pending], numbers: range, workers: Callable[[], int]
) -> Games:
    """Keeps a few shares out for each worker, sized by the pace so far."""
    pending: deque[Pending] = deque()
    began, done = monotonic(), 0
    while numbers or pending:
        count = workers()
        while numbers and len(pending) < SHARES_OUT * count:
            paced = int(SHARE_SECONDS * done / count / max(monotonic() - began, 0.001))
            size = max(1, min(paced, LARGEST_SHARE, len(numbers) // (SHARES_OUT * count)))
            pending.append(submit(numbers[:size]))
            numbers = numbers[size:]
        share = pending.popleft().result()
        done += len(share)
        yield from share


def _run_in_pool(batch: Batch, jobs: int, start: int) -> Games:
    with closing(Pool(jobs)) as pool:
        yield from in_order(
            lambda numbers: pool.submit(play_games, batch, numbers),
            range(start, batch.games),
            lambda: jobs,
        )

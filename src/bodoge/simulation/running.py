"""Sharing games out among processes or a cluster, and handing their results back in order."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from time import monotonic
from typing import Any, TypeVar

from bodoge.simulation.batch import Batch, Played
from bodoge.simulation.playing import play_game
from bodoge.workers import Pool

J = TypeVar("J")
T = TypeVar("T")
R = TypeVar("R")

SHARE_SECONDS = 0.25
LARGEST_SHARE = 200
SHARES_OUT = 8  # For each worker, so that one long game leaves nobody idle.
MOST_RESTARTS = 3

Games = Generator[Played, None, None]


class BatchError(Exception):
    """The batch cannot go on, for a reason that is no one game's."""


class Crew:
    """Processes on this machine, or with one job this very process. Close it after use."""

    def __init__(self, jobs: int = 1) -> None:
        self._jobs = jobs
        self._pool = Pool(jobs) if jobs > 1 else None

    def results(
        self, play: Callable[[J, T], R], job: J, tasks: Sequence[T]
    ) -> Generator[R, None, None]:
        """`play(job, task)` for each task, in order."""
        if (pool := self._pool) is None or len(tasks) < 2:
            yield from (play(job, task) for task in tasks)
            return
        done = restarts = 0
        while done < len(tasks):
            try:
                for result in in_order(
                    lambda share: pool.submit(play_share, play, job, share),
                    tasks[done:],
                    lambda: self._jobs,
                ):
                    done, restarts = done + 1, 0
                    yield result
            except BrokenProcessPool as error:
                restarts += 1
                if restarts >= MOST_RESTARTS:
                    raise BatchError(f"Workers keep dying, at about game {tasks[done]}.") from error

    def close(self) -> None:
        if self._pool is not None:
            self._pool.close()


def run(batch: Batch, jobs: int = 1, start: int = 0) -> Games:
    """The games from number `start` on. Close the generator to stop early."""
    with closing(Crew(jobs)) as crew:
        yield from crew.results(play_game, batch, range(start, batch.games))


def play_share(play: Callable[[J, T], R], job: J, tasks: Sequence[T]) -> list[R]:
    return [play(job, task) for task in tasks]


def in_order(
    submit: Callable[[Sequence[T]], Any], tasks: Sequence[T], workers: Callable[[], int]
) -> Generator[Any, None, None]:
    """Keeps a few shares out for each worker, sized by the pace so far. `submit` gives a future."""
    pending: deque[Any] = deque()
    began, done = monotonic(), 0
    while tasks or pending:
        count = workers()
        while tasks and len(pending) < SHARES_OUT * count:
            paced = int(SHARE_SECONDS * done / count / max(monotonic() - began, 0.001))
            size = max(1, min(paced, LARGEST_SHARE, len(tasks) // (SHARES_OUT * count)))
            pending.append(submit(tasks[:size]))
            tasks = tasks[size:]
        share = pending.popleft().result()
        done += len(share)
        yield from share

"""Sharing a batch out among processes or a cluster, and handing its games back in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import closing, suppress
from time import monotonic
from typing import Any, Protocol

from bodoge.simulation.batch import Batch, Played
from bodoge.simulation.playing import play_game, play_games

SHARE_SECONDS = 0.25
LARGEST_SHARE = 200
SHARES_OUT = 8  # For each worker, so that one long game leaves nobody idle.
MOST_RESTARTS = 3

Games = Generator[Played, None, None]


class BatchError(Exception):
    """The batch cannot go on, for a reason that is no one game's."""


class Pending(Protocol):
    def result(self) -> list[Played]: ...


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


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
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _begin, (lifeline,))
    try:
        yield from in_order(
            lambda numbers: pool.submit(play_games, batch, numbers),
            range(start, batch.games),
            lambda: jobs,
        )
        pool.shutdown()
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _begin(lifeline: Any) -> None:
    """A worker ends, even in mid-game, once its parent lets go of the line or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.

    def wait() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()

"""Sharing a batch out, and handing its games back in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from time import monotonic
from typing import Protocol

from bodoge.simulation.batch import Batch, Played
from bodoge.simulation.playing import play_game, play_games

SHARE_SECONDS = 0.25
LARGEST_SHARE = 200

Games = Generator[Played, None, None]


class Pending(Protocol):
    def result(self) -> list[Played]: ...


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def run(batch: Batch, jobs: int = 1, start: int = 0) -> Games:
    """The games from number `start` on. Close the generator to stop early."""
    jobs = min(jobs, batch.games - start)
    if jobs <= 1:
        yield from (play_game(batch, number) for number in range(start, batch.games))
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _begin)
    try:
        yield from in_order(
            lambda numbers: pool.submit(play_games, batch, numbers),
            range(start, batch.games),
            lambda: jobs,
        )
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def in_order(
    submit: Callable[[range], Pending], numbers: range, workers: Callable[[], int]
) -> Games:
    """Keeps a few shares out for each worker, sized by the pace so far."""
    pending: deque[Pending] = deque()
    began, done = monotonic(), 0
    while numbers or pending:
        count = workers()
        while numbers and len(pending) < 4 * count:
            paced = int(SHARE_SECONDS * done / count / max(monotonic() - began, 0.001))
            size = max(1, min(paced, LARGEST_SHARE, len(numbers) // (4 * count)))
            pending.append(submit(numbers[:size]))
            numbers = numbers[size:]
        share = pending.popleft().result()
        done += len(share)
        yield from share


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.

    def wait(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        os._exit(0)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=wait, args=[parent], daemon=True).start()

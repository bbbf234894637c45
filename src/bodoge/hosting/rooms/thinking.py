"""Worker processes for whatever thinks too long to run between requests."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any, TypeVar

from bodoge.bots import bot
from bodoge.engine import Match, journal
from bodoge.matches import restore

T = TypeVar("T")

INSTANT_BOTS = ("random", "quick", "easy")


def exit_with_parent() -> None:
    """Ends a spawned process when its parent does, however that happens."""

    def wait(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        os._exit(0)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=wait, args=[parent], daemon=True).start()


class Thinkers:
    """A pool that starts when first needed, and again if a worker dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        """`work(*args)` in a worker. The function, its arguments and its result are pickled."""
        try:
            return await self._submit(work, *args)
        except BrokenProcessPool:
            return await self._submit(work, *args)

    async def choose(self, name: str, match: Match) -> str:
        """The id of the option that the bot of this name takes."""
        if name in INSTANT_BOTS:
            return bot(name).choose(match).id
        return await self.run(_choose, name, journal.head(match), match.pack.data)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)

    async def _submit(self, work: Callable[..., T], *args: Any) -> T:
        if self._pool is None:
            size = min(8, os.cpu_count() or 1)
            self._pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *args)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to handle.
    exit_with_parent()


def _choose(name: str, head: bytes, pack: bytes) -> str:
    return bot(name).choose(restore(head, (), pack)).id

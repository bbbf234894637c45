"""Worker processes for whatever thinks too long to run between requests."""

import asyncio
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from bodoge.bots import bot
from bodoge.engine import Match, journal
from bodoge.matches import restore
from bodoge.workers import Pool, cores

T = TypeVar("T")

INSTANT_BOTS = ("random", "quick", "easy")
MOST_THINKERS = 8


class Thinkers:
    def __init__(self) -> None:
        self._pool = Pool(min(MOST_THINKERS, cores()))

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        """`work(*args)` in a worker, and once more if a worker dies meanwhile."""
        try:
            return await asyncio.wrap_future(self._pool.submit(work, *args))
        except BrokenProcessPool:
            return await asyncio.wrap_future(self._pool.submit(work, *args))

    async def study(self, work: Callable[..., T], match: Match, *args: Any) -> T:
        """`work(save, *args)` in a worker."""
        save = await asyncio.to_thread(lambda: journal.save(match, match.pack.bare_data))
        return await self.run(work, save, *args)

    async def choose(self, name: str, match: Match) -> str:
        """The id of the option that the bot of this name takes."""
        if name in INSTANT_BOTS:
            return bot(name).choose(match).id
        return await self.run(_choose, name, journal.head(match), match.pack.bare_data)

    def close(self) -> None:
        self._pool.close()


def _choose(name: str, head: bytes, pack: bytes) -> str:
    return bot(name).choose(restore(head, (), pack)).id

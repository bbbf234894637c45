"""The host's own bots, each in a process that is ended if it stalls."""

import asyncio
import logging
import os
import secrets
from contextlib import suppress
from functools import lru_cache

import psutil

from bodoge.bots.custom import player
from bodoge.bots.simple import Bot, open_decision
from bodoge.engine import Match, journal
from bodoge.matches import restore
from bodoge.workers import Pool

SECONDS_TO_START, SECONDS_TO_CHOOSE = 60, 10
MOST_TABLES = 16  # Whose bots a worker keeps.

log = logging.getLogger("bodoge")


class GuestBot:
    def __init__(self, spec: str) -> None:
        self._spec = spec
        self._pool: Pool | None = None
        self._turn = asyncio.Lock()  # So that one table's wait is not counted against another.

    async def choose(self, room_id: str, match: Match) -> str | None:
        """None if it crashes, stalls or answers wrongly."""
        about = self._spec, room_id, journal.head(match), match.pack.bare_data
        async with self._turn:
            pool = self._pool = self._pool or Pool(1)
            worker = None
            try:
                ready = asyncio.wrap_future(pool.submit(_ready, self._spec, room_id))
                worker = await asyncio.wait_for(ready, SECONDS_TO_START)
                chosen = asyncio.wrap_future(pool.submit(_choose, *about))
                return await asyncio.wait_for(chosen, SECONDS_TO_CHOOSE)
            except Exception as error:
                log.warning("The bot %s failed at table %s: %r", self._spec, room_id, error)
                self._pool = None
                await asyncio.to_thread(_end, pool, worker)
                return None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.close()


def _end(pool: Pool, worker: int | None) -> None:
    if worker is not None:
        with suppress(psutil.Error):  # In a library's own code it would not hear the pool close.
            psutil.Process(worker).kill()
    pool.close()


@lru_cache(maxsize=MOST_TABLES)
def _bot_at(spec: str, room_id: str) -> Bot:
    return player(spec, secrets.randbits(63))


def _ready(spec: str, room_id: str) -> int:
    _bot_at(spec, room_id)
    return os.getpid()


def _choose(spec: str, room_id: str, head: bytes, pack: bytes) -> str:
    match = restore(head, (), pack)
    try:
        answer = str(_bot_at(spec, room_id).choose(match))
    except BaseException as error:  # Its own kind of error may mean nothing to the server.
        raise RuntimeError(repr(error)) from None
    if answer not in (option.id for option in open_decision(match).options):
        raise ValueError(f"{answer[:80]!r} is not on offer")
    return answer

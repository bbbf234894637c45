"""The host's own bots, each in a process that is ended if it stalls."""

import asyncio
import logging
from contextlib import suppress

import psutil

from bodoge.bots.seated import guests_choice, seat_guest
from bodoge.engine import Match, journal
from bodoge.workers import Pool

SECONDS_TO_START, SECONDS_TO_CHOOSE = 60, 10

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
                ready = asyncio.wrap_future(pool.submit(seat_guest, self._spec, room_id))
                worker = await asyncio.wait_for(ready, SECONDS_TO_START)
                chosen = asyncio.wrap_future(pool.submit(guests_choice, *about))
                return await asyncio.wait_for(chosen, SECONDS_TO_CHOOSE)
            except Exception as error:
                seconds = SECONDS_TO_CHOOSE if worker else SECONDS_TO_START
                why = f"It took over {seconds} s." if isinstance(error, TimeoutError) else error
                log.warning("The bot %s failed at table %s: %s", self._spec, room_id, why)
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

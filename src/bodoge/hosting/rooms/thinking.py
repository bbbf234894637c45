"""Worker processes for whatever thinks too long to run between requests."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, TypeVar

from bodoge.bots import TABLE_BOTS, bot, named
from bodoge.bots.seated import choice
from bodoge.engine import Match, SetupError, journal
from bodoge.hosting.errors import Invalid
from bodoge.hosting.limits import NAME_LENGTH
from bodoge.hosting.rooms.guests import GuestBot
from bodoge.workers import Pool, cores, while_wanted

T = TypeVar("T")

INSTANT_BOTS = ("random", "quick", "easy")
MOST_THINKERS = 8
MOST_THOUGHT = {"simulations": 1000, "seconds": 5}  # That a client may ask of `search`.


class Thinkers:
    """Bots, hints and reviews each have their own, so that none waits behind another."""

    def __init__(self, guests: Mapping[str, str]) -> None:
        size = min(MOST_THINKERS, cores())
        self._bots = Pool(size)
        self._studies = {kind: Pool(size, gives_way=True) for kind in ("hint", "review")}
        self.guests = {name: GuestBot(spec) for name, spec in guests.items()}

    def check(self, name: str) -> None:
        """That a table may seat the bot of this name."""
        if name in self.guests:
            return
        try:
            bot(name)
            if all(value <= MOST_THOUGHT[key] for key, value in named(name)[1].items()):
                return
        except SetupError:
            pass
        known = [*TABLE_BOTS, *self.guests]
        raise Invalid("unknown_bot", name=ascii(name[:NAME_LENGTH]), bots=known)

    async def study(
        self, kind: Literal["hint", "review"], work: Callable[..., T], match: Match, *args: Any
    ) -> T:
        """`work(save, *args)` in a worker, which drops it if this is cancelled."""
        save = await asyncio.to_thread(lambda: journal.save(match, match.pack.bare_data))
        with TemporaryDirectory(prefix="bodoge-", ignore_cleanup_errors=True) as token:
            return await _run(self._studies[kind], while_wanted, Path(token), work, save, *args)

    async def choose(self, name: str, room_id: str, match: Match) -> str | None:
        """The id of the option that the bot of this name takes; None if it can play no more."""
        if name in INSTANT_BOTS:
            return bot(name).choose(match).id
        if name in self.guests:
            return await self.guests[name].choose(room_id, match)
        if named(name)[0] not in TABLE_BOTS:  # The host no longer offers it.
            return None
        return await _run(self._bots, choice, name, journal.head(match), match.pack.bare_data)

    def close(self) -> None:
        for each in (self._bots, *self._studies.values()):
            each.close()
        for guest in self.guests.values():
            guest.close()


async def _run(pool: Pool, work: Callable[..., T], *args: Any) -> T:
    """Once more, if a worker dies meanwhile."""
    try:
        return await asyncio.wrap_future(pool.submit(work, *args))
    except BrokenProcessPool:
        return await asyncio.wrap_future(pool.submit(work, *args))

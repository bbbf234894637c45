"""All that a server does, behind one object."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress

from bodoge.hosting.library.campaigns import Campaigns
from bodoge.hosting.library.files import Files
from bodoge.hosting.library.shelf import Shelf
from bodoge.hosting.limits import OWN_COMPUTER, Limits
from bodoge.hosting.people import People
from bodoge.hosting.push import Push
from bodoge.hosting.rooms.calls import Calls
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.lobby import Lobby
from bodoge.hosting.rooms.playing import Play
from bodoge.hosting.rooms.returning import Returning
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.rooms.seating import Seats
from bodoge.hosting.rooms.stand_ins import StandIns
from bodoge.hosting.rooms.talk import Talk
from bodoge.hosting.rooms.thinking import Thinkers
from bodoge.hosting.rooms.turns import Turns
from bodoge.hosting.rooms.waiting import Waiting
from bodoge.hosting.rooms.watching import Watchers
from bodoge.storage import notices, rooms
from bodoge.storage.database import Database
from bodoge.storage.trouble import StorageError

SWEEP_SECONDS = 1.0

log = logging.getLogger("bodoge")


class Service:
    """Its parts check who is asking, and raise `HostingError` with nothing changed.

    Use them from one event loop, inside ``async with service.running()``.
    """

    def __init__(
        self,
        database: Database,
        shared: bool = False,
        limits: Limits = OWN_COMPUTER,
        push_services: Collection[str] = (),
        bots: Collection[tuple[str, str]] = (),
    ) -> None:
        self.database = database
        self.keeper = keeper = Keeper(database)
        self.thinkers = Thinkers(dict(bots))
        self._watchers = Watchers(keeper)
        self._turns = Turns(keeper, self.thinkers)
        self.push = Push(database, push_services)
        self._calls = Calls(keeper, self._watchers, self.push)
        keeper.on_change = self._watchers.publish
        keeper.on_commit = self._committed

        self.people = People(database, shared)
        self.lobby = Lobby(keeper, self._watchers, limits, self.thinkers.check)
        self.seats = Seats(keeper)
        self.returning = Returning(keeper)
        self.waiting = Waiting(keeper, self._watchers)
        self.stand_ins = StandIns(keeper, self._watchers)
        self.play = Play(keeper)
        self.talk = Talk(keeper)
        self.shelf = Shelf(database, limits)
        self.campaigns = Campaigns(keeper, self.lobby, self.shelf, self.waiting)
        self.files = Files(keeper, self.lobby, self.shelf, self.campaigns)

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Service"]:
        """Keeps bots playing and watchers up to date, and closes the database afterwards."""
        listener = None
        if self.database.is_sqlite:  # Any lease is from before a restart.
            with suppress(StorageError):  # They also run out by themselves.
                await self.database.write(rooms.end_leases)
        else:
            listener = notices.Listener(self.database.engine, self._watchers.hear)
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield self
        finally:
            sweeper.cancel()
            with suppress(asyncio.CancelledError):
                await sweeper
            if listener is not None:
                await listener.stop()
            await self._turns.close()
            await self._calls.close()
            await self._watchers.close()
            self.thinkers.close()
            await self.database.close()

    def _committed(self, room: Room) -> None:
        self._turns.notice(room)
        self._calls.notice(room)

    async def _sweep(self) -> None:
        while True:
            try:
                self.keeper.evict(self._watchers)
                self._calls.sweep()
                await self._turns.sweep()
                await self._watchers.sweep()
                await self.stand_ins.sweep()
            except StorageError:
                pass  # The host has been told.
            except Exception:  # Every table's bots depend on the next sweep.
                log.exception("A sweep failed")
            await asyncio.sleep(SWEEP_SECONDS)

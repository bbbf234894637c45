"""Following a table as it changes, and who is online at it."""

import asyncio
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from bodoge.storage import notices, tables
from bodoge.storage.connect import StorageError
from bodoge.tables import metrics
from bodoge.tables.errors import Missing, TableError
from bodoge.tables.keeper import Keeper
from bodoge.tables.people import Visitor
from bodoge.tables.table import Table
from bodoge.tables.words import new_id

HEARTBEAT = 10.0
"""How often a process tells the others who is connected to it."""


class Watch:
    """Yields the table at once, and again after any change to it or to who is online.

    A slow reader skips to the latest version, so it never holds anyone up.
    """

    def __init__(self, table: Table, visitor: Visitor) -> None:
        self.visitor = visitor
        self.table: Table | None = table
        self.changed = asyncio.Event()
        self.changed.set()

    def __aiter__(self) -> "Watch":
        return self

    async def __anext__(self) -> Table:
        await self.changed.wait()
        self.changed.clear()
        if self.table is None:
            raise Missing("no_table")
        self.table.admit(self.visitor)
        return self.table


class Watchers:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._process = new_id()
        self._here: dict[str, set[Watch]] = {}
        # By table and process: the seats connected there, and when we last heard so.
        self._elsewhere: dict[str, dict[str, tuple[list[int], float]]] = {}
        self._last_heartbeat = 0.0
        self._errands: set[asyncio.Task[Any]] = set()

    def __contains__(self, table_id: object) -> bool:
        return table_id in self._here

    @asynccontextmanager
    async def watch(self, table_id: str, visitor: Visitor) -> AsyncIterator[Watch]:
        table = await self._keeper.get(table_id)
        table.admit(visitor)
        watch = Watch(table, visitor)
        self._here.setdefault(table_id, set()).add(watch)
        self._presence_changed(table_id)
        try:
            with metrics.WATCHERS.track_inprogress():
                yield watch
        finally:
            self._here[table_id].remove(watch)
            if not self._here[table_id]:
                del self._here[table_id]
            self._presence_changed(table_id)

    def online(self, table_id: str) -> set[int]:
        remote = self._elsewhere.get(table_id, {}).values()
        return self._seats_here(table_id).union(*(seats for seats, _ in remote))

    def publish(self, table_id: str, table: Table | None) -> None:
        for watch in self._here.get(table_id, ()):
            watch.table = table
            watch.changed.set()

    def hear(self, notice: notices.Notice) -> None:
        """Takes in word from a process on the same database."""
        if isinstance(notice, notices.Changed):
            if notice.table in self._here and self._is_news(notice.table, notice.version):
                self._run(self._keeper.get(notice.table))
        elif notice.process != self._process:
            known = self._elsewhere.setdefault(notice.table, {})
            before, _ = known.get(notice.process, (None, 0))
            known[notice.process] = notice.seats, time.monotonic()
            if before != notice.seats:
                self._wake(notice.table)
            if before is None and notice.table in self._here:
                self._announce(notice.table)

    async def sweep(self) -> None:
        """Catches up on whatever no notice told us."""
        watched = list(self._here)
        if watched:
            versions = await self._keeper.database.read(tables.versions, watched)
            for table_id in watched:
                if self._is_news(table_id, versions.get(table_id)):
                    self._run(self._keeper.get(table_id))
        now = time.monotonic()
        if now - self._last_heartbeat > HEARTBEAT:
            self._last_heartbeat = now
            self._announce(*self._here)
            self._forget_silent_since(now - 2 * HEARTBEAT)

    async def close(self) -> None:
        await asyncio.gather(*self._errands)

    def _is_news(self, table_id: str, version: int | None) -> bool:
        known = self._keeper.cached(table_id)
        return known is None or version is None or version > known.version

    def _seats_here(self, table_id: str) -> set[int]:
        watches = self._here.get(table_id, ())
        return {seat for w in watches if w.table for seat in w.table.seats_of(w.visitor)}

    def _forget_silent_since(self, moment: float) -> None:
        for table_id, known in list(self._elsewhere.items()):
            for process in [process for process, (_, heard) in known.items() if heard < moment]:
                del known[process]
                self._wake(table_id)
            if not known:
                del self._elsewhere[table_id]

    def _presence_changed(self, table_id: str) -> None:
        self._wake(table_id)
        self._announce(table_id)

    def _wake(self, table_id: str) -> None:
        for watch in self._here.get(table_id, ()):
            watch.changed.set()

    def _announce(self, *table_ids: str) -> None:
        database = self._keeper.database
        if table_ids and not database.is_sqlite:
            news = [notices.Present(t, self._process, list(self._seats_here(t))) for t in table_ids]
            self._run(database.write(notices.send, *news))

    def _run(self, errand: Coroutine[Any, Any, object]) -> None:
        async def run() -> None:
            with suppress(TableError, StorageError):  # The next sweep tries again.
                await errand

        task = asyncio.create_task(run())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

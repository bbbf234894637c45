"""Tables in memory, as a cache of the database."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Container
from weakref import WeakValueDictionary

from msgspec import MsgspecError
from sqlalchemy import Connection

from bodoge.engine import SaveError, journal
from bodoge.matches import restore
from bodoge.storage import packs, tables
from bodoge.storage.database import Database
from bodoge.tables import metrics
from bodoge.tables.draft import Draft
from bodoge.tables.errors import Fault, Missing, TableError
from bodoge.tables.record import read_line, read_record
from bodoge.tables.table import Table
from bodoge.tables.words import is_id

IDLE_SECONDS = 30.0
MOST_IDLE_TABLES = 1000

log = logging.getLogger("bodoge")


class Keeper:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.on_change: Callable[[str, Table | None], None] = lambda table_id, table: None
        """Told of each version that this process comes to know. None is a deleted table."""
        self.on_commit: Callable[[Table], None] = lambda table: None
        """Told of each version that this process wrote."""
        self._tables: OrderedDict[str, tuple[Table, float]] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._tables)

    def cached(self, table_id: str) -> Table | None:
        found = self._tables.get(table_id)
        return None if found is None else found[0]

    async def get(self, table_id: str) -> Table:
        """The table as the database has it now."""
        async with self._lock(table_id):
            return await self._fresh(table_id)

    async def create(self, draft: Draft) -> Table:
        table, store = draft.finish()
        await self.database.write(store)
        return self.created(table)

    def created(self, table: Table) -> Table:
        """Takes in a new table that has been stored."""
        metrics.TABLES.labels(table.record.game).inc()
        return self._committed(table)

    async def update(self, table_id: str, edit: Callable[[Draft], object]) -> Table:
        """Applies `edit` and stores the result. If another process came first, it runs again."""
        async with self._lock(table_id):
            table = self.cached(table_id) or await self._fresh(table_id)
            while True:
                draft, refusal = Draft(table), None
                try:
                    edit(draft)
                except TableError as error:
                    refusal = error
                if refusal is None and not draft.is_empty and (new := await self._store(draft)):
                    return new
                # A refusal, too, stands only if it was judged on the latest version.
                judged, table = table, await self._fresh(table_id)
                if table is judged:
                    if refusal is not None:
                        raise refusal
                    return table

    async def delete(self, table_id: str) -> None:
        async with self._lock(table_id):
            await self.database.write(tables.remove, table_id)
            self._forget(table_id)

    def evict(self, in_use: Container[str], idle_seconds: float = IDLE_SECONDS) -> None:
        """Drops idle tables from memory."""
        idle = [(key, used) for key, (_, used) in self._tables.items() if key not in in_use]
        surplus, long_ago = len(idle) - MOST_IDLE_TABLES, time.monotonic() - idle_seconds
        for place, (table_id, used) in enumerate(idle):
            if place < surplus or used <= long_ago:
                del self._tables[table_id]
        metrics.LOADED.set(len(self))

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.get(table_id) or self._locks.setdefault(table_id, asyncio.Lock())

    async def _store(self, draft: Draft) -> Table | None:
        table, store = draft.finish()
        with metrics.COMMITS.time():
            if not await self.database.write(store):
                return None
        if draft.move is not None:
            by = "bot" if table.seats[draft.move.seat].bot else "person"
            metrics.MOVES.labels(table.record.game, by).inc()
        return self._committed(table)

    async def _fresh(self, table_id: str) -> Table:
        known = self.cached(table_id)
        if known and known.version == await self.database.read(tables.version, table_id):
            return self._keep(known)
        found = await self.database.read(_read, table_id) if is_id(table_id) else None
        if found is None:
            self._forget(table_id)
            raise Missing("no_table")
        stored, pack = found
        try:
            record, chat = read_record(stored.record), tuple(map(read_line, stored.chat))
            match = restore(stored.head, stored.scenes, pack)
        except (SaveError, MsgspecError) as error:
            log.error("Table %s cannot be opened: %s", table_id, error)
            raise Fault("cannot_open", cause=str(error)) from error
        table = Table(table_id, stored.updated, record, stored.version, match, chat)
        if journal.count(match) != len(stored.scenes):
            # The rules have changed, and the open scene began again.
            draft = Draft(table)
            draft.rewind(match, len(stored.scenes))
            return await self._store(draft) or await self._fresh(table_id)
        self.on_change(table_id, self._keep(table))
        return table

    def _keep(self, table: Table) -> Table:
        self._tables[table.id] = table, time.monotonic()
        self._tables.move_to_end(table.id)
        return table

    def _committed(self, table: Table) -> Table:
        self.on_change(table.id, self._keep(table))
        self.on_commit(table)
        return table

    def _forget(self, table_id: str) -> None:
        self._tables.pop(table_id, None)
        self.on_change(table_id, None)


def _read(connection: Connection, table_id: str) -> tuple[tables.Stored, bytes] | None:
    stored = tables.load(connection, table_id)
    return None if stored is None else (stored, packs.load(connection, stored.pack))

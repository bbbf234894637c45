"""Tables in memory, as a cache of the database."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Container
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from bodoge.engine import SaveError, journal
from bodoge.hosting import metrics
from bodoge.hosting.errors import Fault, HostingError, Missing
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.lasting import entrust
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.rooms.spoilt import UNREADABLE, chat_of, record_of, tell_of
from bodoge.hosting.words import is_id
from bodoge.language import messages, text_of
from bodoge.matches import restore
from bodoge.storage import packs, rooms
from bodoge.storage.database import Database
from bodoge.storage.large import large
from bodoge.storage.trouble import StorageError

IDLE_SECONDS = 30.0
MOST_IDLE_ROOMS = 1000


class _Queue(asyncio.Lock):
    """Those who wait for a table share a failure of the database, or their waits would add up."""

    _failure: StorageError | None = None

    async def __aenter__(self) -> None:
        before = self._failure
        await self.acquire()
        if (failure := self._failure) is not before and failure is not None:
            self.release()
            raise type(failure)(*failure.args)

    async def __aexit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, StorageError):
            self._failure = type(error)(*error.args)
        self.release()


class Keeper:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.on_change: Callable[[str, Room | None], None] = lambda room_id, room: None
        """Told of each version that this process comes to know. None is a deleted table."""
        self.on_commit: Callable[[Room], None] = lambda room: None
        """Told of each version that this process wrote."""
        self._rooms: OrderedDict[str, tuple[Room, float]] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._rooms)

    def cached(self, room_id: str) -> Room | None:
        found = self._rooms.get(room_id)
        return None if found is None else found[0]

    async def get(self, room_id: str) -> Room:
        """The table as the database has it now."""
        async with self._lock(room_id):
            return await self._fresh(room_id)

    async def create(self, draft: Draft) -> Room:
        room, store = await asyncio.to_thread(draft.finish)
        await self.database.write(large(store))
        return self.created(room)

    def created(self, room: Room) -> Room:
        """Takes in a new table that has been stored."""
        metrics.TABLES.labels(room.record.game).inc()
        return self._committed(room)

    async def update(self, room_id: str, edit: Callable[[Draft], object]) -> Room:
        """Applies `edit` and stores the result. If another process came first, it runs again."""
        async with self._lock(room_id):
            room = self.cached(room_id) or await self._fresh(room_id)
            while True:
                draft, refusal = Draft(room), None
                try:
                    edit(draft)
                except HostingError as error:
                    refusal = error
                if refusal is None and not draft.is_empty and (new := await self._store(draft)):
                    return new
                # A refusal, too, stands only if it was judged on the latest version.
                judged, room = room, await self._fresh(room_id)
                if room is judged:
                    if refusal is not None:
                        raise refusal
                    return room

    async def delete(self, room_id: str) -> None:
        async with self._lock(room_id):
            await self.database.write(rooms.remove, room_id)
            self._forget(room_id)

    def evict(self, in_use: Container[str], idle_seconds: float = IDLE_SECONDS) -> None:
        """Drops idle tables from memory."""
        idle = [(key, used) for key, (_, used) in self._rooms.items() if key not in in_use]
        surplus, long_ago = len(idle) - MOST_IDLE_ROOMS, time.monotonic() - idle_seconds
        for place, (room_id, used) in enumerate(idle):
            if place < surplus or used <= long_ago:
                del self._rooms[room_id]
        metrics.LOADED.set(len(self))

    def _lock(self, room_id: str) -> asyncio.Lock:
        return self._locks.get(room_id) or self._locks.setdefault(room_id, _Queue())

    async def _store(self, draft: Draft) -> Room | None:
        room, store = draft.finish()
        with metrics.COMMITS.time():
            if not await self.database.write(large(store) if draft.also else store):
                return None
        if draft.move is not None:
            by = "bot" if room.seats[draft.move.seat].bot else "person"
            metrics.MOVES.labels(room.record.game, by).inc()
        return self._committed(room)

    async def _fresh(self, room_id: str) -> Room:
        known = self.cached(room_id)
        if known and known.version == await self.database.read(rooms.version, room_id):
            return self._keep(known)
        found = await self.database.read(_read, room_id) if is_id(room_id) else None
        if found is None:
            self._forget(room_id)
            raise Missing("no_table")
        stored, pack = found
        try:
            record, chat = record_of(stored.record), chat_of(room_id, stored.chat)
            match = await asyncio.to_thread(restore, stored.head, stored.scenes, pack)
        except UNREADABLE as error:
            tell_of(f"Table {room_id}", error)
            is_worded = isinstance(error, SaveError)
            cause = text_of(error) if is_worded else messages().texts["error.bad_record"]
            raise Fault("cannot_open", cause=cause) from error
        entrust(record, match)
        room = Room(room_id, stored.updated, record, stored.version, match, chat)
        waiting_for = None if match.decision is None else match.decision.seat
        if journal.count(match) != len(stored.scenes) or waiting_for != record.waiting_for:
            # The rules have changed, and with them the open scene.
            draft = Draft(room)
            draft.rewind(match, len(stored.scenes))
            return await self._store(draft) or await self._fresh(room_id)
        self.on_change(room_id, self._keep(room))
        return room

    def _keep(self, room: Room) -> Room:
        self._rooms[room.id] = room, time.monotonic()
        self._rooms.move_to_end(room.id)
        return room

    def _committed(self, room: Room) -> Room:
        self.on_change(room.id, self._keep(room))
        self.on_commit(room)
        return room

    def _forget(self, room_id: str) -> None:
        self._rooms.pop(room_id, None)
        self.on_change(room_id, None)


@large
def _read(connection: Connection, room_id: str) -> tuple[rooms.Stored, bytes] | None:
    stored = rooms.load(connection, room_id)
    return None if stored is None else (stored, packs.load(connection, stored.pack))

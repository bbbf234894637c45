"""Following a table as it changes, and who is online at it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from bodoge.hosting import metrics
from bodoge.hosting.errors import HostingError, Missing
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.words import new_id
from bodoge.storage import notices, rooms
from bodoge.storage.trouble import StorageError

HEARTBEAT = 10.0
"""How often a process tells the others who is connected to it."""


class Watch:
    """Yields the table at once, and again after any change to it or to who is online.

    A slow reader skips to the latest version, so it never holds anyone up.
    """

    def __init__(self, room: Room, visitor: Visitor, on_presence: Callable[[], None]) -> None:
        self.visitor = visitor
        self.room: Room | None = room
        self.changed = asyncio.Event()
        self.changed.set()
        self._on_presence = on_presence
        self.is_idle = False

    def set_idle(self, is_idle: bool) -> None:
        """An idle watcher is still sent every change, but counts as away."""
        if is_idle != self.is_idle:
            self.is_idle = is_idle
            self._on_presence()

    def __aiter__(self) -> "Watch":
        return self

    async def __anext__(self) -> Room:
        await self.changed.wait()
        self.changed.clear()
        if self.room is None:
            raise Missing("no_table")
        self.room.admit(self.visitor)
        return self.room


class Watchers:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._process = new_id()
        self._here: dict[str, set[Watch]] = {}
        # By table and process: the seats connected there, and when we last heard so.
        self._elsewhere: dict[str, dict[str, tuple[list[int], float]]] = {}
        self._leading_to: dict[str, str] = {}  # A watched table, by the id of its next game.
        self._last_heartbeat = 0.0
        self._errands: set[asyncio.Task[Any]] = set()

    def __contains__(self, room_id: object) -> bool:
        return room_id in self._here or room_id in self._leading_to

    def __iter__(self) -> Iterator[str]:
        return iter(self._here)

    @asynccontextmanager
    async def watch(self, room_id: str, visitor: Visitor) -> AsyncIterator[Watch]:
        room = await self._keeper.get(room_id)
        room.admit(visitor)
        watch = Watch(room, visitor, lambda: self._presence_changed(room_id))
        self._here.setdefault(room_id, set()).add(watch)
        self._presence_changed(room_id)
        try:
            with metrics.WATCHERS.track_inprogress():
                yield watch
        finally:
            self._here[room_id].remove(watch)
            if not self._here[room_id]:
                del self._here[room_id]
            self._presence_changed(room_id)

    def online(self, room_id: str) -> set[int]:
        remote = self._elsewhere.get(room_id, {}).values()
        return self._seats_here(room_id).union(*(seats for seats, _ in remote))

    def publish(self, room_id: str, room: Room | None) -> None:
        moved = False
        for watch in self._here.get(room_id, ()):
            if room and watch.room:
                moved |= room.seats_of(watch.visitor) != watch.room.seats_of(watch.visitor)
            watch.room = room
            watch.changed.set()
        if moved:
            self._announce(room_id)
        if room_id in self._leading_to:  # Its end sheet shows who is ready.
            self._wake(self._leading_to[room_id])
            if room and room.gathering:
                self._announce(room_id)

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
        self._follow_next_games()
        watched = list({*self._here, *self._leading_to})
        if watched:
            versions = await self._keeper.database.read(rooms.versions, watched)
            for room_id in watched:
                if self._is_news(room_id, versions.get(room_id)):
                    self._run(self._keeper.get(room_id))
        now = time.monotonic()
        if now - self._last_heartbeat > HEARTBEAT:
            self._last_heartbeat = now
            self._announce(*watched)
            self._forget_silent_since(now - 2 * HEARTBEAT)

    async def close(self) -> None:
        await asyncio.gather(*self._errands)

    def _follow_next_games(self) -> None:
        known, before = filter(None, map(self._keeper.cached, self._here)), self._leading_to
        self._leading_to = {room.record.next: room.id for room in known if room.record.next}
        for following in self._leading_to.keys() - before.keys():
            self._wake(self._leading_to[following])
            self._presence_changed(following)

    def _is_news(self, room_id: str, version: int | None) -> bool:
        known = self._keeper.cached(room_id)
        return known is None or version is None or version > known.version

    def _attentive(self, room_id: str) -> list[Watch]:
        return [watch for watch in self._here.get(room_id, ()) if not watch.is_idle]

    def _seats_here(self, room_id: str) -> set[int]:
        watches = self._attentive(room_id)
        seats = {seat for w in watches if w.room for seat in w.room.seats_of(w.visitor)}
        room = self._keeper.cached(room_id) if room_id in self._leading_to else None
        if room and room.gathering:  # Whoever is still reading the last game's end is not away.
            for watch in self._attentive(self._leading_to[room_id]):
                seats.update(room.seats_of(watch.visitor))
        return seats

    def _forget_silent_since(self, moment: float) -> None:
        for room_id, known in list(self._elsewhere.items()):
            for process in [process for process, (_, heard) in known.items() if heard < moment]:
                del known[process]
                self._wake(room_id)
            if not known:
                del self._elsewhere[room_id]

    def _presence_changed(self, room_id: str) -> None:
        following = [later for later, earlier in self._leading_to.items() if earlier == room_id]
        for each in (room_id, *following):
            self._wake(each)
        self._announce(room_id, *following)

    def _wake(self, room_id: str) -> None:
        for watch in self._here.get(room_id, ()):
            watch.changed.set()

    def _announce(self, *room_ids: str) -> None:
        database = self._keeper.database
        if room_ids and not database.is_sqlite:
            news = [notices.Present(t, self._process, list(self._seats_here(t))) for t in room_ids]
            self._run(database.write(notices.send, *news))

    def _run(self, errand: Coroutine[Any, Any, object]) -> None:
        async def run() -> None:
            with suppress(HostingError, StorageError):  # The next sweep tries again.
                await errand

        task = asyncio.create_task(run())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

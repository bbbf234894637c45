"""The database, for asyncio: plain functions of a connection, run as transactions."""

import asyncio
import shutil
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakSet

from sqlalchemy import URL, Connection, Engine, event

from bodoge.storage import keys, rooms, trouble
from bodoge.storage.anchor import Anchor
from bodoge.storage.connect import (
    POSTGRESQL_CONNECTIONS,
    begin_writing,
    connect,
    opened,
    snapshot,
    writing,
)
from bodoge.storage.large import LARGE, large
from bodoge.storage.migrate import migrate
from bodoge.storage.trouble import Damaged, Locked, StorageError, explained

P = ParamSpec("P")
T = TypeVar("T")
_Job = tuple[Callable[[Connection], Any], "asyncio.Future[Any]"]
_Transaction = Callable[[Engine], AbstractContextManager[Connection]]

GATHERING = 0.004
"""The seconds that a busy writer waits for more work: a flush costs more than several moves."""
PATIENCE = 8.0
"""The seconds after which a read or a write is given up."""
KNOCKING = 0.02
"""The seconds between tries at another program's lock on SQLite."""
FRESH = 1.0
"""For so many seconds, one write is proof that the database takes writes."""


def prepare(url: URL) -> None:
    """Brings a database up to date, and makes sure that it can be written to."""
    with explained(url), opened(url) as engine:
        migrate(engine)
        # Of a file that opens, the undamaged part is still served.
        with suppress(Damaged), explained(url), writing(engine) as connection:
            keys.try_writing(connection)


class Database:
    """An open, up-to-date database. Any trouble is logged, and raised as a `StorageError`.

    The event loop never waits for a lock or the network, and nobody waits past `PATIENCE`.
    """

    def __init__(self, url: URL, *, prepared: bool = False) -> None:
        self.url = url
        self.damage: Damaged | None = None
        """What is known to be wrong with the file, though the rest of it may serve."""
        self._file = trouble.file_of(url)
        self.is_sqlite = self._file is not None
        with explained(url):
            if not prepared:
                with opened(url) as engine:
                    migrate(engine)
            # PostgreSQL gives up on a lock first, so that the cause is known.
            self.engine = connect(url, wait=0 if self.is_sqlite else 0.9 * PATIENCE)
            self._anchor = self._file and Anchor(self._file)
            self._for_large = connect(url, 0, forgetful=True) if self.is_sqlite else self.engine
        self._threads = ThreadPoolExecutor(4 if self.is_sqlite else POSTGRESQL_CONNECTIONS)
        self._links: WeakSet[Any] = WeakSet()
        if self.is_sqlite:
            for engine in (self.engine, self._for_large):  # Or it would open another file.
                event.listen(engine, "do_connect", lambda *_: self.verify_file())
        else:
            event.listen(self.engine, "connect", lambda link, _: self._links.add(link))
        self._waiting: list[_Job] = []
        self._writer: asyncio.Task[None] | None = None
        self._locked_out = False
        self._proven_until = 0.0

    async def close(self) -> None:
        if self._writer is not None:
            await self._writer
        finishing = asyncio.create_task(asyncio.to_thread(self._threads.shutdown))
        while not (await asyncio.wait([finishing], timeout=PATIENCE / 8))[0]:
            for link in list(self._links):
                _hang_up(link)
        self.engine.dispose()
        if self._anchor:
            try:
                self._anchor.verify()  # The last chance to save a file that was deleted.
            except StorageError as error:
                self.note(error)
            self._for_large.dispose()
            self._anchor.close()

    def verify_file(self) -> None:
        """Raises `StorageError` if SQLite's file is no longer the one that was opened."""
        if self._anchor:
            self._anchor.verify()

    async def check(self) -> None:
        """Raises `StorageError` unless a move could be stored now, and no damage is known."""
        if self.damage is not None:
            raise Damaged(*self.damage.args)
        try:
            self.verify_file()
            with explained(self.url):
                if self._file and shutil.disk_usage(self._file.parent).free < trouble.LEAST_ROOM:
                    raise trouble.full(self.url)
        except StorageError as error:
            self.note(error)
            raise
        if time.monotonic() < self._proven_until:
            await self.read(rooms.version, "")
        else:
            await self.write(keys.try_writing)

    def note(self, error: StorageError) -> None:
        """Tells the host, and remembers it for `check`."""
        self._proven_until = 0
        if isinstance(error, Damaged) and self.is_sqlite:
            self.damage = Damaged(*error.args)
        trouble.report(self.url, error)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query` against one moment of the database."""

        def job(connection: Connection) -> T:
            return query(connection, *args, **kwargs)

        try:
            is_brief = self.is_sqlite and query not in LARGE
            return await (self._read_here(job) if is_brief else self._ask(snapshot, job))
        except StorageError as error:
            self.note(error)
            raise

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `change` atomically, and return once it is on disk.

        It may be rolled back and run again, so it must touch nothing but the connection. If
        patience runs out in the very commit, it may yet be stored.
        """

        def job(connection: Connection) -> T:
            return change(connection, *args, **kwargs)

        if change in LARGE:
            large(job)
        try:
            result = await (self._queue(job) if self.is_sqlite else self._ask(writing, job))
        except StorageError as error:
            self.note(error)
            raise
        self._proven_until = time.monotonic() + FRESH
        return result

    async def _ask(self, transaction: _Transaction, job: Callable[[Connection], T]) -> T:
        """From a thread."""
        given_up = threading.Event()

        def run() -> T:
            with explained(self.url), transaction(self.engine) as connection:
                result = job(connection)
                if given_up.is_set():  # What was refused should not turn up an hour later.
                    connection.rollback()
                return result

        try:
            async with asyncio.timeout(PATIENCE):
                return await self._in_thread(run)
        except TimeoutError:
            given_up.set()
            raise trouble.silent(self.url, PATIENCE) from None

    async def _read_here(self, job: Callable[[Connection], T]) -> T:
        """SQLite's readers seldom meet a lock, and a hop to a thread costs more than a query."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                with explained(self.url), snapshot(self.engine) as connection:
                    return job(connection)
            except Locked:
                if time.monotonic() > deadline:
                    raise
            await asyncio.sleep(KNOCKING)

    async def _queue(self, job: Callable[[Connection], T]) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        try:
            async with asyncio.timeout(PATIENCE):
                return await done
        except TimeoutError:
            if self._locked_out:
                raise trouble.locked(self.url) from None
            raise trouble.silent(self.url, PATIENCE) from None

    async def _in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def _write_waiting(self) -> None:
        """SQLite's one writer. Whatever arrives during one flush to disk shares the next."""
        try:
            while jobs := [job for job in self._waiting if not job[1].cancelled()]:
                self._waiting = []
                await self._commit(jobs)
                if self._locked_out:
                    await asyncio.sleep(KNOCKING)
                elif len(jobs) + len(self._waiting) > 2:
                    await asyncio.sleep(GATHERING)
        finally:
            self._waiting, self._writer = [], None

    async def _commit(self, jobs: list[_Job]) -> None:
        self._locked_out = False
        engine = self._for_large if any(job in LARGE for job, _ in jobs) else self.engine
        try:
            self.verify_file()
            with explained(self.url), engine.connect() as connection:
                begin_writing(connection)
                results = [
                    await self._in_thread(partial(job, connection))
                    if job in LARGE
                    else job(connection)
                    for job, _ in jobs
                ]
                await self._in_thread(connection.commit)
        except Locked:
            self._locked_out = True
            self._waiting[:0] = jobs
        except Exception as error:
            if len(jobs) > 1:  # Only the job at fault should fail.
                for job in jobs:
                    await self._commit([job])
            elif not jobs[0][1].cancelled():
                jobs[0][1].set_exception(error)
        else:
            for (_, done), result in zip(jobs, results, strict=True):
                if not done.cancelled():
                    done.set_result(result)


def _hang_up(link: Any) -> None:
    """Frees the thread that waits on a silent PostgreSQL, which would keep the process alive."""
    with suppress(OSError):
        if not link.closed:
            with socket.socket(fileno=socket.dup(link.fileno())) as line:
                line.shutdown(socket.SHUT_RDWR)

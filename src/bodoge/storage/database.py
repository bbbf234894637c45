"""The database, for asyncio: plain functions of a connection, run as transactions."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine

from bodoge.storage.connect import (
    POSTGRESQL_CONNECTIONS,
    begin_writing,
    connect,
    explained,
    is_sqlite,
    snapshot,
    writing,
)
from bodoge.storage.migrate import migrate

P = ParamSpec("P")
T = TypeVar("T")
_Job = tuple[Callable[[Connection], Any], "asyncio.Future[Any]"]

GATHERING = 0.004
"""The seconds that a busy writer waits for more work: a flush costs more than several moves."""


class Database:
    """An open, up-to-date database. A failure to reach it raises `StorageError`."""

    def __init__(self, url: URL) -> None:
        self.url = url
        with explained(url):
            self.engine = connect(url)
            migrate(self.engine)
        self.is_sqlite = is_sqlite(self.engine)
        self._threads = ThreadPoolExecutor(1 if self.is_sqlite else POSTGRESQL_CONNECTIONS)
        self._waiting: list[_Job] = []
        self._writer: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._writer is not None:
            await self._writer
        self._threads.shutdown()
        self.engine.dispose()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query` against one moment of the database."""

        def run() -> T:
            return self._within(snapshot, lambda connection: query(connection, *args, **kwargs))

        # SQLite's readers never wait, and a hop to a thread costs more than the query.
        return run() if self.is_sqlite else await self._in_thread(run)

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `change` atomically, and return once it is on disk.

        It may be rolled back and run again, so it must touch nothing but the connection.
        """

        def job(connection: Connection) -> T:
            return change(connection, *args, **kwargs)

        if not self.is_sqlite:
            return await self._in_thread(lambda: self._within(writing, job))
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        return await done

    def _within(
        self,
        transaction: Callable[[Engine], AbstractContextManager[Connection]],
        job: Callable[[Connection], T],
    ) -> T:
        with explained(self.url), transaction(self.engine) as connection:
            return job(connection)

    async def _in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def _write_waiting(self) -> None:
        """SQLite's one writer. Whatever arrives during one flush to disk shares the next."""
        try:
            while self._waiting:
                jobs, self._waiting = self._waiting, []
                await self._commit(jobs)
                if len(jobs) + len(self._waiting) > 2:
                    await asyncio.sleep(GATHERING)
        finally:
            self._writer = None

    async def _commit(self, jobs: list[_Job]) -> None:
        try:
            with explained(self.url), self.engine.connect() as connection:
                begin_writing(connection)
                results = [job(connection) for job, _ in jobs]
                await self._in_thread(connection.commit)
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

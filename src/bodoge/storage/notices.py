"""What the processes on one PostgreSQL database tell each other.

A notice is only a hint. It is lost across a reconnect, so listeners also read again now and then.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

import msgspec
from sqlalchemy import Connection, Engine, func, select

from bodoge.storage.connect import is_sqlite
from bodoge.storage.trouble import Unreachable, explain, report, tell

_CHANNEL = "bodoge"


class Changed(msgspec.Struct, tag=True):
    table: str
    version: int | None
    """None once the table is deleted."""


class Present(msgspec.Struct, tag=True):
    """The seats of a table that are connected to one process."""

    table: str
    process: str
    seats: list[int]


Notice = Changed | Present


def send(connection: Connection, *notices: Notice) -> None:
    """Tell every process, when the transaction commits."""
    if not is_sqlite(connection):
        for notice in notices:
            payload = msgspec.json.encode(notice).decode()
            connection.execute(select(func.pg_notify(_CHANNEL, payload)))


class Listener:
    """Hands notices to the event loop. A thread, since psycopg's asyncio fails on Windows."""

    def __init__(self, engine: Engine, hear: Callable[[Notice], None]) -> None:
        self._url = engine.url
        # libpq does not read an address as SQLAlchemy writes it.
        _, self._arguments = engine.dialect.create_connect_args(engine.url)
        self._hear = hear
        self._loop = asyncio.get_running_loop()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()

    async def stop(self) -> None:
        self._stopped.set()
        await asyncio.to_thread(self._thread.join, 1)  # It may be stuck on a silent server.

    def _listen(self) -> None:
        import psycopg

        decode = msgspec.json.Decoder(Notice).decode
        while not self._stopped.is_set():
            try:
                with psycopg.connect(**self._arguments, autocommit=True) as link:
                    link.execute(f"LISTEN {_CHANNEL}")
                    while not self._stopped.is_set():
                        for notice in link.notifies(timeout=0.5):
                            with suppress(msgspec.DecodeError):  # From a newer release.
                                self._loop.call_soon_threadsafe(self._hear, decode(notice.payload))
            except psycopg.Error as error:
                if isinstance(trouble := explain(self._url, error), Unreachable):
                    report(self._url, trouble)
                else:
                    tell(f"Other processes' moves will show late. {trouble}")
                self._stopped.wait(1)

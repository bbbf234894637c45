"""Engines for SQLite and PostgreSQL, set up so that a commit is on disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Insert, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from bodoge.storage.files import LONG_WAIT, Flaw
from bodoge.storage.trouble import StorageError

POSTGRESQL_CONNECTIONS = 8
# Unless the address says otherwise. A link that goes dead without a word is given up in 30 s.
_LIBPQ = {
    "connect_timeout": "5",
    "keepalives_idle": "15",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
}


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def locate(data: Path, database: str | None) -> URL:
    """The database that `--database` names, or else the one in the data folder."""
    if database is None:
        return sqlite_url(data / "bodoge.db")
    try:
        url = make_url(database)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise StorageError("A database is given as sqlite:///PATH or postgresql://USER@HOST/NAME.")


def is_sqlite(where: Engine | Connection) -> bool:
    return where.dialect.name == "sqlite"


def connect(url: URL, wait: float = LONG_WAIT, *, forgetful: bool = False) -> Engine:
    """An engine that waits so many seconds for another program's lock.

    SQLite keeps each statement with its last values, be they a whole pack, unless `forgetful`.
    """
    if url.get_backend_name() == "sqlite":
        Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
        arguments = {"timeout": wait, "check_same_thread": False}
        if forgetful:
            arguments["cached_statements"] = 0
        engine = create_engine(url, connect_args=arguments, hide_parameters=True)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    try:
        engine = create_engine(
            url.set(query={**_LIBPQ, **url.query, "client_encoding": "utf8"}),
            pool_size=POSTGRESQL_CONNECTIONS,
            max_overflow=0,
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError:
        raise StorageError("PostgreSQL needs psycopg: install bodoge[postgresql].") from None

    @event.listens_for(engine, "connect")
    def limit_waiting(link: Any, _record: object) -> None:
        link.execute(f"SET lock_timeout = {round(wait * 1000)}")
        link.commit()

    return engine


@contextmanager
def opened(url: URL) -> Iterator[Engine]:
    engine = connect(url)
    try:
        yield engine
    finally:
        engine.dispose()


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out reads and schema changes, so we begin our own.
    connection.isolation_level = None
    try:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes.
        raise Flaw("malformed database schema") from error


def begin_writing(connection: Connection) -> None:
    if is_sqlite(connection):
        connection.exec_driver_sql("BEGIN IMMEDIATE")


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that commits unless the block raises."""
    with engine.begin() as connection:
        begin_writing(connection)
        yield connection


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """A connection whose reads all see the same moment."""
    with engine.connect() as connection:
        if is_sqlite(connection):
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def insert_if_new(connection: Connection, table: Table) -> Insert:
    if is_sqlite(connection):
        return sqlite.insert(table).on_conflict_do_nothing()
    return postgresql.insert(table).on_conflict_do_nothing()

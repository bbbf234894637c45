"""Backups. Each is a SQLite file, whichever database it came from or goes into."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, Engine, delete, exc, func, insert, select, update

from bodoge.storage import schema
from bodoge.storage.connect import (
    StorageError,
    connect,
    explained,
    is_sqlite,
    snapshot,
    sqlite_url,
    writing,
)
from bodoge.storage.migrate import copy_sqlite, migrate, revision_of


@contextmanager
def _opened(url: URL) -> Iterator[Engine]:
    engine = connect(url)
    try:
        yield engine
    finally:
        engine.dispose()


def back_up(url: URL, path: Path) -> int:
    """Write one moment of the database to a new file, and return its number of tables."""
    if path.exists():
        raise StorageError(f"{path} already exists. Choose another name.")
    if url.get_backend_name() == "sqlite" and not Path(str(url.database)).exists():
        raise StorageError(f"There is no database at {url.database}.")
    try:
        with TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, "backup.db")
            with explained(url), _opened(url) as engine, snapshot(engine) as source:
                count = _write_file(source, draft)
            draft.replace(path)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
    return count


def _write_file(source: Connection, path: Path) -> int:
    revision = revision_of(source)
    if revision is None:
        raise StorageError("That database has never been used by bodoge.")
    if is_sqlite(source):
        copy_sqlite(Path(str(source.engine.url.database)), path)
    elif revision != schema.REVISION:
        raise StorageError("That database belongs to another release of bodoge: use pg_dump.")
    else:
        with _opened(sqlite_url(path)) as engine:
            migrate(engine)
            with writing(engine) as target:
                _copy_rows(source, target)
    with closing(sqlite3.connect(path)) as file:  # So that it opens from a read-only disk too.
        file.execute("PRAGMA journal_mode=DELETE")
    return _count_tables(source)


def restore(url: URL, path: Path, keep: Path) -> int:
    """Replace everything with a backup, in one transaction, and return its number of tables.

    What was there before is first backed up to `keep`.
    """
    with TemporaryDirectory() as folder, _opened(sqlite_url(Path(folder, "copy.db"))) as backup:
        _read_file(path, backup)
        with explained(url), _opened(url) as engine:
            migrate(engine)
            with writing(engine) as target, snapshot(backup) as source:
                if not is_sqlite(target):  # Writers wait, so `keep` misses no move.
                    names = ", ".join(schema.metadata.tables)
                    target.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
                back_up(url, keep)
                _replace_rows(source, target)
                return _count_tables(target)


def _read_file(path: Path, into: Engine) -> None:
    """Check a backup and bring a copy of it up to date."""
    if not path.is_file():
        raise StorageError(f"There is no file {path}.")
    try:
        copy_sqlite(path, Path(str(into.url.database)))
        with into.connect() as connection:
            whole = connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
            usable = whole and revision_of(connection) is not None
    except (sqlite3.Error, exc.DBAPIError):
        usable = False
    if not usable:
        raise StorageError(f"{path} is not a bodoge backup, or it is damaged. Nothing was changed.")
    migrate(into)


def _replace_rows(source: Connection, target: Connection) -> None:
    versioned = schema.tables, schema.documents
    highest = max(target.scalar(select(func.max(table.c.version))) or 0 for table in versioned)
    for table in reversed(schema.metadata.sorted_tables):
        target.execute(delete(table))
    _copy_rows(source, target)
    # No version comes round again, so a running server sees that its copies are out of date.
    for table in versioned:
        target.execute(update(table).values(version=table.c.version + highest))


def _copy_rows(source: Connection, target: Connection) -> None:
    for table in schema.metadata.sorted_tables:
        rows = source.execute(select(table).execution_options(yield_per=200))
        for some in rows.partitions():
            target.execute(insert(table), [row._asdict() for row in some])


def _count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(schema.tables)).scalar_one()

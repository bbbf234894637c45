"""Backups. Each is a SQLite file, whichever database it came from or goes into."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, delete, exc, func, insert, select, update

from bodoge.storage import files, schema
from bodoge.storage.connect import is_sqlite, opened, snapshot, sqlite_url, writing
from bodoge.storage.migrate import migrate, revision_of
from bodoge.storage.trouble import StorageError, explained, file_of, is_full

DRAFT = ".draft-"
"""How the name of a folder of unfinished work begins."""


def back_up(url: URL, path: Path) -> int:
    """Write one moment of the database to a new file, and return its number of tables.

    The file gets its name only once it has passed the check that `restore` makes.
    """
    try:
        if path.exists():
            raise StorageError(f"{path} already exists. Choose another name.")
        with TemporaryDirectory(prefix=DRAFT, dir=path.parent) as folder:
            draft = Path(folder, "backup.db")
            with explained(url):
                count = _write_file(url, draft)
            draft.replace(path)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
    except _NoRoom as error:
        raise StorageError(f"Cannot write {path}: its disk is full. Free some space.") from error
    return count


class _NoRoom(Exception):
    """On the backup's disk, which need not be the database's."""


def _write_file(url: URL, path: Path) -> int:
    source = file_of(url)
    if source and not source.exists():
        raise StorageError(f"There is no database at {source}.")
    try:
        if source:
            files.copy(source, path)
        else:
            _write_rows(url, path)
    except (sqlite3.Error, exc.DBAPIError, OSError) as error:
        if is_full(getattr(error, "orig", error), path):
            raise _NoRoom from error
        raise
    count = _tables_in(path)
    if count is None:
        raise StorageError("That database has never been used by bodoge.")
    return count


def _write_rows(url: URL, path: Path) -> None:
    with opened(url) as engine, snapshot(engine) as source, opened(sqlite_url(path)) as file:
        revision = revision_of(source)
        if revision == schema.REVISION:
            migrate(file)
            with writing(file) as target:
                _copy_rows(source, target)
        elif revision is not None:
            raise StorageError("That database belongs to another release of bodoge: use pg_dump.")
        with file.connect() as connection:  # So that it opens from a read-only disk too.
            connection.exec_driver_sql("PRAGMA journal_mode=DELETE")


def _tables_in(path: Path) -> int | None:
    """Checks a file for damage. None means that it is not bodoge's."""
    files.check(path)
    with closing(sqlite3.connect(path)) as file:
        if files.revision_of(file) is None:
            return None
        return int(file.execute("SELECT count(*) FROM tables").fetchone()[0])


def restore(url: URL, path: Path, keep: Path) -> int:
    """Replace everything with a backup, and return its number of tables.

    What was there is first backed up to `keep`, or moved there as it is if it is damaged.
    """
    file = file_of(url)
    with explained(url):
        if file and file.exists() and path.exists() and path.samefile(file):
            raise StorageError(f"{path} is the database itself. Name a backup of it.")
        keep.parent.mkdir(parents=True, exist_ok=True)
        home = (file or keep).parent
        home.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=DRAFT, dir=home) as folder:
            copy = Path(folder, "copy.db")
            count = _read_file(path, copy)
            if file and file.exists() and not files.is_sound(file):
                _replace_file(copy, file, keep)
            else:
                _replace_contents(copy, url, keep)
    return count


def _read_file(path: Path, copy: Path) -> int:
    """Check a backup and bring a copy of it up to date."""
    if not path.is_file():
        raise StorageError(f"There is no file {path}.")
    try:
        files.copy(path, copy)
        count = _tables_in(copy)
    except (sqlite3.Error, OSError) as error:
        if is_full(error, copy):
            raise
        if not files.is_damage(error):
            raise StorageError(f"Cannot read {path}: {error}. Nothing was changed.") from error
        count = None
    if count is None:
        raise StorageError(f"{path} is not a bodoge backup, or it is damaged. Nothing was changed.")
    with opened(sqlite_url(copy)) as engine:
        migrate(engine)
    return count


def _replace_file(copy: Path, file: Path, keep: Path) -> None:
    if files.is_in_use(file):  # Its server would go on storing moves in the file set aside.
        raise StorageError(
            f"The database {file} is damaged and still in use. "
            "Stop bodoge, then restore again. Nothing was changed."
        )
    file = file.resolve()  # A link to another disk stays one.
    files.move(file, keep)
    files.move(copy, file)


def _replace_contents(copy: Path, url: URL, keep: Path) -> None:
    """In one transaction, so that servers may be running."""
    with opened(url) as engine, opened(sqlite_url(copy)) as backup:
        migrate(engine)
        with writing(engine) as target, snapshot(backup) as source:
            if not is_sqlite(target):  # Writers wait, so `keep` misses no move.
                names = ", ".join(schema.metadata.tables)
                target.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
            back_up(url, keep)
            _replace_rows(source, target)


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
        query = select(table).execution_options(yield_per=200)
        if "table_id" in table.c:  # SQLite's own shell deletes a table, but not what hangs on it.
            query = query.where(table.c.table_id.in_(select(schema.tables.c.id)))
        rows = source.execute(query)
        for some in rows.partitions():
            target.execute(insert(table), [row._asdict() for row in some])

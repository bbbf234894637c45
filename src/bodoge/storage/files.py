"""SQLite's files as files: checking, copying and moving them, damaged or not."""

import os
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bodoge.storage import schema

LONG_WAIT = 30.0
"""The seconds for which a command, or work that nobody waits for, waits for a lock."""


class Flaw(sqlite3.DatabaseError):
    """Damage that was found by looking for it."""


def code_of(error: BaseException) -> int:
    """SQLite's primary result code; 0 for an error from elsewhere."""
    return (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    return (
        isinstance(error, Flaw)
        or code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(error) == "unsupported file format"
    )


def check(path: Path) -> None:
    """Reads every page, and raises an error that `is_damage` unless all fit together."""
    with closing(_open(path)) as file:
        try:
            [(verdict,)] = file.execute("PRAGMA integrity_check(1)").fetchall()
            if verdict != "ok":
                raise Flaw(verdict.splitlines()[-1])
            if revision_of(file) == schema.REVISION:
                for table in schema.metadata.sorted_tables:
                    file.execute(f"SELECT {', '.join(table.c.keys())} FROM {table.name} LIMIT 0")
                if file.execute("PRAGMA foreign_key_check(tables)").fetchone():
                    raise Flaw("the cards of a table are missing")
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes.
            raise Flaw("malformed database schema") from error
        except sqlite3.OperationalError as error:
            if code_of(error) in (0, sqlite3.SQLITE_ERROR):
                raise Flaw(str(error)) from error
            raise


def _check_header(path: Path) -> None:
    """Never of a file that this process has locked: closing it would drop those locks."""
    with path.open("rb") as file:
        if file.read(19)[18:] > b"\x02":  # SQLite would quietly take it for read-only.
            raise Flaw("its header names an unknown format")


def is_sound(path: Path) -> bool:
    try:
        _check_header(path)
        check(path)
    except sqlite3.Error as error:
        if is_damage(error):
            return False
        raise
    return True


def copy(source: Path, target: Path) -> None:
    """One moment of a database, with its write-ahead log, as a file that opens anywhere."""
    with ExitStack() as stack:
        if not os.access(source.parent, os.W_OK) and not beside(source, "-shm").exists():
            # Nobody has it open, and SQLite could not make the file that it needs to read a log.
            folder = stack.enter_context(TemporaryDirectory(dir=target.parent))
            with suppress(FileNotFoundError):
                shutil.copyfile(beside(source, "-wal"), Path(folder, "source-wal"))
            source = shutil.copyfile(source, Path(folder, "source"))
        old = stack.enter_context(closing(_open(source)))
        new = stack.enter_context(closing(sqlite3.connect(target)))
        old.execute("BEGIN")
        old.execute("PRAGMA schema_version")  # Gives up on a lock, as `backup` never would.
        old.backup(new)
        _check_header(target)
        try:
            new.execute("PRAGMA journal_mode=DELETE")
        except UnicodeDecodeError as error:
            raise Flaw("malformed database schema") from error


def is_in_use(path: Path) -> bool:
    """Each connection to a database with a log holds a lock, which is met before any damage."""
    with closing(sqlite3.connect(path, timeout=0)) as file:
        try:
            file.execute("PRAGMA locking_mode=EXCLUSIVE")
            file.execute("BEGIN EXCLUSIVE")
        except (sqlite3.Error, UnicodeDecodeError) as error:
            return code_of(error) == sqlite3.SQLITE_BUSY
    return False


def move(source: Path, target: Path) -> None:
    """The log goes first: left behind, it would be played into the next file of that name."""
    for suffix in ("-wal", "-shm", "-journal", ""):
        if beside(source, suffix).exists():
            shutil.move(beside(source, suffix), beside(target, suffix))


def daily_folder(database: Path) -> Path:
    return database.with_name(f"{database.stem}-backups")


def dailies(database: Path) -> list[Path]:
    """The server's own backups, latest first."""
    return sorted(daily_folder(database).glob("daily-????-??-??.db"), reverse=True)


def _open(path: Path) -> sqlite3.Connection:
    path.stat()  # Or SQLite would make an empty one.
    return sqlite3.connect(path, timeout=LONG_WAIT, isolation_level=None)


def revision_of(file: sqlite3.Connection) -> str | None:
    if not file.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
        return None
    found: str | None = file.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0]
    return found


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)

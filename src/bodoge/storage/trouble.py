"""What can go wrong with a database, each as one line that tells the host what to do."""

import errno
import logging
import shutil
import sqlite3
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock

from cachetools import TTLCache, cached
from sqlalchemy import URL, exc

from bodoge.storage import files

LEAST_ROOM = 2**20
"""A disk with fewer bytes free counts as full."""


class StorageError(Exception):
    """The database cannot be used. The message says why, for the host."""


class Damaged(StorageError):
    """Waiting will not help."""


class Full(StorageError):
    """There is no room on its disk."""


class Locked(StorageError):
    """Another program is in the way."""


class Unreachable(StorageError):
    """It is down, or gives no answer."""


@cached(TTLCache(1000, 600), key=lambda line, trouble=None: trouble or line, lock=Lock())
def tell(line: str, trouble: Hashable = None) -> None:
    """Logs a line once in ten minutes, however many requests meet the same trouble."""
    logging.getLogger("bodoge").error("%s", line)


def report(url: URL, error: StorageError) -> None:
    """A driver words one outage, or one bad page, in many ways. The first will do."""
    is_one = isinstance(error, Damaged | Unreachable)
    tell(str(error), (place_of(url), type(error)) if is_one else None)


def file_of(url: URL) -> Path | None:
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def place_of(url: URL) -> str:
    """Without the password, wherever in the address that was given."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}))


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn a failure of the disk or the driver into a `StorageError`."""
    try:
        yield
    except exc.DBAPIError as error:
        raise explain(url, error.orig or error) from error
    except (sqlite3.Error, OSError) as error:
        raise explain(url, error) from error


def explain(url: URL, error: BaseException) -> StorageError:
    path, code, state = file_of(url), files.code_of(error), getattr(error, "sqlstate", None)
    reason = " ".join(str(error).partition("\n")[0].split()).rstrip(".")
    if files.is_damage(error) or state in ("XX001", "XX002"):
        return damaged(url, reason)
    if code == sqlite3.SQLITE_BUSY or state == "55P03":
        return locked(url)
    if is_full(error, path) or state == "53100":
        return full(url)
    kind = StorageError
    if path is None:
        advice = "Check that PostgreSQL is running, and that this user may write to that database."
        if state is None or state.startswith(("08", "57P")):  # No link, or one that was ended.
            kind = Unreachable
    elif isinstance(error, FileExistsError | NotADirectoryError):
        advice = "Give --data a folder, not a file."
    elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(error, OSError):
        advice = "Let this user write to the file and its folder, or choose another with --data."
    else:
        advice = "Check that its disk is sound, writable and within quota, and the file bodoge's."
    return kind(f"Cannot use the database {place_of(url)}: {reason}. {advice}")


def is_full(error: BaseException, path: Path | None) -> bool:
    """Whether writing to `path` failed for lack of room, which SQLite does not always say."""
    code = files.code_of(error)
    if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN) and path is not None:
        with suppress(OSError):
            return shutil.disk_usage(path.parent).free < LEAST_ROOM
    return code == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC


def damaged(url: URL, reason: str) -> Damaged:
    if path := file_of(url):
        backup = next(iter(files.dailies(path)), "A-BACKUP")
        advice = (
            "If bodoge still runs, download the games played since the backup. "
            f'Stop bodoge and run: bodoge restore "{backup}" {flag_for(path)}'
        )
    else:
        advice = "Create an empty database, and put a backup into it with bodoge restore."
    return Damaged(f"The database {place_of(url)} is damaged ({reason}). {advice}")


def flag_for(path: Path) -> str:
    """How a command is told of this file."""
    usual = path.name == "bodoge.db"
    return f'--data "{path.parent}"' if usual else f'--database "sqlite:///{path}"'


def locked(url: URL) -> Locked:
    return Locked(
        f"The database {place_of(url)} is locked by another program. "
        "Close that program, or end its transaction."
    )


def full(url: URL) -> Full:
    return Full(f"The disk of the database {place_of(url)} is full. Free some space on it.")


def silent(url: URL, seconds: float) -> Unreachable:
    what = "its disk" if file_of(url) else "PostgreSQL and the network to it"
    return Unreachable(
        f"The database {place_of(url)} gave no answer in {seconds:g} seconds. Check {what}."
    )

"""The daily check and backup of a SQLite database, by the server that uses it."""

import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

from sqlalchemy import URL, exists, select

from bodoge.storage import files, schema
from bodoge.storage.anchor import RESCUED
from bodoge.storage.backup import DRAFT, back_up
from bodoge.storage.connect import opened
from bodoge.storage.database import Database
from bodoge.storage.trouble import (
    LEAST_ROOM,
    Damaged,
    StorageError,
    explained,
    file_of,
    flag_for,
    tell,
)

KEPT = 7
ROUND = 3600.0
"""The seconds between looks at whether today's work is done."""


@contextmanager
def looking_after(database: Database, backups: bool) -> Iterator[None]:
    path, stopped = file_of(database.url), threading.Event()

    def rounds(path: Path) -> None:
        checked = None
        while not stopped.is_set():
            today = date.today()
            try:
                database.verify_file()
                if checked != today:
                    with explained(database.url):
                        files.check(path)
                    checked, database.damage = today, None
                if backups:
                    keep_backup(database.url, today)
            except Damaged as error:
                database.note(error)
            except StorageError as error:
                tell(f"The daily {'backup' if backups else 'check'} failed. {error}")
            stopped.wait(ROUND)

    if path is not None:  # A daemon, since no backup is worth holding up Ctrl+C for.
        threading.Thread(target=rounds, args=[path], daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def keep_backup(url: URL, day: date) -> None:
    """Writes the day's backup if there is none yet. Only then may older ones go."""
    path = Path(str(url.database))
    folder = files.daily_folder(path)
    new = folder / f"daily-{day}.db"
    try:
        if new.exists() or _is_empty(url):
            return
        folder.mkdir(exist_ok=True)
        for draft in folder.glob(f"{DRAFT}*"):  # Of a server that was stopped in mid-backup.
            shutil.rmtree(draft, ignore_errors=True)
        if shutil.disk_usage(folder).free < 2 * path.stat().st_size + LEAST_ROOM:
            raise StorageError(f"It would leave too little room in {folder}. Free some space.")
        back_up(url, new)
        sound = 1
        for old in files.dailies(path):
            if old.name < new.name:  # A later date is from a clock that was wrong, then or now.
                if sound == KEPT:
                    old.unlink()
                else:
                    sound += _is_good(old)
    except OSError as error:
        raise StorageError(f"Cannot write to {folder}: {error.strerror}.") from error


def notice_loss(url: URL) -> None:
    """If a database is gone or cut to nothing, those of a new one must not push out its backup."""
    path = file_of(url)
    if path is None:
        return
    with explained(url):
        if path.exists() and path.stat().st_size:
            return
        copies = list(path.parent.glob(f"{RESCUED}*.db"))
        for daily in files.dailies(path)[:1]:
            copies.append(daily.replace(daily.with_name(f"before-loss-{daily.name}")))
        if copies:
            latest = max(copies, key=lambda copy: copy.stat().st_mtime)
            tell(
                f"The database {path} was missing or empty, so this is a new one. "
                f'To have the old one back, run: bodoge restore "{latest}" {flag_for(path)}'
            )


def _is_empty(url: URL) -> bool:
    with explained(url), opened(url) as engine, engine.connect() as connection:
        kept = schema.tables, schema.documents
        return not any(connection.scalar(select(exists().select_from(table))) for table in kept)


def _is_good(backup: Path) -> bool:
    with suppress(sqlite3.Error):
        if backup.stat().st_size and files.is_sound(backup):
            return True
    tell(f"The backup {backup} is damaged, so an older one is kept. Check its disk.")
    return False

"""Noticing that a SQLite file is deleted, moved or replaced under its server.

SQLite would go on storing moves in the file that it has open, and they would vanish with it.
"""

import os
import sqlite3
import threading
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp

from bodoge.storage import files
from bodoge.storage.trouble import StorageError, flag_for

RESCUED = "rescued-"


class Anchor:
    """Holds the file open, so that what is in it can still be saved."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._link = sqlite3.connect(path, timeout=0, check_same_thread=False)
        self._held = {path: path.stat()}
        with suppress(sqlite3.Error, UnicodeDecodeError, OSError):  # A query will tell of that.
            self._link.execute("PRAGMA schema_version")  # From now on SQLite keeps its log.
            log = files.beside(path.resolve(), "-wal")
            self._held[log] = log.stat()
        self._advice: str | None = None
        self._saving = threading.Lock()

    def verify(self) -> None:
        """Raises `StorageError` unless the files in use still have their names."""
        with suppress(OSError):
            if all(os.path.samestat(file.stat(), was) for file, was in self._held.items()):
                self._advice = None
                return
        with self._saving:
            advice = self._advice = self._advice or self._save()
        raise StorageError(
            f"The database {self._path} was deleted, moved or replaced while in use. {advice}"
        )

    def close(self) -> None:
        self._link.close()

    def _save(self) -> str:
        try:
            # A folder that was moved is not made again, which would be in the way of its return.
            folder = self._path.parent if self._path.parent.is_dir() else Path(mkdtemp())
            saved = folder / f"{RESCUED}{datetime.now():%Y%m%d-%H%M%S-%f}.db"
            with closing(sqlite3.connect(draft := files.beside(saved, ".part"))) as copy:
                self._link.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            draft.replace(saved)
        except (sqlite3.Error, OSError) as error:
            return f"It could not be saved ({error}). Put it back, or restore a backup."
        return (
            "All that it held has been saved. Put it back, or stop bodoge and run: "
            f'bodoge restore "{saved}" {flag_for(self._path)}'
        )

"""Brings a database up to date without risking what is in it."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect

from bodoge.storage import files
from bodoge.storage.connect import begin_writing, is_sqlite
from bodoge.storage.schema import REVISION
from bodoge.storage.trouble import StorageError

SCRIPTS = Path(__file__).with_name("migrations")
_POSTGRESQL_LOCK = 0xB0D06E


def revision_of(connection: Connection) -> str | None:
    """The last migration that a database has had; None if it is empty."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def migrate(engine: Engine, target: str = REVISION, scripts: Path = SCRIPTS) -> None:
    """Upgrade under a lock and in one transaction. A SQLite file is copied first."""
    with engine.connect() as connection:
        if revision_of(connection) == target:
            return
    with engine.connect() as connection:
        try:
            if is_sqlite(connection):
                # Altering a table drops and remakes it, which would cascade to every move.
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
                begin_writing(connection)
            else:
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # Another may be at it.
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRESQL_LOCK})")
            _upgrade(connection, target, scripts)
            connection.commit()
        finally:
            connection.invalidate()  # Never reuse a connection without foreign keys.


def _upgrade(connection: Connection, target: str, scripts: Path) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    current = revision_of(connection)
    if current == target:  # Another process held the lock first.
        return
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if current is not None and current not in known:
        raise StorageError("This database was written by a newer bodoge. Upgrade bodoge to use it.")
    if current is not None and is_sqlite(connection):
        path = Path(str(connection.engine.url.database))
        files.copy(path, path.with_name(f"{path.stem}-before-{target}{path.suffix}"))
    command.upgrade(config, target)
    if is_sqlite(connection) and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StorageError("The upgrade would have damaged the database, so it was not made.")

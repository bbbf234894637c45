import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import func, select

from bodoge.storage import keys, packs, rooms, schema
from bodoge.storage.backup import back_up, restore
from bodoge.storage.connect import connect, locate, sqlite_url, writing
from bodoge.storage.database import Database
from bodoge.storage.migrate import SCRIPTS, migrate, revision_of
from bodoge.storage.trouble import StorageError

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{last}"

def upgrade():
    with op.batch_alter_table("tables", recreate="always") as batch:
        batch.add_column(sa.Column("colour", sa.Text))
    {then}
"""


@pytest.fixture
def engine(tmp_path):
    """A database with one table, which has one move."""
    engine = connect(sqlite_url(tmp_path / "bodoge.db"))
    migrate(engine)
    write = rooms.Write("t", 1, False, 0, None, b"", b"", 0, move=rooms.Move("d", 0, 0, "step"))
    with writing(engine) as connection:
        packs.keep(connection, "p", b"")
        rooms.create(connection, write, "game", "owner", "p")
    yield engine
    engine.dispose()


def scripts_with(tmp_path, then):
    scripts = shutil.copytree(SCRIPTS, tmp_path / "100% scripts")
    text = NEXT_MIGRATION.format(last=schema.REVISION, then=then)
    (scripts / "versions" / "next.py").write_text(text, encoding="utf-8")
    return scripts


def state_of(engine):
    with engine.connect() as connection:
        moves = connection.scalar(select(func.count()).select_from(schema.moves))
        return revision_of(connection), moves


def test_the_migrations_make_the_schema(engine):
    assert ScriptDirectory(str(SCRIPTS)).get_current_head() == schema.REVISION
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        pragmas = "journal_mode", "synchronous", "foreign_keys"
        assert [connection.exec_driver_sql(f"PRAGMA {p}").scalar() for p in pragmas] == [
            "wal",
            2,
            1,
        ]


def test_remaking_a_table_keeps_its_moves_and_a_copy_from_before(engine, tmp_path):
    migrate(engine, "next", scripts_with(tmp_path, "pass"))
    assert state_of(engine) == ("next", 1)
    with closing(sqlite3.connect(tmp_path / "bodoge-before-next.db")) as copy:
        assert copy.execute("SELECT * FROM alembic_version").fetchall() == [(schema.REVISION,)]
    with pytest.raises(StorageError, match="newer bodoge"):
        migrate(engine)


@pytest.mark.parametrize("mistake", ["1 / 0", "op.execute('DELETE FROM tables')"])
def test_a_migration_that_goes_wrong_changes_nothing(engine, tmp_path, mistake):
    with pytest.raises((ZeroDivisionError, StorageError)):
        migrate(engine, "next", scripts_with(tmp_path, mistake))
    assert state_of(engine) == (schema.REVISION, 1)
    test_the_migrations_make_the_schema(engine)


def test_a_failing_write_takes_none_of_its_batch_with_it(engine):
    def fail(connection):
        keys.add(connection, "cookie", "bad", "someone")
        raise KeyError

    async def write_together():
        database = Database(engine.url)
        writes = [database.write(keys.add, "cookie", name, name) for name in "ab"]
        results = await asyncio.gather(*writes, database.write(fail), return_exceptions=True)
        found = [await database.read(keys.person, key, "cookie") for key in ("a", "b", "bad")]
        await database.close()
        return results, found

    results, found = asyncio.run(write_together())
    assert (type(results[2]), found) == (KeyError, ["a", "b", None])


def test_what_cannot_be_a_database_is_explained_and_left_alone(tmp_path):
    (tmp_path / "bodoge.db").write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match="not a database"):
        Database(locate(tmp_path, None))
    with pytest.raises(StorageError, match="Cannot use"):
        Database(locate(tmp_path / "bodoge.db", None))
    assert (tmp_path / "bodoge.db").read_bytes() == b"not a database" * 100
    for url in ("mysql://host/name", "nonsense", "sqlite://"):
        with pytest.raises(StorageError, match="postgresql://"):
            locate(tmp_path, url)


def test_a_backup_overwrites_nothing_and_needs_a_database(engine, tmp_path):
    assert back_up(engine.url, tmp_path / "one.db") == 1
    for url, path, cause in [
        (engine.url, "one.db", "already exists"),
        (engine.url, "nowhere/two.db", "Cannot write"),
        (sqlite_url(tmp_path / "none.db"), "two.db", "no database"),
    ]:
        with pytest.raises(StorageError, match=cause):
            back_up(url, tmp_path / path)


def test_restoring_keeps_what_was_there_and_refuses_a_damaged_backup(engine, tmp_path):
    good, bad, kept = (tmp_path / f"{name}.db" for name in ("good", "bad", "kept"))
    back_up(engine.url, good)
    with writing(engine) as connection:
        rooms.remove(connection, "t")
    for content in (b"", b"text", good.read_bytes()[:20_000]):
        bad.write_bytes(content)
        with pytest.raises(StorageError, match="not a bodoge backup"):
            restore(engine.url, bad, kept)
    assert (restore(engine.url, good, kept), state_of(engine)[1]) == (1, 1)
    assert restore(engine.url, kept, tmp_path / "kept again.db") == 0

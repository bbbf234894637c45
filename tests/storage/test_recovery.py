"""Real files, really damaged: backing them up, restoring them, and the daily backups."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from sqlalchemy import make_url
from typer.testing import CliRunner

from bodoge.cli import app
from bodoge.storage import daily, files, packs, rooms
from bodoge.storage.backup import back_up, restore
from bodoge.storage.connect import opened, sqlite_url, writing
from bodoge.storage.database import prepare
from bodoge.storage.trouble import Damaged, StorageError, explain, locked, report, silent
from tests.storage.damage import DAMAGE, advised, spoil_page


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("original") / "bodoge.db"
    prepare(sqlite_url(path))
    write = rooms.Write("t", 1, False, 0, None, b"", b"", 0, [b"scene"])
    with opened(sqlite_url(path)) as engine, writing(engine) as connection:
        packs.keep(connection, "p", b"")
        rooms.create(connection, write, "game", "owner", "p")
    return path


@pytest.fixture
def path(original, tmp_path):
    return shutil.copyfile(original, tmp_path / "bodoge.db")


def scenes_in(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("SELECT data FROM scenes").fetchall()


def keep_days(path, *days):
    for day in days:
        daily.keep_backup(sqlite_url(path), date(2030, 1, day))
    return sorted(int(file.stem[-2:]) for file in files.dailies(path))


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damage_is_never_backed_up_and_the_advised_command_mends_it(path, tmp_path, damage):
    keep_days(path, 1)
    damage(path)
    damaged = path.read_bytes()
    refusal = CliRunner().invoke(app, ["backup", str(tmp_path / "new.db"), "--data", str(tmp_path)])
    [line] = refusal.stderr.splitlines()
    assert (refusal.exit_code, "is damaged" in line) == (1, True)
    assert not (tmp_path / "new.db").exists()

    assert CliRunner().invoke(app, advised(line)).exit_code == 0
    [aside] = tmp_path.glob("before-restore-*.db")
    assert (aside.read_bytes(), scenes_in(path)) == (damaged, [(b"scene",)])
    prepare(sqlite_url(path))


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_backup_replaces_nothing(path, original, tmp_path, damage):
    damage(bad := shutil.copyfile(original, tmp_path / "bad.db"))
    with pytest.raises(StorageError, match="not a bodoge backup, or it is damaged"):
        restore(sqlite_url(path), bad, tmp_path / "kept.db")
    assert path.read_bytes() == original.read_bytes()


def test_the_log_of_a_damaged_database_is_not_played_into_the_restored_one(
    path, original, tmp_path
):
    (crashed := tmp_path / "crashed").mkdir()
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute("UPDATE scenes SET data = x'00'")
        for name in ("bodoge.db", "bodoge.db-wal"):
            shutil.copy(tmp_path / name, crashed)
    DAMAGE["header"](crashed / "bodoge.db")
    restore(sqlite_url(crashed / "bodoge.db"), original, tmp_path / "kept.db")
    assert scenes_in(crashed / "bodoge.db") == [(b"scene",)]


def test_a_database_is_no_backup_of_itself_and_no_data_folder(path, tmp_path):
    with pytest.raises(StorageError, match="is the database itself"):
        restore(sqlite_url(path), path, tmp_path / "kept.db")
    with pytest.raises(StorageError, match="Give --data a folder"):
        prepare(sqlite_url(path / "bodoge.db"))


def test_one_outage_is_one_line_however_it_is_worded(tmp_path, caplog):
    url = make_url(f"postgresql://ann@127.0.0.1/{tmp_path.name}")
    for words in ("Connection refused", "the database system is starting up"):
        report(url, explain(url, OSError(words)))
    report(url, silent(url, 8))
    report(url, locked(url))
    assert ["refused" in caplog.messages[0], len(caplog.messages)] == [True, 2]


def test_what_is_left_of_a_table_deleted_by_hand_does_not_spoil_a_backup(path, tmp_path):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute("DELETE FROM tables")
    back_up(sqlite_url(path), tmp_path / "backup.db")
    assert restore(sqlite_url(path), tmp_path / "backup.db", tmp_path / "kept.db") == 0


def test_a_name_that_a_pipe_cannot_carry_fails_no_command(path, tmp_path):
    for command in ("backup", "restore"):
        words = [command, str(tmp_path / "控え.db"), "--data", str(tmp_path)]
        assert CliRunner(charset="cp1252").invoke(app, words).exit_code == 0


def test_seven_good_daily_backups_are_kept_and_none_goes_for_a_bad_one(path, caplog):
    folder = files.daily_folder(path)
    (folder / ".draft-left").mkdir(parents=True)
    (folder / "mine.db").touch()
    assert keep_days(path, *range(1, 10), 9) == [3, 4, 5, 6, 7, 8, 9]
    assert [file.name for file in folder.iterdir() if "daily" not in file.name] == ["mine.db"]

    spoil_page(folder / "daily-2030-01-08.db", "scenes")
    assert keep_days(path, 10) == [3, 4, 5, 6, 7, 8, 9, 10]
    assert "daily-2030-01-08.db is damaged" in caplog.text

    spoil_page(path, "scenes")
    with pytest.raises(Damaged):
        keep_days(path, 11)
    assert keep_days(path) == [3, 4, 5, 6, 7, 8, 9, 10]


@pytest.mark.parametrize("lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b"")])
def test_the_backup_of_a_lost_database_outlives_those_of_its_successor(path, lose, caplog):
    keep_days(path, 1)
    daily.notice_loss(sqlite_url(path))
    assert not caplog.text
    lose(path)
    daily.notice_loss(sqlite_url(path))
    prepare(sqlite_url(path))
    assert keep_days(path, 2) == []  # It has nothing to keep, and the old one is out of reach.
    assert CliRunner().invoke(app, advised(caplog.text)).exit_code == 0
    assert scenes_in(path) == [(b"scene",)]

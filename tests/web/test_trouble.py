"""A real server whose SQLite database is locked, damaged, full or read-only."""

import shutil
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from bodoge.storage import database, files
from bodoge.storage.connect import sqlite_url
from tests.hosting import race
from tests.server import BODOGE, Server, bodoge_with, eventually, run_bodoge
from tests.storage.damage import DAMAGE, spoil_page

IMPATIENT = bodoge_with("bodoge.storage.database", PATIENCE=1.5)


def mounted(script, folder, command=BODOGE):
    """A command that alone sees what `script` mounts on `$0`."""
    start = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    if (
        not shutil.which("unshare")
        or subprocess.run([*start, "mount -t tmpfs none /mnt"]).returncode
    ):
        pytest.skip("A process cannot have mounts of its own here")
    return [*start, f'{script} && exec "$@"', str(folder), *command]


def one_line_of(command, *arguments):
    done = subprocess.run([*command, *map(str, arguments)], capture_output=True, timeout=60)
    [line] = (done.stdout + done.stderr).decode().splitlines()
    return done.returncode, line


def edit(server, statement, *values):
    with closing(sqlite3.connect(server.data / "bodoge.db", isolation_level=None)) as file:
        return file.execute(statement, values).fetchall()


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    return race.install(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def server(env, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), env=env, command=IMPATIENT) as running:
        yield running


def test_a_lock_holds_up_only_writes_and_a_queue_no_longer_than_one(server):
    [ann], [ben] = (server.table("race", ["human"]) for _ in "ab")
    move = {"decision": ann.get()["decision"]["id"], "option": "step"}
    with (
        closing(sqlite3.connect(server.data / "bodoge.db")) as other,
        ThreadPoolExecutor(41) as pool,
    ):
        other.execute("BEGIN IMMEDIATE")
        moves = [pool.submit(ann.post, "moves", **move) for _ in range(40)]  # In turn, a minute.
        for page in ("/static/table.js", "/games/leviath/rules", "/"):
            assert server.http.get(page).status_code == 200
        assert ben.get()["decision"]
        assert {sent.result(20).status_code for sent in moves} == {503}
        assert server.http.get("/healthz").status_code == 503
        patient = pool.submit(ben.move, "step")
        time.sleep(0.2)
        other.rollback()
        assert patient.result()["view"]["places"] == [1]
    assert ann.get()["decision"]["id"] == move["decision"]
    assert server.http.get("/healthz").status_code == 200
    assert server.log.count("is locked by another program. Close that program") == 1


def test_an_unreadable_record_spoils_only_itself(server):
    good, bad = (server.http.post("/games/leviath/play").headers["location"] for _ in "ab")
    table = bad.rpartition("/")[2]
    [(record,)] = edit(server, "SELECT record FROM tables WHERE id = ?", table)
    spoilt = [
        record.replace(b"leviath", b"leviatx", 1),
        record.replace(b"leviath", b"leviat\xff", 1),
        record.replace(b"hiding", b"hidinq"),  # The key of its recap.
        record[:20],
        "text",
    ]
    assert record not in spoilt
    for value in spoilt:
        edit(
            server, "UPDATE tables SET record = ?, version = version + 1 WHERE id = ?", value, table
        )
        for page in ("/", "/keep"):
            assert {good, bad} <= set(server.http.get(page).text.split('"'))
    assert server.http.get(bad).json()["error"]["code"] == "cannot_open"
    assert server.http.post(f"{bad}/delete").status_code == 303

    edit(server, "UPDATE tables SET record = CAST(record AS TEXT)")
    edit(server, "INSERT INTO chat VALUES (?, 1, x'00')", good.rpartition("/")[2])
    edit(server, "UPDATE tables SET version = version + 1")
    edit(
        server,
        "INSERT INTO documents VALUES ('c', 'host', 'campaign', 'buffy', 'C', 1, 0, x'00', x'')",
    )
    for page in ("/", "/keep", good, "/healthz"):
        assert server.http.get(page).status_code == 200
    for page in ("/campaigns/c/download", "/games/buffy/new?campaign=c"):
        assert server.http.get(page).json()["error"]["code"] == "damaged_campaign"
    assert server.http.post("/campaigns/c/delete").status_code == 303
    assert f"Table {table} cannot be opened" in server.log
    assert "Traceback" not in server.log


def test_from_a_bad_page_to_the_servers_own_backup(env, tmp_path):
    path = tmp_path / "bodoge.db"
    with Server(tmp_path, env=env) as server:
        [ann] = server.table("race", ["human"])
        before = ann.move("step")
        server.stop()
        server.start()
        [backup] = eventually(lambda: files.dailies(path))
        server.stop()
        spoil_page(path, "documents")
        server.start()
        eventually(lambda: server.http.get("/healthz").status_code == 503)  # Nothing touched it.
        assert "damaged" in server.http.get("/healthz").json()["error"]["message"]
        assert ann.move("step")["view"]["places"] == [2]
        assert server.log.count(f'Stop bodoge and run: bodoge restore "{backup}"') == 1
        assert "still in use" in run_bodoge("restore", backup, "--data", tmp_path).stderr
        server.kill()
        assert run_bodoge("restore", backup, "--data", tmp_path).returncode == 0
    backup.unlink()
    with Server(tmp_path, "--no-backups", env=env, port=server.port) as server:
        assert ann.through(server).get() == before
        assert server.http.get("/healthz").status_code == 200
    assert files.dailies(path) == []
    assert "Traceback" not in server.log


def test_play_goes_on_once_a_full_disk_has_room(env, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    command = mounted('mount -t tmpfs -o size=4m none "$0"', disk)
    with Server(tmp_path, "--data", disk, env=env, command=command) as server:
        [ann] = server.table("race", ["human"])
        before = ann.move("step")
        filler = Path(f"/proc/{server.process.pid}/root{disk}/filler")
        with pytest.raises(OSError, match="No space"):
            filler.write_bytes(bytes(5 * 2**20))
        assert server.http.get("/healthz").status_code == 503
        refused = ann.post("moves", decision=before["decision"]["id"], option="step")
        assert (refused.status_code, refused.json()["error"]["code"]) == (503, "unavailable")
        assert "disk is full" in refused.json()["error"]["message"]
        assert ann.get() == before
        filler.unlink()
        assert server.http.get("/healthz").status_code == 200
        assert ann.move("step")["view"]["places"] == [2]
    assert server.log.count("is full. Free some space") == 1


FILLED = 'mount -t tmpfs -o size=8k none "$0" && head -c 8192 /dev/zero > "$0/filler"'
READ_ONLY = 'mount --bind -o ro "$0" "$0"'


@pytest.mark.parametrize(
    ("script", "on", "advice"),
    [
        (FILLED, "", "Free some space"),
        (READ_ONLY, "", "Let this user write"),
        (READ_ONLY, "bodoge.db", "Let this user write"),
        (None, "", "bodoge restore"),
    ],
)
def test_a_start_that_cannot_work_says_what_to_do(tmp_path, script, on, advice):
    database.prepare(sqlite_url(tmp_path / "bodoge.db"))
    if script is None:
        DAMAGE["half"](tmp_path / "bodoge.db")
    command = mounted(script, tmp_path / on) if script else BODOGE
    code, line = one_line_of(command, "--no-browser", "--port", 0, "--data", tmp_path)
    assert (code, advice in line) == (1, True), line


def test_a_backup_reads_a_read_only_folder_with_its_log_and_names_a_full_disk(server, tmp_path):
    server.table("race", ["human"])
    [(count,)] = edit(server, "SELECT count(*) FROM tables")
    (disk := tmp_path / "disk").mkdir()
    for name in ("bodoge.db", "bodoge.db-wal"):
        shutil.copy(server.data / name, disk)
    said = one_line_of(mounted(READ_ONLY, disk), "backup", tmp_path / "a.db", "--data", disk)
    assert said == (0, f"Wrote {tmp_path / 'a.db'}. Tables: {count}.")
    said = one_line_of(mounted(FILLED, disk), "backup", disk / "b.db", "--data", server.data)
    assert said == (1, f"Cannot write {disk / 'b.db'}: its disk is full. Free some space.")

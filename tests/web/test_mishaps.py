"""What happens to a SQLite file under a running server, here in the test's own process."""

import sqlite3
from contextlib import closing

import psutil
import pytest
from typer.testing import CliRunner

import bodoge
from bodoge.cli import app
from bodoge.packs import stored_pack
from bodoge.packs.model.limits import MB
from bodoge.packs.opening import open_upload
from bodoge.storage import database
from bodoge.storage.connect import sqlite_url
from bodoge.storage.daily import notice_loss
from bodoge.web.pages.choices import PACK
from tests.packs.sheets import extension, picture
from tests.storage.damage import PAGE, advised, overwrite, spoil_page
from tests.web.serving import Person, serving

pytestmark = pytest.mark.anyio

HTML = {"accept": "text/html"}


async def seated(site, person, title=""):
    match = bodoge.new_match("leviath", 2, seed=1)
    room = await site.service.lobby.create(person.visitor, match, ["me", "me"], title=title)
    return room.id


def edit(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        return file.execute(statement).fetchall()


@pytest.mark.parametrize("spoilt", ["a row", "tables_by_owner", "documents_by_owner", "guests"])
async def test_what_a_bad_page_spares_is_listed_and_can_be_downloaded(tmp_path, caplog, spoilt):
    path, ann, ben = tmp_path / "bodoge.db", Person(), Person()
    async with serving(tmp_path) as site:
        tables = [await seated(site, ann, f"Table {number}") for number in range(8)]
        others = await seated(site, ben)
        await site.service.shelf.create(ann.visitor, PACK, "leviath", "Ann's", b"")
        await site.service.shelf.create(ben.visitor, PACK, "leviath", "Ben's", b"")
    if spoilt == "a row":
        overwrite(path, path.read_bytes().rindex(b"Table 7") // PAGE * PAGE, b"\xff" * PAGE)
    else:
        spoil_page(path, spoilt)
    async with serving(tmp_path) as site:
        site.http.headers.update(ann.headers | HTML)
        home, kept = await site.http.get("/"), await site.http.get("/keep")
        assert (home.status_code, kept.status_code) == (200, 200)
        listed = [table for table in tables if f"/tables/{table}/download" in kept.text]
        assert listed[0] == tables[0] and (tables[7] in listed) == (spoilt != "a row")
        assert others not in kept.text
        assert (await site.http.get(f"/tables/{tables[0]}/download")).status_code == 200
        assert [entry.name for entry in await site.service.shelf.mine(ann.visitor, PACK)] == [
            "Ann's"
        ]
        if spoilt != "guests":  # No list of Ann's touches that page.
            assert "Part of the database is damaged" in kept.text
            assert caplog.text.count("is damaged") == 1


async def test_an_unreadable_table_says_so_in_plain_words(site, tmp_path):
    table = await seated(site, ann := Person())
    edit(tmp_path / "bodoge.db", "UPDATE tables SET record = x'00', version = version + 1")
    site.http.headers.update(ann.headers | HTML)
    kept = (await site.http.get("/keep")).text
    assert "Damaged: it cannot be opened" in kept and f"{table}/download" not in kept
    assert "記録が壊れています" in (await site.http.get(f"/tables/{table}?lang=ja")).text


@pytest.mark.parametrize("lost", ["bodoge.db*", "bodoge.db-wal"])
async def test_a_file_deleted_in_play_takes_no_more_and_is_saved(tmp_path, caplog, lost):
    ann = Person()
    async with serving(tmp_path) as site:
        table = await seated(site, ann)
        for file in tmp_path.glob(lost):
            file.unlink()
        assert (await site.post(ann, f"/tables/{table}/say", text="Hi")).status_code == 503
        assert (await site.http.get("/healthz")).status_code == 503
    [line] = [each for each in caplog.messages if "deleted, moved or replaced" in each]
    notice_loss(sqlite_url(tmp_path / "bodoge.db"))  # The next start gives the same advice.
    assert advised(caplog.messages[-1]) == advised(line)
    assert ("was missing" in caplog.text) == (lost != "bodoge.db-wal")
    assert CliRunner().invoke(app, advised(line)).exit_code == 0
    assert edit(tmp_path / "bodoge.db", "SELECT id FROM tables") == [(table,)]


async def test_play_goes_on_when_a_file_that_was_moved_is_back(site, tmp_path):
    table, path = await seated(site, ann := Person()), tmp_path / "bodoge.db"
    away = path.rename(tmp_path / "away.db")
    assert (await site.post(ann, f"/tables/{table}/say", text="Hi")).status_code == 503
    away.rename(path)
    assert (await site.post(ann, f"/tables/{table}/say", text="Hi")).is_success


async def test_a_page_comes_back_by_itself_after_passing_trouble(site, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    with closing(sqlite3.connect(tmp_path / "bodoge.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        form = await site.http.post("/keep/link", headers=HTML)
        page = await site.http.get("/healthz", headers=HTML)
    assert (page.status_code, page.headers["refresh"]) == (503, "5")
    assert (form.status_code, form.headers.get("refresh")) == (503, None)


async def test_editing_a_large_pack_keeps_no_older_version(site):
    ann, data = Person(), open_upload(extension() | {"current.png": picture() + bytes(9 * MB)}).data
    kept = await site.service.shelf.create(ann.visitor, PACK, "leviath", "Large", data)
    stored_pack.cache_clear()
    assert (await site.post(ann, f"/packs/{kept.id}/rename", name="New")).status_code == 303
    assert not stored_pack.cache


async def test_the_database_keeps_no_copy_of_what_it_stored(site):
    shelf, ann, memory = site.service.shelf, Person().visitor, psutil.Process().memory_info
    kept = await shelf.create(ann, PACK, "leviath", "Large", b"")
    before = memory().rss
    await shelf.update(ann, PACK, kept.id, data=b"x" * 40 * MB)
    await shelf.update(ann, PACK, kept.id, data=b"", name="By another statement")
    await shelf.update(ann, PACK, kept.id, name="The last result is dropped")
    assert memory().rss - before < 20 * MB

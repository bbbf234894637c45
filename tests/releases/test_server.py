"""A real server on a copy of each release's database, and the release's files brought to it."""

from contextlib import ExitStack
from functools import cache

import pytest

from tests.releases import page_checks as check
from tests.releases.release import BACKUP, RELEASES, every
from tests.releases.visiting import campaigns_of, files_in, get, post, upload
from tests.server import Server, run_bodoge

every_release = pytest.mark.parametrize("release", RELEASES, ids=str)


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """One for each release. Tests share it in any order, so each plays only its own table."""
    with ExitStack() as running:

        @cache
        def serve(release):
            data = release.data_folder(tmp_path_factory.mktemp("release"))
            return running.enter_context(Server(data))

        yield serve


@pytest.fixture
def server(servers, release):
    running = servers(release)
    yield running
    assert "Traceback" not in running.log


@every_release
def test_the_lists_hold_every_table_and_campaign(server, release):
    check.check_lists(server, release)


@every("tables")
def test_a_stored_table_is_as_it_was(server, release, record):
    check.check_table(server, record["name"], record)


@every("saves", lambda record: "names" in record or record["standing"]["outcome"])
def test_an_uploaded_table_is_as_it_was(server, release, record):
    table = upload(server, release.read(record["name"]))
    check.check_table(server, table, record)
    post(server, f"{table}/delete")


@every_release
@pytest.mark.parametrize("rank", [0, pytest.param(1, marks=pytest.mark.long)])
def test_the_shortest_games_are_reviewed(server, release, rank):
    finished = [record for record in release.records("tables") if record["standing"]["outcome"]]
    record = sorted(finished, key=lambda record: record["standing"]["steps"])[rank]
    check.check_review(server, record["name"])


@every("kept_campaigns")
def test_a_stored_campaign_goes_on(server, release, record):
    check.check_campaign(server, record["name"], record)


@every("campaigns", lambda record: "names" in record)
def test_an_uploaded_campaign_goes_on(server, release, record):
    before = campaigns_of(server)
    upload(server, release.read(record["name"]))
    [campaign] = set(campaigns_of(server)) - set(before)
    check.check_campaign(server, campaign, record)


@every("programs")
def test_a_program_keeps_its_seat(server, release, record):
    check.check_program(server, record)


@every("packs")
def test_a_stored_pack_is_drawn_and_exported(server, release, record):
    check.check_pack(server, release, record)


@every("packs", lambda record: record["pictured"])
def test_a_workbook_goes_out_and_comes_back(server, release, record):
    workbook = get(server, f"{record['name']}/export/xlsx").content
    assert "cards.xlsx" in files_in(workbook)
    for data in (workbook, release.read(record["exports"]["xlsx"])):
        address = post(server, "/packs", files={"files": ("cards.zip", data)})
        check.check_pack(server, release, record | {"name": address})


@every("decks")
def test_a_deck_keeps_its_cards(server, release, record):
    check.check_deck(server, record)


@every("notebooks")
def test_a_lab_notebook_keeps_its_entries(server, release, record):
    check.check_notebook(server, record)


@every("backups")
def test_a_backup_restores(release, record, tmp_path):
    (tmp_path / "backup.db").write_bytes(release.read(BACKUP))
    done = run_bodoge("restore", tmp_path / "backup.db", "--data", tmp_path / "data")
    assert done.returncode == 0, done.stderr
    with Server(tmp_path / "data") as server:
        for table in record["tables"]:
            check.check_table(server, table, release.record("tables", table))
        for pack in record["packs"]:
            check.check_pack(server, release, release.record("packs", pack))
        for notebook in record["notebooks"]:
            check.check_notebook(server, release.record("notebooks", notebook))

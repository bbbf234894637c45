"""A walk through all that leans on a dependency. Only `versions.sh` runs it."""

import re

import pytest

import bodoge
from tests.server import Server, run_bodoge

GAMES = list(bodoge.catalog())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--trusted-proxy", "127.0.0.1") as running:
        running.http.follow_redirects = True
        yield running
    assert not re.search("Traceback|Warning", running.log), running.log


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_shown_played_downloaded_and_uploaded(server, game):
    table = server.http.post(f"/games/{game}/play")
    assert 'id="prompt"' in table.text
    pages = "/", "/keep", f"/games/{game}/new", f"/games/{game}/rules", f"/packs/{game}", "/metrics"
    for page in (*pages, table.url.path):
        assert server.http.get(page, params={"lang": "ja"}).status_code == 200, page
    file = server.http.get(f"{table.url.path}/download").content
    assert 'id="prompt"' in server.http.post("/keep/upload", files={"file": file}).text


def test_a_link_is_drawn_as_a_qr_code(server):
    assert "<svg" in server.http.post("/keep/link").text


@pytest.mark.parametrize("game", GAMES)
def test_the_commands_export_and_play_a_pack(game, tmp_path):
    pack, report = tmp_path / "pack.xlsx", tmp_path / "report.html"
    batch = "--games", 2, "--jobs", 1, "--bots", "random", "--saves", tmp_path, "--lang", "ja"
    for command in (
        ("pack", "export", game, pack),
        ("simulate", game, "--pack", pack, "--report", report, *batch),
    ):
        done = run_bodoge(*command)
        assert (done.returncode, done.stderr.strip()) == (0, "")


@pytest.mark.parametrize(
    "command", ["", "serve", "simulate", "restore", "pack check", "deck check"]
)
def test_help_is_printed(command):
    done = run_bodoge(*command.split(), "--help")
    assert (done.returncode, done.stderr, "Usage" in done.stdout) == (0, "", True)

"""A broken plug-in costs one warning, and takes no other game with it."""

import json
import os
import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bodoge import catalog
from bodoge.cli import app
from bodoge.web.pages.home.keep import SHOWN
from tests.plugins.duels import alter, finding, install_duel, install_variant, register
from tests.server import BODOGE, Server, eventually

OWN = ["leviath", "dead-cells", "warhammer-quest", "too-many-bones", "buffy"]
INIT = "__init__.py"
# What is wrong with each, and what its warning must say.
BAD_RECORDS = {
    "imports": ((INIT, "import no_such_library"), "No module named 'no_such_library'"),
    "exits": ((INIT, "raise SystemExit('needs a licence')"), "needs a licence"),
    "unnamed": ((INIT, "del GAME"), "has no attribute 'GAME'"),
    "impostor": ((INIT, "GAME = 'duel'"), "a str, not a GameInfo"),
    "untitled": ((INIT, 'Text("Duel", "決闘")', '"Duel"'), "GameInfo.title must be of type Text"),
    "seatless": ((INIT, "range(2, 3)", "range(2, 2)"), "GameInfo.players is empty"),
    "homeless": ((INIT, "__name__", "'nowhere'"), "No module named 'nowhere'"),
    "usurper": ((INIT, '"usurper"', '"leviath"'), "'leviath' already belongs to bodoge.games"),
    "copycat": ((INIT, '"copycat"', '"duel"'), "'duel' already belongs to bodoge_duel"),
}
BAD_PARTS = {
    "rules": (("rules.py", "def ("), "SyntaxError"),
    "schema": (("schema.py", "del SCHEMA"), "has no attribute 'SCHEMA'"),
    "screen": (("screen/__init__.py", "import no_such_canvas"), "no_such_canvas"),
    "board": (("screen/board.html", "{% endfor %}"), "TemplateSyntaxError"),
    "locale": (("locale/duel.toml", "no value"), "TOMLDecodeError"),
    "brace": (("locale/duel.toml", "第{turn}", "第{turn"), "expected '}'"),
    "wordless": (("locale", None), "locale"),
    "box": (("locale/box.toml", 'box.pitch = ["{hole}", "穴"]'), "hole"),
    "pack": (("pack/moves.csv", "deal 1", "dael 1"), "dael"),
    "tools": (("tools.py", "TOOLS = 1 / 0"), "ZeroDivisionError"),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    install_duel(site)
    for name, (change, _) in (BAD_RECORDS | BAD_PARTS).items():
        install_variant(site, name, change)
    alter(site / "duel_tools", INIT, '"Duel"', '"Leviath"')  # Packs may name a game by title.
    alter(site / "duel_rules", "encoding.py", "VERSION = 0")
    # First on the path and in the alphabet, and still it loses.
    (site / "aardvark.py").write_text("from duel_usurper import GAME", encoding="utf-8")
    register(site, "aardvark", "aardvark:GAME")
    return site


def run(site, *command):
    env = os.environ | finding(site)
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=env, timeout=120)


def assert_one_warning_each(output, broken):
    warnings = re.findall(r"Skipped the game '(\w+)' \(.+?\): (.*)", output)
    assert sorted(name for name, _ in warnings) == sorted([*broken, "aardvark"])
    for name, (_, cause) in broken.items():
        assert cause in dict(warnings)[name]
    assert "Traceback" not in output


def test_the_catalog_skips_bad_records_and_loads_no_part_nor_pytest(site):
    script = """
import json, sys, bodoge.kit
print(json.dumps([{g.id: g.package for g in bodoge.catalog().values()}, list(sys.modules)]))
import bodoge.adapters.openspiel, pyspiel
pyspiel.load_game("bodoge_leviath")
"""
    done = run(site, sys.executable, "-W", "error::UserWarning", "-c", script)
    assert done.returncode == 0, done.stderr
    games, modules = json.loads(done.stdout)
    assert list(games) == [*OWN, *sorted(["duel", *BAD_PARTS])]
    assert (games["leviath"], games["duel"]) == ("bodoge.games.leviath", "bodoge_duel")
    parts = tuple(f"{package}." for package in games.values())
    assert not [name for name in modules if name.startswith((*parts, "pytest", "bodoge.kit.test"))]
    assert_one_warning_each(done.stderr, BAD_RECORDS | {"rules": BAD_PARTS["rules"]})


def test_a_command_warns_once_however_many_workers_it_has(site):
    done = run(site, *BODOGE, "simulate", "duel", "--games", "40", "--jobs", "2", "--json")
    assert sum(json.loads(done.stdout)["reasons"].values()) == 40
    assert_one_warning_each(done.stderr, BAD_RECORDS)


@pytest.mark.parametrize("part", ["rules", "schema", "locale", "quick"])
def test_a_command_says_in_one_line_why_its_game_cannot_load(part, tmp_path, monkeypatch):
    parts = BAD_PARTS | {"quick": (("quick.py", "import no_such_bot"), "quick.py, line")}
    change, cause = parts[part]
    install_variant(tmp_path, f"no_{part}", change)
    monkeypatch.syspath_prepend(tmp_path)
    catalog.cache_clear()
    result = CliRunner().invoke(app, ["simulate", f"no_{part}", "--saves", str(tmp_path)])
    catalog.cache_clear()
    [line] = result.stderr.splitlines()
    assert (result.exit_code, "cannot be loaded" in line, cause in line) == (1, True, True)


def test_the_server_serves_the_other_games(site, tmp_path):
    with Server(tmp_path, env=finding(site)) as server:
        for game in ("leviath", "duel"):
            table = server.http.post(f"/games/{game}/play", follow_redirects=True)
            assert 'id="prompt"' in table.text
        assert re.findall('data-play="(.*?)"', server.http.get("/").text) == [*OWN, "duel"]
        packs = re.findall('href="/packs/([a-z-]+)"', server.http.get("/packs").text)
        assert packs == [*OWN, "duel"]
        assert "Duel" in server.http.get("/keep").text
        assert server.http.post("/games/rules/play").status_code == 404
        made = server.http.post("/api/v1/tables", json={"game": "pack", "seats": ["human"] * 2})
        assert made.status_code == 422
        assert_one_warning_each(server.log, BAD_RECORDS | BAD_PARTS)


def test_tables_of_a_skipped_game_wait_unlisted_until_it_is_mended(tmp_path):
    site, data = tmp_path / "site", tmp_path / "data"
    install_variant(site, "frail")

    def listed(server, page):
        response = server.http.get(page)
        assert response.status_code == 200
        return set(re.findall(r'href="(/tables/[^/"]+)"', response.text))

    with Server(data, env=finding(site)) as server:
        sound = server.http.post("/games/leviath/play").headers["location"]
        eventually(lambda: "data-option" in server.http.get(sound).text)
        # Enough later ones to crowd it out of a list.
        frail = [server.http.post("/games/frail/play").headers["location"] for _ in range(SHOWN)]
        alter(site / "duel_frail", "screen/__init__.py", "raise OSError('no screen')")
        server.stop()
        server.start()
        assert listed(server, "/") == listed(server, "/keep") == {sound}
        assert "frail" in server.http.get(frail[0]).json()["error"]["message"]
        assert "Traceback" not in server.log
        alter(site / "duel_frail", "screen/__init__.py", "raise OSError('no screen')", "")
        server.stop()
        server.start()
        assert listed(server, "/keep") == set(frail)
        assert 'id="prompt"' in server.http.get(frail[0]).text

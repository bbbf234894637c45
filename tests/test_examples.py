import ast
import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from bodoge.kit.testing import GameChecks
from bodoge.kit.testing.checks.encoding import EncodingChecks
from bodoge.kit.testing.checks.owners import OwnerChecks
from tests.plugins.duels import DUEL, finding, install_duel
from tests.server import BODOGE, Server
from tests.simulation.commands import totals

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture(scope="module")
def with_duel(tmp_path_factory):
    """An environment in which the duel's package is found by the entry point that it declares."""
    site = tmp_path_factory.mktemp("site")
    install_duel(site)
    return finding(site)


@pytest.fixture(scope="module")
def server(tmp_path_factory, with_duel):
    with Server(tmp_path_factory.mktemp("data"), env=with_duel) as running:
        yield running


def test_a_bot_of_your_own_plays_in_every_process(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    monkeypatch.setattr(sys, "path", list(sys.path))
    batch = ("leviath", "--games", 20, "--jobs")
    found = totals(*batch, 2, "--bots", "my_bot:Flooder,random")
    assert found["failed"] == 0
    assert found["reasons"].get("time", 0) < 10  # A random kaiju mostly just waits.
    assert found == totals(*batch, 1, "--bots", "my_bot:Flooder,random")


def test_a_bot_plays_a_whole_game_over_http(server):
    command = [sys.executable, EXAMPLES / "http_bot.py", server.url]
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    done = subprocess.run(command, capture_output=True, check=True, timeout=120, env=direct)
    assert json.loads(done.stdout)["reason"] in {"capture", "flood", "wipeout", "time"}


def test_the_learner_learns_from_a_game():
    learner = runpy.run_path(str(EXAMPLES / "learner.py"))
    table, chance = learner["env"]("buffy", players=2), learner["np"].random.default_rng(0)
    pupil = learner["Learner"](table, chance)
    learner["episode"](table, pupil, 0, chance)
    assert pupil.weights.any()


@pytest.mark.long
def test_the_learner_comes_to_beat_random():
    wins = runpy.run_path(str(EXAMPLES / "learner.py"))["train"](60)
    assert sum(wins[10:]) >= 34  # Random play would, less than once in 100 tries.


def test_the_sixth_game_imports_only_the_kit():
    imported = set()
    for file in DUEL.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                imported.add(node.module)
            elif isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
    ours = {name for name in imported if name.partition(".")[0] == "bodoge"}
    assert ours == {"bodoge.kit", "bodoge.kit.testing"}


def test_the_sixth_game_passes_its_own_tests_and_the_inherited(with_duel, tmp_path):
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", DUEL]
    alone = os.environ | with_duel | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=alone, cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    results = dict(re.findall(r"TestDuel::(\w+)(?:\[duel-2])? ([A-Z]+)", done.stdout))
    assert results == {
        name: "SKIPPED" if name in vars(EncodingChecks) | vars(OwnerChecks) else "PASSED"
        for name in dir(GameChecks)
        if name.startswith("test_")
    }


def test_the_sixth_game_is_on_the_home_page(server):
    assert 'data-play="duel"' in server.http.get("/").text


def test_the_sixth_game_has_a_lesson(server):
    assert 'data-option="play:lunge"' in server.http.get("/games/duel/learn").text
    assert "takes 3 wounds" in server.http.get("/games/duel/learn?step=1").text


def test_the_sixth_game_can_be_searched_and_simulated(with_duel):
    command = [*BODOGE, "simulate", "duel", "--games", "3", "--jobs", "1", "--bots", "search"]
    done = subprocess.run(
        [*command, "--json"], capture_output=True, check=True, env=os.environ | with_duel
    )
    assert sum(json.loads(done.stdout)["reasons"].values()) == 3

"""The wheel and the manual."""

import doctest
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.server import Server

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def test_a_wheel_has_every_file_and_serves_a_game_from_elsewhere(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        source = (path for path in (ROOT / "src").rglob("*.*") if path.suffix != ".pyc")
        assert {path.relative_to(ROOT / "src").as_posix() for path in source} <= {*wheel.namelist()}
    monkeypatch.chdir(tmp_path)
    # Opening a file without naming its encoding would break on a Japanese Windows.
    env = {"PYTHONPATH": os.fspath(tmp_path / "site"), "PYTHONWARNDEFAULTENCODING": "1"}
    with Server(tmp_path / "データ", env=env) as server:
        for game in re.findall('data-play="(.*?)"', server.http.get("/").text):
            table = server.http.post(f"/games/{game}/play", follow_redirects=True)
            assert 'class="prompt"' in table.text
        assert not re.search(r"bodoge.*EncodingWarning|Traceback", server.log)


@every_page
def test_the_sessions_shown_in_the_manual_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testfile(os.fspath(page), module_relative=False, encoding="utf-8").failed == 0


@every_page
def test_the_manuals_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []

"""The wheel."""

import os
import re
import subprocess
import sys
import zipfile
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

from tests.server import Server

ROOT = Path(__file__).parents[1]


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
            assert 'id="prompt"' in table.text
        assert not re.search(r"bodoge.*EncodingWarning|Traceback", server.log)


def test_no_modules_import_each_other_in_a_circle():
    """import-linter compares siblings; this also takes in a package and its own modules."""
    graph = grimp.build_graph("bodoge", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 400  # Or it raises CycleError.

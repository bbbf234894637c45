import json
import os
import subprocess
import sys
from pathlib import Path

import bodoge
from bodoge.kit.testing import positions

LATER = Path(__file__).with_name("later")


def test_all_still_opens_after_rules_log_messages_and_pack_checks_have_changed(tmp_path):
    """In a process of its own, since the changes must reach servers and workers, and only them."""
    for game in bodoge.catalog():
        match = bodoge.new_match(game, seed=2)
        views = [position.view(0) for position in positions(match, "quick")]
        (tmp_path / f"{game}.json").write_text(json.dumps(views), encoding="utf-8")
        (tmp_path / f"{game}.bodoge").write_bytes(match.save())
    path = os.pathsep.join(filter(None, [str(LATER), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", LATER / "still_opens.py"]
    env = os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1", "PLAYED": str(tmp_path)}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=env)
    assert done.returncode == 0, done.stdout + done.stderr

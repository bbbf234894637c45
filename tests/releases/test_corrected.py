import os
import subprocess
import sys
from pathlib import Path

LATER = Path(__file__).with_name("later")


def test_all_still_opens_after_rules_log_messages_and_pack_checks_have_changed():
    """In a process of its own, since the changes must reach servers and workers, and only them."""
    path = os.pathsep.join(filter(None, [str(LATER), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", LATER / "still_opens.py"]
    env = os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=env)
    assert done.returncode == 0, done.stdout + done.stderr

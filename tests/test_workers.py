"""Workers end when they should, even in the middle of their work."""

import os
import subprocess
import sys
import time
from concurrent.futures import CancelledError
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

import psutil
import pytest

from bodoge.workers import Pool, while_wanted
from tests.server import eventually

# Work that says which process it is in, and then takes an hour.
LONG = "import os, time; print(os.getpid(), flush=True); time.sleep(3600)"


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_pool_starts_again_after_a_death_and_stops_in_mid_work_for_good():
    pool = Pool(1)
    with pytest.raises(BrokenProcessPool):
        pool.submit(os._exit, 3).result()
    worker = pool.submit(os.getpid).result()
    eventually(pool.submit(time.sleep, 3600).running)
    pool.close()
    assert has_ended(worker)
    assert pool.submit(os.getpid).cancelled()


@pytest.mark.parametrize(
    "call",
    [
        f"(pool := Pool(1)).submit(exec, {LONG!r}).result()",
        f"watched(exec, {LONG!r}, memory=2**30, seconds=3600)",
    ],
    ids=["pool", "watched"],
)
def test_a_busy_worker_ends_with_a_parent_that_is_killed(call):
    command = [sys.executable, "-c", f"from bodoge.workers import *; {call}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        worker = int(parent.stdout.readline())
        assert not has_ended(worker)
        parent.kill()
    eventually(lambda: has_ended(worker))


def test_work_that_nobody_waits_for_is_dropped_and_the_worker_goes_on(tmp_path):
    token, begun = tmp_path / "token", tmp_path / "begun"
    token.touch()
    with closing(Pool(1, gives_way=True)) as pool:
        endless = f"open({str(begun)!r}, 'w')\nwhile True: pass"
        dropped = pool.submit(while_wanted, token, exec, endless)
        eventually(begun.exists)
        token.unlink()
        assert isinstance(dropped.exception(30), CancelledError)
        assert pool.submit(while_wanted, begun, abs, -2).result(30) == 2

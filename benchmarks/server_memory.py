"""What a refused upload costs the server in memory, and a hundred edits of a large pack.

python -m benchmarks.server_memory
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory

import psutil

import bodoge
from benchmarks import server_largest as largest
from bodoge.engine.seal import MOST_BYTES, seal
from bodoge.packs.writing.files import zipped
from tests.releases.visiting import get, post
from tests.server import Server

MOST = 100e6


def refused_files():
    match = bodoge.new_match("leviath")
    match.concede(0)
    save, lists, noise = match.save(), largest.empty_lists(10**7), Random(0).randbytes(63 * 2**20)
    for name, data in {
        "ten million lists as options": seal("table file", {"save": save, "options": {"": lists}}),
        "30 MB of settings": seal(
            "table file", {"save": save, "settings": {"extra": {"": "x" * 30 * 10**6}}}
        ),
        "ten million lists in the log": largest.with_events(match, [["", "", 0, {"": lists}]]),
        "256 MiB of zeros": seal("save", bytes(MOST_BYTES)),
        "63 MiB of noise as a table": seal("table file", {"save": noise}),
    }.items():
        yield name, "/keep/upload", ("kept.bodoge", data)
    yield "63 MiB of noise as a pack", "/packs", ("pack.zip", noise)


def peaks(process, work):
    """How far the server's memory rises during the work, and the most that its children have."""
    before = own = process.memory_info().rss
    confined = 0
    with ThreadPoolExecutor(1) as thread:
        done = thread.submit(work)
        while not done.done():
            own = max(own, process.memory_info().rss)
            with suppress(psutil.Error):
                confined = max([confined, *(c.memory_info().rss for c in process.children())])
            time.sleep(0.002)
    assert done.result().status_code == 422, done.result().text
    return own - before, confined


def refusals():
    worst = 0
    for name, address, file in refused_files():
        with TemporaryDirectory() as folder, Server(folder) as server:
            server.http.timeout = 600
            get(server, "/keep")
            own, confined = peaks(
                psutil.Process(server.process.pid),
                lambda at=address, file=file: server.http.post(at, files={"file": file}),
            )
        print(f"{name}: {own / 1e6:.0f} MB more in the server, {confined / 1e6:.0f} MB confined")
        worst = max(worst, own)
    return worst


def edits(count):
    """Each edit is shown. One in ten saves a row, and the others rename the pack."""
    row, held = largest.starter("dead-cells").source.tables["equipment"][0], []
    cells = {f"cell.{name}": text for name, text in row.items()} | {"save": "1"}
    with TemporaryDirectory() as folder, Server(folder) as server:
        server.http.timeout = 600
        files = {"files": ("pack.zip", zipped(largest.many_pictures("Large", 40)))}
        pack = post(server, "/packs", files=files)
        for number in range(count):
            if number % 10 == 5:
                address = f"{pack}/tables/equipment?row={row['id']}"
                post(server, address, cells | {"cell.name": f"Take {number}"})
            else:
                post(server, f"{pack}/rename", {"name": f"Take {number}"})
            get(server, pack)
            held.append(psutil.Process(server.process.pid).memory_info().rss)
    tenths = [max(held[start : start + 10]) for start in range(0, count, 10)]
    print("The most MB in each ten edits:", *(f"{each / 1e6:.0f}" for each in tenths))
    half = len(tenths) // 2
    return max(tenths[half:]) - max(tenths[:half])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edits", type=int, default=100)
    count = parser.parse_args().edits
    sys.exit(max(refusals(), edits(count)) > MOST)

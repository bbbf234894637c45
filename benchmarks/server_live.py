"""Live tables: the time from a move to its update, memory, and the peak beside a bare server.

python -m benchmarks.server_live
"""

import argparse
import asyncio
import gc
import random
import sys
import time
from contextlib import asynccontextmanager
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from benchmarks.server_client import LivePages, LiveTable, percentile
from bodoge.web.server import allow_many_sockets
from tests.server import BODOGE, Server

BARE = [sys.executable, "-m", "benchmarks.server_bare"]
PEAK_TABLES = 50
BURST = 1  # Seconds.


@asynccontextmanager
async def seated(command, count, new_table):
    with TemporaryDirectory() as folder, Server(folder, command=command) as server:
        tables = [new_table(server.port) for _ in range(count)]
        for table in tables:
            await table.begin()
        yield psutil.Process(server.process.pid), tables
        await asyncio.gather(*(table.close() for table in tables))


async def steady(name, count, new_table, seconds):
    """Each table moves once a second."""
    delays = []

    async def play(table):
        first = time.monotonic() + random.random()
        for second in range(seconds):
            await asyncio.sleep(first + second - time.monotonic())
            delays.append(await table.move())

    async with seated(BODOGE, count, new_table) as (process, tables):
        began = time.monotonic()
        process.cpu_percent()
        await asyncio.gather(*map(play, tables))
        rate, busy = len(delays) / (time.monotonic() - began), process.cpu_percent()
        memory = sum(p.memory_info().rss for p in (process, *process.children())) / 1e6
    p50, p99 = (1000 * percentile(delays, share) for share in (0.5, 0.99))
    print(
        f"{count} tables, {name}: {rate:.0f} moves/s, p50 {p50:.1f} ms, p99 {p99:.1f} ms, "
        f"{memory:.0f} MB, {busy:.0f}% of a core"
    )


async def burst(process, tables):
    """Each table moves as soon as it has its update. Moves a second, and processor time a move."""

    async def play(table):
        moves = 0
        while time.monotonic() < began + BURST:
            await table.move()
            moves += 1
        return moves

    began, used = time.monotonic(), sum(process.cpu_times()[:2])
    moves = sum(await asyncio.gather(*map(play, tables)))
    return moves / (time.monotonic() - began), (sum(process.cpu_times()[:2]) - used) / moves


async def peak(new_table, seconds):
    """The two servers take short turns, since the machine's speed drifts."""
    async with (
        seated(BODOGE, PEAK_TABLES, new_table) as ours,
        seated(BARE, PEAK_TABLES, new_table) as bare,
    ):
        turns = [(await burst(*ours), await burst(*bare)) for _ in range(round(seconds / BURST))]
    for name, bursts in zip(("bodoge", "bare server"), zip(*turns, strict=True), strict=True):
        rate, used = map(median, zip(*bursts, strict=True))
        print(f"peak, {name}: {rate:.0f} moves/s, {1e6 * used:.0f} µs of processor a move")
    low, middle, high = quantiles(own / peers for (own, _), (peers, _) in turns)
    print(f"bodoge peaks at {middle:.2f} of the bare server (quartiles {low:.2f} and {high:.2f})")


async def main(arguments):
    def through_api(port):
        return LiveTable(port, arguments.game, arguments.whole_log)

    def with_pages(port):
        return LivePages(port, arguments.game)

    if "api" in arguments.parts:
        await steady("two API sockets each", arguments.tables, through_api, arguments.seconds)
    if "pages" in arguments.parts:
        await steady("two pages each", arguments.tables // 5, with_pages, arguments.seconds)
    if "peak" in arguments.parts:
        await peak(through_api, arguments.seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="leviath")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--parts", nargs="+", default=["api", "pages", "peak"])
    parser.add_argument("--whole-log", action="store_true", help="never send `after`")
    allow_many_sockets()
    gc.set_threshold(200_000)  # The client's own pauses would count against the server.
    asyncio.run(main(parser.parse_args()))

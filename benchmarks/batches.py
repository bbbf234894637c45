"""How `bodoge simulate` scales: time with more jobs, and memory with more games.

    python benchmarks/batches.py [GAME] [--games 6000] [--most 100000]

Time is on the clock, start-up included, so the machine must be otherwise idle.
"""

import argparse
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from time import monotonic

import psutil

BODOGE = [sys.executable, "-c", "from bodoge.cli import main; main()"]


def simulate(game, games, jobs):
    """The seconds that a batch took, and the most megabytes that its processes held at once."""
    with TemporaryDirectory() as folder:
        flags = ["--games", games, "--jobs", jobs, "--out", Path(folder, "games.csv")]
        command = [*BODOGE, "simulate", game, "--bots", "random", *map(str, flags)]
        began, peak = monotonic(), 0
        process = psutil.Popen(command, stdout=DEVNULL)
        while True:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children()]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            with suppress(psutil.TimeoutExpired):
                assert process.wait(0.5) == 0
                return monotonic() - began, peak / 2**20


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", default="leviath")
    parser.add_argument("--games", type=int, default=6000, help="for the times; 0 skips them")
    parser.add_argument("--most", type=int, default=100_000, help="for the memory; 0 skips it")
    args = parser.parse_args()
    if args.games:
        one, two = (simulate(args.game, args.games, jobs)[0] for jobs in (1, 2))
        print(
            f"{args.games:,} games: {one:.1f} s with 1 job, {two:.1f} s with 2: {one / two:.2f} x"
        )
    for games in (1000, args.most) if args.most else ():
        print(f"{games:,} games with 2 jobs: {simulate(args.game, games, 2)[1]:.0f} MB in all")


if __name__ == "__main__":
    main()

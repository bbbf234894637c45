"""Random play beside an earlier commit, on that commit's starter packs, in the same run.

    python benchmarks/release.py [COMMIT] [--seconds S]

Each side is a process that plays the same seeds in short turns, timed by its own CPU time.
"""

import argparse
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import bodoge

ROOT = Path(__file__).parents[1]
RELEASE = "12619f4"


def serve(old):
    """Answers each line "GAME FIRST_SEED GAMES" with the decisions made and the seconds taken."""
    packs = {}
    for line in sys.stdin:
        game, first, games = line.split()
        if game not in packs:
            folder = old / "src" / bodoge.catalog()[game].package.replace(".", "/") / "pack"
            packs[game] = bodoge.new_match(game, pack=folder).pack
        began, decisions = process_time(), 0
        for seed in range(int(first), int(first) + int(games)):
            match = bodoge.new_match(game, seed=seed, pack=packs[game])
            bot = bodoge.bot("random", seed=seed)
            while match.decision is not None:
                match.play(bot.choose(match))
            decisions += match.steps
        print(decisions, process_time() - began, flush=True)


def rate(side, game, first, games):
    print(game, first, games, file=side.stdin, flush=True)
    decisions, seconds = map(float, side.stdout.readline().split())
    return decisions / seconds, seconds


def compare(then, now, game, seconds):
    for side in (then, now):  # This fills the caches, and sizes a turn to about 0.05 seconds.
        games = max(1, round(20 * 0.05 / rate(side, game, 0, 20)[1]))
    ratios, spent = [], 0
    while spent < seconds:
        sides = [then, now][:: (-1) ** len(ratios)]
        turn = {side: rate(side, game, 20 + games * len(ratios), games) for side in sides}
        ratios.append(turn[now][0] / turn[then][0])
        spent += turn[now][1]
    print(f"{game:16} {median(ratios):.2f} x its decisions a second, over {len(ratios)} turns")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit", nargs="?", default=RELEASE)
    parser.add_argument("--seconds", type=float, default=3, help="of CPU for each game and side")
    parser.add_argument("--serve", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.serve:
        serve(args.serve)
        return
    with TemporaryDirectory() as old, ExitStack() as running:
        git = ["git", "-C", ROOT, "archive", args.commit, "src"]
        archive = subprocess.run(git, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-xC", old], input=archive, check=True)
        command = [sys.executable, __file__, "--serve", old]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        then, now = (
            running.enter_context(
                subprocess.Popen(command, env=os.environ | {"PYTHONPATH": f"{root}/src"}, **pipes)
            )
            for root in (old, ROOT)
        )
        for game in bodoge.catalog():
            compare(then, now, game, args.seconds)


if __name__ == "__main__":
    main()

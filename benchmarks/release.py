"""Random play and search beside an earlier commit, on that commit's starter packs, in one run.

    python benchmarks/release.py [COMMIT] [--games GAME…] [--seconds S]

Each side is a process that does the same work in short turns, timed by its own CPU time. In random
play that is the same seeds. In search it is the simulations that the earlier commit made: the same
positions, options, worlds and horizons, so that what a bot chooses to look at does not count.
"""

import argparse
import os
import pickle
import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

import bodoge
from bodoge.bots import search
from bodoge.bots.futures import Futures

ROOT = Path(__file__).parents[1]
RELEASE = "12619f4"
SEARCHES_IN_A_GAME = 4
JUDGE = [search.ranking] if hasattr(search, "ranking") else []  # The first release has no odds.


def quest_clock(table):
    """The first release's, in which its horizons are counted. Today's has one more tick a round."""
    state = table.state
    return state.round and 5 * state.round + (4 - len(state.turns) if state.phase == "hero" else 5)


CLOCKS = {"warhammer-quest": quest_clock}


class Work:
    """What a side can be asked to do."""

    def __init__(self, old):
        self.old, self.packs = old, {}

    def _match(self, game, seed):
        if game not in self.packs:
            folder = self.old / "src" / bodoge.catalog()[game].package.replace(".", "/") / "pack"
            self.packs[game] = bodoge.new_match(game, pack=folder).pack
        return bodoge.new_match(game, seed=seed, pack=self.packs[game])

    def play(self, game, seeds):
        """The decisions made in random games, and the seconds taken."""
        began, decisions = process_time(), 0
        for seed in seeds:
            match, bot = self._match(game, seed), bodoge.bot("random", seed=seed)
            while match.decision is not None:
                match.play(bot.choose(match))
            decisions += match.steps
        return decisions, process_time() - began

    def searches(self, game, seed):
        """A few from all over one game of `quick`'s: each a save, a horizon and its simulations."""
        match, bot, positions = self._match(game, seed), bodoge.bot("quick", seed=seed), []
        while match.decision is not None:
            positions.append(match.clone())
            match.play(bot.choose(match))
        Random(seed).shuffle(positions)
        return list(islice(filter(None, map(self._search, positions)), SEARCHES_IN_A_GAME))

    def _search(self, match):
        with patch.object(Futures, "value", autospec=True, side_effect=Futures.value) as value:
            bodoge.bot("search", seed=0).choose(match)
        if not value.called:
            return None
        tried = [(call.args[1].id, call.args[2]) for call in value.call_args_list]
        return match.save(), match.game.part("quick").horizon(match.table, match.decision), tried

    def simulate(self, save, horizon, tried):
        """The seconds that those simulations take, or None if the rules now offer other options."""
        match = bodoge.load(save)
        options = {option.id: option for option in match.decision.options}
        if not all(option in options for option, _ in tried):
            return None
        quick = match.game.part("quick")
        clock = CLOCKS.get(match.game.id, quick.clock)
        with patch.multiple(quick, horizon=lambda *_: horizon, clock=clock):
            began, futures = process_time(), Futures(match, *JUDGE)
            for option, world in tried:
                futures.value(options[option], world)
            return process_time() - began


def serve(work):
    while sys.stdin.buffer.peek():
        name, *args = pickle.load(sys.stdin.buffer)
        pickle.dump(getattr(work, name)(*args), sys.stdout.buffer)
        sys.stdout.flush()


def ask(process, *request):
    pickle.dump(request, process.stdin)
    process.stdin.flush()
    return pickle.load(process.stdout)


def in_turn(sides, turn, *request):
    """Both sides' answers. They take turns to go first."""
    order = (-1) ** turn
    return [side(*request) for side in sides[::order]][::order]


def compare_play(sides, game, seconds):
    _, (_, taken) = in_turn(sides, 0, "play", game, range(20))  # This fills the caches.
    games = max(1, round(20 * 0.05 / taken))  # For a turn of about 0.05 seconds.
    ratios, spent = [], 0
    while spent < seconds:
        first = 20 + games * len(ratios)
        then, now = in_turn(sides, len(ratios), "play", game, range(first, first + games))
        ratios.append(now[0] / now[1] / (then[0] / then[1]))
        spent += now[1]
    print(f"{game:16} {median(ratios):.2f} x its decisions a second, over {len(ratios)} turns")


def compare_search(sides, scout, game, seconds):
    searches = (each for seed in count() for each in scout("searches", game, seed))
    for each in islice(searches, SEARCHES_IN_A_GAME):  # This fills the caches.
        in_turn(sides, 0, "simulate", *each)
    then = now = compared = changed = 0
    while then < seconds:
        taken = in_turn(sides, compared, "simulate", *next(searches))
        if None in taken:
            changed += 1
        else:
            then, now, compared = then + taken[0], now + taken[1], compared + 1
    ratio = then / now
    print(f"{game:16} {ratio:.2f} x its simulations a second, over {compared} searches", end="")
    print(f" ({changed} more have other options now)" if changed else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit", nargs="?", default=RELEASE)
    parser.add_argument("--games", nargs="+", choices=bodoge.catalog())
    parser.add_argument("--seconds", type=float, default=3, help="of CPU for each figure and side")
    parser.add_argument("--serve", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.serve:
        serve(Work(args.serve))
        return
    with TemporaryDirectory() as old, ExitStack() as running:
        git = ["git", "-C", ROOT, "archive", args.commit, "src"]
        archive = subprocess.run(git, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-xC", old], input=archive, check=True)
        command = [sys.executable, __file__, "--serve", old]
        processes = []
        for root in (old, ROOT, old):
            env = os.environ | {"PYTHONPATH": f"{root}/src"}
            side = subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            processes.append(partial(ask, running.enter_context(side)))
        *sides, scout = processes  # Finding the searches would fill one side's caches.
        for game in args.games or bodoge.catalog():
            compare_play(sides, game, args.seconds)
            compare_search(sides, scout, game, args.seconds)


if __name__ == "__main__":
    main()

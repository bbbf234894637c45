"""How much better the search bot plays than the quick bot, with 95% intervals.

    python benchmarks/strength.py [GAME…] [--games 200] [--seed S] [--jobs J]

In a competitive game search plays quick from each side in turn. In a cooperative game each bot
plays the same seeds. Tuning used seeds below 1000.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from time import monotonic, process_time
from typing import NamedTuple

import bodoge
from bodoge.simulation.stats import Z95, Pairs, Rate
from bodoge.workers import cores


class Trial(NamedTuple):
    simulations: int
    players: int
    options: dict
    run: int = 1  # Of a campaign. Quick bots play the runs before it.


TRIALS = {
    "leviath": Trial(64, 2, {}),
    "dead-cells": Trial(48, 2, {}, run=6),
    "warhammer-quest": Trial(9, 2, {"mode": "delve"}),
    "too-many-bones": Trial(128, 1, {}),
    "buffy": Trial(104, 2, {}),
}


def finish(match, bots):
    while match.decision is not None:
        match.play(bots[match.decision.seat].choose(match))
    return match


def start(game, seed):
    trial = TRIALS[game]
    new = partial(bodoge.new_match, game, trial.players, options=trial.options)
    match = new(seed=seed)
    for run in range(2, trial.run + 1):
        finish(match, [bodoge.bot("quick", seed)] * trial.players)
        match = new(seed=seed + run * 10**9, campaign=match.campaign)
    return match


def play(game, searching, simulations, seed):
    """The winners, with search in some seats and quick in the rest."""
    match = start(game, seed)
    search, quick = bodoge.bot("search", seed, simulations=simulations), bodoge.bot("quick", seed)
    bots = [search if seat in searching else quick for seat in range(match.players)]
    return finish(match, bots).outcome.winners


def winners(game, searching, games, args):
    one = partial(play, game, searching, args.simulations or TRIALS[game].simulations)
    seeds = range(args.seed, args.seed + games)
    if args.jobs == 1:
        return list(map(one, seeds))
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        return list(pool.map(one, seeds))


def compete(game, args):
    overall = Rate()
    before = winners(game, (), args.games // 2, args)
    for seat in (0, 1):
        rate, usual = Rate(), Rate(sum(seat in won for won in before), len(before))
        for won in winners(game, [seat], args.games // 2, args):
            rate.add(seat in won)
            overall.add(seat in won)
        print(f"  in seat {seat}   {rate}; quick there wins {usual.share:.1%}")
    print(f"  both sides  {overall}")


def cooperate(game, args):
    quick, search, pairs = Rate(), Rate(), Pairs()
    before = winners(game, (), args.games, args)
    after = winners(game, range(TRIALS[game].players), args.games, args)
    for usual, won in zip(before, after, strict=True):
        quick.add(bool(usual))
        search.add(bool(won))
        pairs.add(bool(usual), bool(won))
    low, high = pairs.interval(Z95)
    gain = search.share - quick.share
    print(f"  quick       {quick}\n  search      {search}")
    print(f"  gain        {100 * gain:+.1f} points ({100 * low:+.1f} to {100 * high:+.1f})")


def pace(game, seconds=2):
    """Simulations a second of CPU time, at positions from all through quick games."""
    trial, chance = TRIALS[game], Random(0)
    search, quick = bodoge.bot("search", 0, simulations=trial.simulations), bodoge.bot("quick", 0)
    spent = 0
    while spent < seconds:
        match = start(game, chance.getrandbits(32))
        while match.decision is not None and spent < seconds:
            if chance.random() < 0.05:
                began = process_time()
                search.choose(match)
                spent += process_time() - began
            match.play(quick.choose(match))
    return search.simulated / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("titles", nargs="*", default=list(TRIALS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--simulations", type=int, help="instead of each title's own number")
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    for game in args.titles:
        trial, began = TRIALS[game], monotonic()
        print(game, trial._replace(simulations=args.simulations or trial.simulations), flush=True)
        (cooperate if bodoge.catalog()[game].cooperative else compete)(game, args)
        print(f"  took {monotonic() - began:.0f} s; {pace(game):,.0f} simulations a second")


if __name__ == "__main__":
    main()

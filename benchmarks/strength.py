"""How much better the search bot plays than the quick bot, with 95% intervals.

    python benchmarks/strength.py [GAME…] [--games 200] [--seed S] [--jobs J]

In a competitive game search plays quick from each side in turn. In a cooperative game each bot
plays the same seeds. Tuning used seeds below 1000.
"""

import argparse
from random import Random
from time import monotonic, process_time
from typing import NamedTuple

import bodoge
from bodoge.simulation.batch import plan
from bodoge.simulation.running import cores, run
from bodoge.simulation.stats import Z95, Pairs, Rate


class Trial(NamedTuple):
    simulations: int
    players: int
    options: dict


TRIALS = {
    "leviath": Trial(128, 2, {}),
    "dead-cells": Trial(32, 2, {}),
    "warhammer-quest": Trial(32, 2, {}),
    "too-many-bones": Trial(32, 2, {}),
    "buffy": Trial(32, 2, {}),
}


def winners(game, bots, games, args):
    trial = TRIALS[game]
    batch = plan(
        game,
        players=[trial.players],
        games=games,
        bots=bots,
        seed=args.seed,
        options=trial.options,
        simulations=(args.simulations or trial.simulations) if "search" in bots else None,
    )
    for played in run(batch, args.jobs):
        [match] = played.runs
        assert not match.error, match.error
        yield match.winners


def compete(game, args):
    overall = Rate()
    for seat, bots in enumerate((["search", "quick"], ["quick", "search"])):
        rate, usual = Rate(), Rate()
        for won in winners(game, bots, args.games // 2, args):
            rate.add(seat in won)
            overall.add(seat in won)
        for won in winners(game, ["quick"], args.games // 2, args):
            usual.add(seat in won)
        print(f"  in seat {seat}   {rate}; quick there wins {usual.share:.1%}")
    print(f"  both sides  {overall}")


def cooperate(game, args):
    quick, search, pairs = Rate(), Rate(), Pairs()
    before = list(winners(game, ["quick"], args.games, args))
    for usual, won in zip(before, winners(game, ["search"], args.games, args), strict=True):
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
        seed = chance.getrandbits(32)
        match = bodoge.new_match(game, trial.players, seed=seed, options=trial.options)
        while match.decision is not None:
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
        simulations = args.simulations or trial.simulations
        print(f"{game}: {simulations} simulations, {trial.players} players, {trial.options}")
        (cooperate if bodoge.catalog()[game].cooperative else compete)(game, args)
        print(f"  took {monotonic() - began:.0f} s; {pace(game):,.0f} simulations a second")


if __name__ == "__main__":
    main()

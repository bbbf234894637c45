"""How hard Dead Cells is: its bosses over whole campaigns, and its levels.

    python benchmarks/dead_cells.py bosses [--games 100] [--seed S] [--players 3 4]
    python benchmarks/dead_cells.py levels [--games 1000] [--seed S] [--bot search --levels 4]

A level is tried by two players in run 6, after five runs by quick bots at level 0. Each such
campaign is dealt four times, alike at every level. Tuning used seeds below 1000.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import median

import bodoge
from bodoge.engine import campaigns
from bodoge.engine.playout import Playout
from bodoge.games.dead_cells import quick
from bodoge.simulation.stats import Rate

GAME, MOST_RUNS, DEALS, SIMULATIONS = "dead-cells", 100, 4, 48


def run(players, seed, campaign, level=0, bot="quick"):
    """The state at the run's end, and the campaign that it leaves."""
    options = {"level": level}
    match = bodoge.new_match(GAME, players, seed=seed, campaign=campaign, options=options)
    playing, random = Playout(match) if bot == "quick" else match, Random(seed)
    search = bodoge.bot("search", seed, simulations=SIMULATIONS)
    while decision := playing.decision:
        if playing is match:
            match.play(search.choose(match))
        else:
            playing.play(quick.choose(playing.table, decision, random))
    state = playing.table.state
    return state, campaigns.write(match.game, match.pack.data, state.campaign)


def bosses(args):
    for players in args.players:
        first_runs, met, first_met = Rate(), defaultdict(Rate), defaultdict(Rate)
        beaten = defaultdict(list)
        for seed in range(args.seed, args.seed + args.games):
            campaign, seen = None, set()
            for n in range(1, MOST_RUNS):
                state, campaign = run(players, seed * MOST_RUNS + n, campaign)
                if n == 1:
                    first_runs.add(state.won)
                if boss := state.boss:
                    met[boss].add(state.won)
                    if boss not in seen:
                        first_met[boss].add(state.won)
                    seen.add(boss)
                    beaten[boss] += [n] * state.won
                if state.campaign.boss_cell:
                    break
        print(f"{players} players: first runs won {first_runs}")
        for boss, runs in beaten.items():
            print(f"  {boss}: wins {met[boss]}; at first sight {first_met[boss]}")
            print(f"    beaten in {len(runs)} campaigns, median run {median(runs)}", flush=True)


def levels(args):
    rates = {level: Rate() for level in args.levels}
    for seed in range(args.seed, args.seed + args.games // DEALS):
        campaign = None
        for n in range(1, 6):
            _, campaign = run(2, seed * MOST_RUNS + n, campaign)
        for level, rate in rates.items():
            for n in range(6, 6 + DEALS):
                rate.add(run(2, seed * MOST_RUNS + n, campaign, level, args.bot)[0].won)
    for level, rate in rates.items():
        print(f"level {level}: {args.bot} wins {rate}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("bosses", "levels"))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--bot", choices=("quick", "search"), default="quick")
    parser.add_argument("--players", type=int, nargs="+", default=range(1, 5))
    parser.add_argument("--levels", type=int, nargs="+", default=range(5))
    args = parser.parse_args()
    args.games = args.games or {"bosses": 100, "levels": 1000}[args.what]
    {"bosses": bosses, "levels": levels}[args.what](args)


if __name__ == "__main__":
    main()

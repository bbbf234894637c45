"""How often quick parties win Warhammer Quest's quests, and its delve at each level."""

import argparse
from collections import defaultdict
from random import Random

import bodoge
from bodoge.games.warhammer_quest import quick

SIZES = (2, 3, 4)


def play(players, seed, **given):
    match, random = bodoge.new_match("warhammer-quest", players, seed=seed, **given), Random(seed)
    while match.decision is not None:
        match.play(quick.choose(match.table, match.decision, random))
    return match


def show(title, results):
    rates = (f"{key} {sum(won) / len(won):.1%}" for key, won in sorted(results.items()))
    print(f"{title}: {', '.join(rates)}", flush=True)


def campaigns(count, first):
    for players in SIZES:
        results = defaultdict(list)
        for seed in range(first, first + 5 * count, 5):
            campaign = None
            for quest in range(5):
                match = play(players, seed + quest, campaign=campaign)
                results[f"quest {quest + 1}"].append(bool(match.outcome.winners))
                campaign = match.campaign
        show(f"{players} heroes", results)


def delves(count, first, levels):
    for level in levels:
        results = defaultdict(list)
        for seed in range(first, first + count):
            players = SIZES[seed % len(SIZES)]
            match = play(players, seed, options={"mode": "delve", "level": level})
            state = match.table.state
            keys = ["all", f"{players} heroes"]
            keys += [] if level else [state.nemesis, state.twist, *(h.id for h in state.heroes)]
            for key in keys:
                results[key].append(bool(match.outcome.winners))
        show(f"Level {level}", results)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=100, help="for each party size")
    parser.add_argument("--delves", type=int, default=1000, help="for each level")
    parser.add_argument("--levels", type=int, nargs="+", default=range(5))
    parser.add_argument("--seed", type=int, default=3_000_000)
    given = parser.parse_args()
    if given.campaigns:
        campaigns(given.campaigns, given.seed)
    if given.delves:
        delves(given.delves, given.seed, given.levels)


if __name__ == "__main__":
    main()

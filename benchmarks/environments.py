"""Steps a second through PettingZoo, observations included, beside its own Texas hold'em.

    python benchmarks/environments.py [GAME…] [--seconds S]

The two take turns in short slices, timed by this process's CPU time.
"""

import argparse
from random import Random
from time import process_time

from pettingzoo.classic import texas_holdem_v4

import bodoge
from bodoge.adapters.pettingzoo import env

SLICES = 6


def play(table, seconds, chance):
    """Whole random episodes. Returns the actions taken and the time they took."""
    began, steps = process_time(), 0
    while process_time() - began < seconds:
        table.reset(seed=chance.getrandbits(31) if not steps else None)
        for _ in table.agent_iter():
            observation, _, over, cut, _ = table.last()
            if over or cut:
                table.step(None)
            else:
                table.step(chance.choice(observation["action_mask"].nonzero()[0]))
                steps += 1
    return steps, process_time() - began


def rate(slices):
    return sum(steps for steps, _ in slices) / sum(seconds for _, seconds in slices)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(bodoge.catalog()))
    parser.add_argument("--seconds", type=float, default=1.5, help="of CPU for each figure")
    args = parser.parse_args()
    chance, poker = Random(0), texas_holdem_v4.env()
    for game in args.games:
        table, ours, theirs = env(game), [], []
        for _ in range(SLICES):
            ours.append(play(table, args.seconds / SLICES, chance))
            theirs.append(play(poker, args.seconds / SLICES, chance))
        print(
            f"{game:16} {rate(ours):7,.0f} steps a second, {rate(ours) / rate(theirs):.2f} x "
            f"hold'em's {rate(theirs):,.0f}; {len(table.features):,} features, "
            f"{len(table.actions):,} actions"
        )


if __name__ == "__main__":
    main()

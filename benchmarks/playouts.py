"""Random play through the public API, beside Catanatron in the same run.

    python benchmarks/playouts.py [GAME…] [--players N] [--seconds S]

Each game and Catanatron take turns in short slices, timed by this process's CPU time, so a busy
machine slows both alike. Catanatron is played its fastest way, without checking each action.
"""

import argparse
import random
from functools import partial
from itertools import count, cycle
from statistics import geometric_mean, median
from time import process_time

from catanatron import Color, Game, RandomPlayer

import bodoge

SLICES = 6


class Pace:
    """Totals over the slices in which one engine played whole games."""

    def __init__(self, play):
        self.play, self.seeds = play, count(1)
        self.seconds = self.games = self.decisions = 0

    def run(self, seconds):
        began = process_time()
        while process_time() - began < seconds:
            self.decisions += self.play(next(self.seeds))
            self.games += 1
        self.seconds += process_time() - began

    @property
    def rate(self):
        return self.decisions / self.seconds


def new_catan(seed):
    return Game([RandomPlayer(color) for color in Color], seed=seed)


def play_catan(seed):
    game = new_catan(seed)
    game.play()
    return len(game.state.actions)


def play(game, players, seed):
    match = bodoge.new_match(game, players, seed=seed)
    bot = bodoge.bot("random", seed=seed)
    decisions = 0
    while match.decision is not None:
        match.play(bot.choose(match))
        decisions += 1
    return decisions


def positions(game, players):
    """Every position of a few random games, with the move that was played from it."""
    for seed in range(6):
        match, bot = bodoge.new_match(game, players, seed=seed), bodoge.bot("random", seed=seed)
        line = []
        while match.decision is not None:
            line.append((match.clone(), bot.choose(match)))
            match.play(line[-1][1])
        yield line


def microseconds(calls, seconds):
    """The mean cost of a call, over whole rounds of them."""
    began, made = process_time(), 0
    while process_time() - began < seconds:
        for call in calls:
            call()
        made += len(calls)
    return (process_time() - began) / made * 1e6


def clone_and_move(match, move):
    match.clone().play(move)


def copy_costs(lines, seconds):
    """Catanatron's copy in mid-game, and our clone plus a move in the first and last quarters."""
    catan = new_catan(1)
    for _ in range(300):
        catan.play_tick()
    early = [stop for line in lines for stop in line[: len(line) // 4 + 1]]
    late = [stop for line in lines for stop in line[-(len(line) // 4 + 1) :]]
    rounds = [[catan.state.copy] * 50]
    for stops in (early, late):
        picked = random.Random(0).sample(stops, min(len(stops), 150))
        rounds.append([partial(clone_and_move, *stop) for stop in picked])
    costs = [[], [], []]
    for _, (calls, found) in zip(range(9), cycle(zip(rounds, costs, strict=True)), strict=False):
        found.append(microseconds(calls, seconds / 9))
    return [median(found) for found in costs]


def measure(game, players, seconds):
    lines = list(positions(game, players))  # This also fills the caches.
    ours, theirs = Pace(partial(play, game, players)), Pace(play_catan)
    for _ in range(SLICES):
        ours.run(seconds / SLICES)
        theirs.run(seconds / SLICES)
    sizes = [len(match.decision.options) for line in lines for match, _ in line]
    copy, early, late = copy_costs(lines, seconds)
    ratio = ours.rate / theirs.rate
    print(f"{game}, players: {lines[0][0][0].players}")
    print(f"  decisions a second  {ours.rate:8,.0f}  {ratio:.2f} x Catanatron's {theirs.rate:,.0f}")
    print(f"  games a second      {ours.games / ours.seconds:8,.1f}", end="  ")
    print(f"of {ours.decisions / ours.games:.0f} decisions")
    print(f"  with one option     {sizes.count(1) / len(sizes):8.1%}")
    for when, cost in (("early", early), ("late", late)):
        print(f"  clone + move, {when:5} {cost:5.0f} us  {cost / copy:.2f} x its copy's {copy:.0f}")
    return ratio


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(bodoge.catalog()))
    parser.add_argument("--players", type=int, help="by default, the fewest")
    parser.add_argument("--seconds", type=float, default=1, help="of CPU for each figure")
    args = parser.parse_args()
    ratios = [measure(game, args.players, args.seconds) for game in args.games]
    if len(ratios) > 1:
        print(f"Geometric mean: {geometric_mean(ratios):.2f} x Catanatron's decisions a second")


if __name__ == "__main__":
    main()

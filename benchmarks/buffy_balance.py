"""Buffy's ready decks against each other, and its seats: python benchmarks/buffy_balance.py

With two players every pairing is played from both seats; with more, the decks are dealt out at
random, or with --usual each seat has its usual one. The quick bot's rules of thumb read the table
itself here and not a sample of it, which gives the same choices in a third of the time.
"""

import argparse
from collections import Counter
from itertools import permutations
from random import Random

import bodoge
from bodoge.bots.thumb import rules_of_thumb
from bodoge.packs import starter_pack


def played(decks, seed):
    options = {f"deck{seat}": deck for seat, deck in enumerate(decks)}
    match, random = bodoge.new_match("buffy", len(decks), seed=seed, options=options), Random(seed)
    choose = rules_of_thumb(match.game)
    while decision := match.decision:
        match.play(choose(match.table, decision, random))
    return match.outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=1008)
    parser.add_argument("--seed", type=int, default=8000000)
    parser.add_argument("--usual", action="store_true")
    given = parser.parse_args()
    ready = list(starter_pack(bodoge.catalog()["buffy"]).content.decks)
    tables = [ready[: given.players]] if given.usual else list(permutations(ready, given.players))
    if given.players > 2:
        Random(given.seed).shuffle(tables)
    games, wins, endings = Counter(), Counter(), Counter()
    for number in range(given.games):
        decks = tables[number % len(tables)]
        outcome = played(decks, given.seed + number)
        games.update([*decks, *(f"seat {seat}" for seat in range(given.players))])
        wins.update(each for seat in outcome.winners for each in (decks[seat], f"seat {seat}"))
        endings[outcome.reason] += 1
    for deck, n in sorted(games.items()):
        print(f"{deck} | {wins[deck] / n:.1%} of {n}")
    print(dict(endings))


if __name__ == "__main__":
    main()

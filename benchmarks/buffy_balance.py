"""Buffy's ready decks against each other, and its seats: python benchmarks/buffy_balance.py

With two players every pairing is played from both seats; with more, each seat has its usual deck.
The quick bot's rules of thumb read the table itself here and not a sample of it, which gives the
same choices, since they use no secret, in a third of the time.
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
    parser.add_argument("--seed", type=int, default=5000000)
    given = parser.parse_args()
    ready = list(starter_pack(bodoge.catalog()["buffy"]).content.decks)
    tables = list(permutations(ready, 2)) if given.players == 2 else [ready[: given.players]]
    games, wins, endings = Counter(), Counter(), Counter()
    for number in range(given.games):
        decks = tables[number % len(tables)]
        outcome = played(decks, given.seed + number)
        games.update(decks)
        wins.update(decks[seat] for seat in outcome.winners)
        endings[outcome.reason] += 1
    for deck, n in games.items():
        print(f"{deck} | {wins[deck] / n:.1%} of {n}")
    print(dict(endings))


if __name__ == "__main__":
    main()

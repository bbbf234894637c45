"""How games between quick bots end, for each mix of options: the balance tables of docs/figures.md.

    python -m benchmarks.wins leviath --players 2,3,4,5 --option map=,long-strait

It keeps no log, and the bot's rules of thumb, which read no secret, are given the table itself
instead of a sample. So it takes a third of the time of `bodoge simulate`.
"""

from argparse import ArgumentParser
from collections import Counter
from itertools import product
from random import Random

import bodoge
from bodoge.bots.thumb import rules_of_thumb
from bodoge.engine.playout import Playout


def ending(game: str, players: int, options: dict[str, str], seed: int) -> str:
    match = bodoge.new_match(game, players, seed=seed, options=options)
    playout, choose, random = Playout(match), rules_of_thumb(match.game), Random(seed)
    while decision := playout.decision:
        playout.play(choose(playout.table, decision, random))
    assert playout.table.outcome is not None
    return playout.table.outcome.reason


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", default="1")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=A,B")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=3_000_000)
    given = parser.parse_args()
    values = dict(option.split("=") for option in given.option)
    seeds = range(given.seed, given.seed + given.games)
    for *mix, players in product(*(each.split(",") for each in (*values.values(), given.players))):
        options = dict(zip(values, mix, strict=True))
        endings = Counter(ending(given.game, int(players), options, seed) for seed in seeds)
        shares = (f"{reason} {n / given.games:.1%}" for reason, n in sorted(endings.items()))
        print(players, options, *shares, flush=True)


if __name__ == "__main__":
    main()

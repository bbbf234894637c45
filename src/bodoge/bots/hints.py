"""Advice for the seat that is deciding, from what that seat knows."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bodoge.bots.advice import advice_from
from bodoge.bots.futures import Futures
from bodoge.bots.moves import Move, completed
from bodoge.bots.race import Budget
from bodoge.bots.reasons import Prospect, Tally, futures_of, prospects, tallies
from bodoge.engine import Match
from bodoge.matches import load

SIMULATIONS = 240
WORLDS = 16  # In which the moves are compared, for their reasons.
FOLLOW_UP = 5  # Each further answer of a move has this many times fewer.
SPARE = 2  # Options that may stand in for a move which is another in a different order.


class Hint(NamedTuple):
    """The best move is set against the second, and each other against the best."""

    option: str
    chance: float
    leads_to: list[Prospect]
    move: Move  # The option and its follow-ups.
    leaves: list[Tally]
    is_searched: bool  # Or else the quick bot chose.


def hints(
    save: bytes,
    count: int = 3,
    seed: int = 0,
    simulations: int = SIMULATIONS,
    names: Sequence[str] = (),
) -> list[Hint]:
    """The best few moves of a saved match, best first."""
    return hints_for(load(save), count, seed, simulations, names)


def hints_for(
    match: Match,
    count: int = 3,
    seed: int = 0,
    simulations: int = SIMULATIONS,
    names: Sequence[str] = (),
) -> list[Hint]:
    futures, random = Futures(match), Random(seed)
    further = max(1, simulations // FOLLOW_UP)
    shown, moves = [], list[Move]()
    for each in advice_from(futures, Budget(simulations), random, count)[: count + SPARE]:
        move = completed(match, (each.option.id,), random, further)
        if sorted(move) not in map(sorted, moves):
            shown.append(each)
            moves.append(move)
        if len(moves) == count:
            break
    worlds = [random.getrandbits(62) for _ in range(max(2, min(WORLDS, simulations // 8)))]
    ahead = [futures_of(futures, move, worlds, names) for move in moves]
    rivals = [ahead[min(1, len(ahead) - 1)], *[ahead[0]] * (len(ahead) - 1)]
    deep = futures.worth_searching()
    return [
        Hint(each.option.id, each.chance, prospects(own, rival), move, tallies(own, rival), deep)
        for each, move, own, rival in zip(shown, moves, ahead, rivals, strict=True)
    ]

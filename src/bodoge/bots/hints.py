"""Advice for the seat that is deciding, from what that seat knows."""

from collections import Counter
from random import Random
from typing import Any, NamedTuple

from msgspec import json

from bodoge.bots.advice import advice_from
from bodoge.bots.futures import Futures
from bodoge.bots.race import Budget
from bodoge.engine import Match, Option
from bodoge.matches import load

SIMULATIONS = 240
WORLDS_TOLD = 12
PROSPECTS = 2


class Prospect(NamedTuple):
    """A line that the seat may soon read in its log, and the share of futures that had it."""

    entry: dict[str, Any]  # Like an entry of `Match.log`.
    share: float


class Hint(NamedTuple):
    option: str
    chance: float
    leads_to: list[Prospect]


def hints(save: bytes, count: int = 3, seed: int = 0, simulations: int = SIMULATIONS) -> list[Hint]:
    """The best few options of a saved match, best first."""
    return hints_for(load(save), count, seed, simulations)


def hints_for(
    match: Match, count: int = 3, seed: int = 0, simulations: int = SIMULATIONS
) -> list[Hint]:
    futures, random = Futures(match), Random(seed)
    shown = advice_from(futures, Budget(simulations), random, count)[:count]
    worlds = [random.getrandbits(62) for _ in range(WORLDS_TOLD)]
    known = len(match.log(futures.decision.seat))
    lines = [_lines(futures, each.option, worlds, known) for each in shown]
    return [
        Hint(each.option.id, each.chance, _telling(own, lines))
        for each, own in zip(shown, lines, strict=True)
    ]


def _lines(futures: Futures, option: Option, worlds: list[int], known: int) -> Counter[bytes]:
    """In how many worlds each log entry follows the option."""
    counts: Counter[bytes] = Counter()
    for world in worlds:
        sample = futures.match.sample(world)
        futures.play_on(sample, option, world)
        entries = sample.log(futures.decision.seat, known)
        counts.update(list(dict.fromkeys(map(json.encode, entries))))
    return counts


def _telling(own: Counter[bytes], everyone: list[Counter[bytes]]) -> list[Prospect]:
    """The entries that follow this option more often than they follow the others."""
    others = [lines for lines in everyone if lines is not own]

    def edge(line: bytes) -> float:
        return own[line] - sum(lines[line] for lines in others) / max(1, len(others))

    # The first entry mostly repeats the option itself, so it is the last resort.
    echo = next(iter(own), None)
    telling = [line for line in own if edge(line) >= WORLDS_TOLD / 4]
    telling.sort(key=lambda line: (line == echo, -edge(line)))
    return [Prospect(json.decode(line), own[line] / WORLDS_TOLD) for line in telling[:PROSPECTS]]

"""What search makes of a position, for programs. It rests on what the deciding seat knows."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from bodoge.bots.futures import Futures
from bodoge.bots.odds import outlook
from bodoge.bots.race import FEWEST_WORLDS, Budget
from bodoge.bots.search import SearchBot, line_up
from bodoge.bots.simple import open_decision
from bodoge.engine import Match, Option

WORLDS = 8  # For an estimate.
FINALISTS = 3


class Advice(NamedTuple):
    option: Option
    chance: float


def estimate(match: Match) -> float:
    """The deciding seat's chance of winning."""
    seat, tables = open_decision(match).seat, (match.sample(n).table for n in range(WORLDS))
    return fmean(outlook(match.game, table, seat).chance for table in tables)


def advise(
    match: Match,
    simulations: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
) -> list[Advice]:
    """The options that were searched, best first, each with the chance of winning after it."""
    budget = SearchBot(seed, simulations, seconds).budget()
    return advice_from(Futures(match), budget, Random(seed), FINALISTS)


def advice_from(futures: Futures, budget: Budget, random: Random, finalists: int) -> list[Advice]:
    race = line_up(futures, random, budget.simulations, least=finalists)
    if race.challengers:
        race.run(budget, finalists=max(2, finalists))
    if not race.values[race.favourite]:
        race.challengers.clear()
        race.exhaust(Budget(FEWEST_WORLDS))
    best = race.winner() if futures.worth_searching() else race.favourite
    finished = [option for option in (race.favourite, *race.ranked()) if option != best]
    dropped = [option for option in race.leads() if option != best and option not in finished]
    # A lead too small to trust is not shown as one.
    advice = [Advice(best, race.chance(best))]
    for options in (finished, dropped):
        for option in sorted(options, key=race.lead, reverse=True):
            advice.append(Advice(option, min(advice[-1].chance, race.chance(option))))
    return advice

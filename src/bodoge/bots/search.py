"""One information-set Monte Carlo search for every game."""

from math import ceil, inf
from random import Random

from bodoge.bots.futures import Futures
from bodoge.bots.odds import ranking
from bodoge.bots.race import Budget, Race
from bodoge.bots.simple import open_decision
from bodoge.engine import Match, Option, SetupError

SIMULATIONS = 64


class SearchBot:
    """Tries the options in sampled worlds, and overrules the quick bot where one does better.

    `simulations` and `seconds` are upper limits for each decision. A clear one takes less, and
    so does a kind that its game says repays little thought.
    """

    def __init__(
        self, seed: int | None = None, simulations: int | None = None, seconds: float | None = None
    ) -> None:
        if simulations is not None and (type(simulations) is not int or simulations < 1):
            raise SetupError(f"simulations must be a whole number above 0, not {simulations!r}.")
        if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < inf):
            raise SetupError(f"seconds must be a number above 0, not {seconds!r}.")
        self._simulations = SIMULATIONS if simulations is None and seconds is None else simulations
        self._seconds = seconds
        self._random = Random(seed)
        self.simulated = 0

    def budget(self, share: float = 1) -> Budget:
        simulations, seconds = self._simulations, self._seconds
        return Budget(simulations and ceil(share * simulations), seconds and share * seconds)

    def choose(self, match: Match) -> Option:
        options = open_decision(match).options
        if len(options) == 1:
            return options[0]
        random = Random(self._random.getrandbits(63))
        futures = Futures(match, ranking)
        share = futures.effort()
        if not (share and futures.worth_searching()):
            return futures.quick_choice(random.getrandbits(62))
        budget = self.budget(share)
        race = line_up(futures, random, budget.simulations)
        race.run(budget)
        self.simulated += budget.used
        return race.winner()


def line_up(
    futures: Futures,
    random: Random,
    simulations: int | None,
    favourite: Option | None = None,
    least: int = 1,
) -> Race:
    """A race between as many options as the budget can tell apart."""
    liked = futures.quick_choice(random.getrandbits(62))
    favourite = favourite or liked
    others = [option for option in futures.runners(liked, random, least) if option != favourite]
    room = len(others) if simulations is None else max(1, simulations // 3)
    return Race(futures.value, favourite, others[:room], random)

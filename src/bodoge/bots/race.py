"""Finding the best option in few simulations: sequential halving against the quick bot's choice."""

from collections.abc import Callable, Sequence
from math import ceil, log2, sqrt
from random import Random
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

from bodoge.bots.odds import Outlook
from bodoge.engine import Option

CONVINCING = 1.0  # Standard errors by which a challenger must lead, to be chosen.
SETTLED = 2.5  # Standard errors at which more worlds would be wasted.
SLIGHT = 0.001  # A gain in worth too small to trust an evaluation with.
FEWEST_WORLDS = 4  # With `EARLIEST`, the share of the budget: before these nothing is settled.
EARLIEST = 0.2
BORROWED = 2  # How many worlds' worth of the other options' spread steadies each one's own.


class Budget:
    """Simulations or seconds, whichever runs out first."""

    def __init__(self, simulations: int | None, seconds: float | None = None) -> None:
        self.simulations = simulations
        self.seconds = seconds
        self.used = 0
        self._began = perf_counter()

    def spent(self, more: int = 0) -> float:
        """The share that would be gone after `more` simulations."""
        share = (self.used + more) / self.simulations if self.simulations else 0.0
        if self.seconds is None:
            return share
        elapsed = perf_counter() - self._began
        return max(share, elapsed * (1 + more / max(self.used, 1)) / self.seconds)


class Lead(NamedTuple):
    """How much more an option was worth than the favourite, in the same worlds."""

    mean: float
    error: float

    def at_least(self, errors: float) -> float:
        return self.mean - errors * self.error


class Race:
    """Tries every runner in world after world, dropping the worse half at intervals."""

    def __init__(
        self,
        value: Callable[[Option, int], Outlook],
        favourite: Option,
        others: Sequence[Option],
        random: Random,
    ) -> None:
        self.favourite = favourite
        self.challengers = list(others)
        self.values: dict[Option, list[Outlook]] = {option: [] for option in (favourite, *others)}
        self._value = value
        self._random = random

    def run(self, budget: Budget, finalists: int = 1) -> None:
        stages = 1 + ceil(log2(max(1, len(self.challengers) / finalists)))
        for stage in range(1, stages + 1):
            while self.challengers:
                if not self._try_world(budget):
                    return
                worlds = len(self.values[self.favourite])
                patient = finalists > 1 or worlds < FEWEST_WORLDS or budget.spent() < EARLIEST
                if not patient and self._settled():
                    return
                if budget.spent(len(self.challengers) + 1) > stage / stages:
                    break
            self.challengers = self.ranked()[: max(finalists, ceil(len(self.challengers) / 2))]

    def exhaust(self, budget: Budget) -> None:
        """Measures every runner alike, dropping none."""
        while self._try_world(budget):
            pass

    def _try_world(self, budget: Budget) -> bool:
        """Tries each runner once more. False if the budget ran out."""
        world = self._random.getrandbits(62)
        for option in (self.favourite, *self.challengers):
            if budget.spent(1) > 1:
                return False
            self.values[option].append(self._value(option, world))
            budget.used += 1
        return True

    def ranked(self) -> list[Option]:
        """The challengers that have been tried, best first."""
        leads = self.leads()
        tried = [option for option in self.challengers if option in leads]
        return sorted(tried, key=lambda option: -leads[option].mean)

    def winner(self) -> Option:
        """The favourite, unless the evidence against it is clear."""
        leads = self.leads()
        sure = {
            option: leads[option].at_least(CONVINCING)
            for option in self.ranked()
            if len(self.values[option]) > 1
        }
        best = max(sure, key=sure.__getitem__, default=None)
        return best if best is not None and sure[best] > SLIGHT else self.favourite

    def leads(self) -> dict[Option, Lead]:
        standard = self.values[self.favourite]
        found = {}
        for option, values in self.values.items():
            if values and option != self.favourite:
                gains = [a.worth - b.worth for a, b in zip(values, standard, strict=False)]
                mean = sum(gains) / len(gains)
                found[option] = (len(gains), mean, sum((gain - mean) ** 2 for gain in gains))
        freedom = sum(count - 1 for count, _, _ in found.values())
        shared = sum(squares for _, _, squares in found.values()) / max(1, freedom)
        return {
            option: Lead(mean, sqrt((squares + BORROWED * shared) / (count - 1 + BORROWED) / count))
            for option, (count, mean, squares) in found.items()
        }

    def lead(self, option: Option) -> float:
        return 0.0 if option == self.favourite else self.leads()[option].mean

    def chance(self, option: Option) -> float:
        """An option's chance of winning, with the luck of its own few worlds taken out."""
        standard = self.values[self.favourite]
        pairs = zip(self.values[option], standard, strict=False)
        lead = fmean(own.chance - base.chance for own, base in pairs)
        return min(1.0, max(0.0, fmean(each.chance for each in standard) + lead))

    def _settled(self) -> bool:
        """Drops the hopeless, and says whether the outcome is beyond doubt."""
        leads = self.leads()
        self.challengers = [o for o in self.challengers if leads[o].at_least(-SETTLED) > SLIGHT]
        if len(self.challengers) == 1:
            return leads[self.challengers[0]].at_least(SETTLED) > SLIGHT
        return not self.challengers

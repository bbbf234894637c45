"""Rates and means, with their uncertainty."""

from collections.abc import Mapping
from math import sqrt

from msgspec import Struct

Z95 = 1.959964


class Rate(Struct, array_like=True):
    hits: int = 0
    trials: int = 0

    def add(self, hit: bool) -> None:
        self.hits += hit
        self.trials += 1

    @property
    def share(self) -> float:
        return self.hits / self.trials if self.trials else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sensible near 0 and 1 and for few trials."""
        n, p, z2 = self.trials, self.share, Z95**2
        if not n:
            return 0.0, 1.0
        middle = (p + z2 / (2 * n)) / (1 + z2 / n)
        half = Z95 * sqrt(p * (1 - p) / n + z2 / (4 * n * n)) / (1 + z2 / n)
        return max(0.0, middle - half), min(1.0, middle + half)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:6.1%} ({low:.1%} to {high:.1%}) of {self.trials}"


class Pairs(Struct):
    """One figure measured twice on each seed."""

    count: int = 0
    before: float = 0
    after: float = 0
    squares: float = 0  # Of the differences.

    def add(self, before: float, after: float) -> None:
        self.count += 1
        self.before += before
        self.after += after
        self.squares += (after - before) ** 2

    @property
    def change(self) -> float:
        return (self.after - self.before) / max(1, self.count)

    def interval(self, z: float, doubt: float = 1) -> tuple[float, float]:
        """Around the mean difference.

        Two imagined pairs are added (Agresti and Min), so that a handful of games that happen
        to agree prove nothing. `doubt` is the sum of the squares of their differences.
        """
        n = self.count + 2
        mean = (self.after - self.before) / n
        half = z * sqrt(max(0.0, (self.squares + doubt) / n - mean**2) / n)
        return mean - half, mean + half


def quantile(counts: Mapping[int, int], share: float) -> int:
    """The least value with that share of a histogram at or below it."""
    left = share * sum(counts.values())
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            return value
    return 0

"""What each row that a pack adds or changes does to the result: the same seeds with and without."""

from statistics import NormalDist
from typing import NamedTuple

from msgspec import Struct, field

from bodoge.engine.game import find_game
from bodoge.engine.staging import AtHand
from bodoge.matches import new_match
from bodoge.packs import Pack, stored_pack
from bodoge.packs.ownership import own_rows
from bodoge.simulation.batch import Batch
from bodoge.simulation.comparing import FALSE_ALARMS
from bodoge.simulation.stand_ins import without
from bodoge.simulation.standing import Course, course_of, standings
from bodoge.simulation.stats import Pairs
from bodoge.simulation.studies import Study

FIRST_LOOK = 8  # Seeds. Each later look is after twice as many.
MARGIN = 0.1
"""Ordinary cards differ in standing by about this much, so a smaller effect is no news."""
DOUBT = 0.1  # See `Pairs.interval`.

_Results = tuple[tuple[float, float], tuple[float, float]]  # Standings, then wins.


class Finding(NamedTuple):
    """The change in standing of the seat that meets the row, and its wins without and with it."""

    id: str
    effect: float
    low: float
    high: float
    seeds: int
    wins_without: float
    wins_with: float

    @property
    def stands_out(self) -> bool:
        return self.low > MARGIN or self.high < -MARGIN

    @property
    def reach(self) -> float:
        """How far from zero a plot of it must go."""
        return max(-self.low, self.high, 2 * MARGIN)


class _Row(Struct):
    tried: int = 0  # Seeds, those on which it could not be played too.
    standing: Pairs = field(default_factory=Pairs)
    wins: Pairs = field(default_factory=Pairs)


class EachCard(Study):
    """The job is a `Batch`, whose `games` is the most seeds that a row may take."""

    rows: dict[str, _Row]

    @classmethod
    def of(cls, pack: Pack) -> "EachCard":
        return cls({row: _Row() for row in own_rows(pack)})

    @staticmethod
    def play(batch: Batch, task: tuple[str, int]) -> _Results | None:
        (row_id, number), pack = task, stored_pack(batch.pack)
        if (other := without(pack, row_id, number)) is None:
            return None
        try:
            before, after = (_course(batch, each, row_id, number) for each in (other, pack))
        except Exception:  # The batch itself reports what fails, with a save.
            return None
        return standings(before, after), (before.result, after.result)

    def tasks(self, batch: Batch) -> list[tuple[str, int]]:
        """Up to the next look, for the open rows that have had fewest."""
        looks = _looks(batch.games)
        wanted = {
            row_id: next(look for look in looks if look > row.tried)
            for row_id, row in self.rows.items()
            if self._is_open(batch, row_id)
        }
        look = min(wanted.values(), default=0)
        rows = (row_id for row_id in wanted if wanted[row_id] == look)
        return [(row_id, n) for row_id in rows for n in range(self.rows[row_id].tried, look)]

    def add(self, batch: Batch, task: tuple[str, int], result: _Results | None) -> None:
        row = self.rows[task[0]]
        row.tried += 1
        if result is not None:
            row.standing.add(*result[0])
            row.wins.add(*result[1])

    def progress(self, batch: Batch) -> tuple[int, int]:
        played = sum(row.tried for row in self.rows.values())
        left = sum(batch.games - self.rows[row_id].tried for row_id in self.unsettled(batch))
        return 2 * played, 2 * (played + left)

    def unsettled(self, batch: Batch) -> list[str]:
        return [row_id for row_id in self.rows if self._is_open(batch, row_id)]

    def findings(self, batch: Batch) -> list[Finding]:
        """The largest effect first, but any that stands out before those that may be noise."""
        found = (self._finding(batch, i) for i, row in self.rows.items() if row.standing.count)
        return sorted(found, key=lambda each: (not each.stands_out, -abs(each.effect), each.id))

    @property
    def unmeasured(self) -> list[str]:
        """The rows that no game could be played without."""
        return [row_id for row_id, row in self.rows.items() if row.tried and not row.standing.count]

    def _finding(self, batch: Batch, row_id: str) -> Finding:
        # Every look at every row is a chance for noise, so the intervals allow for them all.
        chances = len(self.rows) * len(_looks(batch.games))
        z = NormalDist().inv_cdf(1 - FALSE_ALARMS / chances / 2)
        row = self.rows[row_id]
        standing, n = row.standing, row.standing.count
        effect = (standing.after - standing.before) / n
        low, high = standing.interval(z, DOUBT)
        about = min(low, effect), max(high, effect), n, row.wins.before / n, row.wins.after / n
        return Finding(row_id, effect, *about)

    def _is_open(self, batch: Batch, row_id: str) -> bool:
        row = self.rows[row_id]
        if row.tried >= batch.games or row.tried not in _looks(batch.games):
            return row.tried < batch.games
        if not row.standing.count:
            return False
        found = self._finding(batch, row_id)
        # At this rate, even all the seeds that are left would not make it stand out.
        reach = (found.high - found.low) / 2 * (row.tried / batch.games) ** 0.5
        hope = abs(found.effect) + (found.high - found.low) / 6
        return not found.stands_out and hope > MARGIN + reach


def _looks(most: int) -> list[int]:
    return [*(n for power in range(20) if (n := FIRST_LOOK << power) < 0.75 * most), most]


def _course(batch: Batch, pack: Pack, row_id: str, number: int) -> Course:
    game, seed = find_game(batch.game), batch.seed_for(number, 0)
    staged = game.part("trials").at_hand(pack, row_id, seed) if game.has("trials") else None
    if staged is None:
        players = batch.players_in(number)
        match = new_match(game.id, players, seed=seed, options=batch.options, pack=pack)
        staged = AtHand(match, game.first_seat)
    bots = [batch.bot_at(seat) for seat in range(staged.match.players)]
    return course_of(staged.match, staged.seat, bots, seed, batch.simulations)

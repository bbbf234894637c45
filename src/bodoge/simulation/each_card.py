"""What each row that a pack adds or changes does to the result: the same seeds with and without.

A row first meets a few stand-ins in turn. An added one that is far from their mean must then pass
every one of its stand-ins, since the starter's own rows differ too.
"""

from contextlib import suppress
from math import copysign
from statistics import NormalDist
from typing import NamedTuple

from msgspec import Struct, field

from bodoge.engine.game import find_game
from bodoge.engine.staging import AtHand
from bodoge.matches import new_match
from bodoge.packs import Pack, stored_pack
from bodoge.packs.ownership import own_rows
from bodoge.simulation.batch import Batch, begun_at
from bodoge.simulation.comparing import FALSE_ALARMS
from bodoge.simulation.stand_ins import stand_ins, usual_stand_ins, with_stand_in
from bodoge.simulation.standing import Course, course_of, standings
from bodoge.simulation.stats import Pairs
from bodoge.simulation.studies import Study

FIRST_LOOK = 8  # Seeds. Each later look is after twice as many.
MARGIN = 0.1
"""Ordinary cards differ in standing by about this much, so a smaller effect is no news."""
DOUBT = 0.1  # See `Pairs.interval`.

_Results = dict[str, tuple[tuple[float, float], tuple[float, float]]]
"""By stand-in: the standings with it and with the row, then the wins."""


class Finding(NamedTuple):
    """The change in standing of the seat that meets the row, and its wins without and with it."""

    id: str
    effect: float
    low: float
    high: float
    seeds: int
    wins_without: float
    wins_with: float
    clear: bool  # Whether it stands out.
    like: str  # A row of the starter's that may go as far, if only that keeps it from standing out.

    @property
    def reach(self) -> float:
        """How far from zero a plot of it must go."""
        return max(-self.low, self.high, 2 * MARGIN)


class _Task(NamedTuple):
    row: str
    number: int
    rivals: tuple[str, ...]


class _Row(Struct, omit_defaults=True):
    tried: int = 0  # Seeds of this stage, those on which it could not be played too.
    games: int = 0
    is_settled: bool = False
    standing: Pairs = field(default_factory=Pairs)
    wins: Pairs = field(default_factory=Pairs)
    rivals: dict[str, Pairs] | None = None  # In the second stage, those that it has yet to pass.

    @property
    def side(self) -> float:
        return copysign(1, self.standing.change)

    @property
    def games_a_seed(self) -> int:
        return 1 + len(self.rivals) if self.rivals else 2


class EachCard(Study):
    """The job is a `Batch`, whose `games` is the most seeds that a row may take in each stage."""

    rows: dict[str, _Row]

    @classmethod
    def of(cls, pack: Pack) -> "EachCard":
        return cls({row: _Row() for row in own_rows(pack)})

    @staticmethod
    def play(batch: Batch, task: _Task) -> _Results:
        pack, (row_id, number, rivals) = stored_pack(batch.pack), task
        if rivals:
            number += batch.games  # The luck that brought it this far must not count twice.
        elif usual := usual_stand_ins(pack, row_id):
            rivals = (usual[number % len(usual)],)
        results: _Results = {}
        after = _course(batch, pack, row_id, number) if rivals else None
        for rival in rivals:
            other = with_stand_in(pack, row_id, rival)
            if after and other and (before := _course(batch, other, row_id, number)):
                results[rival] = standings(before, after), (before.result, after.result)
        return results

    def tasks(self, batch: Batch) -> list[_Task]:
        """Up to the next look, for the open rows that have had fewest."""
        looks = _looks(batch.games)
        wanted = {
            row_id: next(look for look in looks if look > self.rows[row_id].tried)
            for row_id in self.unsettled
        }
        look = min(wanted.values(), default=0)
        return [
            _Task(row_id, number, tuple(row.rivals or ()))
            for row_id, row in self.rows.items()
            if wanted.get(row_id) == look
            for number in range(row.tried, look)
        ]

    def add(self, batch: Batch, task: _Task, results: _Results) -> None:
        row = self.rows[task.row]
        row.tried += 1
        row.games += row.games_a_seed
        for rival, (standing, wins) in results.items():
            if row.rivals:
                row.rivals[rival].add(*standing)
            else:
                row.standing.add(*standing)
                row.wins.add(*wins)
        if row.tried in _looks(batch.games):
            self._look(batch, task.row)

    def progress(self, batch: Batch) -> tuple[int, int]:
        played = sum(row.games for row in self.rows.values())
        rows = (self.rows[row_id] for row_id in self.unsettled)
        return played, played + sum(row.games_a_seed * (batch.games - row.tried) for row in rows)

    @property
    def unsettled(self) -> list[str]:
        return [row_id for row_id, row in self.rows.items() if not row.is_settled]

    def findings(self, batch: Batch) -> list[Finding]:
        """The largest effect first, but any that stands out before those that may be noise."""
        z = self._proof(batch)
        found = (_finding(i, row, z) for i, row in self.rows.items() if row.standing.count)
        return sorted(found, key=lambda each: (not each.clear, -abs(each.effect), each.id))

    @property
    def unmeasured(self) -> list[str]:
        """The rows that no game could be played without."""
        return [row_id for row_id, row in self.rows.items() if row.tried and not row.standing.count]

    def _proof(self, batch: Batch) -> float:
        """In standard errors. Every look at every row is a chance for noise."""
        chances = max(1, len(self.rows)) * len(_looks(batch.games))
        return NormalDist().inv_cdf(1 - FALSE_ALARMS / chances / 2)

    def _look(self, batch: Batch, row_id: str) -> None:
        """Settles the row, or drops the rivals that it has passed, or begins its second stage."""
        row, z = self.rows[row_id], self._proof(batch)

        def passes(pairs: Pairs, bar: float) -> bool:
            return min(row.side * bound for bound in pairs.interval(z, DOUBT)) > bar

        def may_pass(pairs: Pairs, bar: float) -> bool:
            """With all the seeds that are left, if it is better than it seems."""
            low, high = pairs.interval(z, DOUBT)
            reach = (high - low) / 2 * (row.tried / batch.games) ** 0.5
            # Among many rivals one is always lucky, so it gets the whole benefit of the doubt.
            hope = row.side * pairs.change + (high - low) / (2 if row.rivals else 4)
            return pairs.count > 0 and row.tried < batch.games and hope > bar + reach

        if row.rivals:
            row.rivals = {i: p for i, p in row.rivals.items() if p.count and not passes(p, 0)}
            row.is_settled = not row.rivals or not all(may_pass(p, 0) for p in row.rivals.values())
        elif passes(row.standing, MARGIN):
            rivals = stand_ins(stored_pack(batch.pack), row_id)
            row.tried, row.rivals = 0, {each: Pairs() for each in rivals if each != row_id}
            row.is_settled = not row.rivals
        else:
            row.is_settled = not may_pass(row.standing, MARGIN)


def _finding(row_id: str, row: _Row, z: float) -> Finding:
    effect, n, rivals = row.standing.change, row.standing.count, row.rivals or {}
    low, high = row.standing.interval(z, DOUBT)
    met = (rival for rival in rivals if rivals[rival].count)
    like = min(met, key=lambda rival: row.side * rivals[rival].change, default="")
    about = min(low, effect), max(high, effect), n, row.wins.before / n, row.wins.after / n
    return Finding(row_id, effect, *about, clear=row.rivals == {}, like=like)


def _looks(most: int) -> list[int]:
    return [*(n for power in range(20) if (n := FIRST_LOOK << power) < 0.75 * most), most]


def _course(batch: Batch, pack: Pack, row_id: str, number: int) -> Course | None:
    game, seed = find_game(batch.game), batch.seed_for(number, 0)
    with suppress(Exception):  # The batch itself reports what fails, with a save.
        if (staged := begun_at(pack, row_id, seed)) is None:
            players = batch.players_in(number)
            match = new_match(game.id, players, seed=seed, options=batch.options, pack=pack)
            staged = AtHand(match, game.first_seat)
        bots = [batch.bot_at(seat) for seat in range(staged.match.players)]
        return course_of(staged.match, staged.seat, bots, seed, batch.simulations)
    return None

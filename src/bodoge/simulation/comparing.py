"""Two packs on the same seeds: which differences are more than noise."""

from collections.abc import Callable
from statistics import NormalDist
from time import monotonic
from typing import NamedTuple

from msgspec import Struct

from bodoge.engine.game import find_game
from bodoge.packs import Named, stored_pack
from bodoge.simulation.batch import Batch, Played, Run, plan
from bodoge.simulation.playing import play_game
from bodoge.simulation.running import run
from bodoge.simulation.stats import Pairs
from bodoge.simulation.studies import Study
from bodoge.simulation.tally import Tally, role_results

FALSE_ALARMS = 0.05  # The chance that noise marks any difference at all.
KINDS = ("party", "seat", "added", "removed", "role", "milestone", "ending", "runs", "decisions")

Measure = tuple[str, str]  # One of `KINDS`, and which seat, role, milestone or ending.


class Difference(NamedTuple):
    """A mean with each pack, and the interval of the change from the first to the second."""

    kind: str
    key: str
    before: float
    after: float
    low: float
    high: float

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def clear(self) -> bool:
        """Whether the change is beyond noise."""
        return self.low > 0 or self.high < 0

    @property
    def is_share(self) -> bool:
        return self.kind not in ("runs", "decisions")


class ChangedRow(NamedTuple):
    """A card that the packs disagree on, and the matches that used it with each."""

    id: str
    before: int
    after: int


class Comparison(NamedTuple):
    games: int  # Those that ended properly with both packs.
    failed: int
    differences: list[Difference]
    changed: list[ChangedRow]


class Totals(Struct):
    """All that is kept of a batch: a tally for each pack, and their results seed by seed."""

    tally: Tally
    rival: Tally
    paired: int = 0
    pairs: dict[str, dict[str, Pairs]] = {}

    @classmethod
    def empty(cls, batch: Batch) -> "Totals":
        cooperative = find_game(batch.game).cooperative
        return cls(Tally(cooperative), Tally(cooperative))

    def add(self, played: Played, batch: Batch) -> None:
        self.tally.add(played.runs, batch.first_run)
        if not played.rival_runs:
            return
        self.rival.add(played.rival_runs, batch.first_run)
        if played.runs[-1].error or played.rival_runs[-1].error:
            return
        for (kind, key), pair in _paired(played, batch, self.tally.cooperative).items():
            self.pairs.setdefault(kind, {}).setdefault(key, Pairs()).add(*pair)
        self.paired += 1

    def comparison(self, batch: Batch) -> Comparison:
        assert batch.rival is not None
        # The more figures are compared, the wider each interval must be (Bonferroni).
        figures = max(1, sum(map(len, self.pairs.values())))
        z = NormalDist().inv_cdf(1 - FALSE_ALARMS / figures / 2)
        differences = []
        for kind in KINDS:
            for key, pairs in sorted(self.pairs.get(kind, {}).items()):
                if kind in ("ending", "milestone"):  # Games that never got there count as 0.
                    pairs = Pairs(
                        self.pairs["decisions"][""].count, pairs.before, pairs.after, pairs.squares
                    )
                means = pairs.before / pairs.count, pairs.after / pairs.count
                differences.append(Difference(kind, key, *means, *pairs.interval(z)))
        first, second = stored_pack(batch.pack), stored_pack(batch.rival)
        changed = [
            ChangedRow(row, self.tally.used_in.get(row, 0), self.rival.used_in.get(row, 0))
            for row in dict.fromkeys(first.rows_unlike(second) + second.rows_unlike(first))
            if isinstance(first.rows.get(row) or second.rows[row], Named)
        ]
        return Comparison(self.paired, self.tally.games - self.paired, differences, changed)


class Comparing(Study):
    """The job is a `Batch` with a rival."""

    totals: Totals

    @staticmethod
    def play(batch: Batch, number: int) -> Played:
        return play_game(batch, number)

    def tasks(self, batch: Batch) -> range:
        return range(self.totals.tally.games, batch.games)

    def add(self, batch: Batch, number: int, played: Played) -> None:
        self.totals.add(played, batch)

    def progress(self, batch: Batch) -> tuple[int, int]:
        return self.totals.tally.games, batch.games


def plan_comparison(original: bytes, edited: bytes, games: int, players: int | None) -> Batch:
    pack, rival = stored_pack(original), stored_pack(edited)
    counts = [] if players is None else [players]
    return plan(pack.game, players=counts, games=games, pack=pack, rival=rival)


def compare_packs(
    original: bytes,
    edited: bytes,
    games: int = 200,
    seconds: float | None = None,
    players: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Comparison:
    """Quick bots play both packs, given as `Pack.data`, in this process, for at most `seconds`."""
    batch = plan_comparison(original, edited, games, players)
    totals, began = Totals.empty(batch), monotonic()
    for played in run(batch):
        totals.add(played, batch)
        if progress:
            progress(played.number + 1, games)
        if seconds is not None and monotonic() - began > seconds:
            break
    return totals.comparison(batch)


def _paired(played: Played, batch: Batch, cooperative: bool) -> dict[Measure, tuple[float, float]]:
    """What only one pack has is set against whatever the same seat played with the other."""
    sides = played.runs, played.rival_runs
    before, after = (_measures(runs, cooperative, batch.campaign) for runs in sides)

    def at_seat(seat: int) -> tuple[float, float]:
        measure = ("party", "") if cooperative else ("seat", str(seat))
        return before[measure], after[measure]

    if own := batch.own_value_in(played.number):
        pairs = {("added" if own.is_rival else "removed", str(own.value)): at_seat(0)}
        if own.option not in batch.options:  # It would blur what the packs have in common.
            return pairs
    else:
        pairs = {}
    for measure in before | after:
        if measure[0] != "role" or (measure in before and measure in after):
            pairs[measure] = before.get(measure, 0), after.get(measure, 0)
    first, second = stored_pack(batch.pack).rows, stored_pack(batch.rival or batch.pack).rows
    for kind, runs, others in (("removed", sides[0], second), ("added", sides[1], first)):
        for seat, roles in enumerate(runs[0].roles):
            for role in roles.split("+"):
                if role not in others and (role in first or role in second):
                    pairs[kind, role] = at_seat(seat)
    return pairs


def _measures(runs: list[Run], cooperative: bool, campaign: bool) -> dict[Measure, float]:
    """A game's figures. Those of a campaign are the means of its runs."""
    found: dict[Measure, list[float]] = {}
    for match in runs:
        figures: dict[Measure, float] = {("decisions", ""): match.decisions}
        if cooperative:
            figures["party", ""] = bool(match.winners)
        else:
            figures |= {("seat", str(seat)): seat in match.winners for seat in range(match.players)}
        figures |= {("role", role): won for role, won in role_results(match, cooperative).items()}
        figures |= {("ending", other.reason): other.reason == match.reason for other in runs}
        for measure, figure in figures.items():
            found.setdefault(measure, []).append(figure)
    means = {measure: sum(figures) / len(figures) for measure, figures in found.items()}
    if campaign:
        means["runs", ""] = len(runs)
        means |= {("milestone", match.milestone): 1 for match in runs if match.milestone}
    return means

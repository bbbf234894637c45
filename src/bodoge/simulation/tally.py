"""The running totals of a batch. Their size does not grow with the number of games."""

from typing import TypeVar

from msgspec import Struct

from bodoge.simulation.batch import Run
from bodoge.simulation.stats import Rate, quantile

K = TypeVar("K")


class Failure(Struct):
    number: int
    error: str
    save: str  # The path of the save, where one could be written.


class DeckUse(Struct):
    """As in `Tally`, for the seats that held one deck."""

    matches: int = 0
    uses: dict[str, int] = {}
    used_in: dict[str, int] = {}


class Tally(Struct):
    """Rates count wins. A campaign adds each of its runs as a match."""

    cooperative: bool
    games: int = 0
    matches: int = 0  # Those that ended properly.
    decisions: int = 0
    failed: int = 0
    failures: list[Failure] = []
    seats: dict[int, Rate] = {}
    roles: dict[str, Rate] = {}
    by_players: dict[int, dict[int, Rate]] = {}  # By player count, then seat.
    by_run: dict[int, Rate] = {}
    places: dict[str, Rate] = {}
    reasons: dict[str, int] = {}
    lengths: dict[int, int] = {}
    milestones: dict[str, dict[int, int]] = {}  # How many campaigns first got there in each run.
    uses: dict[str, int] = {}
    used_in: dict[str, int] = {}  # Matches.
    did: dict[str, dict[str, int]] = {}  # By card, then by the key of an event.
    decks: dict[str, DeckUse] = {}
    deaths: dict[str, dict[str, int]] = {}  # Of parties: by place, then by spot.
    death_times: dict[int, int] = {}

    def add(self, runs: list[Run], first: int = 1) -> None:
        self.games += 1
        reached = set()
        for number, run in enumerate(runs, first):
            self.decisions += run.decisions
            if run.error:
                self.failed += 1
                continue
            self._add_match(run)
            self._add_cards(run)
            _rate(self.by_run, number).add(bool(run.winners))
            if run.milestone and run.milestone not in reached:
                reached.add(run.milestone)
                _count(self.milestones.setdefault(run.milestone, {}), number)

    def reached(self, milestone: str) -> tuple[Rate, int | None]:
        """The share of campaigns that got there, and the run in which the median campaign did."""
        runs = self.milestones[milestone]
        rate = Rate(sum(runs.values()), self.games)
        return rate, quantile(runs, 0.5 / rate.share) if rate.share >= 0.5 else None

    def _add_match(self, run: Run) -> None:
        self.matches += 1
        _count(self.reasons, run.reason)
        _count(self.lengths, run.decisions)
        if run.place:
            _rate(self.places, run.place).add(bool(run.winners))
        if self.cooperative and not run.winners:
            _count(self.deaths.setdefault(run.place, {}), run.spot)
            _count(self.death_times, run.time)
        for seat in range(run.players):
            _rate(self.seats, seat).add(seat in run.winners)
            _rate(self.by_players.setdefault(run.players, {}), seat).add(seat in run.winners)
        for role, won in role_results(run, self.cooperative).items():
            _rate(self.roles, role).add(won)

    def _add_cards(self, run: Run) -> None:
        for card in run.cards | run.did:
            _count(self.uses, card, len(run.cards.get(card, ())) or 1)
            _count(self.used_in, card)
        for card, counts in run.did.items():
            for key, n in counts.items():
                _count(self.did.setdefault(card, {}), key, n)
        for seat, name in enumerate(run.decks):
            deck = self.decks.setdefault(name, DeckUse())
            deck.matches += 1
            for card, seats in run.cards.items():
                if seat in seats:
                    _count(deck.uses, card, seats.count(seat))
                    _count(deck.used_in, card)


def role_results(run: Run, cooperative: bool) -> dict[str, bool]:
    """Whether each role won. One that seats share counts once; ``a+b`` is two roles in one seat.

    A role that all the rivals have would win whoever did, so it is left out.
    """
    holders: dict[str, set[int]] = {}
    for seat, roles in enumerate(run.roles):
        for role in filter(None, roles.split("+")):
            holders.setdefault(role, set()).add(seat)
    return {
        role: not seats.isdisjoint(run.winners)
        for role, seats in holders.items()
        if cooperative or run.players == 1 or len(seats) < run.players
    }


def _rate(rates: dict[K, Rate], key: K) -> Rate:
    return rates.setdefault(key, Rate())


def _count(counts: dict[K, int], key: K, more: int = 1) -> None:
    counts[key] = counts.get(key, 0) + more

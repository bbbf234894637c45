"""Which deck is best: a round robin."""

from itertools import combinations
from typing import NamedTuple

from msgspec import field

from bodoge.simulation.decks.games import Deck, DeckStudy, Game, Meeting, play, proof
from bodoge.simulation.stats import Rate


class Place(NamedTuple):
    deck: Deck
    wins: Rate
    against: list[tuple[Deck, Rate]]


class Ranking(DeckStudy):
    """The pairings take turns, so it is fair wherever it is stopped."""

    wins: dict[int, dict[int, Rate]] = field(default_factory=dict)  # By deck, then by rival.

    @staticmethod
    def play(job: Meeting, task: int) -> Game:
        number, pair = divmod(task, len(_pairs(job)))
        one, other = (job.decks[n] for n in _pairs(job)[pair])
        # Each pairing has deals of its own, so that one deck's luck is not counted again.
        return play(job, 2 * job.games * pair + number, one.cards, other.cards)._replace(uses=())

    def tasks(self, job: Meeting) -> range:
        return range(*self.progress(job))

    def add(self, job: Meeting, task: int, game: Game) -> None:
        one, other = _pairs(job)[task % len(_pairs(job))]
        if self.counts(game):
            self.wins.setdefault(one, {}).setdefault(other, Rate()).add(game.won)
            self.wins.setdefault(other, {}).setdefault(one, Rate()).add(game.lost)

    def progress(self, job: Meeting) -> tuple[int, int]:
        return self.played, job.games * len(_pairs(job))

    def places(self, job: Meeting) -> list[Place]:
        """The best first."""
        places = []
        for n, deck in enumerate(job.decks):
            met = self.wins.get(n, {})
            against = [(rival, met[m]) for m, rival in enumerate(job.decks) if m in met]
            wins = Rate(sum(r.hits for _, r in against), sum(r.trials for _, r in against))
            places.append(Place(deck, wins, against))
        return sorted(places, key=lambda place: -place.wins.share)

    def rivals_of_the_best(self, job: Meeting) -> list[Deck]:
        """Those over which the first deck's lead may be noise."""
        (best, *others), z = self.places(job), proof(not self.tasks(job))

        def is_behind(other: Place) -> bool:
            # A game between the two counts twice: what one wins, the other loses.
            shared = next((r.trials for deck, r in best.against if deck is other.deck), 0)
            n, m = best.wins.trials, other.wins.trials
            if not n or not m:
                return False
            variance = (1 / n + 1 / m + 2 * shared / (n * m)) / 4  # At its greatest.
            return bool(best.wins.share - other.wins.share > z * variance**0.5)

        return [other.deck for other in others if not is_behind(other)]


def _pairs(job: Meeting) -> list[tuple[int, int]]:
    return list(combinations(range(len(job.decks)), 2))

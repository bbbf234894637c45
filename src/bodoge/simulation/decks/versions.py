"""Whether a new list beats an old one: both against the same field, on the same seeds."""

from msgspec import field

from bodoge.simulation.decks.games import Change, Deck, DeckStudy, Game, Meeting, play, proof
from bodoge.simulation.stats import Pairs, Rate


class Versions(DeckStudy):
    wins: dict[str, Pairs] = field(default_factory=dict)  # By rival.

    @staticmethod
    def play(job: Meeting, number: int) -> tuple[Game, ...]:
        rival, old = job.rival_in(number).cards, job.decks[0].cards
        return tuple(play(job, number, d.cards, rival, old)._replace(uses=()) for d in job.decks)

    def tasks(self, job: Meeting) -> range:
        return range(self.played // 2, job.games)

    def add(self, job: Meeting, number: int, games: tuple[Game, ...]) -> None:
        old, new = games
        if self.counts(old) & self.counts(new):
            self.wins.setdefault(job.rival_in(number).id, Pairs()).add(old.won, new.won)

    def progress(self, job: Meeting) -> tuple[int, int]:
        return self.played, 2 * job.games

    def change(self, job: Meeting) -> Change:
        return Change.of(self._total(), proof(not self.tasks(job)))

    def overall(self) -> tuple[Rate, Rate]:
        return _rates(self._total())

    def against(self, job: Meeting) -> list[tuple[Deck, Rate, Rate]]:
        return [(each, *_rates(self.wins[each.id])) for each in job.field if each.id in self.wins]

    def _total(self) -> Pairs:
        parts = self.wins.values()
        return Pairs(*(sum(getattr(p, name) for p in parts) for name in Pairs.__struct_fields__))


def _rates(wins: Pairs) -> tuple[Rate, Rate]:
    return Rate(int(wins.before), wins.count), Rate(int(wins.after), wins.count)

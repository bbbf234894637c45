"""Which card to swap: a deck against the field, then again with its idlest cards replaced."""

from itertools import islice
from typing import NamedTuple

from msgspec import Struct, field

from bodoge.packs import stored_pack
from bodoge.simulation.decks.games import Change, Deck, DeckStudy, Game, Meeting, play, proof
from bodoge.simulation.standing import Course, standings
from bodoge.simulation.stats import Pairs, Rate

STAND_INS = (2, 1, 1)  # How many are tried for the idlest card, the next, and the third.
HEATS = 4  # Every swap plays a quarter of the seeds, and two finalists play them all.
ROUNDS = 3  # While no swap is proved, a promising one plays as many seeds again, up to so often.
FEWEST_DRAWN = 8  # Games, before anything is said of a card.


class CardRecord(Struct, array_like=True):
    """Games: those in which it was drawn, with their wins, was played, and was spent."""

    drawn: Rate = field(default_factory=Rate)
    early: Rate = field(default_factory=Rate)  # Most cards turn up in every game, but not early.
    played: int = 0
    spent: int = 0


class _Worth(Struct, array_like=True):
    """What a card's uses came to, and how often it was drawn."""

    uses: float = 0
    draws: int = 0

    @property
    def rate(self) -> float:
        return self.uses / (self.draws + 1)


class _Swap(Struct):
    out: str
    new: str
    end: int  # How many seeds it is to play.
    reached: int = 0  # The number of its next seed.
    wins: Pairs = field(default_factory=Pairs)
    standing: Pairs = field(default_factory=Pairs)


class Tried(NamedTuple):
    out: str
    new: str
    copies: int
    wins: Change
    standing: Change

    @property
    def verdict(self) -> str:
        """By the standing, which takes fewer games to tell, provided that the wins agree."""
        gain = self.wins.after - self.wins.before
        return self.standing.verdict if gain * self.standing.low > 0 else "unclear"


class _Task(NamedTuple):
    number: int
    out: str = ""
    new: str = ""


class DeckTest(DeckStudy):
    """Cards are picked by their use and never by the results, which so stay fair to judge by."""

    seeds: list[Course | None] = field(default_factory=list)  # None: failed, or done with.
    wins: dict[str, Rate] = field(default_factory=dict)  # By rival.
    cards: dict[str, CardRecord] = field(default_factory=dict)
    own_worth: dict[str, _Worth] = field(default_factory=dict)
    worth: dict[str, _Worth] = field(default_factory=dict)  # In any deck.
    swaps: list[_Swap] = field(default_factory=list)

    @staticmethod
    def play(job: Meeting, task: _Task) -> Game:
        old, rival = job.decks[0].cards, job.rival_in(task.number).cards
        if not task.out:
            return play(job, task.number, old, rival)
        cards = job.sparring.swapped(stored_pack(job.pack), old, task.out, task.new)
        return play(job, task.number, cards, rival, old)._replace(uses=())

    def tasks(self, job: Meeting) -> list[_Task]:
        end = max([job.games, *(swap.end for swap in self.swaps)])
        if len(self.seeds) < end:
            return [_Task(number) for number in range(len(self.seeds), end)]
        return [
            _Task(number, swap.out, swap.new)
            for number in range(end)
            for swap in self.swaps
            if swap.reached <= number < swap.end
        ]

    def add(self, job: Meeting, task: _Task, game: Game) -> None:
        has_ended = self.counts(game)
        if task.out:
            self._add_replay(job, task, game)
            return
        self.seeds.append(game.course)
        if has_ended:
            self._note(job, task.number, game)
        if len(self.seeds) == job.games:
            self.swaps = self._worth_trying(job)

    def progress(self, job: Meeting) -> tuple[int, int]:
        if len(self.seeds) >= job.games and self._have_all_ended():
            return self.played, self.played
        return self.played, (2 * ROUNDS + 1) * job.games + (sum(STAND_INS) - 2) * _heat(job)

    def overall(self) -> Rate:
        rates = self.wins.values()
        return Rate(sum(rate.hits for rate in rates), sum(rate.trials for rate in rates))

    def against(self, job: Meeting) -> list[tuple[Deck, Rate]]:
        return [(rival, self.wins[rival.id]) for rival in job.field if rival.id in self.wins]

    def records(self, job: Meeting) -> list[tuple[str, CardRecord]]:
        """Of the cards drawn, the idlest first. One with more copies wastes more draws."""
        held = job.decks[0].cards
        free = job.sparring.may_leave(stored_pack(job.pack), held)

        def order(card: str) -> tuple[bool, float, int, str]:
            use = self.own_worth.get(card, _Worth()).rate / held[card] ** 0.5
            return card not in free, use, -held[card], card

        return [(card, self.cards[card]) for card in sorted(held.keys() & self.cards, key=order)]

    def idlest(self, job: Meeting) -> list[tuple[str, CardRecord]]:
        """Those of the `records` that were drawn often enough to judge, and may leave the deck."""
        free = job.sparring.may_leave(stored_pack(job.pack), job.decks[0].cards)
        return [
            (card, record)
            for card, record in self.records(job)
            if card in free and record.drawn.trials >= FEWEST_DRAWN
        ]

    def never_played(self, job: Meeting) -> list[tuple[str, CardRecord]]:
        return [(card, record) for card, record in self.idlest(job) if not record.played]

    def tried(self, job: Meeting) -> list[Tried]:
        """Those that helped come first, the most helpful at their head."""
        held, tried = job.decks[0].cards, []
        for swap in self.swaps:
            if swap.wins.count:
                z = proof(swap.reached == swap.end >= job.games, len(self.swaps) + ROUNDS - 1)
                changes = Change.of(swap.wins, z), Change.of(swap.standing, z)
                tried.append(Tried(swap.out, swap.new, held[swap.out], *changes))
        tried.sort(key=lambda each: -each.wins.games)
        return sorted(tried, key=lambda each: -each.standing.low * (each.verdict == "better"))

    def _note(self, job: Meeting, number: int, game: Game) -> None:
        pack, own, usefulness = stored_pack(job.pack), game.uses[0], job.sparring.usefulness
        self.wins.setdefault(job.rival_in(number).id, Rate()).add(game.won)
        for card in own.drawn:
            record = self.cards.setdefault(card, CardRecord())
            record.drawn.add(game.won)
            if card in own.early:
                record.early.add(game.won)
            record.played += card in own.played
            record.spent += card in own.spent
        for totals, uses in ((self.own_worth, own), *((self.worth, each) for each in game.uses)):
            for card, draws in uses.drawn.items():
                worth = totals.setdefault(card, _Worth())
                worth.draws += draws
                worth.uses += usefulness(
                    pack, card, uses.played.get(card, 0), uses.spent.get(card, 0)
                )

    def _worth_trying(self, job: Meeting) -> list[_Swap]:
        pack, cards = stored_pack(job.pack), job.decks[0].cards
        rates = {card: worth.rate for card, worth in self.worth.items()}
        return [
            _Swap(out, new, _heat(job))
            for (out, _), n in zip(self.idlest(job), STAND_INS, strict=False)
            for new in islice(job.sparring.stand_ins(pack, cards, out, rates, job.options), n)
        ]

    def _add_replay(self, job: Meeting, task: _Task, game: Game) -> None:
        swap = next(s for s in self.swaps if (s.out, s.new) == task[1:])
        swap.reached += 1
        if (before := self.seeds[task.number]) and game.course:
            swap.wins.add(before.result, game.course.result)
            swap.standing.add(*standings(before, game.course))
        if not self._have_all_ended():
            return
        if all(each.end < job.games for each in self.swaps):
            # A heat is too short to overrule what the cards' use has shown, so the first goes on.
            first, *others = self.swaps
            others.sort(key=lambda each: -each.standing.change)
            for finalist in (first, *others[:1]):
                finalist.end = job.games
        elif all(each.verdict != "better" for each in self.tried(job)):
            self._give_another_round(job)

    def _give_another_round(self, job: Meeting) -> None:
        """To the best that is still in, if it leads by a standard error."""
        running = (swap for swap in self.swaps if swap.end == len(self.seeds))
        best = max(running, key=lambda swap: swap.standing.change)
        if best.end < ROUNDS * job.games and best.standing.interval(1)[0] > 0:
            best.end += job.games
            self.seeds = [None] * len(self.seeds)

    def _have_all_ended(self) -> bool:
        return all(swap.reached == swap.end for swap in self.swaps)


def _heat(job: Meeting) -> int:
    return -(-job.games // HEATS)

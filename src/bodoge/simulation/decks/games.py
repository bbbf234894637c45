"""One deck against another, and what the studies of decks have in common."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import NormalDist
from typing import Any, NamedTuple

from msgspec import Struct

from bodoge.bots.odds import worth
from bodoge.engine.game import find_game
from bodoge.language import Text
from bodoge.packs import Pack, stored_pack
from bodoge.simulation.comparing import FALSE_ALARMS
from bodoge.simulation.sparring import sparring_of
from bodoge.simulation.standing import Course, played_out
from bodoge.simulation.stats import Pairs
from bodoge.simulation.studies import Study

Cards = dict[str, int]

EARLY = 20  # Cards drawn.
MOST_LOOKS = 14  # So that the courses of the longest test still fit in the form of a page.
UNFINISHED = 3.3  # Standard errors. Results that are looked at as they come need more proof.


class Deck(Struct, frozen=True):
    id: str  # For programs: a ready deck's id, or else its name.
    name: Text
    cards: Cards


class Meeting(Struct, frozen=True):
    """The job of a study of `decks`. `games` is for each pairing, or against the whole `field`."""

    pack: bytes
    decks: tuple[Deck, ...]
    field: tuple[Deck, ...]
    games: int
    options: dict[str, Any]
    seed: int = 0

    def rival_in(self, number: int) -> Deck:
        return self.field[number // 2 % len(self.field)]

    @property
    def sparring(self) -> Any:
        return sparring_of(find_game(stored_pack(self.pack).game))


class Uses(NamedTuple):
    """How often a seat drew each card, played it, and spent it in some other way."""

    drawn: Cards
    early: Cards  # Among its first `EARLY` cards.
    played: Cards
    spent: Cards


class Game(NamedTuple):
    """As the first of two decks saw it."""

    won: bool = False
    lost: bool = False
    uses: tuple[Uses, ...] = ()  # Its own, then its rival's.
    course: Course | None = None
    error: str = ""


class DeckStudy(Study, kw_only=True):
    played: int = 0
    failed: int = 0
    error: str = ""  # The first.

    def counts(self, game: Game) -> bool:
        """Notes that it was played, and says whether it came to an end."""
        self.played += 1
        self.failed += bool(game.error)
        self.error = self.error or game.error
        return not game.error


class Change(NamedTuple):
    """In a figure from 0 to 1, from one list to another on the same seeds."""

    games: int
    before: float
    after: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: Pairs, z: float) -> "Change":
        n = max(1, wins.count)
        before, after, (low, high) = wins.before / n, wins.after / n, wins.interval(z)
        change = after - before
        return cls(wins.count, before, after, max(-1, min(low, change)), min(1, max(high, change)))

    @property
    def verdict(self) -> str:
        return "better" if self.low > 0 else "worse" if self.high < 0 else "unclear"


def proof(is_finished: bool, tries: int = 1) -> float:
    """The standard errors that noise passes, in any of so many tries, once in 20 studies."""
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / tries / 2) if is_finished else UNFINISHED


def ready_decks(pack: Pack) -> tuple[Deck, ...]:
    ready = sparring_of(find_game(pack.game)).ready_decks(pack)
    return tuple(Deck(deck, pack.name_of(deck), cards) for deck, cards in ready.items())


def told_apart(decks: Sequence[Deck]) -> tuple[Deck, ...]:
    """With a number after each name that an earlier deck has."""
    found: list[Deck] = []
    for deck in decks:
        each, n = deck, 1
        while any(each.id == other.id or {*each.name} & {*other.name} - {""} for other in found):
            n += 1
            name = Text(f"{deck.name('en')} ({n})", f"{deck.name('ja')} ({n})")
            each = Deck(f"{deck.id} ({n})", name, deck.cards)
        found.append(each)
    return tuple(found)


def play(job: Meeting, number: int, cards: Cards, rival: Cards, like: Cards | None = None) -> Game:
    """Each deal is played twice, the second time with the seats swapped.

    The cards lie where those of the list `like` would.
    """
    seat, seed = number % 2, Random(f"{job.seed} {number // 2}").getrandbits(48)
    way = -1 if seat else 1
    try:
        decks, likes = [cards, rival][::way], [like or cards, rival][::way]
        match = job.sparring.dealt(stored_pack(job.pack), decks, likes, job.options, seed)
        table = match.table
        chances: dict[int, float] = {}  # As each turn begins.
        watcher = table.observer = job.sparring.Watcher(table)
        for _ in played_out(match, seed):
            if watcher.turn not in chances and len(chances) < MOST_LOOKS:
                chances[watcher.turn] = round(worth(match.game, table, seat), 3)
        table.observer = None
    except Exception as error:  # One broken card must not cost the whole study.
        return Game(error=f"{type(error).__name__}: {error}")
    uses = tuple(
        Uses(Counter(drawn), Counter(drawn[:EARLY]), played, spent)
        for drawn, played, spent in zip(watcher.drawn, watcher.played, watcher.spent, strict=True)
    )
    won, lost = (each in table.outcome.winners for each in (seat, 1 - seat))
    return Game(won, lost, uses[::way], Course([*chances.values()], float(won)))

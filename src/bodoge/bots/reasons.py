"""Why one move is better than another, in the words of the game's own screen.

Both are played out in the same worlds. What differs is told by the cues of the seat's log, by the
counts in its top bar and side panel, and failing any event by the game's merits of a position.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any, Literal, NamedTuple

from bodoge.bots.futures import Futures
from bodoge.bots.moves import Move
from bodoge.bots.odds import merits
from bodoge.engine import Match, only
from bodoge.language import LANGUAGES, Language
from bodoge.ui.board import Board
from bodoge.ui.cues import QUIET
from bodoge.ui.screen import screen_of
from bodoge.ui.sight import Sight
from bodoge.ui.telling import brief

TALLIES = 2
CLEAR = 1.7  # Standard errors by which two moves must differ, for that to be told.
LEAST_EDGE = 0.2  # Events, or points of a count, in each world.

Words = dict[Language, str]
"""Markup, in each language."""
Sort = tuple[str, str]
"""Events are alike if their cues have one icon and tone."""
Kind = Literal["aims", "guards", "risks", "misses"]

_KINDS: dict[tuple[str, bool], Kind] = {
    ("good", True): "aims",
    ("bad", False): "guards",
    ("bad", True): "risks",
    ("good", False): "misses",
}


class Prospect(NamedTuple):
    """A line of the log that a move makes more or less likely, and the share of its worlds that
    had one of that sort. `shift` is how far that share is from the other move's."""

    entry: dict[str, Any]  # Like an entry of `Match.log`.
    share: float
    shift: float
    kind: Kind
    words: Words
    is_guess: bool = False  # Most lines of its sort read otherwise, as with a face-down card.

    @property
    def is_gain(self) -> bool:
        return self.kind in ("aims", "guards")


class Tally(NamedTuple):
    """A count on the screen as a move leaves it on average, and as the other move does."""

    label: dict[Language, str]
    value: float
    other: float


class Line(NamedTuple):
    sort: Sort
    weight: int
    said: str  # In English.
    entry: dict[str, Any]


class Future:
    """How a match has gone for a seat since it had seen `known` events."""

    def __init__(self, match: Match, seat: int, known: int, names: Sequence[str]) -> None:
        sight = Sight(seat, match.players, match.view(seat), match.events(only(seat)))
        sight.outcome = match.outcome
        self._boards = {
            lang: Board(match.game, match.pack, lang, sight, names) for lang in LANGUAGES
        }
        self._screen, board = screen_of(match.game), self._boards["en"]
        self.amounts: Counter[Sort] = Counter()
        self.lines: list[Line] = []
        for entry in board.entries(known):
            if entry["key"] in self._screen.headings:
                continue
            cue = self._screen.cue(board, entry)
            if cue.tone and cue.weight > QUIET:
                sort = cue.icon, cue.tone
                self.amounts[sort] += _number(cue.number.lstrip("+−-")) or 1
                self.lines.append(Line(sort, cue.weight, brief(board, entry, cue), entry))
        self.counts: Counter[str] = Counter()
        for label, number in self._counts(board):
            self.counts[label] += number
        self.merits = {} if match.outcome else merits(match.game, match.table, seat)

    def words(self, entry: dict[str, Any]) -> Words:
        boards = self._boards.items()
        return {lang: str(brief(b, entry, self._screen.cue(b, entry))) for lang, b in boards}

    def merit(self, name: str) -> Words:
        return {lang: str(board.t(f"merit.{name}")) for lang, board in self._boards.items()}

    def label(self, english: str) -> dict[Language, str]:
        labels = {lang: [each for each, _ in self._counts(b)] for lang, b in self._boards.items()}
        return {lang: each[labels["en"].index(english)] for lang, each in labels.items()}

    def _counts(self, board: Board) -> Iterator[tuple[str, int]]:
        shown = [(label, number) for _, number, label in self._screen.status(board).counts]
        shared = {label for label, _ in shown}
        for seat in range(board.players):
            card = self._screen.seat(board, seat)
            name = board.plain.name(seat, card.character)
            for _, number, label in card.counts:
                if label not in shared:
                    whose = board.plain("hint.whose", name=name, count=label)
                    shown.append((label if board.players == 1 else whose, number))
        for label, number in shown:
            if (found := _number(number)) is not None:
                yield label, found


def _number(shown: object) -> int | None:
    """Of 3, "3" or "3/8"."""
    found = re.fullmatch(r"(\d+)(/\d+)?", str(shown))
    return int(found[1]) if found else None


def futures_of(
    futures: Futures, move: Move, worlds: Sequence[int], names: Sequence[str]
) -> list[Future]:
    seat = futures.decision.seat
    option = next(each for each in futures.decision.options if each.id == move[0])
    found = []
    for world in worlds:
        sample = futures.match.sample(world)
        known = len(sample.events(only(seat)))
        futures.play_on(sample, option, world, move[1:])
        found.append(Future(sample, seat, known, names))
    return found


def prospects(own: list[Future], other: list[Future]) -> list[Prospect]:
    """What speaks for the first move and against it, the weightiest first."""
    found = []
    for sort in dict.fromkeys(sort for future in (*own, *other) for sort in future.amounts):
        edge = _edge([a.amounts[sort] - b.amounts[sort] for a, b in zip(own, other, strict=True)])
        if not edge:
            continue
        more, less = (own, other) if edge > 0 else (other, own)
        future, line = _typical(sort, more, less)
        share, others = (fmean(sort in each.amounts for each in side) for side in (own, other))
        kind = _KINDS[sort[1], edge > 0]
        words, is_guess = future.words(line.entry), _is_guess(line, more)
        prospect = Prospect(line.entry, share, abs(share - others), kind, words, is_guess)
        found.append((line.weight**2 * min(abs(edge), 1), sort, prospect))
    found.sort(key=lambda each: -each[0])
    trouble = next((sort for _, sort, each in found if each.kind == "guards"), None)
    told = [
        each
        for _, sort, each in found
        if not (trouble and each.kind == "misses" and _only_follows(sort, trouble, own, other))
    ]
    return told if any(each.is_gain for each in told) else [*_quiet_gain(own, other), *told]


def _quiet_gain(own: list[Future], other: list[Future]) -> Iterator[Prospect]:
    """The merit in which the first move's positions lead by most, if they clearly lead in any."""
    leads: dict[str, list[float]] = defaultdict(list)
    for a, b in zip(own, other, strict=True):
        for name in a.merits:
            if name in b.merits:
                leads[name].append(a.merits[name] - b.merits[name])
    edges = {name: _edge(each) for name, each in leads.items() if len(each) > len(own) / 2}
    if edges and edges[best := max(edges, key=edges.__getitem__)] > 0:
        share = sum(lead > 0 for lead in leads[best]) / len(own)
        yield Prospect({"key": f"merit.{best}"}, share, share, "aims", own[0].merit(best))


def _only_follows(good: Sort, trouble: Sort, own: list[Future], other: list[Future]) -> bool:
    """Whether the other move has it only with the trouble: nobody misses the rest after a rout."""
    gained = [
        (good in a.amounts) - (good in b.amounts) if a.amounts[trouble] >= b.amounts[trouble] else 0
        for a, b in zip(own, other, strict=True)
    ]
    return _edge(gained) >= 0


def _typical(sort: Sort, more: list[Future], less: list[Future]) -> tuple[Future, Line]:
    """The line of that sort that most sets the first futures apart."""
    lead: dict[str, int] = defaultdict(int)
    examples = {}
    for side, sign in ((more, 1), (less, -1)):
        for future in side:
            for line in future.lines:
                if line.sort == sort:
                    lead[line.said] += sign
                    if sign > 0:
                        examples[line.said] = future, line
    return examples[max(examples, key=lead.__getitem__)]


def _is_guess(line: Line, futures: list[Future]) -> bool:
    alike = [future for future in futures if line.sort in future.amounts]
    return fmean(any(each.said == line.said for each in future.lines) for future in alike) < 0.5


def tallies(own: list[Future], other: list[Future]) -> list[Tally]:
    found = []
    for label in own[0].counts:
        if all(label in future.counts for future in (*own, *other)):
            ours, theirs = ([future.counts[label] for future in side] for side in (own, other))
            if _edge([a - b for a, b in zip(ours, theirs, strict=True)]):
                found.append(Tally(own[0].label(label), fmean(ours), fmean(theirs)))
    found.sort(key=lambda each: -abs(each.value - each.other) / (1 + each.value + each.other))
    return found[:TALLIES]


def _edge(differences: Sequence[float]) -> float:
    """Their mean, or 0 if it is small or may be chance."""
    mean, error = fmean(differences), stdev(differences) / sqrt(len(differences))
    return mean if abs(mean) >= max(LEAST_EDGE, CLEAR * error) else 0.0

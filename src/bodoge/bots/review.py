"""Where a finished game turned, judged on what one seat knew at the time."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import groupby, pairwise
from random import Random
from statistics import fmean
from sys import maxsize
from typing import Literal, NamedTuple

from bodoge.bots.findings import Cause, Choice, Moment, Review, Swing, joined, stake
from bodoge.bots.futures import Futures, result
from bodoge.bots.moves import LONGEST, Move, completed, first_move
from bodoge.bots.odds import Outlook
from bodoge.bots.race import FEWEST_WORLDS, Budget, Lead, Race
from bodoge.bots.reasons import Future, Words, futures_of, prospects, tallies
from bodoge.bots.search import line_up
from bodoge.bots.simple import open_decision
from bodoge.engine import IllegalMove, Match, Option, only, replay
from bodoge.engine.chance import key_from
from bodoge.matches import load
from bodoge.ui.cues import NOTABLE
from bodoge.ui.lesson import lesson_of
from bodoge.ui.screen import screen_of

SIMULATIONS = 24
SUSPECTS, MISTAKES = 10, 3  # How many are looked at closely, and how many named.
NOMINEES = 3  # For the best move.
JUMPS, SWINGS = 4, 2
CLOSER_LOOK = 5  # Times the simulations, for each of the two further looks at a move.
PROVEN = 1.5  # Standard errors by which one move must lead another.
NOTICEABLE = 0.015  # The least lead that is worth a player's thought.
SWING = 0.1  # The least change of fortune.
LINES = 3  # That tell one.
USUAL = 0.85  # A line in a greater share of worlds is no luck.
RELEASED_LESSONS = 1  # Their seed, in the first release.
WALK = 0.6  # The share of the work that the graph takes.

Progress = Callable[[int, int], object]
Verdict = Literal["found", "as_good", "better", "same", "no_better"]


class _Look(NamedTuple):
    """A brief look at one answer of a move that began at `start`."""

    start: int
    step: int
    move: Move
    loss: float
    margin: float
    chance: float


def review(
    save: bytes,
    seat: int,
    progress: Progress | None = None,
    seed: int = 0,
    simulations: int = SIMULATIONS,
    names: Sequence[str] = (),
    draft: Callable[[Review], object] | None = None,
) -> Review:
    """Looks briefly at each of the seat's choices, then closely at those that stand out.

    `progress` is called with the work done and the work in all, and `draft` with the review so far.
    """
    match = load(save)
    match.view(seat)  # Refuses a seat that is not at the table.
    if match.outcome is None:
        raise IllegalMove("Only a finished game can be reviewed.")
    reviewer = _Reviewer(match, seat, Random(seed), simulations, names)
    for done in reviewer.work():
        if progress:
            progress(round(100 * done), 100)
        if draft:
            draft(reviewer.found)
    return reviewer.found


def verdict(save: bytes, step: int, tried: Move, better: Move) -> Verdict:
    """How a second try at a mistake compares with the better move, and with the one played."""
    match = load(save)
    position = _at(match, step)
    played = first_move(position, replay.answers(match)[step:])
    if tried in (better, played):
        return "found" if tried == better else "same"
    race = _duel(position, tried, [better, played], Random(0), 2 * SIMULATIONS * CLOSER_LOOK)
    of_better, of_played = race.leads().values()
    if of_played.at_least(-PROVEN) > -NOTICEABLE / 2:
        return "no_better"
    return "better" if _is_proven(of_better) else "as_good"


def taught(match: Match) -> int:
    """How many of its answers were a lesson's, which ends by dealing the secrets again."""
    lesson = lesson_of(match.game)
    own = list(replay.stretches(match))
    if lesson is None or not own:
        return 0
    begun = next((at for at in map(lesson.at, range(len(lesson.steps) + 1)) if at.steps), None)
    if begun is None or match.players != begun.players:
        return 0
    keys = next(replay.stretches(begun)).scene.checkpoint.key, key_from(RELEASED_LESSONS)
    if own[0].scene.checkpoint.key not in keys:
        return 0
    script = lesson.at(len(lesson.steps))
    if replay.answers(match)[: script.steps] == replay.answers(script):
        return script.steps
    # An earlier release's lesson had another script.
    given = (answer for stretch in own for answer in stretch.scene.answers)
    return next((step for step, answer in enumerate(given) if isinstance(answer, int)), 0)


class _Reviewer:
    def __init__(
        self, match: Match, seat: int, random: Random, simulations: int, names: Sequence[str]
    ) -> None:
        self.found = Review([], [], [], [], [], {}, taught(match))
        self._match, self._seat, self._names = match, seat, names
        self._random, self._simulations = random, simulations
        self._looks: list[_Look] = []
        self._others: set[int] = set()  # The steps at which an opponent chose.
        self._corrected: set[int] = set()  # Those that have had a closer look.
        assert match.outcome is not None
        self._result = result(match, match.outcome, seat)

    def work(self) -> Iterator[float]:
        """Fills `found` in, and yields the share that is done."""
        for step in self._walk():
            yield WALK * step / self._match.steps
        free = [look for look in self._looks if look.start >= self.found.taught]
        suspects = _foremost(free, SUSPECTS, lambda look: look.loss)
        nominees = _foremost(free, NOMINEES, lambda look: look.margin)
        end = _Look(self._match.steps, self._match.steps, (), 0, 0, self._result)
        jumps = nlargest(JUMPS, pairwise([*free, end]), key=_jump)
        jumps = [jump for jump in jumps if _jump(jump) >= SWING]
        total = len(suspects) + len(nominees) + len(jumps)
        for number, look in enumerate([*suspects, *nominees], 1):
            self._look_closely(look)
            yield WALK + (1 - WALK) * number / total
        for number, jump in enumerate(jumps, total - len(jumps) + 1):
            if len(self.found.swings) < SWINGS:
                self._measure(*jump)
            yield WALK + (1 - WALK) * number / total
        self._find_turn([*free, end])
        yield 1

    def _walk(self) -> Iterator[int]:
        match, found, answers = self._match, self.found, replay.answers(self._match)
        start, move = 0, tuple[str, ...]()
        for step, position in _positions(match):
            if not isinstance(position, Match):
                found.unjudged.append(step)
                continue
            decision = open_decision(position)
            if decision.seat != self._seat:
                if len(decision.options) > 1:
                    self._others.add(step)
                continue
            if step >= start + len(move):
                start, move = step, first_move(position, answers[step : step + LONGEST])
                found.told[step] = len(position.events(only(self._seat)))
            if len(decision.options) > 1 and move:
                self._glance(position, start, step, move)
                yield step
        found.told[match.steps] = len(match.events(only(self._seat)))
        found.chances.append(Moment(match.steps, self._result))

    def _glance(self, position: Match, start: int, step: int, move: Move) -> None:
        race = self._race(position, move[step - start :], self._simulations)
        leads, chance = race.leads().values(), race.chance(race.favourite)
        loss = max((race.leads()[option].at_least(0.5) for option in race.ranked()), default=0)
        margin = -max((lead.mean for lead in leads), default=0)
        if not self._looks or self._looks[-1].start != start:
            self.found.chances.append(Moment(start, chance))
        self._looks.append(_Look(start, step, move, loss, margin, chance))

    def _race(self, position: Match, move: Move, simulations: int) -> Race:
        """The rest of a move as it was made, against other answers as the quick bot would go on."""
        futures = Futures(position)
        played = _option(position, move[0])

        def value(option: Option, world: int) -> Outlook:
            return futures.value(option, world, move[1:] if option == played else ())

        others = line_up(futures, self._random, simulations, played, least=2).challengers
        race = Race(value, played, others * futures.worth_searching(), self._random)
        if race.challengers:
            race.run(Budget(simulations))
        else:
            race.exhaust(Budget(FEWEST_WORLDS))  # The graph still needs a chance.
        return race

    def _look_closely(self, look: _Look) -> None:
        found, random, simulations = self.found, self._random, self._simulations * CLOSER_LOOK
        if any(look.start in each.steps for each in (*found.mistakes, *found.best)):
            return
        before = look.step - look.start
        race = self._race(_at(self._match, look.step), look.move[before:], simulations)
        leads, position = race.leads(), _at(self._match, look.start)
        rival = max(race.ranked() or leads, key=lambda option: leads[option].mean, default=None)
        if rival is None:
            return
        other = completed(position, (*look.move[:before], rival.id), random, simulations // 2)
        if sorted(other) == sorted(look.move):
            return
        # The winner of a race was also lucky, so its lead is measured again in new worlds.
        duel = _duel(position, look.move, [other], random, simulations)
        ((runner, lead),) = duel.leads().items()
        chances = duel.chance(duel.favourite), duel.chance(runner)
        choice = Choice(look.start, look.move, other, *chances, [], [], [])
        if not _is_proven(lead._replace(mean=abs(lead.mean))) or choice.cost * lead.mean <= 0:
            return
        kept, most = (found.mistakes, MISTAKES) if choice.cost > 0 else (found.best, 1)
        kept[:] = nlargest(most, joined(kept, choice), key=stake)
        if choice in kept:
            self._explain(choice, Futures(position))
        self._correct(look.start, choice.chance)

    def _explain(self, choice: Choice, futures: Futures) -> None:
        worlds = self._worlds()
        ranked = (choice.other, choice.move) if choice.cost > 0 else (choice.move, choice.other)
        ahead = [futures_of(futures, move, worlds, self._names) for move in ranked]
        choice.why.extend(prospects(*ahead))
        choice.leaves.extend(tallies(*ahead))

    def _measure(self, first: _Look, second: _Look) -> None:
        """What a move was worth, against what the seat could make of its next choice."""
        match, found = self._match, self.found
        if not self._is_played_through(first, second):
            return
        futures, later = Futures(_at(match, first.start)), _at(match, second.start)
        # Both look ahead to the same time, or merely seeing further would pass for luck.
        futures.until = futures.horizon(later.table, later.decision) if later.decision else maxsize
        before, after = self._chance(futures, first.move), second.chance
        if second.move:
            # So that the next choice, good or bad, is not taken for luck.
            ahead = Futures(later)
            moves = {second.move, (ahead.quick_choice(0).id,)}
            moves |= {each.other for each in found.mistakes if each.step == second.start}
            chances = [self._chance(ahead, move) for move in sorted(moves)]
            after = min(max(before, min(chances)), max(chances))
        if abs(after - before) >= SWING and (
            lines := self._surprises(futures, first, later, after > before)
        ):
            steps = first.start, second.start
            cause: Cause = "luck" if self._others.isdisjoint(range(*steps)) else "others"
            self._name(Swing(*steps, before, after, cause, lines))

    def _find_turn(self, looks: list[_Look]) -> None:
        """The turn that did most for the result. No one choice or roll need have been to blame."""
        match, found, is_won = self._match, self.found, self._result > 0.5
        key, log = screen_of(match.game).turn[0], match.events(only(self._seat))
        starts = [entry for entry, event in enumerate(log) if event[0] == key]
        turns = groupby(looks[:-1], lambda look: bisect_left(starts, found.told[look.start]))
        firsts = [*(next(turn) for _, turn in turns), looks[-1]]
        chances, sign = dict(found.chances), 1 if is_won else -1
        spans = [span for span in pairwise(firsts) if self._is_played_through(*span)]
        if not spans:
            return
        first, last = max(spans, key=lambda s: sign * (chances[s[1].start] - chances[s[0].start]))
        before, after = self._closer_chance(first), self._closer_chance(last)
        within = [each for each in found.swings if first.start <= each.since < last.start]
        change = sign * (after - before)
        if change < SWING or any(sign * (s.after - s.before) > change / 2 for s in within):
            return
        later = _at(match, last.start)
        real = Future(later, self._seat, found.told[first.start], self._names)
        lines = [line for line in real.lines if (line.sort[1] == "good") == is_won]
        heaviest = nlargest(LINES, reversed(lines), key=lambda line: line.weight)
        words = [real.words(line.entry) for line in lines if line in heaviest]
        self._name(Swing(first.start, last.start, before, after, "play", words))

    def _is_played_through(self, first: _Look, second: _Look) -> bool:
        """Whether today's rules led from one to the other, with nobody giving up."""
        between, outcome = range(first.start, second.start), self._match.outcome
        assert outcome is not None
        if not second.move and outcome.reason == "conceded":
            return False
        return bool(between) and not any(step in between for step in self.found.unjudged)

    def _closer_chance(self, look: _Look) -> float:
        if look.start in self._corrected or not look.move:
            return dict(self.found.chances)[look.start]
        return self._chance(Futures(_at(self._match, look.start)), look.move)

    def _name(self, swing: Swing) -> None:
        self.found.swings.append(swing)
        self._correct(swing.since, swing.before)
        self._correct(swing.step, swing.after)

    def _surprises(self, futures: Futures, look: _Look, later: Match, is_good: bool) -> list[Words]:
        """What happened that need not have. With none, a jump is only the estimate's own."""
        real = Future(later, self._seat, self.found.told[look.start], self._names)
        expected = futures_of(futures, look.move, self._worlds(), self._names)
        usual = Counter(said for each in expected for said in {line.said for line in each.lines})
        lines = [line for line in real.lines if (line.sort[1] == "good") == is_good]
        lines = [line for line in lines if usual[line.said] <= USUAL * len(expected)]
        heaviest = nlargest(LINES, lines, key=lambda line: (line.weight, -usual[line.said]))
        if all(line.weight < NOTABLE for line in heaviest):
            return []
        return [real.words(line.entry) for line in lines if line in heaviest]

    def _chance(self, futures: Futures, move: Move) -> float:
        option = _option(futures.match, move[0])
        return fmean(futures.value(option, world, move[1:]).chance for world in self._worlds())

    def _worlds(self) -> list[int]:
        return [self._random.getrandbits(62) for _ in range(2 + self._simulations * 3 // 2)]

    def _correct(self, step: int, chance: float) -> None:
        """The graph takes the closer look's figure."""
        self._corrected.add(step)
        chances = self.found.chances
        chances[:] = [Moment(step, chance) if each.step == step else each for each in chances]


def _positions(match: Match) -> Iterator[tuple[int, Match | replay.Stretch]]:
    return ((step, each.at(step)) for each in replay.stretches(match) for step in each.steps)


def _at(match: Match, step: int) -> Match:
    position = replay.at(match, step)
    assert isinstance(position, Match)
    return position


def _option(position: Match, answer: str) -> Option:
    return next(option for option in open_decision(position).options if option.id == answer)


def _foremost(looks: list[_Look], count: int, size: Callable[[_Look], float]) -> list[_Look]:
    return [look for look in nlargest(count, looks, key=size) if size(look) > NOTICEABLE / 3]


def _jump(looks: tuple[_Look, _Look]) -> float:
    first, second = looks
    return abs(second.chance + max(0, second.loss) - first.chance)


def _is_proven(lead: Lead) -> bool:
    return lead.mean >= NOTICEABLE and lead.at_least(PROVEN) > 0


def _duel(position: Match, move: Move, others: list[Move], random: Random, budget: int) -> Race:
    """Whole moves, each measured in the same worlds."""
    futures = Futures(position)

    def value(runner: Option, world: int) -> Outlook:
        return futures.value(_option(position, runner.arg), world, runner.args[1:])

    runners = [Option(str(number), "move", each) for number, each in enumerate([move, *others])]
    race = Race(value, runners[0], runners[1:], random)
    race.exhaust(Budget(budget))
    return race

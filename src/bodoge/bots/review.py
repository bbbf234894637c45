"""Where a finished game turned, judged on what one seat knew at the time."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from bodoge.bots.futures import Futures, result
from bodoge.bots.race import FEWEST_WORLDS, SLIGHT, Budget, Race
from bodoge.bots.search import line_up
from bodoge.engine import IllegalMove, Match, Option, replay
from bodoge.matches import load

SIMULATIONS = 24
SUSPECTS = 10
MISTAKES = 3
CLOSER_LOOK = 5  # Times the simulations, for each of the two further looks at a suspect.
PROVEN = 1.5  # Standard errors by which the better option must lead.

Progress = Callable[[int, int], object]


class Moment(NamedTuple):
    """The seat's chance of winning after `step` answers of the match."""

    step: int
    chance: float


class Mistake(NamedTuple):
    """The answer given after `step` earlier ones, a better one, and the chance with each."""

    step: int
    played: str
    better: str
    chance: float
    better_chance: float

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


class Review(NamedTuple):
    chances: list[Moment]
    mistakes: list[Mistake]  # The costliest first. Fewer than three, if no more stand up.
    unjudged: list[int]  # The steps that a corrected rule would play differently.


def review(
    save: bytes,
    seat: int,
    progress: Progress | None = None,
    seed: int = 0,
    simulations: int = SIMULATIONS,
) -> Review:
    """Looks briefly at each of the seat's choices, then closely at the worst.

    `progress` is called with the work done and the work in all.
    """
    match = load(save)
    match.view(seat)  # Refuses a seat that is not at the table.
    if match.outcome is None:
        raise IllegalMove("Only a finished game can be reviewed.")
    answers, random = replay.answers(match), Random(seed)
    tell = progress or (lambda done, total: None)
    total = len(answers) + SUSPECTS * CLOSER_LOOK * 2
    chances, unjudged = [], []
    suspects: list[tuple[float, int, Futures, Option]] = []
    for step, answer in enumerate(answers):
        position = replay.at(match, step)
        if not isinstance(position, Match):
            unjudged.append(step)
        elif found := _choice(position, seat, answer):
            futures, played = found
            race = _race(futures, played, random, simulations)
            chances.append(Moment(step, race.chance(played)))
            leads = race.leads()
            loss = max((leads[option].at_least(0.5) for option in race.ranked()), default=0)
            if loss > SLIGHT:
                suspects = sorted([*suspects, (loss, step, futures, played)], key=_loss)[-SUSPECTS:]
        tell(step + 1, total)
    mistakes = []
    for number, (_, step, futures, played) in enumerate(suspects, 1):
        if mistake := _confirm(futures, played, step, random, simulations * CLOSER_LOOK):
            mistakes.append(mistake)
        tell(len(answers) + number * CLOSER_LOOK * 2, total)
    tell(total, total)
    chances.append(Moment(len(answers), result(match, match.outcome, seat)))
    costliest = sorted(mistakes, key=lambda mistake: -mistake.cost)[:MISTAKES]
    return Review(chances, costliest, unjudged)


def _loss(suspect: tuple[float, int, Futures, Option]) -> float:
    return suspect[0]


def _choice(position: Match, seat: int, answer: str) -> tuple[Futures, Option] | None:
    """Its futures and the option taken, if it was this seat's real choice."""
    decision = position.decision
    if decision is None or decision.seat != seat or len(decision.options) == 1:
        return None
    played = next((option for option in decision.options if option.id == answer), None)
    return None if played is None else (Futures(position), played)


def _race(futures: Futures, played: Option, random: Random, simulations: int) -> Race:
    race = line_up(futures, random, simulations, played)
    if not futures.worth_searching():
        race.challengers.clear()
    if race.challengers:
        race.run(Budget(simulations))
    else:
        race.exhaust(Budget(FEWEST_WORLDS))  # The graph still needs a chance.
    return race


def _confirm(
    futures: Futures, played: Option, step: int, random: Random, simulations: int
) -> Mistake | None:
    better = _race(futures, played, random, simulations).winner()
    if better == played:
        return None
    # The winner of a race was also lucky, so its lead is measured again in new worlds.
    duel = Race(futures.value, played, [better], random)
    duel.exhaust(Budget(simulations))
    if duel.leads()[better].at_least(PROVEN) <= SLIGHT:
        return None
    return Mistake(step, played.id, better.id, duel.chance(played), duel.chance(better))

"""A finer measure than wins: how well a seat stood, over the whole of a game."""

from math import exp
from typing import NamedTuple

from bodoge.bots.custom import player
from bodoge.bots.futures import result
from bodoge.engine import Match, RulesError
from bodoge.simulation.playing import MOST_DECISIONS

EVERY = 4  # Decisions between looks at the table.


class Course(NamedTuple):
    """The game's own estimate of a seat's chances at each look, and how it ended for them."""

    chances: list[float]
    result: float


def course_of(match: Match, seat: int, bots: list[str], seed: int, budget: int | None) -> Course:
    """Plays the match to its end, with a bot for each seat."""
    evaluate = match.game.part("quick").evaluate
    players = [player(name, seed + number, budget) for number, name in enumerate(bots)]
    chances: list[float] = []
    for step in range(MOST_DECISIONS):
        if match.decision is None:
            assert match.outcome is not None
            return Course(chances, result(match, match.outcome, seat))
        if step % EVERY == 0:
            chances.append(min(1.0, max(0.0, evaluate(match.table, seat))))
        match.play(players[match.decision.seat].choose(match))
    raise RulesError(f"the game is still running after {MOST_DECISIONS} decisions")


def standings(one: Course, other: Course) -> tuple[float, float]:
    """From 0 to 1, for two games on one seed. To win sooner or to lose later counts for more."""
    fading = exp(-2 / max(1, len(one.chances) + len(other.chances)))

    def standing(course: Course) -> float:
        total = course.result
        for chance in reversed(course.chances):
            total = fading * total + (1 - fading) * chance
        return total

    return standing(one), standing(other)

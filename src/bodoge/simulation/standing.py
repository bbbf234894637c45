"""A finer measure than wins: how well a seat stood, over the whole of a game."""

from collections.abc import Iterator, Sequence
from math import exp
from random import Random
from typing import NamedTuple

from bodoge.bots.custom import player
from bodoge.bots.futures import result
from bodoge.bots.odds import worth
from bodoge.bots.thumb import rules_of_thumb
from bodoge.engine import Match, RulesError
from bodoge.engine.playout import Playout
from bodoge.simulation.playing import MOST_DECISIONS

EVERY = 4  # Decisions between looks at the table.


class Course(NamedTuple):
    """The game's own estimate of a seat's chances at each look, and how it ended for them."""

    chances: list[float]
    result: float


def played_out(
    match: Match, seed: int, bots: Sequence[str] = (), budget: int | None = None
) -> Iterator[int]:
    """Plays a match to its end, pausing before each decision. Only its table is of use after that.

    `bots` has one for each seat, or none for quick bots. Their rules of thumb read no secret, so
    they can do without the samples and the record that would take four fifths of the time.
    """
    is_quick = set(bots) <= {"quick"}
    game = Playout(match) if is_quick else match
    choose, random = rules_of_thumb(match.game), Random(seed)
    players = [player(name, seed + seat, budget) for seat, name in enumerate(bots)]
    for step in range(MOST_DECISIONS):
        if (decision := game.decision) is None:
            return
        yield step
        if not is_quick:
            game.play(players[decision.seat].choose(match))
        elif decision.options[1:]:
            game.play(choose(game.table, decision, random))
        else:
            game.play(decision.options[0])
    raise RulesError(f"the game is still running after {MOST_DECISIONS} decisions")


def course_of(match: Match, seat: int, bots: list[str], seed: int, budget: int | None) -> Course:
    looks = (step for step in played_out(match, seed, bots, budget) if step % EVERY == 0)
    chances = [worth(match.game, match.table, seat) for _ in looks]
    assert match.table.outcome is not None
    return Course(chances, result(match, match.table.outcome, seat))


def standings(one: Course, other: Course) -> tuple[float, float]:
    """From 0 to 1, for two games on one seed. To win sooner or to lose later counts for more."""
    fading = exp(-2 / max(1, len(one.chances) + len(other.chances)))

    def standing(course: Course) -> float:
        total = course.result
        for chance in reversed(course.chances):
            total = fading * total + (1 - fading) * chance
        return total

    return standing(one), standing(other)

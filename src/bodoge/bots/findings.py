"""What a review finds."""

from typing import Literal, NamedTuple

from bodoge.bots.moves import LONGEST, Move
from bodoge.bots.reasons import Prospect, Tally, Words

Cause = Literal["luck", "others", "play"]  # Each may include those before it.


class Moment(NamedTuple):
    """The seat's chance of winning after `step` answers of the match."""

    step: int
    chance: float


class Choice(NamedTuple):
    """The move made after `step` answers, the best of the others, and the chance with each.

    `why` and `leaves` set the better of the two against the worse.
    """

    step: int
    move: Move
    other: Move
    chance: float
    better_chance: float  # The other's, which is the lower one beside the best move.
    why: list[Prospect]
    leaves: list[Tally]
    again: list[int]  # The other steps at which the same answer was passed over.

    @property
    def steps(self) -> list[int]:
        return sorted([self.step, *self.again])

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance

    @property
    def played(self) -> str:
        return self.move[0]

    @property
    def better(self) -> str:
        return self.other[0]


class Swing(NamedTuple):
    """A change in the seat's chances between its choice at `since` and that at `step`."""

    since: int
    step: int
    before: float
    after: float
    cause: Cause
    lines: list[Words]


class Review(NamedTuple):
    chances: list[Moment]
    mistakes: list[Choice]  # The costliest first. Fewer than three, if no more stand up.
    unjudged: list[int]  # The steps that a corrected rule would play differently.
    best: list[Choice]  # One, or none.
    swings: list[Swing]
    told: dict[int, int]  # The length of the seat's log, at each step that the rest names.
    taught: int  # How many of the first answers a lesson gave.


def stake(choice: Choice) -> float:
    return abs(choice.cost)


def joined(kept: list[Choice], choice: Choice) -> list[Choice]:
    """Of the choices that teach one thing, that with most at stake stands for the rest."""
    alike = [choice, *(each for each in kept if _is_one_lesson(each, choice))]
    first, *rest = sorted(alike, key=stake, reverse=True)
    first.again.extend(step for each in rest for step in each.steps)
    return [first, *(each for each in kept if each not in alike)]


def _is_one_lesson(first: Choice, second: Choice) -> bool:
    """Whether the same answer was passed over twice running, or one such as a card at any time."""
    is_near = abs(first.step - second.step) <= LONGEST // 2
    one, other = ([a for a in each.other if a not in each.move][:1] for each in (first, second))
    # An answer without arguments, such as Pass, means something else at each question.
    is_same = one == other and any(":" in answer for answer in one)
    return is_same or (is_near and first.other[-1] == second.other[-1])

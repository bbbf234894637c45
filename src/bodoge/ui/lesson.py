"""A guided first game: a scripted match, told one idea at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bodoge.engine import GameInfo, Match


class Step(NamedTuple):
    """One idea, worded by the message ``lesson.<key>``.

    `point` is a CSS selector for the pieces to ring. The learner must click the option `play`;
    with none, they click Next. `then` is what happens before the next step: others' moves by
    option id, or functions that rearrange the match.
    """

    key: str
    point: str = ""
    play: str = ""
    then: Sequence[str | Callable[[Match], object]] = ()


class Lesson(NamedTuple):
    """After the last step, the learner plays the match on at a real table, from `seat`."""

    start: Callable[[], Match]
    seat: int
    steps: Sequence[Step]

    def at(self, number: int) -> Match:
        """The match as step `number` finds it."""
        match = self.start()
        for step in self.steps[:number]:
            for move in (step.play, *step.then):
                if callable(move):
                    move(match)
                elif move:
                    match.play(move)
        return match


def lesson_of(game: GameInfo) -> Lesson | None:
    lesson: Lesson | None = game.part("lesson").LESSON if game.has("lesson") else None
    return lesson

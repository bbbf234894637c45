"""Earlier positions of a match, rebuilt from its checkpoints."""

from collections.abc import Collection, Iterator
from typing import Any

from bodoge.engine.audience import only
from bodoge.engine.errors import IllegalMove
from bodoge.engine.history import Answer, Checkpoint, Past, newest_first
from bodoge.engine.match import Match
from bodoge.engine.table import Table


def answers(match: Match) -> list[str]:
    """The id of every option played, in order."""
    return [answer for _, _, given in _scenes(match) for answer in given if isinstance(answer, str)]


def at(match: Match, step: int) -> Match:
    """The match as it stood after `step` answers.

    Where a corrected rule no longer allows an old answer, this is the start of that scene.
    """
    reached = 0
    for past, checkpoint, given in _scenes(match):
        for index, answer in enumerate(given):
            if not isinstance(answer, str):
                continue
            if reached == step:
                start = (match.game, match.pack, match.players, checkpoint)
                try:
                    earlier = Match(*start, given[:index], past)
                except IllegalMove:
                    earlier = Match(*start, (), past)
                earlier.steps = step
                return earlier
            reached += 1
    return match.clone()


def beats(
    before: Match, after: Match, seat: int | None, keys: Collection[str]
) -> list[tuple[dict[str, Any], int]]:
    """The one move between two positions in slow motion.

    At each public event with one of these keys: the seat's view, and the length of its log.
    """
    given = after._answers or (after._past.answers if after._past else [])
    if after.steps != before.steps + 1 or not given or not isinstance(given[-1], str):
        return []
    again = before.clone()
    found = []

    class Watched(Table[Any, Any]):
        __slots__ = ()

        def log(self, key: str, rule: str, /, **values: Any) -> None:
            super().log(key, rule, **values)
            if key in keys:
                found.append((again.view(seat), len(again.events(only(seat)))))

    again.table.__class__ = Watched
    try:
        again.play(given[-1])
    except IllegalMove:
        return []
    # After an undo, the step before may have been another position.
    return found if again._checkpoint == after._checkpoint else []


def _scenes(match: Match) -> Iterator[tuple[Past | None, Checkpoint, list[Answer]]]:
    for past in reversed(list(newest_first(match._past))):
        yield past.before, past.checkpoint, past.answers
    yield match._past, match._checkpoint, match._answers

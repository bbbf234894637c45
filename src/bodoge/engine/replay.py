"""Earlier positions of a match, rebuilt from its checkpoints."""

from collections.abc import Iterator

from bodoge.engine.errors import IllegalMove
from bodoge.engine.history import Answer, Checkpoint, Past, newest_first
from bodoge.engine.match import Match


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


def _scenes(match: Match) -> Iterator[tuple[Past | None, Checkpoint, list[Answer]]]:
    for past in reversed(list(newest_first(match._past))):
        yield past.before, past.checkpoint, past.answers
    yield match._past, match._checkpoint, match._answers

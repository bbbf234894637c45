"""Arranged positions and scripted dice, for tests and lessons."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from bodoge.engine.chance import Face
from bodoge.engine.match import Match


@contextmanager
def arrange(match: Match, dice: tuple[Face, ...] | list[Face] = ()) -> Iterator[Any]:
    """Hands out the state to be changed at will, then starts a new scene from it.

    The paused scene is dropped, so set whatever tells the rules where play stands. The next
    results of `Chance.roll` will be `dice`.
    """
    yield match.table.state
    match.table.chance.script = tuple(dice)
    match._start_afresh()


def script(match: Match, *dice: Face) -> None:
    """Adds to the scripted results of `Chance.roll`, in a scene that has rolled nothing freely."""
    checkpoint = match._checkpoint
    scripted = replace(checkpoint, script=checkpoint.script + dice)
    match._restore(match._past, scripted, list(match._answers))

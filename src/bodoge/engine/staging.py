"""Arranged positions and scripted dice, for tests, lessons and trials."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from msgspec.structs import replace

from bodoge.engine.chance import Face
from bodoge.engine.decisions import Decision, Option
from bodoge.engine.match import Match


class AtHand(NamedTuple):
    """A position in which `seat` is about to meet a card. A game's ``trials.at_hand`` makes it."""

    match: Match
    seat: int = 0
    offer: Callable[[Any, Decision], Option | None] | None = None
    """Of a card that players choose to use: given the table, the option that uses it, if any."""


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

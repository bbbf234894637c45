"""What a move did along the way, caught as it is played."""

import zlib
from collections.abc import Container
from itertools import islice
from typing import Any

from bodoge.engine.audience import Audience
from bodoge.engine.chance import Face
from bodoge.engine.decisions import Option
from bodoge.engine.driver import encode
from bodoge.engine.events import Event
from bodoge.engine.history import Checkpoint, newest_first
from bodoge.engine.match import Match
from bodoge.engine.rules import Record
from bodoge.engine.table import Table


class Moment(Record, tag=True, array_like=True):
    step: int  # The match's steps once the move is played.
    told: int


class Beat(Moment):
    """The whole state, secrets and all, just as an event was told to `audience`."""

    audience: Audience
    state: bytes
    version: int

    def table(self, match: Match) -> Table[Any, Any]:
        return match._table_at(Checkpoint(zlib.decompress(self.state), b"", version=self.version))


class Roll(Moment):
    die: str
    seat: int | None
    face: Face


Story = tuple[Beat | Roll, ...]


def play(match: Match, move: Option | str, beats: Container[str]) -> Story:
    """Plays the move. Returns its rolls, and a beat at each event whose key is among `beats`."""
    table = match.table
    table.observer = catcher = _Catcher(match, beats)
    try:
        match.play(move)
    finally:
        table.observer = None
    return tuple(catcher.story)


def seen_since(match: Match, then: int, audience: Audience) -> int:
    """How many events `audience` has seen since the match had `told` so many."""
    later = islice(match._events_backwards(), max(0, told(match) - then))
    return sum(bool(event[2] & audience) for event in later)


def told(match: Match) -> int:
    """How many events there have been, seen by anyone or by nobody."""
    return len(match.table.events) + sum(len(scene.events) for scene in newest_first(match._past))


class _Catcher:
    def __init__(self, match: Match, beats: Container[str]) -> None:
        self.story: list[Beat | Roll] = []
        self._state, self._version, self._beats = match.table.state, match.game.rules.version, beats
        self._step, self._told = match.steps + 1, told(match)

    def told(self, event: Event) -> None:
        self._told += 1
        if event[0] in self._beats:
            state = zlib.compress(encode(self._state), 1)
            self.story.append(Beat(self._step, self._told, event[2], state, self._version))

    def rolled(self, die: str, seat: int | None, face: Face) -> None:
        self.story.append(Roll(self._step, self._told, die, seat, face))

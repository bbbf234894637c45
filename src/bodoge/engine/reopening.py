"""Opening a stored match from its last checkpoint, under rules that may have changed since."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from bodoge.engine.audience import EVERYONE
from bodoge.engine.corrections import repeats, stands_as_stored
from bodoge.engine.errors import SaveError
from bodoge.engine.events import Event
from bodoge.engine.game import GameInfo
from bodoge.engine.history import Past, moves_in, newest_first
from bodoge.engine.journal import Entry, Head
from bodoge.engine.match import Match
from bodoge.engine.seal import decode, format_of
from bodoge.engine.upgrading import state_at
from bodoge.language import worded


def read_head(data: bytes) -> Head:
    if decode("save", data, _Stamp).format > format_of("save"):
        raise SaveError(worded("stored.newer"))
    return decode("save", data, Head)


def reopen(game: GameInfo, pack: Any, head: Head, scenes: Sequence[bytes]) -> Match:
    """If the open scene now goes another way, it starts again and the log says so."""
    past = None
    for number, scene in enumerate(scenes, 1):
        entry = decode("save", scene, Entry)
        past = Past(past, number, entry.checkpoint, entry.answers, entry.events, entry.digest, None)
    state_at(game, pack.content, head.checkpoint)  # Says what is wrong with one that is unreadable.
    with suppress(Exception):  # Whatever a changed rule makes of old answers, the checkpoint holds.
        match = Match(game, pack, head.players, head.checkpoint, head.answers, past, head.outcome)
        if head.outcome is not None or stands_as_stored(match, head):
            match.steps, match._last_seat = head.steps, head.last_seat
            match._undoable = _still_undoable(match, head.undoable)
            return match
    notice: Event = ("restarted", "", EVERYONE, {})
    past = Past(past, len(scenes) + 1, head.checkpoint, [], [notice])
    try:
        match = Match(game, pack, head.players, head.checkpoint, (), past)
    except Exception as error:
        raise SaveError(worded("stored.position", why=repr(error))) from error
    match.steps = head.steps - len(moves_in(head.answers))
    return match


class _Stamp(Struct):
    """What every format's head has."""

    format: int


def _still_undoable(match: Match, undoable: int) -> int:
    """Undo stops before a scene that today's rules would play differently."""
    safe, end = len(moves_in(match._answers)), match._checkpoint
    for scene in newest_first(match._past):
        if safe >= undoable or not repeats(match, scene, end):
            break
        safe, end = safe + len(moves_in(scene.answers)), scene.checkpoint
    return min(safe, undoable)

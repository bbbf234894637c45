"""A match as bytes: its finished scenes, which only pile up, and a small head that changes.

A database appends the scenes and rewrites the head; a save is both, with the pack, in one.
"""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2b
from itertools import islice
from typing import TYPE_CHECKING

from msgspec import Raw

from bodoge.engine.audience import EVERYONE
from bodoge.engine.errors import SaveError
from bodoge.engine.events import Event
from bodoge.engine.game import GameInfo
from bodoge.engine.history import Answer, Checkpoint, Past, newest_first
from bodoge.engine.match import Match, encode
from bodoge.engine.rules import Record
from bodoge.engine.seal import VERSION, decode, seal
from bodoge.engine.table import Outcome

if TYPE_CHECKING:
    from bodoge.packs import Pack


class Head(Record):
    format: int
    game: str
    players: int
    checkpoint: Checkpoint
    answers: list[Answer]
    digest: bytes
    outcome: Outcome | None
    steps: int
    last_seat: int
    undoable: int


class Entry(Record):
    checkpoint: Checkpoint
    answers: list[Answer]
    events: list[Event]


class Save(Record):
    head: Raw
    scenes: list[Raw]
    pack: bytes


def head(match: Match) -> bytes:
    return encode(
        Head(
            VERSION,
            match.game.id,
            match.players,
            match._checkpoint,
            match._answers,
            _digest(match),
            match.outcome,
            match.steps,
            match._last_seat,
            match._undoable,
        )
    )


def count(match: Match) -> int:
    """How many scenes are finished. An undo may lower it."""
    return 0 if match._past is None else match._past.count


def scenes(match: Match, start: int = 0) -> list[bytes]:
    """The finished scenes from number `start` on."""
    wanted = islice(newest_first(match._past), max(0, count(match) - start))
    return [encode(Entry(past.checkpoint, past.answers, past.events)) for past in wanted][::-1]


def save(match: Match) -> bytes:
    entries = [Raw(scene) for scene in scenes(match)]
    return seal("save", Save(Raw(head(match)), entries, match.pack.data))


def read_head(data: bytes) -> Head:
    return decode("save", data, Head)


def reopen(game: GameInfo, pack: Pack, head: Head, scenes: Sequence[bytes]) -> Match:
    """Opens a match from its last checkpoint. If the rules now differ, the open scene restarts."""
    past = None
    for number, scene in enumerate(scenes, 1):
        entry = decode("save", scene, Entry)
        past = Past(past, number, entry.checkpoint, entry.answers, entry.events)
    decode("save", head.checkpoint.state, game.rules.state)
    try:
        match = Match(game, pack, head.players, head.checkpoint, head.answers, past, head.outcome)
        if head.outcome is not None or _digest(match) == head.digest:
            match.steps, match._last_seat = head.steps, head.last_seat
            match._undoable = head.undoable
            return match
    except Exception:  # Whatever a changed rule makes of old answers, the checkpoint still holds.
        pass
    notice: Event = ("restarted", "", EVERYONE, {})
    past = Past(past, len(scenes) + 1, head.checkpoint, [], [notice])
    try:
        match = Match(game, pack, head.players, head.checkpoint, (), past)
    except Exception as error:
        raise SaveError(f"This save holds a position that cannot be played: {error!r}.") from error
    match.steps = head.steps - sum(isinstance(answer, str) for answer in head.answers)
    return match


def _digest(match: Match) -> bytes:
    decision = match.decision
    asked = decision and (decision.seat, decision.prompt, [o.id for o in decision.options])
    return blake2b(encode((match.table.state, asked)), digest_size=16).digest()

"""A match as bytes: its finished scenes, which only pile up, and a small head that changes.

A database appends the scenes and rewrites the head; a save is both, with the pack, in one.
"""

from contextlib import suppress
from itertools import islice

from msgspec import Raw

from bodoge.engine.digests import of_position, of_scene
from bodoge.engine.driver import Driver, encode
from bodoge.engine.events import Event
from bodoge.engine.history import Answer, Checkpoint, Past, newest_first
from bodoge.engine.rules import Record
from bodoge.engine.seal import format_of, seal
from bodoge.engine.table import Outcome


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
    version: int = 1  # Of the state that was digested, which may be later than the checkpoint's.
    events: list[Event] | None = None


class Entry(Record):
    checkpoint: Checkpoint
    answers: list[Answer]
    events: list[Event]
    digest: bytes = b""


class Save(Record):
    head: Raw
    scenes: list[Raw]
    pack: bytes


def head(match: Driver) -> bytes:
    return encode(
        Head(
            format_of("save"),
            match.game.id,
            match.players,
            match._checkpoint,
            match._answers,
            of_position(match),
            match.table.outcome,
            match.steps,
            match._last_seat,
            match._undoable,
            match.game.rules.version,
            match.table.events,
        )
    )


def count(match: Driver) -> int:
    """How many scenes are finished. An undo may lower it."""
    return 0 if match._past is None else match._past.count


def scenes(match: Driver, start: int = 0) -> list[bytes]:
    """The finished scenes from number `start` on."""
    wanted = islice(newest_first(match._past), max(0, count(match) - start))
    return [encode(_entry(match, scene)) for scene in wanted][::-1]


def save(match: Driver, pack: bytes | None = None) -> bytes:
    entries = [Raw(scene) for scene in scenes(match)]
    return seal("save", Save(Raw(head(match)), entries, pack or match.pack.data))


def _entry(match: Driver, scene: Past) -> Entry:
    """A scene is digested as it is stored, so that play that is never stored pays nothing."""
    if scene.digest is None:
        scene.digest = b""
        if scene.answers:
            with suppress(Exception):  # Rules that do not repeat themselves must not cost a save.
                scene.digest = of_scene(match._from(scene.checkpoint, None), scene)
    return Entry(scene.checkpoint, scene.answers, scene.events, scene.digest)

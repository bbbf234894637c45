"""A match's past: checkpoints, and the finished scenes that clones share."""

from collections.abc import Iterator

from msgspec import Struct

from bodoge.engine.chance import Face
from bodoge.engine.events import Event

# An option's id, or the seed with which a sample dealt the secrets again.
Answer = str | int


class Checkpoint(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Everything about a match between two scenes."""

    state: bytes
    key: bytes
    draws: int = 0
    script: tuple[Face, ...] = ()
    shuffles: int = 0


class Past(Struct, frozen=True, eq=False):
    """A finished scene, linked to the one before. Nothing in it is ever changed."""

    before: "Past | None"
    count: int  # Finished scenes, this one included.
    checkpoint: Checkpoint
    answers: list[Answer]
    events: list[Event]


def newest_first(past: Past | None) -> Iterator[Past]:
    while past is not None:
        yield past
        past = past.before

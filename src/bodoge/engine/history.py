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
    version: int = 1  # Of the game's state.


class Past(Struct, eq=False):
    """A finished scene, linked to the one before. What it records never changes."""

    before: "Past | None"
    count: int  # Finished scenes, this one included.
    checkpoint: Checkpoint
    answers: list[Answer]
    events: list[Event]
    # These are worked out when first needed.
    digest: bytes | None = None  # Of its positions. Empty if it was stored without one.
    repeats: bool | None = True  # Whether today's rules play it as it was played.


def newest_first(past: Past | None) -> Iterator[Past]:
    while past is not None:
        yield past
        past = past.before


def moves_in(answers: list[Answer]) -> list[str]:
    """The options among them."""
    return [answer for answer in answers if isinstance(answer, str)]

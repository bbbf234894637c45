"""Reading what a game stored, in whichever version of its state."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.msgpack import encode

from bodoge.engine.errors import SaveError
from bodoge.engine.game import GameInfo
from bodoge.engine.history import Checkpoint
from bodoge.engine.seal import decode, noun_of
from bodoge.language import worded


def state_at(game: GameInfo, content: Any, checkpoint: Checkpoint) -> Any:
    rules = game.rules
    upgrade = partial(rules.upgrade, content=content)
    packed = upgraded("save", checkpoint.state, checkpoint.version, rules.version, upgrade)
    return decode("save", packed, rules.state)


def upgraded(
    kind: str, packed: bytes, stored: int, wanted: int, step: Callable[[dict[str, Any], int], None]
) -> bytes:
    """A record, brought from its `stored` version to the `wanted` one, a `step` at a time."""
    if stored == wanted:
        return packed
    if stored > wanted:
        raise SaveError(worded("stored.newer_game", kind=noun_of(kind)))
    plain = decode(kind, packed, dict[str, Any])
    try:
        for version in range(stored, wanted):
            step(plain, version)
    except Exception as error:  # The data may be anything.
        raise SaveError(
            worded("stored.no_upgrade", kind=noun_of(kind), version=stored, why=repr(error))
        ) from error
    return encode(plain)

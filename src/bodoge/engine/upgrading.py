"""Reading what a game stored, in whichever version of its state."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.msgpack import encode

from bodoge.engine.errors import SaveError
from bodoge.engine.game import GameInfo
from bodoge.engine.history import Checkpoint
from bodoge.engine.seal import decode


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
        raise SaveError(f"This {kind} is from a newer version of its game. Upgrade to open it.")
    plain = decode(kind, packed, dict[str, Any])
    try:
        for version in range(stored, wanted):
            step(plain, version)
    except Exception as error:  # The data may be anything.
        raise SaveError(
            f"This {kind} cannot be upgraded from version {stored}: {error!r}."
        ) from error
    return encode(plain)

"""Short proofs of what a position was, which outlast the adding of fields to a game's state."""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from types import MappingProxyType
from typing import Any

from msgspec import Struct
from msgspec.msgpack import decode

from bodoge.engine.decisions import Entrusted
from bodoge.engine.driver import Driver, encode
from bodoge.engine.history import Checkpoint, Past

Added = Mapping[type[Struct], int]
"""How many fields each kind of record has gained since. New ones come last."""

NONE_ADDED: Added = MappingProxyType({})


def of_position(match: Driver, added: Added = NONE_ADDED) -> bytes:
    """Of the state and the open question."""
    decision = match.decision
    seat = decision.meant_for if isinstance(decision, Entrusted) else decision and decision.seat
    asked = decision and (seat, decision.prompt, [o.id for o in decision.options])
    return _digest(encode((without(added, match.table.state), asked)))


def of_scene(again: Driver, scene: Past, added: Added = NONE_ADDED) -> bytes:
    """Of the position before each answer. It plays `again` from the first of them to the last."""
    positions = [of_position(again, added)]
    for answer in scene.answers[:-1]:
        again._give_again(answer)
        positions.append(of_position(again, added))
    return _digest(b"".join(positions))


def added_since(match: Driver, checkpoints: Iterable[Checkpoint]) -> Added:
    """The fields that these checkpoints, oldest first, were written without."""
    added = {}
    for checkpoint in checkpoints:
        if checkpoint.version == match.game.rules.version:
            state = match.game.state_decoder.decode(checkpoint.state)
            for record, plain in _records(state, decode(checkpoint.state)):
                is_tagged = record.__struct_config__.tag is not None
                added[type(record)] = len(record.__struct_fields__) + is_tagged - len(plain)
    return {kind: count for kind, count in added.items() if count}


def without(added: Added, state: Any) -> Any:
    """The state as it would have been stored before those fields."""
    if not added:
        return state
    whole = decode(encode(state))
    for record, plain in list(_records(state, whole)):
        for _ in range(added.get(type(record), 0)):
            plain.popitem() if isinstance(plain, dict) else plain.pop()
    return whole


def _records(typed: Any, plain: Any) -> Iterator[tuple[Struct, Any]]:
    """Each record in a state, beside the dict or list that it is stored as."""
    pairs: Iterable[tuple[Any, Any]] = ()
    if isinstance(typed, Struct):
        yield typed, plain
        stored = list(plain.values() if isinstance(plain, dict) else plain)
        values = (getattr(typed, name) for name in typed.__struct_fields__)
        pairs = zip(values, stored[typed.__struct_config__.tag is not None :], strict=False)
    elif isinstance(typed, dict):
        pairs = zip(typed.values(), plain.values(), strict=True)
    elif isinstance(typed, list | tuple):
        pairs = zip(typed, plain, strict=False)
    for pair in pairs:
        yield from _records(*pair)


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=16).digest()

"""The bytes that carry a campaign from one match to the next."""

from msgspec import Raw
from msgspec.msgpack import encode

from bodoge.engine.rules import Record
from bodoge.engine.seal import seal, unseal


class Campaign(Record):
    game: str
    pack: bytes
    carried: Raw  # Of the type that the game's rules name.


def write(game: str, pack: bytes, carried: Record) -> bytes:
    return seal("campaign", Campaign(game, pack, Raw(encode(carried))))


def read(data: bytes) -> Campaign:
    return unseal("campaign", data, Campaign)

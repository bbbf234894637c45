"""Keeping packs in memory, up to a number of bytes."""

from collections.abc import Hashable

from cachetools import LRUCache
from msgspec.msgpack import encode

from bodoge.packs.model.limits import MB
from bodoge.packs.model.pack import Pack

MOST_CACHED = 256 * MB


def pack_cache() -> LRUCache[Hashable, Pack]:
    return LRUCache(MOST_CACHED, _bytes_held)


def _bytes_held(pack: Pack) -> int:
    """A pack larger than the cache counts as just filling it, so it is not compiled at each use."""
    # Pictures lie in the source and in `Pack.data`.
    pictures = 2 * sum(map(len, pack.source.pictures.values()))
    # The larger starter packs take 10 to 15 times their text, once compiled and worded.
    return min(MOST_CACHED, pictures + 16 * len(encode(pack.source.tables)))

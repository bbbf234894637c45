"""Keeping packs in memory, up to a number of bytes."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial, wraps
from types import MethodType
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary, proxy, ref

from cachetools import LRUCache
from msgspec.msgpack import encode

from bodoge.packs.model.limits import MB
from bodoge.packs.model.pack import Pack

F = TypeVar("F", bound=Callable[..., Any])

MOST_CACHED = 256 * MB


def pack_cache() -> LRUCache[Hashable, Pack]:
    return LRUCache(MOST_CACHED, _bytes_held)


def is_heavy(pack: Pack) -> bool:
    """Whether a few versions of it would crowd a cache."""
    return _bytes_held(pack) > MOST_CACHED // 16


def per_pack(most: int) -> Callable[[F], F]:
    """`lru_cache` for a function of a pack's content, which keeps no pack in memory.

    So many results are kept for each content. They must not refer to it.
    """

    def decorate(work: F) -> F:
        caches: WeakKeyDictionary[Any, Callable[..., Any]] = WeakKeyDictionary()

        @wraps(work)
        def cached(content: Any, *args: Hashable) -> Any:
            if (known := caches.get(content)) is None:
                held = ref(content)
                known = caches[content] = lru_cache(most)(lambda *args: work(held(), *args))
            return known(*args)

        return cast(F, cached)

    return decorate


def cached_method(most: int, method: F) -> F:
    """`lru_cache` for a bound method, to be kept on its own object.

    It makes no cycle, so the object goes with its pack and not at a server's rare full collection.
    """
    bound = cast(MethodType, method)
    return cast(F, lru_cache(most)(partial(bound.__func__, proxy(bound.__self__))))


def _bytes_held(pack: Pack) -> int:
    """A pack larger than the cache counts as just filling it, so it is not compiled at each use."""
    # Pictures lie in the source and in `Pack.data`.
    pictures = 2 * sum(map(len, pack.source.pictures.values()))
    # The larger starter packs take 10 to 15 times their text, once compiled and worded.
    return min(MOST_CACHED, pictures + 16 * len(encode(pack.source.tables)))

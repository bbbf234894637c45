"""Words and markup that were made before. Most of a page is the same from move to move."""

from collections.abc import Hashable
from sys import getsizeof
from threading import Lock
from weakref import WeakValueDictionary

from cachetools import FIFOCache

MOST_BYTES = 64 * 2**20  # For all memos together.
_BYTES_AN_ENTRY = 500  # Besides its key's and its own text.


class Memo(dict[Hashable, str]):
    """A plain dict to read, as a page does hundreds of times. Only writing is accounted for."""

    def keep(self, key: Hashable, text: str) -> str:
        size = _BYTES_AN_ENTRY + getsizeof(str(key)) + getsizeof(text)
        if size <= _accounts.maxsize:
            with _lock:
                _accounts[id(self), key] = self, size
                self[key] = text
        return text


class _Accounts(FIFOCache[tuple[int, Hashable], tuple[Memo, int]]):
    """Each entry of each memo, with its size. A memo lives as long as it has one, or is in use."""

    def __init__(self, most: int) -> None:
        super().__init__(most, lambda entry: entry[1])

    def popitem(self) -> tuple[tuple[int, Hashable], tuple[Memo, int]]:
        (_, key), (memo, _) = oldest = super().popitem()
        del memo[key]
        return oldest


_accounts = _Accounts(MOST_BYTES)
_lock = Lock()
_memos: WeakValueDictionary[Hashable, Memo] = WeakValueDictionary()


def memo_of(*subject: Hashable) -> Memo:
    """The memo for one pack, language and purpose."""
    return _memos.get(subject) or _memos.setdefault(subject, Memo())

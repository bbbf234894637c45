"""Words and markup that were made before. Most of a page is the same from move to move."""

from collections.abc import Hashable
from functools import lru_cache

MOST_KEPT = 4000


class Memo(dict[Hashable, str]):
    def keep(self, key: Hashable, text: str) -> str:
        if len(self) >= MOST_KEPT:
            self.clear()
        self[key] = text
        return text


@lru_cache(maxsize=48)
def memo_of(*subject: Hashable) -> Memo:
    """The memo for one pack, language and purpose."""
    return Memo()

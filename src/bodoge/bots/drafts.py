"""A review that another process reads while it is worked out. A file carries it on any system."""

import pickle
import time
from contextlib import suppress
from pathlib import Path

from bodoge.bots.findings import Review
from bodoge.bots.review import review

PAUSE = 0.4  # Seconds between drafts.


def review_in_drafts(save: bytes, seat: int, names: list[str], folder: str) -> Review:
    drafts = _Drafts(folder)
    return review(save, seat, drafts.progress, names=names, draft=drafts.write)


def latest_draft(folder: str) -> tuple[int, Review]:
    """The percentage done, and the review so far. Raises `OSError` if there is none."""
    draft: tuple[int, Review] = pickle.loads(Path(folder, "draft").read_bytes())
    return draft


class _Drafts:
    def __init__(self, folder: str) -> None:
        self._next, self._percent, self._due = Path(folder, "next"), 0, 0.0

    def progress(self, done: int, total: int) -> None:
        self._percent = 100 * done // total

    def write(self, found: Review) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + PAUSE
            with suppress(OSError):  # Windows refuses while the last one is being read.
                self._next.write_bytes(pickle.dumps((self._percent, found)))
                self._next.replace(self._next.with_name("draft"))

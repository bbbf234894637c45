"""Rate limits, as a bucket of allowances for each client."""

import time

from bodoge.hosting.errors import TooMany
from bodoge.hosting.limits import Rate

MOST_CLIENTS = 50_000


class Buckets:
    def __init__(self, rate: Rate | None) -> None:
        self._rate = rate
        self._clients: dict[str, tuple[float, float]] = {}

    def take(self, client: str, cost: int = 1) -> None:
        """Spends `cost`, or raises `TooMany` if the client has nothing left."""
        if self._rate is None:
            return
        burst, now = self._rate.burst, time.monotonic()
        left, then = self._clients.pop(client, (burst, now))
        left = min(burst, left + (now - then) * self._rate.per_second)
        self._clients[client] = left - cost if left >= 1 else left, now
        if len(self._clients) > MOST_CLIENTS:
            del self._clients[next(iter(self._clients))]
        if left < 1:
            raise TooMany("too_fast")

"""Rate limits. A client's period begins with its first use, and is forgotten when it ends."""

import math
import time

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from bodoge.hosting.errors import TooMany
from bodoge.hosting.limits import Rate


class Allowance:
    def __init__(self, rate: Rate | None) -> None:
        self._rate = rate and RateLimitItemPerSecond(rate.most, rate.seconds)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def take(self, client: str) -> None:
        """Spends one, or raises `TooMany` if the client has none left."""
        if self._rate and not self._limiter.hit(self._rate, client):
            self.check(client)

    def check(self, client: str) -> None:
        """Raises `TooMany` if the client has none left."""
        if self._rate and not self._limiter.test(self._rate, client):
            end = self._limiter.get_window_stats(self._rate, client).reset_time
            raise TooMany("too_fast", seconds=max(1, math.ceil(end - time.time())))

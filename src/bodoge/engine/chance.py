"""All the luck in a match, drawn from a secret key and a counter."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from bodoge.engine.errors import RulesError

T = TypeVar("T")

Face = int | str

_LOW = 1 << 96  # Refilling this early keeps the bias of a remainder below 2**-64.


def key_from(seed: int) -> bytes:
    return blake2b(str(seed).encode("ascii"), digest_size=16).digest()


class Chance:
    """Dice and shuffles. Seeing any number of results tells nothing of the next.

    A hash of the key and the counter is cheaper to start than a Mersenne Twister, is restored
    from two small values, and gives the same results on every version of Python.
    """

    __slots__ = ("_pool", "draws", "key", "script", "used")

    def __init__(self, key: bytes, draws: int = 0, script: tuple[Face, ...] = ()) -> None:
        self.key = key
        self.draws = draws
        self.script = script
        self.used = False
        self._pool = 0

    def copy(self) -> "Chance":
        """One that will give the same results."""
        twin = Chance(self.key, self.draws, self.script)
        twin._pool = self._pool
        return twin

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        pool = self._pool
        self.used = True
        self._pool, number = divmod(self._refill() if pool < _LOW else pool, limit)
        return number

    def _refill(self) -> int:
        self.draws += 1
        return int.from_bytes(blake2b(self.key + self.draws.to_bytes(8)).digest())

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def roll(self, die: Sequence[T]) -> T:
        """One of the die's faces. Tests and lessons can script these results."""
        if not self.script:
            pool, self.used = self._pool, True  # As `below` draws, without the call.
            self._pool, side = divmod(self._refill() if pool < _LOW else pool, len(die))
            return die[side]
        scripted, self.script, self.used = self.script[0], self.script[1:], True
        if scripted not in die:
            raise RulesError(f"the scripted result {scripted!r} is not on the die {die!r}")
        return die[die.index(scripted)]

    def shuffle(self, items: list[T]) -> None:
        """Shuffles plain values. For cards use `Table.shuffle`, which also hides them."""
        pool = self._pool
        for last in range(len(items) - 1, 0, -1):  # As `below` draws, without a call for each.
            pool, other = divmod(self._refill() if pool < _LOW else pool, last + 1)
            items[last], items[other] = items[other], items[last]
        self._pool = pool
        self.used = self.used or len(items) > 1

    def rest(self) -> None:
        """Drops unspent bits, so that the key and the counter alone decide what follows."""
        self._pool = 0

"""A match as arrays to learn from."""

import io
from typing import Any

from bodoge.encoding.codec import codec_of, rewards
from bodoge.engine import Match, Option
from bodoge.simulation.extras import needs

with needs("gymnasium"):
    import numpy as np


class Recording:
    """One row for each decision, as the seat that made it saw it."""

    def __init__(self, match: Match) -> None:
        self._match, self._codec = match, codec_of(match)
        self._rows: list[tuple[Any, Any, int, int]] = []

    def add(self, seat: int, move: Option | str) -> None:
        """Before the move is played."""
        self._rows.append((*self._codec.arrays(self._match, seat), self._codec.number(move), seat))

    def data(self) -> bytes:
        """A ``.npz`` file, once the match has ended."""
        observation, mask, action, seat = map(np.array, zip(*self._rows, strict=True))
        result = np.array(rewards(self._match), np.float32)[seat]
        arrays: dict[str, Any] = {"observation": observation, "mask": mask}
        arrays |= {"action": action, "seat": seat}
        file = io.BytesIO()
        np.savez_compressed(file, result=result, fingerprint=self._codec.fingerprint, **arrays)
        return file.getvalue()

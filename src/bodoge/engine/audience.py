"""Who may know something: a set of seats, kept as the bits of an int.

``only(0) | only(2)`` is two seats, and ``~only(0)`` is everyone else, spectators included.
"""

Audience = int

EVERYONE: Audience = -1
NOBODY: Audience = 0
_SPECTATORS: Audience = 1 << 30


def only(seat: int | None) -> Audience:
    """One seat, or the spectators for None."""
    return _SPECTATORS if seat is None else 1 << seat

"""What happened, as data. Sentences are made from it later, in the reader's language."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from bodoge.engine.audience import NOBODY, Audience, only


class Message(Struct, frozen=True, array_like=True):  # Stored tables hold it as an array.
    """A message key, the id of the rule behind it, and the values for its holes."""

    key: str
    rule: str
    values: dict[str, Any]


def message(key: str, rule: str = "", /, **values: Any) -> Message:
    return Message(key, rule, values)


# Key, rule id, audience, values. A bare tuple, since a game makes thousands.
Event = tuple[str, str, Audience, dict[str, Any]]

_VEIL = "veil"


def veil(seat: int) -> Event:
    """Marks where a sample was made: of all before it, only what `seat` saw is left."""
    return (_VEIL, "", NOBODY, {"seat": seat})


def seen_by(audience: Audience, newest_first: Iterable[Event], most: int = -1) -> list[Event]:
    """The events that anyone in `audience` saw, or only the latest `most`, oldest first."""
    veils = NOBODY
    seen = []
    for event in newest_first:
        witnesses = event[2]
        if witnesses & audience and witnesses & veils == veils:
            seen.append(event)
            if len(seen) == most:
                break
        elif event[0] == _VEIL:
            veils |= only(event[3]["seat"])
    seen.reverse()
    return seen

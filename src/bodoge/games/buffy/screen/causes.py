"""Which card did it, and which events belong together, as the log has them."""

from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from bodoge.games.buffy.screen.arena import RESULTS
from bodoge.kit import Board

Entry = Mapping[str, Any]

ACTS = ("played", "episode", "used", "triggered")
# Events that share a line with their like, and the value in which they differ.
FOLDED = {
    **dict.fromkeys(("moved", "fatigued", "refreshed"), "who"),
    **{"placed": "card", "discarded": "discard", "goal": "talent"},
}
_ARRIVALS = ("placed", "levelled", "attached")
_BY_EFFECT = ("BV-126", "BV-52", "BV-54")


class Cause(NamedTuple):
    number: int
    key: str
    rule: str
    seat: int
    card: str


def is_effect(key: str, rule: str) -> bool:
    return rule in _BY_EFFECT or key in ("decides", "locked")


def cause_of(board: Board, entry: Entry) -> Cause | None:
    """The card that was resolving, if the entry is a card's doing."""
    if not is_effect(entry["key"], entry["rule"]):
        return None
    for earlier in board.walk(entry["number"], -1, ("turn", "manual", *RESULTS)):
        key, values = earlier["key"], earlier["values"]
        if key in ACTS or (key in _ARRIVALS and board.content.cards[values["card"]].at_once):
            return Cause(earlier["number"], key, earlier["rule"], values["seat"], values["card"])
    return None


def alike(events: Iterable[Any], entry: Entry) -> list[Entry]:
    """The values of those that are told in one line with the entry."""
    key, rule, values = entry["key"], entry["rule"], entry["values"]
    ends = ("turn", *RESULTS, *(ACTS if is_effect(key, rule) else ()))
    place = values.get("seat"), values.get("space")
    return [
        told
        for kind, cited, _, told in takewhile(lambda event: event[0] not in ends, events)
        if (kind, cited) == (key, rule) and (told.get("seat"), told.get("space")) == place
    ]

"""What one seat knows at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from bodoge.engine import Decision, Message, Option, Outcome
from bodoge.engine.events import Event


@dataclass(slots=True)
class Sight:
    """One seat's knowledge at one moment. A board is drawn from this and never from a match."""

    seat: int | None
    players: int
    view: dict[str, Any]
    events: list[Event]
    waiting_for: int | None = None
    outcome: Outcome | None = None
    decision: Decision | None = None
    refusals: Mapping[Option, Message] = field(default_factory=dict)
    known: int | None = None  # How many of the events this page has shown before.
    pointing: bool = False  # The decision is another's, and may only be pointed at.
    pointed: Mapping[str, int] = field(default_factory=dict)  # Who points, by option id.
    marks: Mapping[str, str] = field(default_factory=dict)
    bots: frozenset[int] = frozenset()
    since: int | None = None  # How many of the events came before the seat's last move.
    orders: frozenset[str] | None = None  # Its standing orders; None where none can be given.

    def offering(self, options: Sequence[Option]) -> "Sight":
        """Narrows the decision to these options, as a lesson or a replay does."""
        self.refusals = {}
        if self.decision is not None:
            self.decision = replace(self.decision, options=tuple(options)) if options else None
        return self

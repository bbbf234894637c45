"""What an effect knows as it runs."""

from typing import Any

from msgspec import Struct

from bodoge.effects.traces import NOBODYS, Bearer, Granted, Traces
from bodoge.engine import Option, Table

HAND = "(hand)"
"""The `Context.card` of a change by hand that no card called for. No row can have this id."""


class _Rare(Struct, kw_only=True, eq=False):
    """These come after a subclass's fields."""

    x: int = 0
    """The number that was picked or counted."""
    source: str = ""
    """Of a change by hand: its effect, which no row holds."""


class Context(_Rare, eq=False):
    """Whose effect is running, and from which card. A game adds fields in a subclass."""

    table: Table[Any, Any]
    seat: int
    card: str
    it: Any = None  # What "for each" has reached, or whatever a verb last named.

    async def decide(self, prompt: str, options: list[Option], **values: Any) -> Option:
        """Puts a "may" or an "either" in which no term is `secret`."""
        return await self.table.choose(self.seat, prompt, options, card=self.card, **values)

    @property
    def traces(self) -> Traces:
        traces: Traces = self.table.state.traces
        return traces

    def bearer(self) -> Bearer:
        """Whoever has this card. Copies with one bearer share their counters."""
        return Bearer(f"seat {self.seat}")

    def bearer_of_you(self) -> Bearer:
        """Whoever the effect falls on, and so has what it leaves lasting."""
        return self.bearer()

    def bearer_of_it(self) -> Bearer:
        return NOBODYS

    def counters(self, name: str) -> int:
        """On this card."""
        return self.traces.counters(self.bearer(), self.card, name)

    def set_counters(self, name: str, n: int) -> None:
        self.traces.set_counters(self.bearer(), self.card, name, n)

    def grant(self, granted: Granted) -> None:
        self.traces.granted.append(granted)

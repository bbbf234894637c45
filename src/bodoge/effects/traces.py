"""What effects leave behind them in a game's state: counters, and abilities given for a time."""

from typing import Any

from msgspec import Struct, field, to_builtins

from bodoge.engine import Record


class Bearer(Struct, frozen=True, forbid_unknown_fields=True):
    """Whoever has a trace: the game's own `key` for them, and the public row that names them.

    One who has no row goes by a word of the vocabulary's list ``bearer``.
    """

    key: str = ""
    row: str = ""


NOBODYS = Bearer()


class Tally(Record):
    """The counters of one name on a bearer's card, or with no `card` on the bearer."""

    bearer: Bearer
    card: str
    name: str
    n: int


class Granted(Record):
    """Abilities that `card` gave. They end with the span `until`, or with `once` when set off.

    With no `source`, they are the card's own, which the game looks up itself.
    """

    bearer: Bearer
    card: str
    seat: int
    source: str
    until: str = ""
    once: bool = False
    it: Bearer = NOBODYS
    x: int = 0


class Traces(Record):
    """A game's state keeps this in its field ``traces``. All of it is public."""

    tallies: list[Tally] = field(default_factory=list)
    granted: list[Granted] = field(default_factory=list)

    def counters(self, bearer: Bearer, card: str, name: str) -> int:
        tally = self._tally(bearer, card, name)
        return tally.n if tally else 0

    def set_counters(self, bearer: Bearer, card: str, name: str, n: int) -> None:
        if tally := self._tally(bearer, card, name):
            self.tallies.remove(tally)
        if n > 0:
            self.tallies.append(Tally(bearer, card, name, n))

    def has(self, bearer: Bearer, card: str) -> bool:
        """Whether that card, usually a keyword, has given the bearer something."""
        return any(each.bearer.key == bearer.key and each.card == card for each in self.granted)

    def take_back(self, bearer: Bearer, card: str) -> None:
        self.granted = [g for g in self.granted if (g.bearer.key, g.card) != (bearer.key, card)]

    def expire(self, span: str) -> None:
        if self.granted:
            self.granted = [each for each in self.granted if each.until != span]

    def forget(self, key: str, card: str | None = None) -> None:
        """For a bearer that leaves play; or with `card`, for the counters on that card of its."""
        if not self.tallies and not self.granted:
            return
        self.tallies = [
            each for each in self.tallies if each.bearer.key != key or card not in (None, each.card)
        ]
        if card is None:
            self.granted = [each for each in self.granted if each.bearer.key != key]

    def view(self) -> dict[str, Any]:
        """To add to a view, for the page's frame to list. Mostly there is nothing to add."""
        return {"traces": to_builtins(self)} if self.tallies or self.granted else {}

    def _tally(self, bearer: Bearer, card: str, name: str) -> Tally | None:
        wanted = bearer.key, card, name
        return next((t for t in self.tallies if (t.bearer.key, t.card, t.name) == wanted), None)

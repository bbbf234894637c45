"""One window on a match: whose side it shows, and what it has yet to be told."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import eq
from types import MappingProxyType
from typing import NamedTuple

from bodoge.engine import Match, only
from bodoge.engine.events import Event
from bodoge.engine.story import Beat, Roll, Story, seen_since
from bodoge.ui.sight import Sight
from bodoge.viewing.preferences import Preferences
from bodoge.viewing.sights import is_asked, sight_at_beat, sight_in_company


class Sitting(NamedTuple):
    """A match at one moment, and the viewer's place at it."""

    match: Match
    mine: Sequence[int] = ()
    bots: frozenset[int] = frozenset()
    preferences: Preferences = Preferences()
    story: Story = ()
    """Of the latest moves, and of none from before the last rewind."""
    rewinds: int = 0
    acted: Mapping[int, int] = MappingProxyType({})
    """For each seat that has moved, how many events had been told before its last move."""
    orders: Mapping[int, Collection[str]] = MappingProxyType({})

    @property
    def needs_cover(self) -> bool:
        """Whether people with secrets from each other share this device."""
        secretive = not self.match.game.open_hands and self.preferences.cover
        return len(self.mine) > 1 and secretive and self.match.outcome is None


class Frame(NamedTuple):
    """One picture of the table, with the rolls since the one before."""

    sight: Sight
    rolls: Sequence[Roll] = ()
    is_beat: bool = False
    covered: int | None = None
    """The seat whose player is to lift the cover."""
    handing: int | None = None
    """The seat that the device goes to, once its holder has seen what their move did."""

    @property
    def events(self) -> list[Event]:
        """Those that its seat saw since the frame before."""
        return [] if self.sight.known is None else self.sight.events[self.sight.known :]


@dataclass
class Viewer:
    seat: int | None = None
    """The side that is shown. On a shared device, that of whoever has lifted the cover."""
    still: bool = False
    """Whether to leave out the beats."""
    _shown: Sitting | None = None
    _is_handing: bool = False

    def frames(self, now: Sitting) -> list[Frame]:
        """The table as it stands, after the beats of every move since the last call."""
        covered, handing = self._turn_to(now)
        sight = sight_in_company(now.match, self.seat, now.bots)
        sight.since = self._since(now, len(sight.events))
        if self.seat is not None:
            sight.orders = frozenset(now.orders.get(self.seat, ()))
        shown, self._shown = self._shown, now
        if shown is None:
            return [Frame(sight, covered=covered)]
        # The side may have changed, so the last frame's log is asked for again.
        told = shown.match.events(only(self.seat))
        since, known = shown.match.steps, len(told)
        if now.rewinds != shown.rewinds:
            since, known = 0, sum(takewhile(bool, map(eq, told, sight.events)))
        with_beats = covered is None and not self.still and now.preferences.slowness
        frames, rolls = [], []
        for moment in now.story:
            if moment.step <= since:
                continue
            if not isinstance(moment, Beat):
                rolls.append(moment)
            elif with_beats and (then := sight_at_beat(now.match, sight, moment)):
                then.known, known = known, len(then.events)
                frames.append(Frame(then, rolls, is_beat=True))
                rolls = []
        sight.known = known
        return [*frames, Frame(sight, rolls, covered=covered, handing=handing)]

    def _since(self, now: Sitting, count: int) -> int | None:
        """Where the recap begins. With no cover, a move by any of this device's seats counts."""
        if self.seat is None:
            return None
        seats = [self.seat] if now.needs_cover else now.mine
        then = max(now.acted.get(seat, 0) for seat in seats)
        return count - seen_since(now.match, then, only(self.seat)) if then else 0

    def _turn_to(self, now: Sitting) -> tuple[int | None, int | None]:
        """Settles which seat is shown. Returns `Frame.covered` and `Frame.handing`."""
        match, mine = now.match, now.mine
        waiting = None if match.decision is None else match.decision.seat
        if not now.needs_cover:
            if waiting in mine:
                self.seat = waiting
            elif self.seat not in mine:
                self.seat = next(iter(mine), None)
            return None, None
        if self.seat not in mine:
            self.seat = None
        if waiting == self.seat or not is_asked(waiting, mine, now.bots):
            self._is_handing = False
            return None, None
        if self.seat is not None and (self._is_handing or self._has_news(now)):
            self._is_handing = True
            return None, waiting
        self.seat = None
        return waiting, None

    def _has_news(self, now: Sitting) -> bool:
        shown, viewer = self._shown, only(self.seat)
        return shown is not None and len(now.match.events(viewer)) > len(shown.match.events(viewer))

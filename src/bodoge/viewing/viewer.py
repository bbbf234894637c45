"""One window on a match: whose side it shows, and what it has yet to be told."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from bodoge.engine import Match, only
from bodoge.engine.events import Event
from bodoge.engine.story import Beat, Roll, Story
from bodoge.ui.board import Sight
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


class Frame(NamedTuple):
    """One picture of the table, with the rolls since the one before."""

    sight: Sight
    rolls: Sequence[Roll] = ()
    is_beat: bool = False
    covered: int | None = None
    """The seat whose player is to lift the cover."""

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

    def frames(self, now: Sitting) -> list[Frame]:
        """The table as it stands, after the beats of every move since the last call."""
        covered = self._turn_to(now)
        sight = sight_in_company(now.match, self.seat, now.bots)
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
        return [*frames, Frame(sight, rolls, covered=covered)]

    def _turn_to(self, now: Sitting) -> int | None:
        """Settles which seat is shown. Returns the seat that waits behind the cover, if any."""
        match, mine = now.match, now.mine
        waiting = None if match.decision is None else match.decision.seat
        secretive = not match.game.open_hands and now.preferences.cover
        if len(mine) > 1 and secretive and match.outcome is None:
            is_next = is_asked(waiting, mine, now.bots) and waiting != self.seat
            if is_next or self.seat not in mine:
                self.seat = None
            return waiting if is_next else None
        if waiting in mine:
            self.seat = waiting
        elif self.seat not in mine:
            self.seat = next(iter(mine), None)
        return None

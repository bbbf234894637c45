"""The waiting room, in which people choose their seats and decks and say that they are ready."""

import asyncio
import time
from collections.abc import Mapping

from bodoge.hosting.errors import Conflict
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.dealing import begin_if_ready, deal, may_deal, moved_picks, pick
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.record import RoomRecord, Seat
from bodoge.hosting.rooms.room import Room, held_by
from bodoge.hosting.rooms.seating import STAND_IN, seat_in
from bodoge.hosting.rooms.watching import Watchers

PATIENCE = 120.0
"""The seconds for which someone who is online and not ready holds the others up."""


def gather(record: RoomRecord, visitor: Visitor, ready: bool = True) -> None:
    """Has a table that is not yet stored begin in its waiting room, if there is anyone to wait for.

    The visitor, who asked for the table, is `ready`. The other people have yet to say so.
    """
    mine = held_by(visitor, record.seats) if ready else []
    for number, seat in enumerate(record.seats):
        seat.unready = time.time() if seat.holders and number not in mine else None
    record.made_by_hand = True
    record.gathering = any(s.is_open or (s.unready and not s.bot) for s in record.seats)


def wait_left(room: Room, visitor: Visitor, online: set[int]) -> float | None:
    """The seconds until the visitor may start without the others, or None if time will not do."""
    mine, unready = set(room.seats_of(visitor)), set(room.unready_seats)
    if not (room.gathering and (mine or room.is_owner(visitor))) or mine & unready:
        return None
    # Open seats are the host's to fill, while the host is there to do it.
    if room.open_seats and (room.is_owner(visitor) or online.intersection(room.host_seats)):
        return None
    since = max((room.seats[seat].unready or 0 for seat in unready & online), default=0)
    return max(0, since + PATIENCE - time.time())


class Waiting:
    def __init__(self, keeper: Keeper, watchers: Watchers) -> None:
        self._keeper = keeper
        self._watchers = watchers

    async def ready(
        self,
        room_id: str,
        visitor: Visitor,
        ready: bool = True,
        picks: Mapping[str, object] | None = None,
    ) -> Room:
        """Says whether the visitor's seats are ready, with any change to their own options.

        Either answer sends their stand-in away. To be ready for a game that has started does
        nothing.
        """

        def edit(draft: Draft) -> None:
            room, mine = draft.before, draft.before.seats_of(visitor)
            if not room.is_owner(visitor):
                room.seated(visitor)
            if not room.gathering:
                if picks or not ready:
                    raise Conflict("begun")
                return
            for number in mine:
                seat = draft.record.seats[number]
                if seat.bot:
                    draft.announce("came_back", number)
                seat.unready = None if ready else seat.unready or time.time()
                seat.bot = None
            if picks:
                pick(draft, mine, picks)
            begin_if_ready(draft)

        if picks:  # A deck list may be slow to read, but only the first time.
            await asyncio.to_thread(edit, Draft(await self._keeper.get(room_id)))
        return await self._keeper.update(room_id, edit)

    async def move(self, room_id: str, visitor: Visitor, seat: int) -> Room:
        """Changes the visitor's first seat for an open one."""

        def edit(draft: Draft) -> None:
            room, record = draft.before, draft.record
            left = room.seated(visitor)
            if seat in room.seats_of(visitor):
                return
            if not room.gathering:
                raise Conflict("begun")
            if not seat_in(record, seat).is_open:
                raise Conflict("seat_taken")
            record.seats[seat], record.seats[left] = record.seats[left], Seat()
            if may_deal(room):
                order = [{seat: left, left: None}.get(n, n) for n in range(len(room.seats))]
                record.options = moved_picks(room.game, record.options or {}, order)
                deal(draft)

        return await self._keeper.update(room_id, edit)

    async def start(self, room_id: str, visitor: Visitor) -> Room:
        """Starts without those who are not ready. They keep their seats; bots get the open ones."""

        def edit(draft: Draft) -> None:
            room = draft.before
            if not room.is_owner(visitor):
                room.seated(visitor)
            if not room.gathering:
                return
            if wait_left(room, visitor, self._watchers.online(room_id)) != 0:
                raise Conflict("cannot_start")
            for seat in room.unready_seats:
                draft.record.seats[seat].unready = None
                draft.announce("started_without", seat)
            for seat in room.open_seats:
                draft.record.seats[seat].bot = STAND_IN
            begin_if_ready(draft)

        return await self._keeper.update(room_id, edit)

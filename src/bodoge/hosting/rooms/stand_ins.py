"""Bots that stand in for people, and the votes that call for one."""

import time
from contextlib import suppress

from bodoge.hosting.errors import Conflict, HostingError
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.dealing import begin_if_ready
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.lasting import meant_for
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.rooms.seating import STAND_IN, seat_in
from bodoge.hosting.rooms.watching import Watchers

GRACE = 10.0
"""The seconds that a vote waits for a voter who has left, and may only be reloading."""
CHOOSER_GRACE = 3.0
"""Likewise for someone who was to make a bot's lasting choice."""


def yet_to_agree(room: Room, seat: int, online: set[int]) -> list[int]:
    votes = room.seats[seat].votes
    return sorted(online - room.bots - {seat, *votes})


def _stand_in(draft: Draft, seat: int) -> None:
    draft.record.seats[seat].bot, draft.record.seats[seat].votes = STAND_IN, []
    draft.announce("stood_in", seat)
    begin_if_ready(draft)


class StandIns:
    """The seat stays its holder's, so nobody else is shown it."""

    def __init__(self, keeper: Keeper, watchers: Watchers) -> None:
        self._keeper = keeper
        self._watchers = watchers
        self._unopposed: dict[tuple[str, int], float] = {}  # Since when, by table and seat.
        self._unattended: dict[str, float] = {}  # Since when, by table.

    async def hand_over(self, room_id: str, visitor: Visitor, seat: int) -> Room:
        """Calls for a bot: at once for one's own seat, else when all who are online agree."""

        def edit(draft: Draft) -> None:
            room = draft.before
            room.seated(visitor)
            absent, mine = seat_in(draft.record, seat), room.seats_of(visitor)
            if room.finished:
                raise Conflict("game_over")
            if absent.bot or absent.is_open:
                return
            online = self._watchers.online(room_id)
            if seat not in mine and seat in online:
                raise Conflict("seat_online")
            absent.votes = sorted({*absent.votes, *mine})
            if seat in mine or set(mine).issuperset(yet_to_agree(room, seat, online)):
                _stand_in(draft, seat)

        return await self._keeper.update(room_id, edit)

    async def take_back(self, room_id: str, visitor: Visitor, seat: int) -> Room:
        """The holder sends the stand-in away. Anyone else withdraws their own consent."""

        def edit(draft: Draft) -> None:
            draft.before.seated(visitor)
            absent, mine = seat_in(draft.record, seat), draft.before.seats_of(visitor)
            if seat in mine and absent.bot:
                draft.announce("came_back", seat)
            if seat in mine:
                absent.bot, absent.votes = None, []
            else:
                absent.votes = [voter for voter in absent.votes if voter not in mine]

        return await self._keeper.update(room_id, edit)

    async def refuse(self, room_id: str, visitor: Visitor, seat: int) -> Room:
        """Any player ends the vote: they would rather wait."""

        def edit(draft: Draft) -> None:
            refusing, absent = draft.before.seated(visitor), seat_in(draft.record, seat)
            if absent.votes:
                absent.votes = []
                draft.announce("would_wait", refusing)

        return await self._keeper.update(room_id, edit)

    async def sweep(self) -> None:
        watched = list(filter(None, map(self._keeper.cached, self._watchers)))
        await self._count_votes(watched)
        await self._find_deputies(watched)

    async def _find_deputies(self, watched: list[Room]) -> None:
        """A bot's lasting choice does not wait for someone who is away while another is here."""
        now, before, self._unattended = time.monotonic(), self._unattended, {}
        for room in watched:
            if meant_for(room.match) is None or room.gathering:
                continue
            here = self._watchers.online(room.id) - room.bots
            if here and room.record.waiting_for not in here:
                since = self._unattended[room.id] = before.get(room.id, now)
                if now - since >= CHOOSER_GRACE:
                    await self._appoint(room.id, min(here))

    async def _appoint(self, room_id: str, seat: int) -> None:
        def edit(draft: Draft) -> None:
            draft.record.deputy = seat

        with suppress(HostingError):  # It has just been deleted.
            await self._keeper.update(room_id, edit)

    async def _count_votes(self, watched: list[Room]) -> None:
        """A vote lapses when its seat's player returns, and passes when the undecided leave."""
        now, before, self._unopposed = time.monotonic(), self._unopposed, {}
        for room in watched:
            for seat in [number for number, seat in enumerate(room.seats) if seat.votes]:
                online = self._watchers.online(room.id)
                if seat not in online:
                    if yet_to_agree(room, seat, online):
                        continue
                    since = self._unopposed[room.id, seat] = before.get((room.id, seat), now)
                    if now - since < GRACE:
                        continue
                await self._settle(room.id, seat, passes=seat not in online)

    async def _settle(self, room_id: str, seat: int, passes: bool) -> None:
        def edit(draft: Draft) -> None:
            if passes and draft.record.seats[seat].votes and not draft.before.finished:
                _stand_in(draft, seat)
            draft.record.seats[seat].votes = []

        with suppress(HostingError):  # It has just been deleted.
            await self._keeper.update(room_id, edit)

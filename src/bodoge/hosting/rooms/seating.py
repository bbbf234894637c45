"""Who sits where: claiming seats, and carrying them to another device."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from bodoge.bots import TABLE_BOTS
from bodoge.hosting.errors import Conflict, Denied, Invalid, Missing
from bodoge.hosting.limits import NAME_LENGTH
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.dealing import begin_if_ready, pick
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.record import ME, OPEN, RoomRecord, Seat
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.words import digest, new_secret, tidy

STAND_IN = "quick"


def lay_seats(
    visitor: Visitor,
    plan: Sequence[str | int],
    names: Sequence[str] = (),
    earlier: Sequence[Seat] = (),
) -> list[Seat]:
    """Seats from a plan of `ME`, `OPEN`, bots' names, and numbers of `earlier` seats."""
    seats = []
    for who, name in zip_longest(plan, names[: len(plan)], fillvalue=""):
        if isinstance(who, int) and 0 <= who < len(earlier):
            old = earlier[who]
            seats.append(Seat(old.name, None if old.holders else old.bot, list(old.holders)))
        elif who == ME:
            seats.append(Seat(tidy(name, NAME_LENGTH), holders=list(dict.fromkeys(visitor))))
        else:
            seats.append(Seat() if who == OPEN else Seat(bot=known_bot(str(who))))
    return seats


def known_bot(name: str) -> str:
    if name not in TABLE_BOTS:
        raise Invalid("unknown_bot", name=ascii(name[:NAME_LENGTH]), bots=TABLE_BOTS)
    return name


def seat_in(record: RoomRecord, number: int) -> Seat:
    if not 0 <= number < len(record.seats):
        raise Missing("no_seat", seat=number, last=len(record.seats) - 1)
    return record.seats[number]


def _check_invite(room: Room, invite: str) -> None:
    if digest(invite) != digest(room.record.invite):
        raise Denied("bad_invite")


class Seats:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def invited(self, room_id: str, invite: str) -> Room:
        """The table, for someone with its invite who has yet to choose a seat."""
        room = await self._keeper.get(room_id)
        _check_invite(room, invite)
        return room

    async def claim(
        self,
        room_id: str,
        visitor: Visitor,
        seat: int,
        invite: str,
        name: str,
        picks: Mapping[str, object] | None = None,
        ready: bool = True,
    ) -> Room:
        """Takes an open seat. Only in a cooperative game may one person claim a second.

        `picks` are values for that seat's own options, which deal the match again.
        """
        name = tidy(name, NAME_LENGTH)

        def edit(draft: Draft) -> None:
            _check_invite(draft.before, invite)
            wanted = seat_in(draft.record, seat)
            if not wanted.is_open:
                raise Conflict("seat_taken")
            held = [seat for seat in draft.record.seats if visitor.person in seat.holders]
            if held and not draft.before.game.cooperative:
                raise Conflict("already_seated")
            wanted.name = name
            wanted.holders = list(held[0].holders) if held else [visitor.person]
            wanted.unready = time.time() if draft.before.gathering and not ready else None
            if picks:
                pick(draft, [seat], picks)
            begin_if_ready(draft)

        if picks:  # A deck list may be slow to read, but only the first time.
            await asyncio.to_thread(edit, Draft(await self._keeper.get(room_id)))
        return await self._keeper.update(room_id, edit)

    async def rename(self, room_id: str, visitor: Visitor, seat: int, name: str) -> Room:
        name = tidy(name, NAME_LENGTH)

        def edit(draft: Draft) -> None:
            draft.record.seats[draft.before.seated(visitor, seat)].name = name

        return await self._keeper.update(room_id, edit)

    async def release(self, room_id: str, visitor: Visitor, seat: int) -> Room:
        """Opens a seat to a friend. The visitor must hold another, or own the table."""

        def edit(draft: Draft) -> None:
            room = draft.before
            room.seated(visitor, seat)
            if room.finished:
                raise Conflict("game_over")
            if len(room.seats_of(visitor)) == 1 and not room.is_owner(visitor):
                raise Conflict("last_seat")
            draft.record.seats[seat] = Seat()

        return await self._keeper.update(room_id, edit)

    async def fill(self, room_id: str, visitor: Visitor, seat: int, bot: str = STAND_IN) -> Room:
        """The owner stops waiting for someone, and gives an open seat to a bot."""

        def edit(draft: Draft) -> None:
            if not draft.before.is_owner(visitor):
                raise Denied("not_owner")
            wanted = seat_in(draft.record, seat)
            if not wanted.is_open:
                raise Conflict("seat_taken")
            wanted.bot = known_bot(bot)
            begin_if_ready(draft)

        return await self._keeper.update(room_id, edit)

    async def new_link(self, room_id: str, visitor: Visitor) -> str:
        """A key that carries the visitor's seats to another device. It replaces the last."""
        key = new_secret()

        def edit(draft: Draft) -> None:
            draft.before.seated(visitor)
            for seat in draft.before.seats_of(visitor):
                draft.record.seats[seat].link = digest(key)

        await self._keeper.update(room_id, edit)
        return key

    async def follow_link(self, room_id: str, visitor: Visitor, key: str) -> Room:
        """Lets the visitor, too, play the seats that `key` carries."""

        def edit(draft: Draft) -> None:
            carried = [seat for seat in draft.record.seats if seat.link == digest(key)]
            if not carried:
                raise Denied("bad_link")
            for seat in carried:
                if visitor.person not in seat.holders:
                    seat.holders.append(visitor.person)

        return await self._keeper.update(room_id, edit)

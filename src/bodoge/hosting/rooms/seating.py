"""Who sits where: claiming and leaving seats, and carrying them to another device."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from bodoge.bots import TABLE_BOTS
from bodoge.hosting.errors import Conflict, Denied, Invalid, Missing
from bodoge.hosting.limits import NAME_LENGTH
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.dealing import (
    begin_if_ready,
    change_hands,
    deal,
    may_deal,
    moved_picks,
    pick,
)
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.record import ME, NOBODY, OPEN, RoomRecord, Seat
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.words import digest, new_id, new_secret, tidy

STAND_IN = "quick"
MOST_SHUT_OUT = 20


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
            bot = None if old.holders else old.bot
            seats.append(Seat(old.name, bot, list(old.holders), asker=old.asker, earlier=who))
        elif who == ME:
            seats.append(Seat(tidy(name, NAME_LENGTH), holders=list(dict.fromkeys(visitor))))
        else:
            seats.append(Seat() if who == OPEN else Seat(bot=str(who)))
    return seats


def known_bot(name: str) -> str:
    if name not in TABLE_BOTS:
        raise Invalid("unknown_bot", name=ascii(name[:NAME_LENGTH]), bots=TABLE_BOTS)
    return name


def seat_in(record: RoomRecord, number: int) -> Seat:
    if not 0 <= number < len(record.seats):
        raise Missing("no_seat", seat=number, last=len(record.seats) - 1)
    return record.seats[number]


def check_invite(room: Room, invite: str) -> None:
    if digest(invite) != digest(room.record.invite):
        raise Denied("bad_invite")


def carried_by(room: Room, key: str) -> list[int]:
    """The seats of a seat link."""
    carried = [number for number, seat in enumerate(room.seats) if seat.link == digest(key)]
    if not carried:
        raise Denied("bad_link")
    return carried


def beside(room: Room, visitor: Visitor, seats: Sequence[int]) -> bool:
    """Whether this very browser holds a seat other than these."""
    return any(visitor.person in s.holders for n, s in enumerate(room.seats) if n not in seats)


def other_devices(room: Room, visitor: Visitor) -> list[str]:
    holders = {holder for seat in room.seats_of(visitor) for holder in room.seats[seat].holders}
    return sorted(holders.difference(visitor))


def _shut_out(draft: Draft, people: Sequence[str]) -> None:
    draft.record.shut_out = [*draft.record.shut_out, *people][-MOST_SHUT_OUT:]


def _take_picks_away(draft: Draft, seats: Sequence[int]) -> None:
    """A person's own deck leaves with them."""
    room = draft.before
    if may_deal(room):
        staying = [None if seat in seats else seat for seat in range(len(room.seats))]
        draft.record.options = moved_picks(room.game, draft.record.options or {}, staying)
        deal(draft)


def pass_on(draft: Draft, seat: int, holder: str, link: str | None) -> None:
    """Gives `holder` a seat, with any others of the same person, and shuts that person out."""
    room, wanted = draft.before, draft.before.seats[seat]
    if not (wanted.awaits_link and link):
        draft.announce("reopened" if link else "let_in", seat)
    if not wanted.awaits_link:
        _shut_out(draft, wanted.holders)
        change_hands(draft, seat)
    for number, each in enumerate(draft.record.seats):
        if number == seat or (wanted.holders and each.holders == wanted.holders):
            each.holders, each.link, each.asker = [holder], link, None
            each.unready = time.time() if room.gathering else None


class Seats:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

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
            check_invite(draft.before, invite)
            wanted = seat_in(draft.record, seat)
            if not wanted.is_open:
                raise Conflict("seat_taken")
            held = [seat for seat in draft.record.seats if visitor.person in seat.holders]
            if held and not draft.before.game.cooperative:
                raise Conflict("already_seated")
            wanted.name = name or (held[0].name if held else "")
            wanted.holders = list(held[0].holders) if held else [visitor.person]
            wanted.unready = time.time() if draft.before.gathering and not ready else None
            if picks:
                pick(draft, [seat], picks)
            begin_if_ready(draft)

        if picks:  # A deck list may be slow to read, but only the first time.
            await asyncio.to_thread(edit, Draft(await self._keeper.get(room_id)))
        return await self._keeper.update(room_id, edit)

    async def rename(self, room_id: str, visitor: Visitor, seat: int, name: str) -> Room:
        name = tidy(name, NAME_LENGTH, needed=bool(name))

        def edit(draft: Draft) -> None:
            draft.record.seats[draft.before.seated(visitor, seat)].name = name

        return await self._keeper.update(room_id, edit)

    async def release(self, room_id: str, visitor: Visitor, seat: int) -> Room:
        """Opens one of the visitor's several seats to a friend. The owner may also open their
        last, and in the waiting room anyone's.
        """

        def edit(draft: Draft) -> None:
            room = draft.before
            if not (room.gathering and room.is_owner(visitor)):
                room.seated(visitor, seat)
            if room.finished:
                raise Conflict("game_over")
            if len(room.seats_of(visitor)) == 1 and not room.is_owner(visitor):
                raise Conflict("last_seat")
            if seat_in(draft.record, seat).holders and seat not in room.seats_of(visitor):
                draft.announce("unseated", seat)
                _take_picks_away(draft, [seat])
            draft.record.seats[seat] = Seat()
            draft.record.gathering |= room.record.made_by_hand and may_deal(room)
            change_hands(draft, seat)

        return await self._keeper.update(room_id, edit)

    async def leave(self, room_id: str, visitor: Visitor) -> Room:
        """Gives up the visitor's seats for good: they are open again or, in play, a bot's."""

        def edit(draft: Draft) -> None:
            room, mine = draft.before, draft.before.seats_of(visitor)
            if room.finished:
                raise Conflict("game_over")
            draft.announce("left" if room.gathering else "left_to_bot", room.seated(visitor))
            for seat in mine:
                draft.record.seats[seat] = Seat(bot=None if room.gathering else STAND_IN)
            if room.gathering:
                _take_picks_away(draft, mine)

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
        """Lets the visitor, too, play the seats that `key` carries, and tells everyone."""

        def edit(draft: Draft) -> None:
            room, carried = draft.before, carried_by(draft.before, key)
            new = [seat for seat in carried if visitor.person not in room.seats[seat].holders]
            if not new:
                return
            if beside(room, visitor, carried) and not (room.game.cooperative or room.finished):
                raise Conflict("rivals_link")
            draft.announce("taken_up" if room.seats[new[0]].awaits_link else "new_device", new[0])
            for seat in (draft.record.seats[number] for number in new):
                seat.holders = [*([] if seat.awaits_link else seat.holders), visitor.person]
                seat.asker = None

        return await self._keeper.update(room_id, edit)

    async def end_access(self, room_id: str, visitor: Visitor) -> Room:
        """Cancels the visitor's seat link, and shuts their other devices out."""

        def edit(draft: Draft) -> None:
            room = draft.before
            first = room.seated(visitor)
            if others := other_devices(room, visitor):
                _shut_out(draft, others)
                draft.announce("ended_access", first)
            for seat in (draft.record.seats[number] for number in room.seats_of(visitor)):
                seat.holders = [holder for holder in seat.holders if holder not in others]
                seat.link = None

        return await self._keeper.update(room_id, edit)

    async def reopen(self, room_id: str, visitor: Visitor, seat: int) -> str:
        """For the owner: a new key to another person's seats, or a bot's. It shuts out the old
        holder. Until it is used, the table goes on as with anyone who is away.
        """
        key, nobody = new_secret(), NOBODY + new_id()

        def edit(draft: Draft) -> None:
            room = draft.before
            if not room.is_owner(visitor):
                raise Denied("not_owner")
            wanted = seat_in(room.record, seat)
            if room.finished:
                raise Conflict("game_over")
            if wanted.is_open or seat in room.seats_of(visitor):
                raise Conflict("cannot_reopen")
            pass_on(draft, seat, nobody, digest(key))

        await self._keeper.update(room_id, edit)
        return key

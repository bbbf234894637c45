"""The invite as a way back: it leads to the party's latest table, where a seat can be asked for."""

from contextlib import suppress

from sqlalchemy import Connection

from bodoge.hosting.errors import Conflict, Denied, Missing
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.room import Room, Summary
from bodoge.hosting.rooms.runs import CAMPAIGN, read_run
from bodoge.hosting.rooms.seating import beside, check_invite, pass_on, seat_in
from bodoge.hosting.rooms.spoilt import UNREADABLE
from bodoge.hosting.words import is_id
from bodoge.storage import documents, rooms


def invite_id(room: Summary) -> str:
    """What an invite names. A campaign's later tables come and go, so theirs name the campaign."""
    record = room.record
    return record.campaign if record.campaign and record.run > 1 else room.id


def _current_table(connection: Connection, campaign: str) -> str | None:
    for entry in documents.entries(connection, [campaign], CAMPAIGN):
        with suppress(*UNREADABLE):  # A damaged campaign must not close its tables.
            run = read_run(entry.note)
            for table in (run.next, run.table):
                if table and rooms.version(connection, table) is not None:
                    return table
    return None


class Returning:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def latest(self, named: str, invite: str) -> Room:
        """The table of an invite or, once that is over, the last of those that followed it."""
        read = self._keeper.database.read
        try:
            room = await self._keeper.get(named)
        except Missing:
            if not (is_id(named) and (current := await read(_current_table, named))):
                raise
            room = await self._keeper.get(current)
        check_invite(room, invite)
        with suppress(Missing):
            if room.finished and room.record.campaign:  # A table on the way may have been deleted.
                current = await read(_current_table, room.record.campaign)
                room = await self._keeper.get(current or room.id)
            while room.record.next:
                room = await self._keeper.get(room.record.next)
        return room

    async def ask(self, named: str, visitor: Visitor, invite: str, seat: int) -> Room:
        """Someone who has only the invite left asks for their seat at the `latest` table."""

        def edit(draft: Draft) -> None:
            wanted = seat_in(draft.record, seat)
            if beside(draft.before, visitor, ()):
                raise Conflict("already_seated")
            if not wanted.holders:
                raise Conflict("cannot_reopen")
            if wanted.asker not in (None, visitor.person):
                raise Conflict("seat_asked")
            for each in draft.record.seats:
                each.asker = None if each.asker == visitor.person else each.asker
            wanted.asker = visitor.person

        return await self._keeper.update((await self.latest(named, invite)).id, edit)

    async def answer(self, room_id: str, visitor: Visitor, seat: int, admit: bool) -> Room:
        """Only the host's consent shuts the old holder out. Anyone else's adds a device."""

        def edit(draft: Draft) -> None:
            room, wanted = draft.before, seat_in(draft.record, seat)
            if not room.may_let_in(visitor, seat):
                raise Denied("not_owner")
            asker, wanted.asker = wanted.asker, None
            if not (admit and asker) or beside(room, Visitor(asker, asker), ()):
                return
            if room.replaces_holder(visitor, seat):
                pass_on(draft, seat, asker, None)
                return
            if seat not in room.seats_of(visitor):
                draft.announce("vouched", room.seated(visitor))
            draft.announce("new_device", seat)
            holders, awaits_link = wanted.holders, wanted.awaits_link
            for each in draft.record.seats:
                if each.holders == holders:
                    each.holders, each.asker = [*([] if awaits_link else holders), asker], None

        return await self._keeper.update(room_id, edit)

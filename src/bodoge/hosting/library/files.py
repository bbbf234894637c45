"""A table or a campaign as one file. It names the players, but holds no key to any seat."""

import asyncio
from collections.abc import Sequence

from msgspec.msgpack import encode
from msgspec.structs import replace

from bodoge.bots import TABLE_BOTS
from bodoge.engine.seal import seal
from bodoge.hosting.errors import Denied, Invalid, setting_up
from bodoge.hosting.library.campaigns import Campaign
from bodoge.hosting.library.shelf import Shelf
from bodoge.hosting.library.unpacking import (
    CAMPAIGN_FILE,
    TABLE_FILE,
    CampaignFile,
    TableFile,
    UploadedTable,
    unpack,
)
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.lobby import Lobby
from bodoge.hosting.rooms.record import ME, RoomRecord, Seat, Settings
from bodoge.hosting.rooms.room import Room, Summary
from bodoge.hosting.rooms.runs import CAMPAIGN
from bodoge.hosting.rooms.seating import STAND_IN, lay_seats
from bodoge.matches import restore
from bodoge.storage import documents
from bodoge.vetting.saves import Parts


def may_download(room: Summary, visitor: Visitor) -> bool:
    """A file holds every secret, so it waits for the end if people have any from each other."""
    if not (room.seats_of(visitor) or room.is_owner(visitor)):
        return False
    return room.finished or not room.others(visitor) or room.game.open_hands


def _without_keys(seats: Sequence[Seat]) -> list[Seat]:
    return [Seat(seat.name, None if seat.holders else seat.bot) for seat in seats]


def _for_uploader(visitor: Visitor, seats: Sequence[Seat]) -> list[Seat]:
    plan = [ME if s.bot is None else s.bot if s.bot in TABLE_BOTS else STAND_IN for s in seats]
    return lay_seats(visitor, plan, [seat.name for seat in seats])


class Files:
    def __init__(self, keeper: Keeper, lobby: Lobby, shelf: Shelf) -> None:
        self._keeper = keeper
        self._lobby = lobby
        self._shelf = shelf

    async def room(self, room_id: str, visitor: Visitor) -> bytes:
        room = await self._lobby.open(room_id, visitor)
        if not may_download(room, visitor):
            raise Denied("has_secrets" if room.seats_of(visitor) else "not_your_seat")
        record = room.record
        about = record.title, _without_keys(room.seats), record.settings, record.options
        save = await asyncio.to_thread(room.match.save)
        return await asyncio.to_thread(seal, TABLE_FILE, TableFile(save, *about, record.run))

    async def campaign(self, campaign_id: str, visitor: Visitor) -> bytes:
        document = await self._shelf.get(visitor, CAMPAIGN, campaign_id)
        last = Campaign.of(document).last
        last = replace(last, seats=_without_keys(last.seats), table=None, next=None)
        file = CampaignFile(document.data, document.name, last)
        return await asyncio.to_thread(seal, CAMPAIGN_FILE, file)

    async def upload(self, visitor: Visitor, data: bytes) -> Room | Campaign:
        """Makes a new table or campaign, in which the visitor holds every person's seat.

        The bytes of `Match.save` and `Match.campaign` are taken too.
        """
        found = await unpack(data)
        if isinstance(found, UploadedTable):
            return await self._add_table(visitor, *found)
        seats = _for_uploader(visitor, found.last.seats)
        note = encode(replace(found.last, seats=seats, table=None, next=None))
        about = CAMPAIGN, found.game, found.name, found.data, note
        return Campaign.of(await self._shelf.create(visitor, *about))

    async def _add_table(self, visitor: Visitor, file: TableFile, parts: Parts) -> Room:
        size = sum(map(len, [encode(file), parts.head, *parts.scenes, parts.pack]))
        await self._shelf.check_room(visitor, 1, size)
        with setting_up():
            match = await asyncio.to_thread(restore, *parts)
        seats = _for_uploader(visitor, file.seats or [Seat()] * match.players)
        if len(seats) != match.players:
            raise Invalid("seat_count", players=match.players)
        about = seats, file.title, file.settings or Settings(), file.options
        record = RoomRecord(match.game.id, visitor.owner, *about, run=file.run)
        draft = await self._lobby.draft(record, match)
        receipt = documents.receipt(draft.before.id, visitor.owner, record.game, size)
        draft.also.append(lambda connection: documents.create(connection, receipt))
        return await self._keeper.create(draft)

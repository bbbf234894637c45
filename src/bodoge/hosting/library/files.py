"""A table or a campaign as one file. It names the players, but holds no key to any seat."""

import asyncio
from collections.abc import Sequence
from typing import Any

from msgspec.msgpack import encode
from msgspec.structs import replace

from bodoge.bots import TABLE_BOTS
from bodoge.engine import Record, campaigns
from bodoge.engine.game import find_game
from bodoge.engine.seal import DOWNLOADS, is_sealed, seal, unseal
from bodoge.hosting.errors import Denied, Invalid, setting_up
from bodoge.hosting.library.campaigns import Campaign
from bodoge.hosting.library.shelf import Shelf
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.lobby import Lobby
from bodoge.hosting.rooms.record import ME, RoomRecord, Seat, Settings
from bodoge.hosting.rooms.room import Room, Summary
from bodoge.hosting.rooms.runs import CAMPAIGN, Run, read_run
from bodoge.hosting.rooms.seating import STAND_IN, lay_seats
from bodoge.matches import load
from bodoge.packs import stored_pack

_TABLE, _CAMPAIGN = DOWNLOADS["save"], DOWNLOADS["campaign"]


class TableFile(Record):
    save: bytes
    title: str = ""
    seats: list[Seat] | None = None
    settings: Settings | None = None
    options: dict[str, Any] | None = None
    run: int = 1


class CampaignFile(Record):
    campaign: bytes
    name: str = ""
    last: Run | None = None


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
        return seal(_TABLE, TableFile(room.match.save(), *about, record.run))

    async def campaign(self, campaign_id: str, visitor: Visitor) -> bytes:
        document = await self._shelf.get(visitor, CAMPAIGN, campaign_id)
        last = read_run(document.note)
        last = replace(last, seats=_without_keys(last.seats), table=None, next=None)
        return seal(_CAMPAIGN, CampaignFile(document.data, document.name, last))

    async def upload(self, visitor: Visitor, data: bytes) -> Room | Campaign:
        """Makes a new table or campaign, in which the visitor holds every person's seat.

        The bytes of `Match.save` and `Match.campaign` are taken too.
        """
        with setting_up():
            if is_sealed(_TABLE, data):
                return await self._add_table(visitor, unseal(_TABLE, data, TableFile))
            if is_sealed("save", data):
                return await self._add_table(visitor, TableFile(data))
            if is_sealed(_CAMPAIGN, data):
                return await self._add_campaign(visitor, unseal(_CAMPAIGN, data, CampaignFile))
            if is_sealed("campaign", data):
                return await self._add_campaign(visitor, CampaignFile(data))
        raise Invalid("unknown_file")

    async def _add_table(self, visitor: Visitor, file: TableFile) -> Room:
        match = await asyncio.to_thread(load, file.save)  # Its pack may be large.
        seats = _for_uploader(visitor, file.seats or [Seat()] * match.players)
        if len(seats) != match.players:
            raise Invalid("seat_count", players=match.players)
        about = seats, file.title, file.settings or Settings(), file.options
        record = RoomRecord(match.game.id, visitor.owner, *about, run=file.run)
        return await self._keeper.create(await self._lobby.draft(record, match))

    async def _add_campaign(self, visitor: Visitor, file: CampaignFile) -> Campaign:
        stored = campaigns.read(file.campaign)
        game, pack = find_game(stored.game), stored_pack(stored.pack)
        last = file.last or Run(1, [Seat()] * game.players[0], Settings(), {}, pack.digest)
        last = replace(last, seats=_for_uploader(visitor, last.seats), table=None, next=None)
        about = CAMPAIGN, game.id, file.name, file.campaign, encode(last)
        return Campaign.of(await self._shelf.create(visitor, *about))

"""A table or a campaign as one file. It names the players, but holds no key to any seat."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from msgspec.msgpack import encode
from msgspec.structs import replace

from bodoge.bots import TABLE_BOTS
from bodoge.engine.seal import seal
from bodoge.hosting.errors import Denied, Fault, Invalid, setting_up
from bodoge.hosting.library.campaigns import Campaign, Campaigns
from bodoge.hosting.library.shelf import Shelf
from bodoge.hosting.library.unpacking import (
    CAMPAIGN_FILE,
    TABLE_FILE,
    CampaignFile,
    TableFile,
    UploadedTable,
    unpack,
)
from bodoge.hosting.limits import TITLE_LENGTH
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.lobby import Lobby
from bodoge.hosting.rooms.record import ME, RoomRecord, Seat, Settings
from bodoge.hosting.rooms.room import Room, Summary
from bodoge.hosting.rooms.runs import CAMPAIGN, Run
from bodoge.hosting.rooms.seating import STAND_IN, lay_seats
from bodoge.hosting.words import new_id, tidy
from bodoge.matches import restore
from bodoge.storage import documents
from bodoge.vetting.saves import Parts
from bodoge.viewing.preferences import Preferences


def may_download(room: Summary, visitor: Visitor) -> bool:
    """A file holds every secret, so it waits for the end if people have any from each other."""
    if not (room.seats and (room.seats_of(visitor) or room.is_owner(visitor))):
        return False
    game, record = room.game, room.record
    covered = record.made_by_hand and record.settings.preferences.cover
    shares_device = covered and len(room.seats_of(visitor)) > 1 and not game.cooperative
    return room.finished or game.open_hands or not (room.others(visitor) or shares_device)


def goes_with_campaign(room: Summary, visitor: Visitor) -> bool:
    """Whether its campaign's download holds this game in progress."""
    return room.game.cooperative or may_download(room, visitor)


def _without_keys(seats: Sequence[Seat]) -> list[Seat]:
    return [Seat(seat.name, None if seat.holders else seat.bot) for seat in seats]


def _for_uploader(visitor: Visitor, seats: Sequence[Seat]) -> list[Seat]:
    plan = [ME if s.bot is None else s.bot if s.bot in TABLE_BOTS else STAND_IN for s in seats]
    return lay_seats(visitor, plan, [seat.name for seat in seats])


def _detached(run: Run, seats: list[Seat], file: str = "") -> Run:
    """Without the addresses of any server's tables."""
    history = [replace(played, table=None) for played in run.history]
    return replace(run, seats=seats, table=None, next=None, history=history, file=file)


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


class Files:
    def __init__(self, keeper: Keeper, lobby: Lobby, shelf: Shelf, campaigns: Campaigns) -> None:
        self._keeper = keeper
        self._lobby = lobby
        self._shelf = shelf
        self._campaigns = campaigns

    async def room(self, room_id: str, visitor: Visitor) -> bytes:
        room = await self._lobby.open(room_id, visitor)
        if not may_download(room, visitor):
            raise Denied("has_secrets" if room.seats_of(visitor) else "not_your_seat")
        return await self._file_of(room)

    async def _file_of(self, room: Room) -> bytes:
        record = room.record
        about = record.title, _without_keys(room.seats), record.settings, record.options
        save = await asyncio.to_thread(room.match.save)
        return await asyncio.to_thread(seal, TABLE_FILE, TableFile(save, *about, record.run))

    async def campaign(self, campaign_id: str, visitor: Visitor) -> bytes:
        """With the run in progress, unless that has rivals' secrets. Teammates are told."""
        campaign = await self._campaigns.owned(visitor, campaign_id)
        table, playing = campaign.playing, b""

        def tell(draft: Draft) -> None:
            if not may_download(draft.before, visitor):
                draft.announce("downloaded", next(iter(draft.before.host_seats), 0))

        if table and goes_with_campaign(table, visitor):
            with suppress(Fault):  # A damaged table must not keep its campaign from being saved.
                playing = await self._file_of(await self._keeper.update(table.id, tell))
        document = await self._shelf.get(visitor, CAMPAIGN, campaign_id)
        if document.updated != campaign.updated:
            return await self.campaign(campaign_id, visitor)
        last = _detached(campaign.last, _without_keys(campaign.last.seats))
        file = CampaignFile(document.data, document.name, last, playing)
        return await asyncio.to_thread(seal, CAMPAIGN_FILE, file)

    async def twin_of(self, visitor: Visitor, data: bytes) -> Campaign | None:
        """The visitor's campaign that came from this very file, if nobody has played it since."""
        file = _digest(data)
        for campaign in await self._campaigns.mine(visitor):
            if campaign.last.file == file and not (
                campaign.playing and campaign.playing.record.acted
            ):
                return campaign
        return None

    async def upload(self, visitor: Visitor, data: bytes) -> Room | Campaign:
        """Makes a new table or campaign, in which the visitor holds every person's seat.

        The bytes of `Match.save` and `Match.campaign` are taken too.
        """
        found = await unpack(data)
        if isinstance(found, UploadedTable):
            return await self._keeper.create(await self._draft(visitor, *found))
        last = _detached(found.last, _for_uploader(visitor, found.last.seats), _digest(data))
        name, campaign_id, draft = tidy(found.name, TITLE_LENGTH), new_id(), None
        size = len(found.data) + len(encode(last))
        await self._shelf.check_room(visitor, 1, size)
        if found.playing:
            draft = await self._draft(visitor, *found.playing, beside=size)
            if draft.record.game != found.game or draft.record.outcome or last.ended:
                raise Invalid("stray_run")
            draft.record.campaign, draft.record.run = campaign_id, last.number + 1
            last.next = draft.before.id
        about = campaign_id, visitor.owner, CAMPAIGN, found.game, name
        document = documents.Document(*about, 1, time.time(), encode(last), found.data)
        if draft:
            draft.also.append(lambda connection: documents.create(connection, document))
            await self._keeper.create(draft)
        else:
            await self._keeper.database.write(documents.create, document)
        return await self._campaigns.get(visitor, campaign_id)

    async def _draft(
        self, visitor: Visitor, file: TableFile, parts: Parts, beside: int = 0
    ) -> Draft:
        """`beside` is the size of a campaign that is stored with it."""
        size = sum(map(len, [encode(file), parts.head, *parts.scenes, parts.pack]))
        await self._shelf.check_room(visitor, 1 + bool(beside), size + beside)
        with setting_up():
            match = await asyncio.to_thread(restore, *parts)
        seats = _for_uploader(visitor, file.seats or [Seat()] * match.players)
        if len(seats) != match.players:
            raise Invalid("seat_count", players=match.players)
        usual = Settings.of(match.game, Preferences(hints=True)) if len(seats) == 1 else Settings()
        about = seats, file.title, file.settings or usual, file.options
        record = RoomRecord(match.game.id, visitor.owner, *about, run=file.run)
        draft = await self._lobby.draft(record, match)
        receipt = documents.receipt(draft.before.id, visitor.owner, record.game, size)
        draft.also.append(lambda connection: documents.create(connection, receipt))
        return draft

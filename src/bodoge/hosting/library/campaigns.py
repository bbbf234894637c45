"""Campaigns between their runs. One is stored by the very move that ends a run."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec.msgpack import encode
from sqlalchemy import Connection

from bodoge.engine import campaigns
from bodoge.engine.game import find_game
from bodoge.hosting.errors import Conflict, Denied, Fault, Missing, setting_up
from bodoge.hosting.library.shelf import Shelf
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.lobby import Lobby
from bodoge.hosting.rooms.record import RoomRecord, Settings
from bodoge.hosting.rooms.room import Room, held_by
from bodoge.hosting.rooms.runs import CAMPAIGN, Run, read_run, shared_options
from bodoge.hosting.rooms.seating import lay_seats
from bodoge.hosting.rooms.spoilt import UNREADABLE, tell_of
from bodoge.matches import new_match
from bodoge.packs import Pack, stored_pack
from bodoge.storage import documents
from bodoge.storage.documents import Entry
from bodoge.storage.large import large


@dataclass(frozen=True, slots=True)
class Campaign:
    id: str
    game: str
    name: str
    updated: float
    last: Run
    """The latest finished run: its number, recap and seats, and the table of the next."""

    @classmethod
    def of(cls, entry: Entry) -> "Campaign":
        return cls(entry.id, entry.game, entry.name, entry.updated, _last_run(entry))

    @classmethod
    def listed(cls, entry: Entry) -> "Campaign":
        """An unreadable one is listed with no runs, so that it can be deleted."""
        try:
            return cls.of(entry)
        except Fault:
            return cls(
                entry.id, entry.game, entry.name, entry.updated, Run(0, [], Settings(), {}, "")
            )


def _last_run(entry: Entry) -> Run:
    try:
        return read_run(entry.note)
    except UNREADABLE as error:
        tell_of(f"Campaign {entry.id}", error)
        raise Fault("damaged_campaign") from error


class Campaigns:
    """A finished table's `record.campaign` is the id of its campaign, if it has one."""

    def __init__(self, keeper: Keeper, lobby: Lobby, shelf: Shelf) -> None:
        self._keeper = keeper
        self._lobby = lobby
        self._shelf = shelf

    async def mine(self, visitor: Visitor, game: str | None = None) -> list[Campaign]:
        return [Campaign.listed(entry) for entry in await self._shelf.mine(visitor, CAMPAIGN, game)]

    async def get(self, visitor: Visitor, campaign_id: str) -> Campaign:
        return Campaign.of(await self._shelf.get(visitor, CAMPAIGN, campaign_id))

    async def rename(self, visitor: Visitor, campaign_id: str, name: str) -> Campaign:
        return Campaign.of(await self._shelf.update(visitor, CAMPAIGN, campaign_id, name=name))

    async def delete(self, visitor: Visitor, campaign_id: str) -> None:
        await self._shelf.delete(visitor, CAMPAIGN, campaign_id)

    async def next_run(
        self,
        visitor: Visitor,
        campaign_id: str,
        *,
        seats: Sequence[str | int] | None = None,
        names: Sequence[str] = (),
        options: Mapping[str, Any] | None = None,
        pack: Pack | None = None,
        settings: Settings | None = None,
    ) -> Room:
        """The table of the next run. If that has already begun, it is returned as it is.

        Any player of the last run may ask for the same again. The owner may change things: each
        of `seats` is `ME`, `OPEN`, a bot's name, or the number of a seat of the last run, and a
        `pack` is adopted from then on.
        """
        document = await self._shelf.find(CAMPAIGN, campaign_id)
        last = _last_run(document)
        changed = any(change is not None for change in (seats, options, pack, settings))
        if not visitor.owns(document.owner):
            if not held_by(visitor, last.seats):
                raise Missing("no_document")
            if changed:
                raise Denied("not_owner")
        if last.next is not None:
            with suppress(Missing):
                return await self._lobby.open(last.next, visitor)
        laid = lay_seats(visitor, seats or range(len(last.seats)), names, last.seats)
        with setting_up():
            if options is None:
                game = find_game(document.game)
                options = shared_options(game, last.options) if seats else last.options
            match = await asyncio.to_thread(
                new_match,
                document.game,
                len(laid),
                options=options,
                pack=pack,
                campaign=document.data,
            )
        about = document.game, document.owner, laid, document.name, settings or last.settings
        record = RoomRecord(*about, dict(options), campaign=campaign_id, run=last.number + 1)
        room, store = (await self._lobby.draft(record, match)).finish()
        last.next = room.id

        @large
        def begin(connection: Connection) -> bool:
            claimed = documents.change(connection, document, note=encode(last))
            return claimed is not None and store(connection)

        if not await self._keeper.database.write(begin):
            if changed:
                raise Conflict("changed_meanwhile")
            return await self.next_run(visitor, campaign_id)
        self._keeper.created(room)
        await self._lead_on(last.table, room.id)
        return room

    async def afresh(self, visitor: Visitor, campaign_id: str, name: str = "") -> Room:
        """The first run of a new campaign, with the same people and pack. The old one stays."""
        document = await self._shelf.get(visitor, CAMPAIGN, campaign_id)
        last = _last_run(document)
        seats = lay_seats(visitor, range(len(last.seats)), earlier=last.seats)
        with setting_up():
            pack = await asyncio.to_thread(lambda: stored_pack(campaigns.read(document.data).pack))
            match = await asyncio.to_thread(
                new_match, document.game, len(seats), options=last.first_options, pack=pack
            )
        about = document.game, document.owner, seats, name, last.settings, last.first_options
        record = RoomRecord(*about)
        return await self._keeper.create(await self._lobby.draft(record, match))

    async def _lead_on(self, old: str | None, new: str) -> None:
        """Shows those still at the last run's table where the next one is."""

        def edit(draft: Draft) -> None:
            draft.record.next = new

        if old is not None:
            with suppress(Missing):
                await self._keeper.update(old, edit)

"""Campaigns between their runs. One is stored by the very move that ends a run."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec.msgpack import encode
from msgspec.structs import replace
from sqlalchemy import Connection

from bodoge.engine import Match, Record, campaigns
from bodoge.engine.game import find_game
from bodoge.engine.parties import PARTY
from bodoge.hosting.errors import Conflict, Denied, Fault, Missing, setting_up
from bodoge.hosting.library.shelf import Shelf
from bodoge.hosting.limits import TITLE_LENGTH
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.lobby import Lobby
from bodoge.hosting.rooms.record import RoomRecord, Seat, Settings
from bodoge.hosting.rooms.room import Room, Summary, held_by
from bodoge.hosting.rooms.runs import (
    CAMPAIGN,
    Played,
    Run,
    history_of,
    note_ending,
    read_run,
    shared_options,
)
from bodoge.hosting.rooms.seating import lay_seats
from bodoge.hosting.rooms.spoilt import UNREADABLE, summary_of, tell_of
from bodoge.hosting.rooms.waiting import Waiting, gather
from bodoge.hosting.words import tidy
from bodoge.matches import new_match
from bodoge.packs import Pack, stored_pack
from bodoge.storage import documents, rooms
from bodoge.storage.documents import Document, Entry
from bodoge.storage.large import large
from bodoge.storage.trouble import Damaged

MOST_REPLACED = 20


@dataclass(frozen=True, slots=True)
class Campaign:
    id: str
    game: str
    name: str
    owner: str
    updated: float
    last: Run
    """The latest finished run, with its seats as they are held now."""
    playing: Summary | None = None
    """The table of the run that follows."""

    @property
    def seats(self) -> list[Seat]:
        return self.playing.seats if self.playing and self.playing.seats else self.last.seats

    @property
    def history(self) -> list[Played]:
        return history_of(self.last, self.updated) if self.last.number else []

    def admits(self, visitor: Visitor) -> bool:
        return visitor.owns(self.owner) or bool(held_by(visitor, self.seats))

    @property
    def options(self) -> dict[str, Any]:
        """For going on as before: with the same characters, and nothing that only opens it."""
        settings = find_game(self.game).rules.settings
        dropped = {PARTY, *(setting.name for setting in settings if setting.opening)}
        kept = {name: value for name, value in self.last.options.items() if name not in dropped}
        return kept | {PARTY: ",".join(self.last.party)} if self.last.party else kept


def _last_run(entry: Entry) -> Run:
    try:
        return read_run(entry.note)
    except UNREADABLE as error:
        tell_of(f"Campaign {entry.id}", error)
        raise Fault("damaged_campaign") from error


def _standing(connection: Connection, entry: Entry, last: Run) -> Campaign:
    rows = (table and rooms.listed(connection, table) for table in (last.table, last.next))
    before, playing = (summary_of(row) if row else None for row in rows)
    if before and len(before.seats) == len(last.seats):  # One may have changed hands since.
        last = replace(last, seats=before.seats)
    for seat in playing.seats if playing else ():  # Or at the table that follows.
        if seat.holders and seat.earlier is not None and seat.earlier < len(last.seats):
            seats = list(last.seats)
            seats[seat.earlier] = seat
            last = replace(last, seats=seats)
    return Campaign(entry.id, entry.game, entry.name, entry.owner, entry.updated, last, playing)


def _is_laid_as(room: Room, record: RoomRecord, pack: Pack | None) -> bool:
    """Whether the table is what the record asks for, as when a form is sent twice."""
    seats = len(room.seats) == len(record.seats) and all(
        asked.is_open or (asked.name, asked.bot) == (seat.name, None if seat.holders else seat.bot)
        for asked, seat in zip(record.seats, room.seats, strict=True)
    )
    cards = pack is None or pack.digest == room.match.pack.digest
    same = all(
        getattr(room.record, x) == getattr(record, x) for x in ("options", "settings", "title")
    )
    return seats and cards and same


def _keep_newcomers(seats: list[Seat], old: Room) -> None:
    """Whoever sat down at a table that is replaced stays, if their seat is to be a friend's."""
    placed = {old.record.owner}.union(*(seat.holders for seat in seats))
    for seat, before in zip(seats, old.seats, strict=False):
        if seat.is_open and before.earlier is None and placed.isdisjoint(before.holders):
            seat.name, seat.holders = before.name, list(before.holders)


class Campaigns:
    """A finished table's `record.campaign` is the id of its campaign, if it has one."""

    def __init__(self, keeper: Keeper, lobby: Lobby, shelf: Shelf, waiting: Waiting) -> None:
        self._keeper = keeper
        self._lobby = lobby
        self._shelf = shelf
        self._waiting = waiting

    async def mine(self, visitor: Visitor, tables: Iterable[Summary] = ()) -> list[Campaign]:
        """The visitor's own, and those of `tables` in which they are a guest. Latest first."""
        entries = await self._shelf.mine(visitor, CAMPAIGN)
        joined = {table.record.campaign or "" for table in tables} - {"", *(e.id for e in entries)}
        if joined:
            with suppress(Damaged):  # The rest is still worth listing.
                entries += await self._keeper.database.read(documents.entries, joined, CAMPAIGN)
        found = [await self._listed(entry) for entry in entries]
        return sorted((c for c in found if c.admits(visitor)), key=lambda c: -c.updated)

    async def get(self, visitor: Visitor, campaign_id: str) -> Campaign:
        """For its owner and its players."""
        return (await self._open(visitor, campaign_id))[1]

    async def owned(self, visitor: Visitor, campaign_id: str) -> Campaign:
        campaign = await self.get(visitor, campaign_id)
        if not visitor.owns(campaign.owner):
            raise Missing("no_document")
        return campaign

    async def contents(self, visitor: Visitor, campaign_id: str) -> tuple[Pack, Record]:
        """Its cards, and what its last run left it."""
        document, _ = await self._open(visitor, campaign_id)

        def read() -> tuple[Pack, Record]:
            stored = campaigns.read(document.data)
            return stored_pack(stored.pack), stored.carried_into(find_game(document.game))

        with setting_up():
            return await asyncio.to_thread(read)

    async def is_under_way(self, campaign: Campaign) -> bool:
        """Whether a move has been made in the next run, which can then no longer be changed."""
        match = await self._in_play(campaign)
        return match is not None and bool(match.steps)

    async def party(self, campaign: Campaign) -> list[str]:
        """The characters, in the order of `Campaign.seats`."""
        match = await self._in_play(campaign)
        return list(match.game.rules.report(match.table).party) if match else campaign.last.party

    async def level(self, campaign: Campaign) -> int:
        """That of the game in play, or else of the last."""
        if match := await self._in_play(campaign):
            return match.game.rules.report(match.table).level or 0
        return campaign.history[-1].level if campaign.history else 0

    async def tables_for(self, visitor: Visitor, campaign: Campaign) -> set[str]:
        """Those in its history that still exist, and that the visitor made or joined."""
        ids = [played.table for played in campaign.history if played.table]
        return await self._keeper.database.read(rooms.among, ids, list(visitor))

    async def delete(self, visitor: Visitor, campaign_id: str) -> None:
        """Its tables stay, as games of their own."""
        last = (await self._listed(await self._shelf.get(visitor, CAMPAIGN, campaign_id))).last
        await self._shelf.delete(visitor, CAMPAIGN, campaign_id)
        for table in (last.table, last.next):
            await self._amend(table, lambda record: setattr(record, "campaign", None))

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
        title: str | None = None,
        wait: bool = False,
    ) -> Room:
        """The table of the next run, which is made only once.

        Any player may ask for the same again. The owner may change things until the first move:
        each of `seats` is `ME`, `OPEN`, a bot's name, or the number of a seat of the last run, and
        a `pack` is adopted from then on. With `wait` the table waits for the other people, and
        the visitor is ready. A bot goes on standing in for anyone who is still away.
        """
        document, campaign = await self._open(visitor, campaign_id)
        last = campaign.last
        changes = dict[str, Any](
            seats=seats, options=options, pack=pack, settings=settings, title=title
        )
        changed = any(change is not None for change in changes.values())
        if changed and not visitor.owns(document.owner):
            raise Denied("not_owner")
        if last.ended:
            raise Conflict("campaign_over")
        if options is None:
            options = campaign.options
            if seats or pack:
                options = shared_options(find_game(document.game), options)
                options.pop(PARTY, None)
        laid = lay_seats(visitor, seats or range(len(last.seats)), names, last.seats)
        name = document.name if title is None else tidy(title, TITLE_LENGTH)
        about = document.game, document.owner, laid, name, settings or last.settings
        record = RoomRecord(*about, dict(options), campaign=campaign_id, run=last.number + 1)
        old = await self._lobby.open(campaign.playing.id, visitor) if campaign.playing else None
        if old and (not changed or _is_laid_as(old, record, pack)):
            return await self._waiting.ready(old.id, visitor) if wait else old
        if old and old.match.steps:
            raise Conflict("run_in_play")
        with setting_up():
            match = await asyncio.to_thread(
                new_match,
                document.game,
                len(laid),
                options=options,
                pack=pack,
                campaign=document.data,
            )
        if old:
            _keep_newcomers(laid, old)
        if wait:
            self._keep_stand_ins(laid, campaign, visitor)
            gather(record, visitor)
        record.invite = await self._invite_of(campaign) or record.invite
        draft = await self._lobby.draft(record, match)
        if old:
            draft.record.replaces = [*old.record.replaces, old.id][-MOST_REPLACED:]
            draft.announce("changed", next(iter(draft.before.host_seats), 0))
        for number, seat in enumerate(laid):
            if seat.stood_in:
                draft.announce("still_stood_in", number)
        room, store = draft.finish()
        note = encode(replace(last, next=room.id))

        @large
        def begin(connection: Connection) -> bool:
            if old and rooms.version(connection, old.id) != old.version:
                return False
            return bool(documents.change(connection, document, note=note, name=name)) and store(
                connection
            )

        if not await self._keeper.database.write(begin):
            return await self.next_run(visitor, campaign_id, names=names, wait=wait, **changes)
        self._keeper.created(room)
        await self._amend(last.table, lambda record: record.lead_to(room.id))
        if old:
            await self._keeper.delete(old.id)
        return room

    async def after(self, room: Room, visitor: Visitor, wait: bool = False) -> Room | None:
        """The next run, unless the table has no campaign or was the end of it."""
        if room.record.campaign and room.game.rules.carry(room.match.table) is not None:
            with suppress(Missing):  # It has been deleted.
                return await self.next_run(visitor, room.record.campaign, wait=wait)
        return None

    def _keep_stand_ins(self, seats: list[Seat], campaign: Campaign, visitor: Visitor) -> None:
        last = campaign.last
        here = {last.seats[n].holders[0] for n in held_by(visitor, last.seats)}
        for table in filter(None, map(self._keeper.cached, (last.table or "", last.next or ""))):
            here.update(*(table.seats[n].holders for n in self._lobby.online(table.id)))
        for seat in seats:
            if seat.earlier is not None and seat.holders and here.isdisjoint(seat.holders):
                seat.bot = last.seats[seat.earlier].bot

    async def _invite_of(self, campaign: Campaign) -> str | None:
        """A campaign keeps one invite, so that a link once sent goes on working."""
        if campaign.playing and campaign.playing.seats:
            return campaign.playing.record.invite
        row = await self._keeper.database.read(rooms.listed, campaign.last.table or "")
        return summary_of(row).record.invite if row else None

    async def _in_play(self, campaign: Campaign) -> Match | None:
        with suppress(Missing, Fault):  # A damaged table must not take its campaign with it.
            return (await self._keeper.get(campaign.playing.id)).match if campaign.playing else None
        return None

    async def _open(self, visitor: Visitor, campaign_id: str) -> tuple[Document, Campaign]:
        document = await self._shelf.find(CAMPAIGN, campaign_id)
        campaign = await self._read(document)
        if campaign.updated != document.updated:
            return await self._open(visitor, campaign_id)
        if not campaign.admits(visitor):
            raise Missing("no_document")
        return document, campaign

    async def _read(self, entry: Entry) -> Campaign:
        database = self._keeper.database
        campaign = await database.read(_standing, entry, _last_run(entry))
        if campaign.playing and campaign.playing.finished:
            # It ended just now, or under a release that did not note a campaign's last game.
            room = await self._keeper.get(campaign.playing.id)
            if keep := note_ending(room.id, Draft(room).record, room.match, room.updated):
                await database.write(large(keep))
            entry = await self._shelf.find(CAMPAIGN, entry.id)
            campaign = await database.read(_standing, entry, _last_run(entry))
        return campaign

    async def _listed(self, entry: Entry) -> Campaign:
        """An unreadable one is listed with no runs, so that it can be deleted."""
        try:
            return await self._read(entry)
        except (Fault, Missing, Damaged):
            nothing = Run(0, [], Settings(), {}, "")
            return Campaign(entry.id, entry.game, entry.name, entry.owner, entry.updated, nothing)

    async def _amend(self, table: str | None, change: Callable[[RoomRecord], None]) -> None:
        if table is not None:
            with suppress(Missing, Fault):
                await self._keeper.update(table, lambda draft: change(draft.record))

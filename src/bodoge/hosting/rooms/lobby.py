"""Making, finding, following and deleting tables."""

import asyncio
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from datetime import date
from typing import Any

from bodoge.engine import GameInfo, Match
from bodoge.engine.game import catalog
from bodoge.hosting.errors import Conflict, Invalid, Missing, TooMany, setting_up
from bodoge.hosting.limits import SLOWEST_PACE, TITLE_LENGTH, Limits
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.dealing import moved_picks
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.record import ME, RoomRecord, Seat, Settings
from bodoge.hosting.rooms.results import Results, results_of
from bodoge.hosting.rooms.room import Room, Summary
from bodoge.hosting.rooms.seating import lay_seats
from bodoge.hosting.rooms.spoilt import summary_of
from bodoge.hosting.rooms.waiting import gather
from bodoge.hosting.rooms.watching import Watch, Watchers
from bodoge.hosting.words import is_id, tidy
from bodoge.matches import new_match
from bodoge.packs import Pack
from bodoge.storage import rooms
from bodoge.storage.trouble import Damaged
from bodoge.viewing.preferences import SLOWNESS

PAGE, MOST_COUNTED = 100, 5000  # Tables.


def _checked(settings: Settings) -> Settings:
    if not 0 <= settings.pace <= SLOWEST_PACE:
        raise Invalid("bad_pace", slowest=SLOWEST_PACE)
    return settings


class Lobby:
    def __init__(
        self, keeper: Keeper, watchers: Watchers, limits: Limits, check_bot: Callable[[str], None]
    ) -> None:
        self.check_bot = check_bot
        self._keeper = keeper
        self._watchers = watchers
        self._limits = limits

    async def create(
        self,
        visitor: Visitor,
        game: str | Match,
        seats: Sequence[str | int],
        *,
        earlier: Sequence[Seat] = (),
        names: Sequence[str] = (),
        options: Mapping[str, Any] | None = None,
        pack: Pack | None = None,
        campaign: bytes | None = None,
        settings: Settings | None = None,
        title: str = "",
        wait: bool = False,
        editor: str = "",
    ) -> Room:
        """A new table, from a game's id or from a ready match.

        Each of `seats` is `ME`, `OPEN`, a bot's name or the number of an `earlier` seat; `names`
        go with the `ME` seats, by position. If the match ends with a campaign to carry on, that is
        kept under `title`.
        With `wait`, which is for people and not programs, it begins in its waiting room.
        """
        if isinstance(game, Match):
            match, options = game.clone(), None
            if len(seats) != match.players:
                raise Invalid("seat_count", players=match.players)
        else:
            with setting_up():
                match = await asyncio.to_thread(
                    new_match, game, len(seats), options=options, pack=pack, campaign=campaign
                )
            options = None if campaign else dict(options or {})
        record = RoomRecord(
            match.game.id,
            visitor.owner,
            lay_seats(visitor, seats, names, earlier),
            title,
            settings or Settings(),
            options,
            editor=editor,
        )
        if wait:
            gather(record, visitor)
        return await self._keeper.create(await self.draft(record, match))

    async def daily(
        self, visitor: Visitor, game: GameInfo, day: date, settings: Settings
    ) -> Summary:
        """The visitor's table for that day's game, which is dealt alike on every server."""
        for finished in (False, True):
            for table in await self.mine(visitor, finished=finished, limit=PAGE):
                if table.record.daily == day.isoformat() and table.seats_of(visitor):
                    return table
        seed, options = int.from_bytes(f"{game.id} {day}".encode()), dict(game.rules.daily)
        match = await asyncio.to_thread(new_match, game.id, seed=seed, options=options)
        plan = [ME if seat == game.first_seat else "quick" for seat in range(match.players)]
        record = RoomRecord(game.id, visitor.owner, lay_seats(visitor, plan), "", settings, options)
        record.daily = day.isoformat()
        return await self._keeper.create(await self.draft(record, match))

    async def results(self, visitor: Visitor) -> dict[str, Results]:
        tables: list[Summary] = []
        while len(tables) < MOST_COUNTED:
            before = tables[-1].updated if tables else math.inf
            tables += (page := await self.mine(visitor, finished=True, limit=PAGE, before=before))
            if len(page) < PAGE:
                break
        return await asyncio.to_thread(results_of, tables, visitor)

    async def draft(self, record: RoomRecord, match: Match) -> Draft:
        """A new table, checked but not yet stored."""
        record.title = tidy(record.title, TITLE_LENGTH)
        _checked(record.settings)
        for name in {seat.bot for seat in record.seats if seat.bot is not None}:
            self.check_bot(name)
        most, read = self._limits.running_tables, self._keeper.database.read
        if most is not None and await read(rooms.count_running, record.owner) >= most:
            raise TooMany("too_many_tables", most=most)
        return Draft.new(record, match)

    async def open(self, room_id: str, visitor: Visitor) -> Room:
        """The table as it stands, for its players, its owner and any spectators it allows."""
        room = await self._keeper.get(room_id)
        room.admit(visitor)
        return room

    async def find(self, room_id: str, visitor: Visitor) -> Room:
        """Like `open`, but for a table that was replaced it gives the visitor's new one."""
        try:
            return await self.open(room_id, visitor)
        except Missing:
            for table in await self.mine(visitor):
                if room_id in table.record.replaces:
                    return await self.open(table.id, visitor)
            raise

    def watch(self, room_id: str, visitor: Visitor) -> AbstractAsyncContextManager[Watch]:
        """``async with lobby.watch(…) as changes: async for room in changes: …``

        Meanwhile the visitor's seats are online. The loop raises `HostingError` if the table is
        deleted or closed to the visitor.
        """
        return self._watchers.watch(room_id, visitor)

    def online(self, room_id: str) -> set[int]:
        """The seats that somebody is watching, through any process."""
        return self._watchers.online(room_id)

    async def mine(
        self, visitor: Visitor, *, finished: bool = False, limit: int = 20, before: float = math.inf
    ) -> list[Summary]:
        """The tables that the visitor made or joined, latest first. No match is loaded.

        For the next page, pass the last one's `updated` as `before`.
        """
        wanted = list(catalog()), visitor.owner, visitor.person, finished, limit, before
        try:
            rows = await self._keeper.database.read(rooms.listing, *wanted)
        except Damaged:
            rows = await self._keeper.database.read(rooms.salvaged, *wanted)
        return [summary_of(row) for row in rows]

    async def configure(
        self,
        room_id: str,
        visitor: Visitor,
        *,
        speed: str | None = None,
        spectators: bool | None = None,
        title: str | None = None,
    ) -> Room:
        """Changes what is given, for any player or the owner."""

        def edit(draft: Draft) -> None:
            if not draft.before.is_owner(visitor):
                draft.before.seated(visitor)
            settings = draft.record.settings
            if speed is not None:
                if speed not in SLOWNESS:
                    raise Invalid("bad_speed", speeds=list(SLOWNESS))
                preferences = settings.preferences._replace(speed=speed)
                settings = Settings.of(draft.before.game, preferences, settings.spectators)
                draft.record.settings = settings
            settings.spectators = settings.spectators if spectators is None else spectators
            if title is not None:
                draft.record.title = tidy(title, TITLE_LENGTH)

        return await self._keeper.update(room_id, edit)

    async def rematch(
        self, room_id: str, visitor: Visitor, wait: bool = False, ready: bool = True
    ) -> Room:
        """The same game again for the same people, whose sides rotate if it has any.

        Whoever asks later gets the same table, which `record.next` then names. With `wait` it
        begins in its waiting room, where the visitor is `ready` or not.
        """
        old = await self._keeper.get(room_id)
        if not old.is_owner(visitor):
            old.seated(visitor)
        if not old.finished:
            raise Conflict("not_over")
        if old.record.next is not None:
            with suppress(Missing):
                return await self.open(old.record.next, visitor)
        was, count = old.record, len(old.seats)
        shift = 0 if old.game.cooperative else 1
        order = [(n + shift) % count for n in range(count)]
        seats = lay_seats(visitor, order, earlier=old.seats)
        options = moved_picks(old.game, was.options or {}, order)
        with setting_up():
            match = await asyncio.to_thread(
                new_match, was.game, count, options=options, pack=old.match.pack
            )
        record = RoomRecord(was.game, was.owner, seats, was.title, was.settings, options)
        if wait:
            gather(record, visitor, ready)
        new, store = (await self.draft(record, match)).finish()

        def edit(draft: Draft) -> None:
            if draft.record.next == was.next:
                draft.record.lead_to(new.id)
                draft.also.append(store)

        chosen = (await self._keeper.update(room_id, edit)).record.next
        if chosen == new.id:
            return self._keeper.created(new)
        return await self.open(str(chosen), visitor)

    async def delete(self, room_id: str, visitor: Visitor) -> None:
        """The owner deletes the table for everyone; a guest takes it off their own list."""
        database = self._keeper.database
        # Only the record is read, so that a table that will not open can still be deleted.
        stored = await database.read(rooms.listed, room_id) if is_id(room_id) else None
        if stored is None:
            raise Missing("no_table")
        summary = summary_of(stored)
        if summary.is_owner(visitor):
            await self._keeper.delete(room_id)
        else:
            if summary.seats:
                summary.seated(visitor)
            await self.forget(room_id, visitor)

    async def forget(self, room_id: str, visitor: Visitor) -> None:
        await self._keeper.database.write(rooms.remove_guest, room_id, visitor.person)

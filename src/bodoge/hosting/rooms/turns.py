"""Bots' turns.

Whichever process stores a change that leaves a bot to move also plays that move, under a lease
that is stored with the table. If the lease runs out, any process takes over. Two may then think
about one decision, but only one answer is ever stored.
"""

import asyncio
import logging
import math
import secrets
import time
from contextlib import suppress

from bodoge.hosting import metrics
from bodoge.hosting.errors import Fault, HostingError, Missing
from bodoge.hosting.rooms.draft import LEASE, RETRY_STUCK, Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.playing import answer
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.rooms.seating import STAND_IN
from bodoge.hosting.rooms.thinking import INSTANT_BOTS, Thinkers
from bodoge.storage import rooms
from bodoge.storage.trouble import Damaged, StorageError

THINKING_PACE = 1.2
"""Longer than a bot thinks, so that an opponent cannot tell a hard choice from a forced one."""

log = logging.getLogger("bodoge")


class Turns:
    def __init__(self, keeper: Keeper, thinkers: Thinkers) -> None:
        self._keeper = keeper
        self._thinkers = thinkers
        self._playing: dict[str, asyncio.Task[None]] = {}

    def notice(self, room: Room) -> None:
        if room.bot_to_move and not room.record.stuck:
            self._start(room.id)

    async def sweep(self) -> None:
        """Takes over the turns that nobody is playing."""
        database, now = self._keeper.database, time.time()
        for room_id in await database.read(rooms.lapsed_leases, now):
            with suppress(Damaged):  # The next table may be whole.
                if await database.write(rooms.take_lease, room_id, now, time.time() + LEASE):
                    self._start(room_id)

    async def close(self) -> None:
        playing = list(self._playing.values())
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)

    def _start(self, room_id: str) -> None:
        if room_id not in self._playing:
            self._playing[room_id] = asyncio.create_task(self._play_on(room_id))

    async def _play_on(self, room_id: str) -> None:
        try:
            room = await self._keeper.get(room_id)
            while bot := room.bot_to_move:
                room = await self._take_turn(room, bot)
        except (Missing, StorageError):
            pass  # Deleted, or else the lease will bring us back.
        except Fault:
            later = time.time() + RETRY_STUCK
            with suppress(StorageError):
                await self._keeper.database.write(rooms.take_lease, room_id, math.inf, later)
        finally:
            del self._playing[room_id]

    async def _take_turn(self, room: Room, bot: str) -> Room:
        pace = room.record.settings.pace
        if bot not in INSTANT_BOTS and not room.game.cooperative:
            pace = max(pace, THINKING_PACE)
        due = time.monotonic() + pace
        option = await self._choose(room, bot)
        await asyncio.sleep(max(0, due - time.monotonic()))

        def play(draft: Draft) -> None:
            if draft.record.decision == room.record.decision and draft.before.bot_to_move:
                if option is not None:
                    answer(draft, option)
                elif (seat := draft.record.waiting_for) is not None:
                    draft.record.seats[seat].bot = STAND_IN
                    draft.announce("bot_failed", seat)

        def give_up(draft: Draft) -> None:
            if draft.record.decision == room.record.decision:
                draft.record.stuck = True

        try:
            return await self._keeper.update(room.id, play)
        except HostingError:
            stuck = await self._keeper.update(room.id, give_up)
            if stuck.record.stuck:
                raise Fault("rules_fault") from None
            return stuck

    async def _choose(self, room: Room, bot: str) -> str | None:
        decision = room.match.decision
        assert decision is not None
        try:
            return await self._thinkers.choose(bot, room.id, room.match)
        except Exception:  # A poor move is better than a table that never goes on.
            metrics.FAULTS.inc()
            log.exception("The %s bot failed at table %s", bot, room.id)
            return secrets.choice(decision.options).id

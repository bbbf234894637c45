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

from bodoge.storage import tables
from bodoge.storage.connect import StorageError
from bodoge.tables import metrics
from bodoge.tables.draft import LEASE, RETRY_STUCK, Draft
from bodoge.tables.errors import Fault, Missing, TableError
from bodoge.tables.keeper import Keeper
from bodoge.tables.play import answer
from bodoge.tables.table import Table
from bodoge.tables.thinking import INSTANT_BOTS, Thinkers

THINKING_PACE = 1.2
"""Longer than a bot thinks, so that an opponent cannot tell a hard choice from a forced one."""

log = logging.getLogger("bodoge")


class Turns:
    def __init__(self, keeper: Keeper, thinkers: Thinkers) -> None:
        self._keeper = keeper
        self._thinkers = thinkers
        self._playing: dict[str, asyncio.Task[None]] = {}

    def notice(self, table: Table) -> None:
        if table.bot_to_move and not table.record.stuck:
            self._start(table.id)

    async def sweep(self) -> None:
        """Takes over the turns that nobody is playing."""
        database, now = self._keeper.database, time.time()
        for table_id in await database.read(tables.lapsed_leases, now):
            if await database.write(tables.take_lease, table_id, now, time.time() + LEASE):
                self._start(table_id)

    async def close(self) -> None:
        playing = list(self._playing.values())
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)

    def _start(self, table_id: str) -> None:
        if table_id not in self._playing:
            self._playing[table_id] = asyncio.create_task(self._play_on(table_id))

    async def _play_on(self, table_id: str) -> None:
        try:
            table = await self._keeper.get(table_id)
            while bot := table.bot_to_move:
                table = await self._take_turn(table, bot)
        except (Missing, StorageError):
            pass  # Deleted, or else the lease will bring us back.
        except Fault:
            later = time.time() + RETRY_STUCK
            await self._keeper.database.write(tables.take_lease, table_id, math.inf, later)
        finally:
            del self._playing[table_id]

    async def _take_turn(self, table: Table, bot: str) -> Table:
        pace = table.record.settings.pace
        if bot not in INSTANT_BOTS and not table.game.cooperative:
            pace = max(pace, THINKING_PACE)
        due = time.monotonic() + pace
        option = await self._choose(table, bot)
        await asyncio.sleep(max(0, due - time.monotonic()))

        def play(draft: Draft) -> None:
            if draft.record.decision == table.record.decision and draft.before.bot_to_move:
                answer(draft, option)

        def give_up(draft: Draft) -> None:
            if draft.record.decision == table.record.decision:
                draft.record.stuck = True

        try:
            return await self._keeper.update(table.id, play)
        except TableError:
            stuck = await self._keeper.update(table.id, give_up)
            if stuck.record.stuck:
                raise Fault("rules_fault") from None
            return stuck

    async def _choose(self, table: Table, bot: str) -> str:
        decision = table.match.decision
        assert decision is not None
        try:
            return await self._thinkers.choose(bot, table.match)
        except Exception:  # A poor move is better than a table that never goes on.
            metrics.FAULTS.inc()
            log.exception("The %s bot failed at table %s", bot, table.id)
            return secrets.choice(decision.options).id

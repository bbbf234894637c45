"""Calling someone whom a table has waited on while they were away.

The process that stores a change keeps an eye on that table. That a seat was called is stored with
the table, so of several processes only one calls.
"""

import asyncio
import time
from contextlib import suppress
from functools import partial

from bodoge.hosting.errors import HostingError
from bodoge.hosting.push import Push
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.rooms.watching import Watchers
from bodoge.language import Language, messages
from bodoge.storage.trouble import StorageError

WAIT = 15.0
"""The seconds for which a table waits before it looks whether its person is there."""


def _uncalled(room: Room) -> list[int]:
    """Someone alone with bots keeps nobody waiting."""
    if len({tuple(seat.holders) for seat in room.seats if seat.holders}) < 2:
        return []
    return [seat for seat in room.awaited if seat not in room.record.called]


def _words(room: Room, lang: Language) -> dict[str, str]:
    """A locked screen shows it, so it has nothing of the game."""
    body = messages().say(lang, "push.your_turn", {})
    return {"title": room.game.title(lang), "body": body, "url": f"/tables/{room.id}"}


class Calls:
    def __init__(self, keeper: Keeper, watchers: Watchers, push: Push) -> None:
        self._keeper = keeper
        self._watchers = watchers
        self._push = push
        self._since: dict[str, float] = {}  # By table, when it began to wait.
        self._calling: set[asyncio.Task[None]] = set()

    def notice(self, room: Room) -> None:
        self._since.pop(room.id, None)
        if _uncalled(room):
            self._since[room.id] = time.monotonic()

    def sweep(self) -> None:
        now = time.monotonic()
        for room_id in [room_id for room_id, since in self._since.items() if now - since >= WAIT]:
            del self._since[room_id]
            task = asyncio.create_task(self._look(room_id))
            self._calling.add(task)
            task.add_done_callback(self._calling.discard)

    async def close(self) -> None:
        for task in self._calling:
            task.cancel()
        await asyncio.gather(*self._calling, return_exceptions=True)
        self._push.close()

    async def _look(self, room_id: str) -> None:
        with suppress(HostingError, StorageError):  # Deleted, or the host has been told.
            room = await self._keeper.get(room_id)
            for seat in _uncalled(room):
                if seat in self._watchers.online(room_id):
                    self._since.setdefault(room_id, time.monotonic())  # They may yet leave.
                else:
                    await self._call(room, seat)

    async def _call(self, room: Room, seat: int) -> None:
        browsers = await self._push.browsers_of(room.seats[seat].holders)
        if browsers and await self._claim(room.id, seat):
            await asyncio.gather(*(self._push.send(to, partial(_words, room)) for to in browsers))

    async def _claim(self, room_id: str, seat: int) -> bool:
        is_ours = False

        def edit(draft: Draft) -> None:
            nonlocal is_ours
            if is_ours := seat in _uncalled(draft.before):
                draft.record.called.append(seat)

        await self._keeper.update(room_id, edit)
        return is_ours

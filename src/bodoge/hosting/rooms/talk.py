"""What people tell each other at a table. None of it uses a turn."""

import time

from bodoge.hosting import limits
from bodoge.hosting.errors import Conflict, Invalid, TooMany
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.draft import Draft
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.record import Line
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.words import tidy


def _speaker(room: Room, visitor: Visitor, seat: int | None) -> int:
    seat = room.seated(visitor, seat)
    if not room.may_talk(seat):
        raise Conflict("no_talking")
    return seat


class Talk:
    """`seat` is one of the visitor's, by default the first. Everyone at the table sees it all."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def say(self, room_id: str, visitor: Visitor, text: str, seat: int | None = None) -> Room:
        """Adds a line to `room.chat`, if the game allows talk just now."""
        text = tidy(text, limits.CHAT_LENGTH, needed=True)

        def edit(draft: Draft) -> None:
            speaker, now = _speaker(draft.before, visitor, seat), time.time()
            recent = (line for line in draft.before.chat if line.time > now - limits.CHAT_SECONDS)
            if sum(line.seat == speaker for line in recent) >= limits.CHAT_LINES:
                raise TooMany("too_fast")
            draft.line = Line(speaker, text, now, draft.before.names[speaker])

        return await self._keeper.update(room_id, edit)

    async def point(
        self, room_id: str, visitor: Visitor, option: str | None, seat: int | None = None
    ) -> Room:
        """Sets `room.record.pointing[seat]` until the next move; None stops pointing.

        The option is not checked, since a refusal would tell what another seat is offered.
        """
        option = tidy(option or "", limits.MARK_LENGTH)

        def edit(draft: Draft) -> None:
            speaker = _speaker(draft.before, visitor, seat)
            draft.record.pointing.pop(speaker, None)
            if option:
                draft.record.pointing[speaker] = option

        return await self._keeper.update(room_id, edit)

    async def mark(
        self, room_id: str, visitor: Visitor, name: str, value: str | None, seat: int | None = None
    ) -> Room:
        """Sets `room.record.marks[name]`, or clears it. The caller decides which seats may."""
        name = tidy(name, limits.NAME_LENGTH, needed=True)
        value = tidy(value or "", limits.MARK_LENGTH)

        def edit(draft: Draft) -> None:
            draft.before.seated(visitor, seat)
            marks = draft.record.marks
            marks.pop(name, None)
            if value:
                marks[name] = value
            if len(marks) > limits.MARKS:
                raise Invalid("too_many_marks", most=limits.MARKS)

        return await self._keeper.update(room_id, edit)

"""What people tell each other at a table. None of it uses a turn."""

import time

from bodoge.tables import limits
from bodoge.tables.draft import Draft
from bodoge.tables.errors import Conflict, Invalid, TooMany
from bodoge.tables.keeper import Keeper
from bodoge.tables.people import Visitor
from bodoge.tables.record import Line
from bodoge.tables.table import Table
from bodoge.tables.words import tidy


def _speaker(table: Table, visitor: Visitor, seat: int | None) -> int:
    seat = table.seated(visitor, seat)
    if not table.may_talk(seat):
        raise Conflict("no_talking")
    return seat


class Talk:
    """`seat` is one of the visitor's, by default the first. Everyone at the table sees it all."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def say(
        self, table_id: str, visitor: Visitor, text: str, seat: int | None = None
    ) -> Table:
        """Adds a line to `table.chat`, if the game allows talk just now."""
        text = tidy(text, limits.CHAT_LENGTH, needed=True)

        def edit(draft: Draft) -> None:
            speaker, now = _speaker(draft.before, visitor, seat), time.time()
            recent = (line for line in draft.before.chat if line.time > now - limits.CHAT_SECONDS)
            if sum(line.seat == speaker for line in recent) >= limits.CHAT_LINES:
                raise TooMany("too_fast")
            draft.line = Line(speaker, text, now)

        return await self._keeper.update(table_id, edit)

    async def point(
        self, table_id: str, visitor: Visitor, option: str | None, seat: int | None = None
    ) -> Table:
        """Sets `table.record.pointing[seat]` until the next move; None stops pointing.

        The option is not checked, since a refusal would tell what another seat is offered.
        """
        option = tidy(option or "", limits.MARK_LENGTH)

        def edit(draft: Draft) -> None:
            speaker = _speaker(draft.before, visitor, seat)
            draft.record.pointing.pop(speaker, None)
            if option:
                draft.record.pointing[speaker] = option

        return await self._keeper.update(table_id, edit)

    async def mark(
        self, table_id: str, visitor: Visitor, name: str, value: str | None, seat: int | None = None
    ) -> Table:
        """Sets `table.record.marks[name]`, or clears it. The caller decides which seats may."""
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

        return await self._keeper.update(table_id, edit)

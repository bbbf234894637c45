"""Moves, undo and conceding."""

from bodoge.engine import IllegalMove, Match, journal
from bodoge.language import LANGUAGES, Text
from bodoge.storage import tables
from bodoge.tables.draft import Draft, guarding
from bodoge.tables.errors import Conflict, Invalid, TableError
from bodoge.tables.keeper import Keeper
from bodoge.tables.people import Visitor
from bodoge.tables.table import Table
from bodoge.tables.words import is_id
from bodoge.ui.speaker import Speaker


def answer(draft: Draft, option: str) -> None:
    """Plays an option for the deciding seat."""
    before = draft.before
    assert before.match.decision is not None
    with guarding(before.id):
        match = before.match.clone()
        try:
            match.play(option)
        except IllegalMove as error:
            raise _not_on_offer(before, option, error) from None
        seat = before.match.decision.seat
        draft.move = tables.Move(before.record.decision, before.match.steps, seat, option)
        draft.advance(match)


def _not_on_offer(table: Table, option: str, error: IllegalMove) -> TableError:
    if error.reason is None:
        return Invalid("not_on_offer", option=ascii(option[:80]))
    speakers = (Speaker(table.match, lang, table.names) for lang in LANGUAGES)
    reason = Text(*(speaker.refusal(error.reason) for speaker in speakers))
    return Invalid("against_the_rules", reason=reason, rule=error.reason.rule)


def _running(table: Table) -> Match:
    if table.finished:
        raise Conflict("game_over")
    return table.match


class Play:
    """Each of these returns the table once the change is on disk."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def move(self, table_id: str, visitor: Visitor, decision: str, option: str) -> Table:
        """Answers the decision whose id is `table.record.decision`. A repeat plays nothing."""

        def edit(draft: Draft) -> None:
            table = draft.before
            table.seated(visitor)
            _running(table)
            if not table.is_turn_of(visitor):
                mine = table.record.waiting_for in table.seats_of(visitor)
                raise Conflict("bot_has_seat" if mine else "not_your_turn")
            if decision != table.record.decision:
                raise Conflict("stale")
            answer(draft, option)

        try:
            return await self._keeper.update(table_id, edit)
        except Conflict:
            read = self._keeper.database.read
            played = await read(tables.find_move, table_id, decision) if is_id(decision) else None
            table = await self._keeper.get(table_id)
            if played and played.seat in table.seats_of(visitor) and played.option == option:
                return table
            raise

    async def undo(self, table_id: str, visitor: Visitor, decision: str | None = None) -> Table:
        """Takes back the visitor's last answer. Given `decision`, only while that one is open."""

        def edit(draft: Draft) -> None:
            table = draft.before
            table.seated(visitor)
            if decision is not None and decision != table.record.decision:
                raise Conflict("stale")
            seat = _running(table).undo_seat
            if seat is None or seat not in table.seats_of(visitor) or table.seats[seat].bot:
                raise Conflict("cannot_undo")
            with guarding(table_id):
                match = table.match.clone()
                match.undo()
                draft.rewind(match, journal.count(match))

        return await self._keeper.update(table_id, edit)

    async def concede(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Table:
        """Gives up for `seat`, by default the visitor's first."""

        def edit(draft: Draft) -> None:
            conceding = draft.before.seated(visitor, seat)
            with guarding(table_id):
                match = _running(draft.before).clone()
                try:
                    match.concede(conceding)
                except IllegalMove:
                    raise Conflict("game_over") from None
                draft.advance(match)

        return await self._keeper.update(table_id, edit)

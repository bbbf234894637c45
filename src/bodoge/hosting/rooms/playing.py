"""Moves, undo and conceding."""

from bodoge.engine import IllegalMove, Match, journal, story
from bodoge.hosting.errors import Conflict, HostingError, Invalid
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.draft import Draft, guarding
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.words import is_id
from bodoge.language import LANGUAGES, Text
from bodoge.storage import rooms
from bodoge.ui.screen import screen_of
from bodoge.ui.speaker import Speaker


def answer(draft: Draft, option: str) -> None:
    """Plays an option for the deciding seat."""
    before = draft.before
    assert before.match.decision is not None
    with guarding(before.id):
        match = before.match.clone()
        try:
            draft.tell(story.play(match, option, screen_of(match.game).beats))
        except IllegalMove as error:
            raise _not_on_offer(before, option, error) from None
        seat = before.match.decision.seat
        draft.move = rooms.Move(before.record.decision, before.match.steps, seat, option)
        draft.advance(match)


def _not_on_offer(room: Room, option: str, error: IllegalMove) -> HostingError:
    if error.reason is None:
        return Invalid("not_on_offer", option=ascii(option[:80]))
    speakers = (Speaker(room.match, lang, room.names) for lang in LANGUAGES)
    reason = Text(*(speaker.refusal(error.reason) for speaker in speakers))
    return Invalid("against_the_rules", reason=reason, rule=error.reason.rule)


def _running(room: Room) -> Match:
    if room.finished:
        raise Conflict("game_over")
    return room.match


class Play:
    """Each of these returns the table once the change is on disk."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def move(self, room_id: str, visitor: Visitor, decision: str, option: str) -> Room:
        """Answers the decision whose id is `room.record.decision`. A repeat plays nothing."""

        def edit(draft: Draft) -> None:
            room = draft.before
            room.seated(visitor)
            _running(room)
            if not room.is_turn_of(visitor):
                mine = room.record.waiting_for in room.seats_of(visitor)
                raise Conflict("bot_has_seat" if mine else "not_your_turn")
            if decision != room.record.decision:
                raise Conflict("stale")
            answer(draft, option)

        try:
            return await self._keeper.update(room_id, edit)
        except Conflict:
            read = self._keeper.database.read
            played = await read(rooms.find_move, room_id, decision) if is_id(decision) else None
            room = await self._keeper.get(room_id)
            if played and played.seat in room.seats_of(visitor) and played.option == option:
                return room
            raise

    async def undo(self, room_id: str, visitor: Visitor, decision: str | None = None) -> Room:
        """Takes back the visitor's last answer. Given `decision`, only while that one is open."""

        def edit(draft: Draft) -> None:
            room = draft.before
            room.seated(visitor)
            if decision is not None and decision != room.record.decision:
                raise Conflict("stale")
            _running(room)
            if not room.may_undo(visitor):
                raise Conflict("cannot_undo")
            with guarding(room_id):
                match = room.match.clone()
                match.undo()
                draft.rewind(match, journal.count(match))

        return await self._keeper.update(room_id, edit)

    async def concede(self, room_id: str, visitor: Visitor, seat: int | None = None) -> Room:
        """Gives up for `seat`, by default the visitor's first."""

        def edit(draft: Draft) -> None:
            conceding = draft.before.seated(visitor, seat)
            with guarding(room_id):
                match = _running(draft.before).clone()
                try:
                    match.concede(conceding)
                except IllegalMove:
                    raise Conflict("game_over") from None
                draft.advance(match)

        return await self._keeper.update(room_id, edit)

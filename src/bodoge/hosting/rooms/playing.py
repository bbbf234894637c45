"""Moves, standing orders, undo, conceding, and giving up together."""

from collections.abc import Collection, Iterable, Sequence

from bodoge.effects.manual import is_under_way
from bodoge.engine import PASS, IllegalMove, Match, journal, only, story
from bodoge.hosting.errors import Conflict, HostingError, Invalid
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.draft import Draft, guarding
from bodoge.hosting.rooms.keeper import Keeper
from bodoge.hosting.rooms.lasting import entrust
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.words import is_id
from bodoge.language import LANGUAGES, Text
from bodoge.storage import rooms
from bodoge.ui.screen import screen_of
from bodoge.ui.speaker import Speaker
from bodoge.viewing.orders import answer_by, follow_ups, standing_orders

MOVES_REMEMBERED = 6  # For each seat, so that an undo brings the recap before it back.


def answer(draft: Draft, option: str, plan: Sequence[str] = (), order: str = "") -> None:
    """Plays an option for the deciding seat, and then whatever plans and orders answer."""
    before = draft.before
    assert before.match.decision is not None
    seat = before.match.decision.seat
    with guarding(before.id):
        match = before.match.clone()
        if is_under_way(match):
            draft.record.followed.append(match.steps)
        try:
            _play(draft, match, option)
        except IllegalMove as error:
            raise _not_on_offer(before, option, error) from None
        draft.move = rooms.Move(before.record.decision, before.match.steps, seat, option)
        standing = {} if before.open_seats else before.orders
        _follow(draft, match, follow_ups(match, standing, before.bots, seat, plan, order))
        then = story.told(before.match)
        # Half a move keeps the recap. A pass is a whole one, though the log may not show it.
        is_whole = option == PASS.id or story.seen_since(match, then, only(seat))
        if seat not in before.bots and is_whole:
            times = draft.record.acted.get(seat, [])
            draft.record.acted[seat] = [*times, then][-MOVES_REMEMBERED:]
        draft.advance(match)


def _play(draft: Draft, match: Match, option: str) -> None:
    entrust(draft.record, match)
    draft.tell(story.play(match, option, screen_of(match.game).beats))
    entrust(draft.record, match)


def _follow(draft: Draft, match: Match, options: Iterable[str]) -> None:
    followed = draft.record.followed
    for option in options:
        followed.append(match.steps)
        _play(draft, match, option)
    followed[:] = [step for step in followed if step >= match.steps - match.undoable]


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


def _concede(draft: Draft, seat: int) -> None:
    with guarding(draft.before.id):
        match = _running(draft.before).clone()
        try:
            match.concede(seat)
        except IllegalMove:
            raise Conflict("game_over") from None
        draft.advance(match)


class Play:
    """Each of these returns the table once the change is on disk."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def move(
        self,
        room_id: str,
        visitor: Visitor,
        decision: str,
        option: str,
        plan: Sequence[str] = (),
        order: str = "",
    ) -> Room:
        """Answers the decision whose id is `room.record.decision`. A repeat plays nothing.

        The `plan` is further answers. With an `order`, that gives them all, the first too.
        """

        def edit(draft: Draft) -> None:
            room = draft.before
            room.seated(visitor)
            _running(room)
            if room.gathering:
                raise Conflict("not_begun")
            if not room.is_turn_of(visitor):
                mine = room.record.waiting_for in room.seats_of(visitor)
                raise Conflict("bot_has_seat" if mine else "not_your_turn")
            if decision != room.record.decision:
                raise Conflict("stale")
            with guarding(room_id):
                first = answer_by(room.match, [order], room.bots) if order else option
            answer(draft, first or option, plan, order)

        try:
            return await self._keeper.update(room_id, edit)
        except Conflict:
            read = self._keeper.database.read
            played = await read(rooms.find_move, room_id, decision) if is_id(decision) else None
            room = await self._keeper.get(room_id)
            if (
                played
                and played.seat in room.seats_of(visitor)
                and (order or played.option == option)
            ):
                return room
            raise

    async def give_orders(
        self, room_id: str, visitor: Visitor, seat: int | None, orders: Collection[str]
    ) -> Room:
        """Replaces a seat's standing orders, which answer at once if they can."""

        def edit(draft: Draft) -> None:
            room = draft.before
            ordering = room.seated(visitor, seat)
            known = [order.id for order in standing_orders(room.game)]
            if not set(known).issuperset(orders):
                raise Invalid("bad_order", orders=known)
            given = draft.record.seats[ordering].orders = [each for each in known if each in orders]
            if room.open_seats or room.gathering or ordering in room.bots:
                return
            with guarding(room_id):
                match = room.match.clone()
                _follow(draft, match, follow_ups(match, room.orders | {ordering: given}, room.bots))
                if match.steps != room.match.steps:
                    draft.advance(match)

        return await self._keeper.update(room_id, edit)

    async def undo(
        self, room_id: str, visitor: Visitor, decision: str | None = None, seat: int | None = None
    ) -> Room:
        """Takes back the visitor's last answer, with those that followed from it unasked.

        A change by hand goes back whole. Given `decision`, only while that one is open. `seat` is
        the one that a shared device shows.
        """

        def edit(draft: Draft) -> None:
            room = draft.before
            room.seated(visitor)
            if decision is not None and decision != room.record.decision:
                raise Conflict("stale")
            _running(room)
            if not room.may_undo(visitor, seat):
                raise Conflict("cannot_undo")
            with guarding(room_id):
                match = room.match.clone()
                for _ in range(room.to_undo):
                    match.undo()
                draft.rewind(match, journal.count(match))

        return await self._keeper.update(room_id, edit)

    async def concede(self, room_id: str, visitor: Visitor, seat: int | None = None) -> Room:
        """Gives up for `seat`, by default the visitor's first."""

        def edit(draft: Draft) -> None:
            _concede(draft, draft.before.seated(visitor, seat))

        return await self._keeper.update(room_id, edit)

    async def give_up(self, room_id: str, visitor: Visitor) -> Room:
        """Agrees to concede a cooperative game, which happens once all have."""

        def edit(draft: Draft) -> None:
            room, record = draft.before, draft.record
            seat = room.seated(visitor)
            _running(room)
            if not room.game.cooperative:
                raise Conflict("not_cooperative")
            record.giving_up = sorted({*record.giving_up, *room.seats_of(visitor)})
            if not room.yet_to_give_up(record.giving_up):
                _concede(draft, seat)
            elif not room.record.giving_up:
                draft.announce("would_give_up", seat)

        return await self._keeper.update(room_id, edit)

    async def play_on(self, room_id: str, visitor: Visitor) -> Room:
        """Any player ends the call to give up."""

        def edit(draft: Draft) -> None:
            seat = draft.before.seated(visitor)
            if draft.record.giving_up and not draft.before.finished:
                draft.record.giving_up = []
                draft.announce("plays_on", seat)

        return await self._keeper.update(room_id, edit)

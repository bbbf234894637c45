"""A finished game step by step, from any seat or with all revealed."""

from bisect import bisect_right
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from bodoge.engine import Match, only, replay
from bodoge.hosting import ME, Room, Settings
from bodoge.hosting.errors import Conflict
from bodoge.ui.screen import screen_of
from bodoge.ui.table_page import render_table
from bodoge.viewing.sights import sight_in_replay
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
from bodoge.web.pages.rendering import TEMPLATES, TheFields, go_to, whole_number
from bodoge.web.pages.table.drawing import board_of

router = APIRouter(prefix="/tables/{room_id}")


def _seat(room: Room, given: str | None) -> int | None:
    seat = whole_number(given)
    return seat if seat is not None and seat < room.match.players else None


def _logged(room: Room, step: int, seat: int | None) -> int:
    return len(room.replay(step).events(only(seat)))


def _step_of(room: Room, entry: int, seat: int | None) -> int:
    """The first step at which the seat's log has the entry with this number."""
    steps = range(room.match.steps)
    return bisect_right(steps, entry, key=lambda step: _logged(room, step, seat))


def _turns(room: Room, step: int, seat: int | None) -> tuple[int | None, int | None]:
    """The numbers of the log's last heading before this step, and of its first after it."""
    headings = screen_of(room.game).headings
    log = room.match.events(only(seat))
    turns = [number for number, event in enumerate(log) if event[0] in headings]
    before, after = _logged(room, step - 1, seat) if step else 0, _logged(room, step, seat)
    earlier = max((turn for turn in turns if turn < before), default=None)
    return earlier, min((turn for turn in turns if turn >= after), default=None)


@router.get("/replay")
async def replay_page(
    room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor, lang: TheLanguage
) -> Response:
    room = await service.lobby.open(room_id, visitor)
    chosen, entry = _seat(room, fields.get("seat")), whole_number(fields.get("event"))
    step = min(whole_number(fields.get("step")) or 0, room.match.steps)
    if entry is not None:
        step = _step_of(room, entry, chosen)
    elif (entry := whole_number(fields.get("before"))) is not None:
        step = max(_step_of(room, entry, chosen) - 1, 0)
    position = room.replay(step)
    decision = position.decision if isinstance(position, Match) else None
    seat = chosen if chosen is not None or decision is None else decision.seat
    sight = sight_in_replay(position, seat, revealed=chosen is None)
    if step and isinstance(position, Match):
        sight.known = min(_logged(room, step - 1, seat), len(sight.events))
    answers = replay.answers(room.match)
    # Only the option that was taken is lit, and a click on it steps forward.
    taken = [o for o in decision.options if [o.id] == answers[step : step + 1]] if decision else []
    board = board_of(room, sight.offering(taken), lang)
    corrected = None if isinstance(position, Match) else position.steps
    shown: dict[str, Any] = {"room": room, "step": step, "chosen": chosen, "corrected": corrected}
    shown |= {"mine": room.seats_of(visitor), "turns": _turns(room, step, chosen)}
    return HTMLResponse(render_table(TEMPLATES, "replay.html", board, **shown))


def _next_decision(room: Room, step: int, seats: list[int]) -> Match:
    """The game as it went on, until one of these seats was asked; any seat, if none is given.

    Seats that were never asked again go back to their last decision.
    """
    earlier = reversed(range(step)) if step < room.match.steps else ()
    for at in (*range(step, room.match.steps + 1), *earlier):
        position = room.replay(at)
        match = position if isinstance(position, Match) else position.played_on()
        if match.decision is not None and (not seats or match.decision.seat in seats):
            return match
    raise Conflict("nothing_left" if step < room.match.steps else "game_over")


@router.post("/branch")
async def play_on_from(
    request: Request, room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    """A new table from one step of a finished game, with bots in the other seats."""
    spend_new_table(request)
    room = await service.lobby.open(room_id, visitor)
    held, chosen = room.seats_of(visitor), _seat(room, fields.get("seat"))
    mine = held if chosen is None or chosen in held else [chosen]
    match = _next_decision(room, whole_number(fields.get("step")) or 0, mine)
    assert match.decision is not None
    mine, names = mine or [match.decision.seat], room.names
    if held and mine != held:
        names[mine[0]], names[held[0]] = names[held[0]], names[mine[0]]
    seats = [ME if n in mine else seat.bot or "quick" for n, seat in enumerate(room.seats)]
    settings = Settings.of(room.game, room.record.settings.preferences)
    # The player has seen how the secrets lay, so they are dealt again.
    made = await service.lobby.create(
        visitor, match.sample(), seats, names=names, settings=settings
    )
    return go_to(f"/tables/{made.id}")

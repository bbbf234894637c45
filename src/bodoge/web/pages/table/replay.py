"""A finished game step by step, from any seat or with all revealed."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from bodoge.engine import replay
from bodoge.hosting import ME
from bodoge.hosting.errors import Conflict
from bodoge.ui.table_page import render_table, sight_of
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
from bodoge.web.pages.pacing import speed_of, table_settings
from bodoge.web.pages.rendering import TEMPLATES, TheFields, go_to, whole_number
from bodoge.web.pages.table.viewer import board_of

router = APIRouter(prefix="/tables/{room_id}")


@router.get("/replay")
async def replay_page(
    room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor, lang: TheLanguage
) -> Response:
    room = await service.lobby.open(room_id, visitor)
    step = min(whole_number(fields.get("step")) or 0, room.match.steps)
    match = room.replay(step)
    decision, chosen = match.decision, whole_number(fields.get("seat"))
    if chosen is not None and chosen >= match.players:
        chosen = None
    seat = chosen if chosen is not None or decision is None else decision.seat
    sight = sight_of(match, seat)
    if chosen is None:
        sight.view = room.game.rules.reveal(match.table, seat)
    answers = replay.answers(room.match)
    # Only the option that was taken is lit, and a click on it steps forward.
    taken = [o for o in decision.options if [o.id] == answers[step : step + 1]] if decision else []
    board = board_of(room, sight.offering(taken), lang)
    return HTMLResponse(
        render_table(TEMPLATES, "replay.html", board, room=room, step=step, chosen=chosen)
    )


@router.post("/branch")
async def play_on_from(
    request: Request, room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    """A new table at one step of a finished game, with bots in the other seats."""
    spend_new_table(request)
    room = await service.lobby.open(room_id, visitor)
    match = room.replay(whole_number(fields.get("step")) or 0)
    if match.decision is None:
        raise Conflict("game_over")
    mine = room.seats_of(visitor) or [match.decision.seat]
    seats = [ME if n in mine else seat.bot or "quick" for n, seat in enumerate(room.seats)]
    settings = table_settings(room.game, speed_of(room.record.settings))
    # The player has seen how the secrets lay, so they are dealt again.
    branch = match.sample() if match.decision.seat in mine else match
    made = await service.lobby.create(visitor, branch, seats, names=room.names, settings=settings)
    return go_to(f"/tables/{made.id}")

"""A finished game step by step, from any seat or with all revealed."""

from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from bodoge.engine import Match, replay
from bodoge.hosting import ME, Settings
from bodoge.hosting.errors import Conflict
from bodoge.ui.table_page import render_table
from bodoge.viewing.preferences import Preferences
from bodoge.viewing.sights import sight_in_replay
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
from bodoge.web.pages.rendering import TEMPLATES, TheFields, go_to, whole_number
from bodoge.web.pages.table.drawing import board_of

router = APIRouter(prefix="/tables/{room_id}")


@router.get("/replay")
async def replay_page(
    room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor, lang: TheLanguage
) -> Response:
    room = await service.lobby.open(room_id, visitor)
    step = min(whole_number(fields.get("step")) or 0, room.match.steps)
    position, chosen = room.replay(step), whole_number(fields.get("seat"))
    if chosen is not None and chosen >= room.match.players:
        chosen = None
    decision = position.decision if isinstance(position, Match) else None
    seat = chosen if chosen is not None or decision is None else decision.seat
    sight = sight_in_replay(position, seat, revealed=chosen is None)
    answers = replay.answers(room.match)
    # Only the option that was taken is lit, and a click on it steps forward.
    taken = [o for o in decision.options if [o.id] == answers[step : step + 1]] if decision else []
    board = board_of(room, sight.offering(taken), lang)
    corrected = None if isinstance(position, Match) else position.steps
    shown: dict[str, Any] = {"room": room, "step": step, "chosen": chosen, "corrected": corrected}
    return HTMLResponse(render_table(TEMPLATES, "replay.html", board, **shown))


@router.post("/branch")
async def play_on_from(
    request: Request, room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    """A new table at one step of a finished game, with bots in the other seats."""
    spend_new_table(request)
    room = await service.lobby.open(room_id, visitor)
    position = room.replay(whole_number(fields.get("step")) or 0)
    match = position if isinstance(position, Match) else position.played_on()
    if match.decision is None:
        raise Conflict("game_over")
    mine = room.seats_of(visitor) or [match.decision.seat]
    seats = [ME if n in mine else seat.bot or "quick" for n, seat in enumerate(room.seats)]
    settings = Settings.of(
        room.game, Preferences(room.record.settings.preferences.speed, hints=True)
    )
    # The player has seen how the secrets lay, so they are dealt again.
    branch = match.sample() if match.decision.seat in mine else match
    made = await service.lobby.create(visitor, branch, seats, names=room.names, settings=settings)
    return go_to(f"/tables/{made.id}")

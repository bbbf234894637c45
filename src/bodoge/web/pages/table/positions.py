"""A review's turning point on the real board: as a picture, or as a puzzle.

The address holds all the state, so both outlast the review that they came from.
"""

from urllib.parse import urlencode

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from bodoge.bots.moves import Making, Move, first_move
from bodoge.bots.review import verdict
from bodoge.engine import Match
from bodoge.engine.replay import Stretch
from bodoge.hosting.errors import Missing
from bodoge.ui.table_page import render_table
from bodoge.viewing.sights import decision_for, sight_in_replay, sight_of
from bodoge.web.context import TheLanguage, TheService, TheVisitor
from bodoge.web.guard.middleware import FRAMED
from bodoge.web.pages.rendering import TEMPLATES, TheFields, unless_abandoned, whole_number
from bodoge.web.pages.table.advice import show
from bodoge.web.pages.table.drawing import board_of
from bodoge.web.pages.table.review import reviewed_seat

router = APIRouter(prefix="/tables/{room_id}/review")


def _move(request: Request, name: str, position: Match | Stretch, seat: int) -> Move:
    """Refused, unless the seat could make it there."""
    given = tuple(request.query_params.getlist(name))
    if given and not (
        isinstance(position, Match)
        and decision_for(position, seat)
        and first_move(position, given) == given
    ):
        raise Missing("no_such_move")
    return given


@router.get("/picture")
async def picture(
    request: Request,
    room_id: str,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    room = await service.lobby.open(room_id, visitor)
    seat = reviewed_seat(room, visitor, fields.get("seat"))
    position = room.replay(whole_number(fields.get("step")) or 0)
    moves = {name: _move(request, name, position, seat) for name in ("played", "better")}
    sight, marked = sight_in_replay(position, seat, revealed=False), {}
    if isinstance(position, Match):
        marked = {name: show(room, position, move, lang) for name, move in moves.items() if move}
    html = render_table(TEMPLATES, "picture.html", board_of(room, sight, lang), marked=marked)
    return HTMLResponse(html, headers=FRAMED)


@router.get("/try")
async def puzzle(
    request: Request,
    room_id: str,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    room = await service.lobby.open(room_id, visitor)
    seat = reviewed_seat(room, visitor, fields.get("seat"))
    step = whole_number(fields.get("step")) or 0
    position = room.replay(step)
    better, tried = (_move(request, name, position, seat) for name in ("better", "tried"))
    if not (better and isinstance(position, Match)):
        raise Missing("no_such_move")
    making = Making(position.clone())
    for answer in tried:
        making.play(answer)
    sight, judged, attempt = sight_of(making.match, seat), "", None
    if making.is_whole:
        work = service.thinkers.study("hint", verdict, room.match, step, tried, better)
        judged, attempt = await unless_abandoned(request, work), show(room, position, tried, lang)
        sight = sight_of(position, seat)
    start = "?" + urlencode({"seat": seat, "step": step, "better": better}, doseq=True)
    html = render_table(
        TEMPLATES,
        "puzzle.html",
        board_of(room, sight, lang),
        room=room,
        step=step,
        start=start,
        so_far=urlencode({"tried": [*tried, ""]}, doseq=True),
        tried=tried,
        judged=judged,
        attempt=attempt,
    )
    return HTMLResponse(html)

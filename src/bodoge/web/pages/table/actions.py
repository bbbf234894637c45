"""What can be done on a table's page. The socket brings the result."""

from collections.abc import Mapping
from functools import partial

from fastapi import APIRouter
from msgspec import MsgspecError, json
from starlette.requests import Request
from starlette.responses import Response

from bodoge.bots.hints import hints
from bodoge.hosting.errors import Conflict, Denied, Invalid
from bodoge.ui.screen import screen_of
from bodoge.viewing.sights import sight_of
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
from bodoge.web.errors import wants_page
from bodoge.web.pages.rendering import TheFields, go_to, page, unless_abandoned, whole_number
from bodoge.web.pages.table.advice import show
from bodoge.web.pages.table.drawing import board_of

router = APIRouter(prefix="/tables/{room_id}")


@router.post("/move", status_code=204)
async def move(room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    decision, option, order = (fields.get(name, "") for name in ("decision", "option", "order"))
    await service.play.move(room_id, visitor, decision, option, _ids(fields, "plan"), order)


@router.post("/orders", status_code=204)
async def orders(room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    seat = whole_number(fields.get("seat"))
    await service.play.give_orders(room_id, visitor, seat, _ids(fields, "orders"))


def _ids(fields: Mapping[str, str], name: str) -> list[str]:
    try:
        return json.decode(fields.get(name, "[]"), type=list[str])
    except (MsgspecError, UnicodeError, RecursionError) as error:
        raise Invalid("bad_request", cause=f"{name}: {error}") from None


@router.post("/undo", status_code=204)
async def undo(room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    await service.play.undo(
        room_id, visitor, fields.get("decision", ""), whole_number(fields.get("seat"))
    )


@router.post("/concede", status_code=204)
async def concede(
    room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> None:
    await service.play.concede(room_id, visitor, whole_number(fields.get("seat")))


@router.post("/give-up", status_code=204)
async def give_up(room_id: str, service: TheService, visitor: TheVisitor) -> None:
    await service.play.give_up(room_id, visitor)


@router.post("/play-on", status_code=204)
async def play_on(room_id: str, service: TheService, visitor: TheVisitor) -> None:
    await service.play.play_on(room_id, visitor)


@router.post("/say", status_code=204)
async def say(room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    seat = whole_number(fields.get("seat"))
    await service.talk.say(room_id, visitor, fields.get("text", ""), seat)


@router.post("/point", status_code=204)
async def point(room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    seat = whole_number(fields.get("seat"))
    await service.talk.point(room_id, visitor, fields.get("option"), seat)


@router.post("/mark", status_code=204)
async def mark(room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    room = await service.lobby.open(room_id, visitor)
    seat = room.seated(visitor, whole_number(fields.get("seat")))
    name, value = fields.get("name", ""), fields.get("value", "")
    board = board_of(room, sight_of(room.match, seat), "en")
    if not screen_of(room.game).may_mark(board, name, value):
        raise Denied("cannot_mark")
    await service.talk.mark(room_id, visitor, name, value, seat)


@router.post("/speed", status_code=204)
async def speed(room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor) -> None:
    await service.lobby.configure(room_id, visitor, speed=fields.get("speed", ""))


@router.post("/hint")
async def hint(
    request: Request,
    room_id: str,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    room = await service.lobby.open(room_id, visitor)
    seat = room.record.waiting_for
    if not room.is_turn_of(visitor):
        raise Conflict("not_your_turn")
    if not room.may_hint(seat):
        raise Denied("no_hints")
    if room.sitting_of(visitor).needs_cover and whole_number(fields.get("seat")) != seat:
        raise Conflict("not_your_turn")
    work = service.thinkers.study("hint", partial(hints, names=room.names), room.match)
    advice = await unless_abandoned(request, work)
    found = [(each, show(room, room.match, each.move, lang)) for each in advice]
    return page(request, "hint.html", room.game, hints=found)


@router.post("/again")
async def again(
    request: Request, room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    """The campaign's next run, or else a rematch. With `pick`, the visitor is not ready."""
    spend_new_table(request)
    wait, ready = wants_page(request), "pick" not in fields
    room = await service.lobby.open(room_id, visitor)
    following = await service.campaigns.after(room, visitor, wait)
    following = following or await service.lobby.rematch(room_id, visitor, wait, ready)
    if following.gathering and following.seats_of(visitor):
        await service.waiting.ready(following.id, visitor, ready)
    return go_to(f"/tables/{following.id}")

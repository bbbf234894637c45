"""Where invites, seat links and recovery links lead, and the server's password page.

A link's secret follows its ``#``, so no log or referrer has it. A script posts it as ``key``.
"""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

import segno
from fastapi import APIRouter
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response

from bodoge.hosting import HostingError, Room
from bodoge.hosting.errors import Conflict, Invalid
from bodoge.hosting.people import HOST
from bodoge.hosting.rooms.dealing import open_picks
from bodoge.web.context import (
    IDENTITY_COOKIE,
    TheService,
    TheVisitor,
    language_of,
    service_of,
    set_cookie,
    site_of,
    visitor_of,
)
from bodoge.web.errors import status_of
from bodoge.web.guard import password
from bodoge.web.pages.choices import choices, chosen_options
from bodoge.web.pages.rendering import TheFields, go_to, page, whole_number

router = APIRouter()

NAME_COOKIE = "bodoge-name"


class Link(NamedTuple):
    url: str
    own_computer_only: bool

    @property
    def qr_code(self) -> Markup:
        return _qr_code(self.url)


def link_to(request: Request, path: str, key: str) -> Link:
    site = site_of(request)
    return Link(f"{site.url}{path}#{key}", site.own_computer_only)


@lru_cache(maxsize=64)
def _qr_code(url: str) -> Markup:
    code = segno.make(url, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


@router.get("/join/{room_id}")
@router.get("/seat/{room_id}")
@router.get("/recover")
async def opening(request: Request) -> Response:
    return page(request, "opening.html")


@router.post("/join/{room_id}")
async def join(
    request: Request, room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    invite = fields.get("key", "")
    room = await service.seats.invited(room_id, invite)
    seat = whole_number(fields.get("seat"))
    if seat is None:
        is_seated = any(visitor.person in seat.holders for seat in room.seats)
        return _onward(room) if is_seated else await _seat_form(request, room, fields)
    name, game = fields.get("name", ""), room.game
    own = {f"option.{setting.name}" for setting in game.rules.settings if setting.seat == seat}
    try:
        given = {field: value for field, value in fields.items() if field in own}
        picks = await chosen_options(service, visitor, game, room.match.pack, given)
        room = await service.seats.claim(room_id, visitor, seat, invite, name, picks)
    except (Conflict, Invalid) as error:
        return await _seat_form(
            request, await service.seats.invited(room_id, invite), fields, error
        )
    set_cookie(request, NAME_COOKIE, quote(room.names[seat], safe=""))
    return _onward(room)


def _onward(room: Room) -> Response:
    return go_to(f"/tables/{room.id}/seats" if room.open_seats else f"/tables/{room.id}")


async def _seat_form(
    request: Request, room: Room, fields: dict[str, str], error: HostingError | None = None
) -> Response:
    game, lang = room.game, language_of(request)
    own = open_picks(room, room.open_seats)
    who = service_of(request), await visitor_of(request)
    response = page(
        request,
        "join.html",
        game,
        room=room,
        name=fields.get("name", unquote(request.cookies.get(NAME_COOKIE, ""))),
        choices=await choices(*who, game, room.match.pack, lang, fields, own),
        problem=error and error.message(lang),
    )
    response.status_code = status_of(error) if error else 200
    return response


@router.post("/seat/{room_id}")
async def carry_seat(
    room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    return _onward(await service.seats.follow_link(room_id, visitor, fields.get("key", "")))


@router.post("/recover")
async def recover(
    request: Request, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    key = fields.get("key", "")
    owner = await service.people.owner_of(key)
    if owner == visitor.owner:
        return go_to("/")
    rooms = [room for room in await service.lobby.mine(visitor) if room.record.owner != owner]
    has_games = bool(rooms or await service.campaigns.mine(visitor))
    # Unasked, anyone's link could make a visitor someone else. Only the host is trusted.
    if "sure" not in fields and (has_games or owner != HOST):
        return page(request, "recover.html", key=key, has_games=has_games)
    set_cookie(request, IDENTITY_COOKIE, await service.people.recover(key))
    return go_to("/")


@router.get(password.PAGE)
@router.post(password.PAGE)
async def ask_password(request: Request, fields: TheFields) -> Response:
    wanted = fields.get("next", "")
    is_ours = wanted.startswith("/") and wanted[1:2] not in ("/", "\\") and wanted.isprintable()
    onward = wanted if is_ours else "/"
    if request.method == "GET":
        return page(request, "password.html", next=onward, problem="")
    try:
        request.app.state.door.enter(request, fields.get("password", ""))
    except HostingError as error:
        problem = error.message(language_of(request))
        response = page(request, "password.html", next=onward, problem=problem)
        response.status_code = status_of(error)
        return response
    return go_to(onward)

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
from bodoge.hosting.limits import NAME_LENGTH
from bodoge.hosting.people import HOST
from bodoge.hosting.rooms.dealing import open_picks
from bodoge.hosting.rooms.runs import shared_options
from bodoge.hosting.rooms.seating import beside, carried_by
from bodoge.hosting.words import digest, tidy
from bodoge.ui.speaker import Speaker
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
from bodoge.web.errors import status_of, wants_page
from bodoge.web.guard import password
from bodoge.web.pages.choices import choices, chosen_picks
from bodoge.web.pages.rendering import TheFields, go_to, page, whole_number
from bodoge.web.pages.sharing.setup import setup_of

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
    invite, is_person = fields.get("key", ""), wants_page(request)
    room = await service.returning.latest(room_id, invite)
    seat, mine = whole_number(fields.get("seat")), whole_number(fields.get("mine"))
    if beside(room, visitor, ()) and (seat is None or is_person):
        return _onward(room)  # Which takes in a second tap, and a form that was left open.
    if mine is not None:
        room = await service.returning.ask(room_id, visitor, invite, mine)
    if seat is None:
        return await _invitation(request, room, fields)
    name = fields.get("name", "")
    try:
        if is_person:
            _check_name(room, name)
        picks = await chosen_picks(service, visitor, room, [seat], fields)
        claim = seat, room.record.invite, name, picks, not is_person
        room = await service.seats.claim(room.id, visitor, *claim)
    except (Conflict, Invalid) as error:
        room = await service.returning.latest(room_id, invite)
        return await _invitation(request, room, fields, error)
    remember_name(request, room.names[seat])
    return _onward(room)


def _check_name(room: Room, name: str) -> None:
    name = tidy(name, NAME_LENGTH)
    if not name:
        raise Invalid("no_name")
    if name.casefold() in map(str.casefold, room.names):
        raise Conflict("name_taken", name=name)


def known_name(request: Request) -> str:
    return unquote(request.cookies.get(NAME_COOKIE, ""))


def remember_name(request: Request, name: str) -> None:
    set_cookie(request, NAME_COOKIE, quote(name, safe=""))


def _onward(room: Room) -> Response:
    waits = room.open_seats or room.gathering
    return go_to(f"/tables/{room.id}/seats" if waits else f"/tables/{room.id}")


async def _invitation(
    request: Request, room: Room, fields: dict[str, str], error: HostingError | None = None
) -> Response:
    game, lang = room.game, language_of(request)
    own = open_picks(room, () if room.gathering else room.open_seats)  # Or in the waiting room.
    say = Speaker(room.match, lang, room.names)
    shared = shared_options(game, room.record.options or {})
    visitor = await visitor_of(request)
    is_asking = any(seat.asker == visitor.person for seat in room.seats)
    standing = room.id, is_asking, [(s.name, s.bot, bool(s.holders)) for s in room.seats]
    service, pack = service_of(request), room.match.pack
    response = page(
        request,
        "join.html",
        game,
        room=room,
        here=request.url.path,
        key=fields.get("key", ""),
        is_asking=is_asking,
        has_asked="asked" in fields,
        standing=digest(repr(standing)),
        name=fields.get("name", known_name(request)),
        say=say,
        setup=setup_of(room, say),
        seen=[each.seat for each in room.record.happenings if each.key == "seen"],
        choices=await choices(service, visitor, game, pack, lang, fields, own, shared),
        problem=error and error.message(lang),
    )
    response.status_code = status_of(error) if error else 200
    return response


@router.post("/seat/{room_id}")
async def carry_seat(
    request: Request, room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    key, room = fields.get("key", ""), await service.keeper.get(room_id)
    carried = carried_by(room, key)
    is_new = visitor.person not in room.seats[carried[0]].holders
    is_teammate = room.game.cooperative and beside(room, visitor, carried)
    if is_new and is_teammate and wants_page(request) and "sure" not in fields:
        name = Speaker(room.match, language_of(request), room.names).name(carried[0])
        return page(request, "second_seat.html", room.game, room=room, key=key, name=name)
    return _onward(await service.seats.follow_link(room_id, visitor, key))


@router.post("/recover")
async def recover(
    request: Request, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    key = fields.get("key", "")
    owner = await service.people.owner_of(key)
    if owner == visitor.owner:
        return go_to("/")
    rooms = [*await service.lobby.mine(visitor), *await service.lobby.mine(visitor, finished=True)]
    has_tables = any(room.record.owner != owner for room in rooms)
    has_games = has_tables or not await service.shelf.is_empty(visitor)
    # Unasked, anyone's link could make a visitor someone else. Only the host is trusted.
    if "sure" not in fields and (has_games or owner != HOST):
        return page(request, "recover.html", key=key, has_games=has_games)
    set_cookie(request, IDENTITY_COOKIE, await service.people.recover(key))
    return go_to("/")


@router.get("/browsers")
async def browsers(request: Request, service: TheService, visitor: TheVisitor) -> Response:
    others = await service.people.other_browsers(request.state.identity)
    linked, ended = await service.people.has_recovery_key(visitor), "ended" in request.query_params
    return page(request, "browsers.html", others=others, linked=linked, ended=ended)


@router.post("/browsers")
async def end_browsers(request: Request, service: TheService) -> Response:
    await service.people.end_other_browsers(request.state.identity)
    return go_to("/browsers?ended")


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

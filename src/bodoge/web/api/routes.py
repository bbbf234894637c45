"""The HTTP interface for programs, as docs/http.md describes it."""

import asyncio
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import FastAPI
from msgspec import Meta, Struct
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from bodoge.hosting import ME, Room, Visitor
from bodoge.hosting.errors import Invalid, Missing, Unknown, setting_up
from bodoge.hosting.words import new_secret
from bodoge.packs import stored_pack
from bodoge.vetting.confinement import apart
from bodoge.vetting.uploads import vet_upload
from bodoge.web import sockets
from bodoge.web.api.shape import Reader, shape_of
from bodoge.web.context import address_of, language_of, service_of, spend_new_table, visitor_of

T = TypeVar("T")

SECONDS_TO_SEND_TOKEN = 10


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    seats: list[str]
    options: dict[str, Any] | None = None
    pack: dict[str, bytes] | None = None  # Its files by name, in Base64.


class Claim(Struct, forbid_unknown_fields=True):
    invite: str
    name: str = ""
    options: dict[str, Any] | None = None


class Move(Struct, forbid_unknown_fields=True):
    decision: str
    option: str


class Hello(Struct, forbid_unknown_fields=True):
    token: str
    after: Annotated[int, Meta(ge=0)] | None = None


def install(app: FastAPI) -> None:
    # Plain routes, ahead of all others: FastAPI's own cost more than a move does.
    table = "/api/v1/tables/{id}"
    app.router.routes[:0] = [
        Route(f"{table}/moves", move, methods=["POST"]),
        Route(table, read, methods=["GET"]),
        Route("/api/v1/tables", create, methods=["POST"]),
        Route(table + "/seats/{seat}", claim, methods=["POST"]),
        Route(f"{table}/undo", undo, methods=["POST"]),
        Route(f"{table}/concede", concede, methods=["POST"]),
        WebSocketRoute(f"{table}/live", live),
    ]


async def create(request: Request) -> Response:
    asked, service = _parse(await request.body(), NewTable), service_of(request)
    if ME in asked.seats:  # Only a browser can sit down without a token.
        service.lobby.check_bot(ME)
    spend_new_table(request)
    owner = f"address {address_of(request)}"
    visitor = Visitor(owner, owner) if service.people.shared else await visitor_of(request)
    pack = None
    if asked.pack is not None:
        with setting_up():
            vetted = await apart(vet_upload, asked.pack, {})
            pack = await asyncio.to_thread(stored_pack, vetted.data)
    about = asked.game, asked.seats
    room = await service.lobby.create(visitor, *about, options=asked.options, pack=pack)
    return _json({"id": room.id, "invite": room.record.invite}, 201)


async def claim(request: Request) -> Response:
    asked, token = _parse(await request.body(), Claim), new_secret()
    seat = request.path_params["seat"]
    if not (seat.isdecimal() and len(seat) < 9):
        raise Missing("not_found")
    about = int(seat), asked.invite, asked.name, asked.options
    await service_of(request).seats.claim(request.path_params["id"], Visitor.bearing(token), *about)
    return _json({"token": token})


async def read(request: Request) -> Response:
    room, visitor, after = await _opened(request)
    return _shown(request, room, visitor, after)


async def move(request: Request) -> Response:
    room, visitor, after = await _opened(request, fresh=False)
    asked = _parse(await request.body(), Move)
    room = await service_of(request).play.move(room.id, visitor, asked.decision, asked.option)
    return _shown(request, room, visitor, after)


async def undo(request: Request) -> Response:
    room, visitor, after = await _opened(request)
    room = await service_of(request).play.undo(room.id, visitor)
    return _shown(request, room, visitor, after)


async def concede(request: Request) -> Response:
    room, visitor, after = await _opened(request)
    room = await service_of(request).play.concede(room.id, visitor)
    return _shown(request, room, visitor, after)


async def live(socket: WebSocket) -> None:
    await socket.accept()
    try:
        hello = await _hello(socket)
        sent, visitor = await _seated(socket, hello.token)
    except Exception as error:
        await sockets.turn_away(socket, error)
        return
    reader, after, first = _reader(socket, sent, visitor), hello.after or 0, True

    def render(room: Room) -> list[str]:
        nonlocal after, first, sent
        room.seated(visitor, reader.seat)
        same_turn = room.is_turn_of(visitor) == sent.is_turn_of(visitor)
        if not first and same_turn and room.record.decision == sent.record.decision:
            return []
        if hello.after is None or room.record.rewinds != sent.record.rewinds:
            after = 0
        content, after = shape_of(room, reader, after)
        first, sent = False, room
        return [content.decode()]

    await sockets.follow(socket, sent.id, visitor, render)


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(SECONDS_TO_SEND_TOKEN):
            text = (await sockets.receive(socket)).strip()
    except TimeoutError:
        raise Unknown("bad_token") from None
    return _parse(text, Hello) if text.startswith("{") else Hello(text.strip('"'))


async def _opened(request: Request, fresh: bool = True) -> tuple[Room, Visitor, int]:
    """The table, the bearer of the token, and how much of the log to leave out."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    after = request.query_params.get("after", "0")
    if not (after.isdecimal() and len(after) < 19):
        raise Invalid("bad_request", cause="`after` must be a whole number, 0 or more")
    room, visitor = await _seated(request, token if scheme.lower() == "bearer" else "", fresh)
    return room, visitor, int(after)


async def _seated(
    connection: HTTPConnection, token: str, fresh: bool = True
) -> tuple[Room, Visitor]:
    keeper, room_id = service_of(connection).keeper, connection.path_params["id"]
    visitor = Visitor.bearing(token.strip())
    room = None if fresh else keeper.cached(room_id)
    if room is None or not room.seats_of(visitor):
        room = await keeper.get(room_id)
        if not room.seats_of(visitor):
            raise Unknown("bad_token")
    return room, visitor


def _reader(connection: HTTPConnection, room: Room, visitor: Visitor) -> Reader:
    return Reader(room.seated(visitor), language_of(connection), "lang" in connection.query_params)


def _shown(request: Request, room: Room, visitor: Visitor, after: int) -> Response:
    content, _ = shape_of(room, _reader(request, room, visitor), after)
    return Response(content, media_type="application/json")


def _parse(body: bytes | str, form: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=form)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Invalid("bad_request", cause=str(error)[:300]) from None


def _json(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")

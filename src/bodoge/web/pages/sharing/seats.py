"""A table's seats: the waiting room, and afterwards the place to share it or hand a seat over."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from bodoge.hosting.errors import Missing
from bodoge.hosting.library.files import may_download
from bodoge.hosting.rooms.dealing import open_picks
from bodoge.web.context import TheService, TheVisitor, site_of
from bodoge.web.pages.rendering import TheFields, go_to, page
from bodoge.web.pages.sharing.links import link_to
from bodoge.web.sockets import follow

router = APIRouter(prefix="/tables/{room_id}")


@router.get("/seats")
async def seats(
    request: Request, room_id: str, service: TheService, visitor: TheVisitor
) -> Response:
    room = await service.lobby.open(room_id, visitor)
    mine, is_owner = room.seats_of(visitor), room.is_owner(visitor)
    may_invite = (mine or is_owner) and room.open_seats and not room.finished
    return page(
        request,
        "seats.html",
        room.game,
        room=room,
        mine=mine,
        picks=open_picks(room, room.open_seats),
        is_owner=is_owner,
        online=service.lobby.online(room_id),
        invite=may_invite and link_to(request, f"/join/{room_id}", room.record.invite),
        address=f"{site_of(request).url}/tables/{room_id}",
        may_download=may_download(room, visitor),
    )


@router.websocket("/seats/socket")
async def changes(
    socket: WebSocket, room_id: str, service: TheService, visitor: TheVisitor
) -> None:
    """Says only when the page should be fetched again."""
    await socket.accept()
    await follow(socket, room_id, visitor, lambda room: "{}")


@router.post("/seats/{seat}/{action}")
async def change_seat(
    room_id: str,
    seat: int,
    action: str,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
) -> Response:
    seats = service.seats
    match action:
        case "name":
            await seats.rename(room_id, visitor, seat, fields.get("name", ""))
        case "sit":
            room = await service.lobby.open(room_id, visitor)
            if not room.is_owner(visitor):
                room.seated(visitor)
            await seats.claim(room_id, visitor, seat, room.record.invite, "")
        case "release":
            await seats.release(room_id, visitor, seat)
        case "fill":
            await seats.fill(room_id, visitor, seat)
        case "hand-over":
            await service.stand_ins.hand_over(room_id, visitor, seat)
        case "take-back":
            await service.stand_ins.take_back(room_id, visitor, seat)
        case "wait":
            await service.stand_ins.refuse(room_id, visitor, seat)
        case _:
            raise Missing("not_found")
    return go_to(f"/tables/{room_id}/seats")


@router.post("/spectators")
async def spectators(
    room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    await service.lobby.configure(room_id, visitor, spectators=fields.get("allow") == "True")
    return go_to(f"/tables/{room_id}/seats")


@router.get("/link")
async def back_to_the_seats(room_id: str) -> Response:
    """A link is shown only once."""
    return go_to(f"/tables/{room_id}/seats")


@router.post("/link")
async def seat_link(
    request: Request, room_id: str, service: TheService, visitor: TheVisitor
) -> Response:
    link = link_to(request, f"/seat/{room_id}", await service.seats.new_link(room_id, visitor))
    return page(request, "link.html", kind="seat", link=link, back=f"/tables/{room_id}")

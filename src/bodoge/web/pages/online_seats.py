"""A table's seats: the waiting room, and afterwards the place to share it or hand a seat over."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from bodoge.tables.errors import Missing
from bodoge.tables.files import may_download
from bodoge.tables.seating import open_picks
from bodoge.web.context import TheService, TheVisitor, site_of
from bodoge.web.pages.online_links import link_to
from bodoge.web.pages.rendering import TheFields, go_to, page
from bodoge.web.sockets import follow

router = APIRouter(prefix="/tables/{table_id}")


@router.get("/seats")
async def seats(
    request: Request, table_id: str, service: TheService, visitor: TheVisitor
) -> Response:
    table = await service.lobby.open(table_id, visitor)
    mine, is_owner = table.seats_of(visitor), table.is_owner(visitor)
    may_invite = (mine or is_owner) and table.open_seats and not table.finished
    return page(
        request,
        "online_seats.html",
        table.game,
        table=table,
        mine=mine,
        picks=open_picks(table),
        is_owner=is_owner,
        online=service.lobby.online(table_id),
        invite=may_invite and link_to(request, f"/join/{table_id}", table.record.invite),
        address=f"{site_of(request).url}/tables/{table_id}",
        may_download=may_download(table, visitor),
    )


@router.websocket("/seats/socket")
async def changes(
    socket: WebSocket, table_id: str, service: TheService, visitor: TheVisitor
) -> None:
    """Says only when the page should be fetched again."""
    await socket.accept()
    await follow(socket, table_id, visitor, lambda table: "{}")


@router.post("/seats/{seat}/{action}")
async def change_seat(
    table_id: str,
    seat: int,
    action: str,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
) -> Response:
    seats = service.seats
    match action:
        case "name":
            await seats.rename(table_id, visitor, seat, fields.get("name", ""))
        case "sit":
            table = await service.lobby.open(table_id, visitor)
            if not table.is_owner(visitor):
                table.seated(visitor)
            await seats.claim(table_id, visitor, seat, table.record.invite, "")
        case "release":
            await seats.release(table_id, visitor, seat)
        case "fill":
            await seats.fill(table_id, visitor, seat)
        case "hand-over":
            await seats.hand_over(table_id, visitor, seat)
        case "take-back":
            await seats.take_back(table_id, visitor, seat)
        case _:
            raise Missing("not_found")
    return go_to(f"/tables/{table_id}/seats")


@router.post("/spectators")
async def spectators(
    table_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    await service.lobby.configure(table_id, visitor, spectators=fields.get("allow") == "True")
    return go_to(f"/tables/{table_id}/seats")


@router.get("/link")
async def back_to_the_seats(table_id: str) -> Response:
    """A link is shown only once."""
    return go_to(f"/tables/{table_id}/seats")


@router.post("/link")
async def seat_link(
    request: Request, table_id: str, service: TheService, visitor: TheVisitor
) -> Response:
    link = link_to(request, f"/seat/{table_id}", await service.seats.new_link(table_id, visitor))
    return page(request, "online_link.html", kind="seat", link=link, back=f"/tables/{table_id}")

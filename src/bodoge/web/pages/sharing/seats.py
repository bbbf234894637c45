"""A table's seats: the waiting room, and afterwards the place to share it or hand a seat over."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from bodoge.hosting.errors import Conflict, Denied, Fault, Missing
from bodoge.hosting.library.files import may_download
from bodoge.hosting.rooms.dealing import open_picks
from bodoge.hosting.rooms.returning import invite_id
from bodoge.hosting.rooms.seating import other_devices
from bodoge.hosting.rooms.waiting import wait_left
from bodoge.ui.speaker import Speaker
from bodoge.web.context import TheLanguage, TheService, TheVisitor, site_of
from bodoge.web.pages.choices import choices, chosen_picks
from bodoge.web.pages.rendering import TheFields, go_to, page, whole_number
from bodoge.web.pages.sharing.links import known_name, link_to, remember_name
from bodoge.web.pages.sharing.setup import brings_own, setup_of
from bodoge.web.pages.table.notices import let_in_question, talk
from bodoge.web.sockets import follow

router = APIRouter(prefix="/tables/{room_id}")


@router.get("/seats")
async def seats(
    request: Request, room_id: str, service: TheService, visitor: TheVisitor, lang: TheLanguage
) -> Response:
    room = await service.lobby.find(room_id, visitor)
    if room.id != room_id:
        return go_to(f"/tables/{room.id}")
    game, online = room.game, service.lobby.online(room_id)
    mine, is_owner = room.seats_of(visitor), room.is_owner(visitor)
    link = link_to(request, f"/join/{invite_id(room)}", room.record.invite)
    may_invite = (mine or is_owner) and room.open_seats and not room.finished
    say, own = (
        Speaker(room.match, lang, room.names),
        open_picks(room, mine if room.gathering else ()),
    )
    pack, options = room.match.pack, room.record.options
    return page(
        request,
        "waiting.html" if room.gathering else "seats.html",
        game,
        room=room,
        say=say,
        mine=mine,
        is_owner=is_owner,
        online=online,
        setup=setup_of(room, say),
        choices=await choices(service, visitor, game, pack, lang, {}, own, options),
        brings_own=brings_own(room) if room.gathering else {},
        wait_left=wait_left(room, visitor, online),
        is_awaited=room.is_held_up_by(visitor),
        talk=talk(room) if room.gathering else [],
        devices=len(other_devices(room, visitor)),
        known_name=known_name(request),
        invite=may_invite and link,
        way_back=(mine or is_owner) and room.others(visitor) and not may_invite and link,
        asked={seat: let_in_question(room, visitor, seat) for seat in room.asked_of(visitor)},
        address=f"{site_of(request).url}/tables/{room_id}",
        may_download=may_download(room, visitor),
    )


@router.post("/ready")
async def ready(
    room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    room = await service.lobby.open(room_id, visitor)
    picks = await chosen_picks(service, visitor, room, room.seats_of(visitor), fields)
    await service.waiting.ready(room_id, visitor, fields.get("ready") == "True", picks)
    return go_to(f"/tables/{room_id}")


@router.post("/start")
async def start(room_id: str, service: TheService, visitor: TheVisitor) -> Response:
    await service.waiting.start(room_id, visitor)
    return go_to(f"/tables/{room_id}")


@router.post("/leave")
async def leave(room_id: str, service: TheService, visitor: TheVisitor) -> Response:
    try:
        await service.seats.leave(room_id, visitor)
    except Denied:
        pass  # They have left already.
    except (Conflict, Fault):  # It is over or will not open, so nobody waits for them.
        await service.lobby.forget(room_id, visitor)
    return go_to("/")


@router.websocket("/seats/socket")
async def changes(
    socket: WebSocket, room_id: str, service: TheService, visitor: TheVisitor
) -> None:
    """Says only when the page should be fetched again."""
    await socket.accept()
    await follow(socket, room_id, visitor, lambda room: ["{}"])


@router.post("/seats/{seat}/{action}")
async def change_seat(
    request: Request,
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
            room = await seats.rename(room_id, visitor, seat, fields.get("name", ""))
            if len(room.seats_of(visitor)) == 1:
                remember_name(request, room.names[seat])
        case "sit":
            room = await service.lobby.open(room_id, visitor)
            if not room.is_owner(visitor):
                room.seated(visitor)
            await seats.claim(room_id, visitor, seat, room.record.invite, "", ready=False)
        case "move":
            await service.waiting.move(room_id, visitor, seat)
        case "release":
            await seats.release(room_id, visitor, seat)
        case "fill":
            await seats.fill(room_id, visitor, seat)
        case "let-in" | "keep-out":
            await service.returning.answer(room_id, visitor, seat, admit=action == "let-in")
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
    request: Request, room_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    """To the visitor's own seats, or to the one that the host would `reopen`."""
    if (seat := whole_number(fields.get("reopen"))) is None:
        kind, key = "seat", await service.seats.new_link(room_id, visitor)
    else:
        kind, key = "reopened", await service.seats.reopen(room_id, visitor, seat)
    link = link_to(request, f"/seat/{room_id}", key)
    return page(request, "link.html", kind=kind, link=link, back=f"/tables/{room_id}")


@router.post("/end-access")
async def end_access(room_id: str, service: TheService, visitor: TheVisitor) -> Response:
    await service.seats.end_access(room_id, visitor)
    return go_to(f"/tables/{room_id}/seats")

"""A table's page, and the socket that keeps it up to date."""

import sys

from fastapi import APIRouter
from msgspec import json
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.websockets import WebSocket

from bodoge.hosting import Room
from bodoge.web.context import language_of, service_of, visitor_of
from bodoge.web.pages.rendering import whole_number
from bodoge.web.pages.table.viewer import Viewer
from bodoge.web.sockets import follow

router = APIRouter()


async def _viewer(connection: HTTPConnection) -> Viewer:
    viewer = Viewer(service_of(connection), await visitor_of(connection), language_of(connection))
    if connection.query_params.get("log") == "all":
        viewer.log_lines = sys.maxsize
    return viewer


@router.get("/tables/{room_id}")
async def table_page(request: Request, room_id: str) -> Response:
    viewer = await _viewer(request)
    return HTMLResponse(viewer.page(await viewer.service.lobby.open(room_id, viewer.visitor)))


@router.websocket("/tables/{room_id}/socket")
async def table_socket(socket: WebSocket, room_id: str) -> None:
    viewer = await _viewer(socket)
    viewer.seat = whole_number(socket.query_params.get("seat"))
    viewer.beats = "still" not in socket.query_params
    last = ""

    def render(room: Room) -> str | None:
        nonlocal last
        frames = viewer.frames(room)
        if frames == [last]:
            return None
        last = frames[-1]
        return json.encode({"frames": frames}).decode()

    await socket.accept()
    await follow(socket, room_id, viewer.visitor, render)

"""A table's page, and the socket that keeps it up to date."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from fastapi import APIRouter
from msgspec import json
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.websockets import WebSocket

from bodoge.hosting import Room
from bodoge.hosting.errors import Fault, Missing
from bodoge.ui.table_page import LOG_LINES
from bodoge.viewing.viewer import Frame, Viewer
from bodoge.web.context import language_of, service_of, visitor_of
from bodoge.web.pages.rendering import go_to, whole_number
from bodoge.web.pages.table.drawing import Window, compile_frames
from bodoge.web.sockets import follow

router = APIRouter()


async def _window(connection: HTTPConnection) -> Window:
    visitor, lang = await visitor_of(connection), language_of(connection)
    log_lines = sys.maxsize if connection.query_params.get("log") == "all" else LOG_LINES
    return Window(service_of(connection), visitor, lang, log_lines)


@router.get("/tables/{room_id}")
async def table_page(request: Request, room_id: str) -> Response:
    window = await _window(request)
    room = await window.service.lobby.find(room_id, window.visitor)
    if room.gathering:
        return go_to(f"/tables/{room.id}/seats")
    if room.id != room_id:
        return go_to(f"/tables/{room.id}")
    if room.record.next:
        with suppress(Missing, Fault):
            await window.service.keeper.get(room.record.next)  # For who is ready there.
    await asyncio.to_thread(compile_frames, room.game)
    [frame] = Viewer().frames(room.sitting_of(window.visitor))
    return HTMLResponse(await asyncio.to_thread(window.draw, room, frame, fragment=False))


@router.websocket("/tables/{room_id}/socket")
async def table_socket(socket: WebSocket, room_id: str) -> None:
    window, query = await _window(socket), socket.query_params
    viewer = Viewer(whole_number(query.get("seat")), still="still" in query)
    last = ""

    def render(room: Room) -> Iterator[str]:
        """Frame by frame, so that the first is on the screen while the others are drawn."""
        nonlocal last
        for frame in viewer.frames(room.sitting_of(window.visitor)):
            if (drawn := window.draw(room, frame)) != last:
                last = drawn
                yield json.encode({"frames": [drawn], "news": [_news(frame)]}).decode()

    await socket.accept()
    await follow(socket, room_id, window.visitor, render)


def _news(frame: Frame) -> dict[str, Any]:
    return {
        "events": [{"key": key, "rule": rule, "values": v} for key, rule, _, v in frame.events],
        "rolls": [{"die": roll.die, "seat": roll.seat, "face": roll.face} for roll in frame.rolls],
    }

"""Keeping a WebSocket up to date with a table."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from itertools import count

from starlette.websockets import WebSocket, WebSocketDisconnect

from bodoge.hosting import Room, Visitor
from bodoge.hosting.errors import Denied
from bodoge.hosting.limits import Rate
from bodoge.hosting.rooms.watching import Watch
from bodoge.web.context import language_of, service_of, visitor_of
from bodoge.web.errors import as_json, explain, status_of
from bodoge.web.guard.rates import Allowance

PATIENCE = 30.0
"""The seconds after which a socket that takes nothing in is dropped."""
MESSAGES = Rate(200, 4)

_messages = Allowance(MESSAGES)
_numbers = count()


async def follow(
    socket: WebSocket,
    room_id: str,
    visitor: Visitor,
    render: Callable[[Room], Iterable[str]],
    hear: Callable[[str], Awaitable[None]] | None = None,
) -> None:
    """Serves an accepted socket until it closes.

    `render` makes the messages for a change, each sent as it comes. `hear` is given each
    message from the client. Without it each gets an empty answer, by which a page tells that its
    socket is alive, and "idle" and "here" say whether anyone is at that page. An exception from
    either ends the socket, as `turn_away` does.
    """

    async def push() -> None:
        browser = await visitor_of(socket)
        async with service_of(socket).lobby.watch(room_id, visitor) as changes:
            tasks.create_task(listen(changes))
            async for room in changes:
                if await visitor_of(socket) != browser:  # Another browser has ended its access.
                    raise Denied("shut_out")
                for text in render(room):
                    async with asyncio.timeout(PATIENCE):
                        await socket.send_text(text)

    async def listen(watch: Watch) -> None:
        this_socket = str(next(_numbers))
        while True:
            text = await receive(socket)
            _messages.take(this_socket)
            if hear is None and text in ("idle", "here"):
                watch.set_idle(text == "idle")
            await (socket.send_text("") if hear is None else hear(text))

    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(push())
    except ExceptionGroup as failures:
        await turn_away(socket, failures.exceptions[0])


async def receive(socket: WebSocket) -> str:
    """The next message, as text however it was sent."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message.get("code", 1005))
    return str(message.get("text") or (message.get("bytes") or b"").decode(errors="replace"))


async def turn_away(socket: WebSocket, failure: BaseException) -> None:
    """Sends the usual error object, then closes with 4000 plus its HTTP status."""
    if isinstance(failure, WebSocketDisconnect | OSError):  # Which includes a timeout.
        return
    error = explain(failure)
    with suppress(WebSocketDisconnect, OSError, RuntimeError):
        async with asyncio.timeout(PATIENCE):
            await socket.send_json(as_json(error, language_of(socket)))
            await socket.close(4000 + status_of(error))

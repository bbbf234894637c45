"""A shared server in the test's own event loop, so that the test can reach its rooms too."""

import asyncio
import socket
from contextlib import asynccontextmanager

import httpx
import uvicorn
from websockets.asyncio.client import connect

from bodoge.hosting import OPEN, Settings, Visitor
from bodoge.hosting.words import new_secret
from bodoge.storage.connect import sqlite_url
from bodoge.viewing.preferences import Preferences
from bodoge.web.app import create_app
from bodoge.web.config import Config


class Person:
    """One secret is the same person in a cookie and in a program's header."""

    def __init__(self):
        self.token = new_secret()
        self.visitor = Visitor.bearing(self.token)
        self.headers = {"Cookie": f"bodoge={self.token}", "Authorization": f"Bearer {self.token}"}

    def socket(self, port, path):
        url = f"ws://127.0.0.1:{port}{path}"
        return connect(url, proxy=None, additional_headers=self.headers, max_size=None)


class Site:
    def __init__(self, app, http):
        self.app, self.http, self.service = app, http, app.state.service
        self.port = http.base_url.port

    async def room(self, match, spectators=True, hints=True):
        """The match with another person in each seat, and those people. None of them owns it."""
        settings = Settings.of(match.game, Preferences(hints=hints), spectators)
        seats, people = [OPEN] * match.players, [Person() for _ in range(match.players)]
        room = await self.service.lobby.create(Person().visitor, match, seats, settings=settings)
        for seat, person in enumerate(people):
            claim = room.id, person.visitor, seat, room.record.invite, f"P{seat}"
            room = await self.service.seats.claim(*claim)
        return room, people

    async def post(self, person, path, **fields):
        return await self.http.post(path, data=fields, headers=person.headers)


@asynccontextmanager
async def serving(data):
    database = str(sqlite_url(data / "bodoge.db"))
    app = create_app(Config(database, trusted_proxies=("127.0.0.1",)))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        running = asyncio.create_task(server.serve([listener]))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            while not (server.started or running.done()):
                await asyncio.sleep(0.01)
            async with httpx.AsyncClient(base_url=url, timeout=60, trust_env=False) as http:
                yield Site(app, http)
        finally:
            server.should_exit = True
            await running

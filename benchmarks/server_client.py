"""A client light enough to leave the processor to the server that it measures."""

import asyncio
import random
import re
import secrets
import time
from contextlib import AsyncExitStack
from html import unescape
from urllib.parse import urlencode

from msgspec import Struct, json
from websockets.asyncio.client import connect


class Choice(Struct):
    id: str


class Decision(Struct):
    id: str
    options: list[Choice]


class Update(Struct):
    """The parts of a table's JSON that the benchmarks read."""

    waiting_for: int | None
    decision: Decision | None


read_update = json.Decoder(Update).decode


class Http:
    """One kept-alive connection to a server on loopback."""

    def __init__(self, port):
        self.port = port
        self.cookie = ""
        self._reader = self._writer = None

    async def call(self, method, path, body=None, token="", form=False):
        """The response's body. Any error status raises."""
        if self._writer is None:
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.port)
        content = b"" if body is None else body.encode() if form else json.encode(body)
        kind = "x-www-form-urlencoded" if form else "json"
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Authorization: Bearer {token or '-'}\r\nCookie: {self.cookie or 'a=b'}\r\n"
            f"Content-Type: application/{kind}\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self._writer.write(head.encode() + content)
        status, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines if line)
        answer = await self._reader.readexactly(int(headers.get("content-length", 0)))
        if int(status.split()[1]) >= 400:
            raise RuntimeError(f"{method} {path}: {status} {answer[:200]}")
        return answer

    def close(self):
        if self._writer is not None:
            self._writer.close()


async def unclaimed_table(http, game):
    asked = {"game": game, "seats": ["human", "human"]}
    return json.decode(await http.call("POST", "/api/v1/tables", asked))


async def new_table(http, game):
    """The path of a new table for two people, and their tokens."""
    made = await unclaimed_table(http, game)
    path, claim = f"/api/v1/tables/{made['id']}", {"invite": made["invite"], "name": "Player"}
    claims = [await http.call("POST", f"{path}/seats/{seat}", claim) for seat in (0, 1)]
    return path, [json.decode(answer)["token"] for answer in claims]


def any_move(decision):
    return {"decision": decision.id, "option": random.choice(decision.options).id}


class LiveTable:
    """Two people, each with a socket, who play at random and start again when a game ends."""

    def __init__(self, port, game, whole_log):
        self._http, self._game, self._whole_log = Http(port), game, whole_log
        self._stack = AsyncExitStack()

    async def begin(self):
        await self._stack.aclose()
        self._path, self._tokens = await new_table(self._http, self._game)
        url = f"ws://127.0.0.1:{self._http.port}{self._path}/live"
        self._sockets = []
        for token in self._tokens:
            socket = await self._stack.enter_async_context(connect(url, proxy=None, max_size=None))
            hello = json.encode({"token": token, "after": 0}).decode()
            await socket.send(token if self._whole_log else hello)
            self._sockets.append(socket)
        await self._hear()

    async def move(self):
        """Plays one move, and returns the seconds until both sockets had it."""
        seat = self._updates[0].waiting_for
        path = f"{self._path}/moves" + ("" if self._whole_log else "?after=1000000")
        body, began = any_move(self._updates[seat].decision), time.perf_counter()
        await self._http.call("POST", path, body, self._tokens[seat])
        await self._hear()
        seconds = time.perf_counter() - began
        if self._updates[0].waiting_for is None:
            await self.begin()
        return seconds

    async def close(self):
        self._http.close()
        await self._stack.aclose()

    async def _hear(self):
        self._updates = [read_update(await socket.recv(decode=False)) for socket in self._sockets]


class LivePages:
    """Like `LiveTable`, but each person has the rendered page."""

    def __init__(self, port, game):
        self._http, self._game = Http(port), game
        self._cookies = [f"bodoge={secrets.token_urlsafe(24)}" for _ in range(2)]
        self._stack = AsyncExitStack()

    async def begin(self):
        await self._stack.aclose()
        made = await unclaimed_table(self._http, self._game)
        self._path = f"/tables/{made['id']}"
        for seat in (0, 1):
            await self._post(seat, f"/join/{made['id']}", key=made["invite"], seat=seat)
        url = f"ws://127.0.0.1:{self._http.port}{self._path}/socket"
        self._sockets = [
            await self._stack.enter_async_context(
                connect(url, proxy=None, max_size=None, additional_headers={"Cookie": cookie})
            )
            for cookie in self._cookies
        ]
        await self._hear(None)

    async def move(self):
        offers = [re.findall('data-option="(.*?)"', page) for page in self._pages]
        seat = 0 if offers[0] else 1
        option, decision = unescape(random.choice(offers[seat])), _decision_of(self._pages[seat])
        began = time.perf_counter()
        await self._post(seat, f"{self._path}/move", decision=decision, option=option)
        await self._hear(decision)
        seconds = time.perf_counter() - began
        if "data-outcome" in self._pages[0]:
            await self.begin()
        return seconds

    async def close(self):
        self._http.close()
        await self._stack.aclose()

    async def _post(self, who, path, /, **fields):
        self._http.cookie = self._cookies[who]
        await self._http.call("POST", path, urlencode(fields), form=True)

    async def _hear(self, answered):
        """A page is also sent again when someone comes online."""
        self._pages = []
        for socket in self._sockets:
            page = None
            while page is None or _decision_of(page) == answered or " data-beat" in page:
                page = json.decode(await socket.recv(decode=False))["frames"][-1]
            self._pages.append(page)


def _decision_of(page):
    return re.search('data-decision="(.*?)"', page)[1]


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]

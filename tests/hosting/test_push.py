"""Web Push, against a stand-in service on loopback that decrypts what it is sent."""

import asyncio
import json
import os
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from msgspec.structs import replace
from py_vapid import Vapid

from bodoge.hosting import Service
from bodoge.hosting import service as serving
from bodoge.hosting.push import KNOWN_SERVICES, Subscription
from bodoge.hosting.rooms import calls
from bodoge.storage.database import Database
from tests.hosting.acting import ANN, BEN, play, refused, sit

pytestmark = pytest.mark.anyio


class StandIn(ThreadingHTTPServer):
    """It is the browser too, and so has the keys. A path is the status to answer with."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.posts, self.open = [], threading.Event()
        self.open.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.open.set()
        self.shutdown()
        self.server_close()

    def subscription(self, status=201):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = (urlsafe_b64encode(part).decode().rstrip("=") for part in (point, self.auth))
        return Subscription(f"{self.origin}/{status}", *keys, "ja", "localhost")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, self.rfile.read(int(self.headers["content-length"]))
        plain = http_ece.decrypt(body, private_key=server.key, auth_secret=server.auth)
        server.posts.append((self.path, self.headers["authorization"], json.loads(plain)))
        server.open.wait(30)
        self.send_response(int(self.path[1:]))
        self.send_header("location", "/201")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def stand_in(monkeypatch):
    monkeypatch.setattr(calls, "WAIT", 0)
    monkeypatch.setattr(serving, "SWEEP_SECONDS", 0.01)
    with StandIn() as server:
        yield server


@pytest.fixture
async def service(game, url, stand_in):
    async with Service(Database(url), True, push_services=[stand_in.origin]).running() as running:
        yield running


async def calm(service):
    """Every table that was due has been looked at."""
    service._calls.sweep()
    await asyncio.gather(*service._calls._calling)


async def test_an_absent_person_is_called_once_a_turn_by_the_servers_key(service, stand_in):
    await service.push.subscribe(BEN, stand_in.subscription())
    table = await play(service, await sit(service, BEN, options={"goal": 9}), ANN, "rest")
    await calm(service)
    [(_, signed, message)] = stand_in.posts
    assert message == {
        "title": "競走",
        "body": "テーブルがあなたを待っています。",
        "url": f"/tables/{table.id}",
    }
    assert Vapid.verify(signed)
    assert signed.endswith(f"k={await service.push.public_key()}")
    await play(service, table, BEN, "step")
    await service.talk.say(table.id, ANN, "Ben?")
    await calm(service)
    assert len(stand_in.posts) == 1
    await play(service, await play(service, table, BEN, "rest"), ANN, "rest")
    await calm(service)
    assert len(stand_in.posts) == 2


async def test_nobody_is_called_who_is_there_or_alone_or_has_not_asked(service, stand_in):
    await service.push.subscribe(ANN, stand_in.subscription())
    await sit(service, bots=["quick"])
    await play(service, await sit(service, BEN), ANN, "rest")
    table = await sit(service, BEN)
    async with service.lobby.watch(table.id, ANN):
        await calm(service)
        assert stand_in.posts == []
    await calm(service)
    assert [message["url"] for *_, message in stand_in.posts] == [f"/tables/{table.id}"]


async def test_of_two_processes_one_calls(service, stand_in, url):
    await service.push.subscribe(BEN, stand_in.subscription())
    other = Service(Database(url), True, push_services=[stand_in.origin])
    async with other.running():
        table = await play(service, await sit(service, BEN), ANN, "rest")
        other._calls.notice(table)
        await asyncio.gather(calm(service), calm(other))
    assert len(stand_in.posts) == 1


async def test_a_silent_service_delays_no_move(service, stand_in):
    stand_in.open.clear()
    await service.push.subscribe(BEN, stand_in.subscription())
    table = await play(service, await sit(service, BEN), ANN, "rest")
    async with asyncio.timeout(30):
        while not stand_in.posts:
            await asyncio.sleep(0.01)
    assert (await play(service, table, BEN, "rest")).record.waiting_for == 0
    assert any(not task.done() for task in service._calls._calling)


async def test_a_dead_subscription_is_forgotten_and_a_redirect_not_followed(service, stand_in):
    for status in (410, 404, 307, 500):
        await service.push.subscribe(BEN, stand_in.subscription(status))
    await play(service, await sit(service, BEN), ANN, "rest")
    await calm(service)
    assert sorted(path for path, *_ in stand_in.posts) == ["/307", "/404", "/410", "/500"]
    await service.push.unsubscribe(f"{stand_in.origin}/500")
    assert await service.push.browsers_of([BEN.person]) == [stand_in.subscription(307)]


async def test_only_an_allowed_service_and_usable_keys_are_taken(service, stand_in, url):
    good = stand_in.subscription()
    for endpoint in (f"{stand_in.origin}@localhost/201", f"{stand_in.origin}\\@localhost/201", ""):
        with refused("unknown_push_service"):
            await service.push.subscribe(BEN, replace(good, endpoint=endpoint))
    for keys in ({"p256dh": ""}, {"p256dh": "B" * 87}, {"auth": "卓"}):
        with refused("bad_subscription"):
            await service.push.subscribe(BEN, replace(good, **keys))
    await service.push.subscribe(BEN, good)
    async with Service(Database(url), True).running() as without_the_flag:
        assert await without_the_flag.push.browsers_of([BEN.person]) == []


def test_a_known_service_is_told_from_its_lookalikes():
    assert KNOWN_SERVICES.fullmatch("https://web.push.apple.com")
    for origin in ("http://web.push.apple.com", "https://web.push.apple.com.example"):
        assert not KNOWN_SERVICES.fullmatch(origin)

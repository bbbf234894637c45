"""A real `bodoge serve` on a free loopback port, and a client for its HTTP interface.

with Server(tmp_path) as server:
    seat, _ = server.table("leviath", ["human", "quick"])
    seat.move()
    server.kill()
    server.start()  # On the same port.
"""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests import templates

BODOGE = [sys.executable, "-c", "from bodoge.cli import main; main()"]
_TEMPLATES = f"import runpy; runpy.run_path({templates.__file__!r})"
SERVING = [*BODOGE[:2], f"{_TEMPLATES}; {BODOGE[2]}"]


def bodoge_with(module, **values):
    """The command, with some constants of one of its modules changed."""
    change = f"import {module} as changed; vars(changed).update({values!r})"
    return [*BODOGE[:2], f"{change}; {SERVING[2]}"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


def eventually(condition, seconds=30):
    """The first true result of `condition`."""
    began = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, "it never came true"
        time.sleep(min(0.5, 0.02 + waited / 10))  # Asking often takes the cores from the work.
    return result


def run_bodoge(*arguments):
    command = [*BODOGE, *map(str, arguments)]
    env = os.environ | {"PYTHONUTF8": "1"}
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, env=env)


class Server:
    def __init__(self, data, *arguments, env=None, command=SERVING, port=None):
        self.data = Path(data)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self.process = None
        flags = ["--no-browser", "--port", self.port, "--data", self.data, *arguments]
        self._command = [*command, "serve", *map(str, flags)]
        self._env = os.environ | {"PYTHONUTF8": "1", "BODOGE_DATABASE": ""} | (env or {})

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.http.close()

    @property
    def log(self):
        """All that the server has printed."""
        return (self.data / f"{self.port}.log").read_text(encoding="utf-8")

    def start(self):
        self.data.mkdir(parents=True, exist_ok=True)
        with (self.data / f"{self.port}.log").open("ab") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, env=self._env)
        try:
            eventually(self._is_ready, 90)
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """Ends it without warning, like `kill -9`."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(15)
        except subprocess.TimeoutExpired:
            self.kill()

    def table(self, game, seats, options=None):
        return new_table(self.http, game, seats, options)

    def _is_ready(self):
        assert self.process.poll() is None, self.log
        try:
            return self.http.get("/healthz").status_code in (200, 503)
        except httpx.TransportError:
            return False


def new_table(http, game, seats, options=None):
    """Makes a table, and returns a `Player` for each human seat and None for each bot."""
    made = http.post("/api/v1/tables", json={"game": game, "seats": seats, "options": options})
    assert made.status_code == 201, made.text
    path, invite = f"/api/v1/tables/{made.json()['id']}", made.json()["invite"]

    def sit(number):
        claim = http.post(f"{path}/seats/{number}", json={"invite": invite, "name": f"P{number}"})
        assert claim.status_code == 200, claim.text
        return Player(http, path, claim.json()["token"])

    return [sit(number) if who == "human" else None for number, who in enumerate(seats)]


class Player:
    def __init__(self, http, path, token):
        self.http, self.path, self.token = http, path, token
        self.headers = {"Authorization": f"Bearer {token}"}

    def through(self, server):
        return Player(server.http, self.path, self.token)

    def get(self, **query):
        response = self.http.get(self.path, headers=self.headers, params=query)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, action, **body):
        return self.http.post(f"{self.path}/{action}", headers=self.headers, json=body)

    def my_turn(self):
        """The table, once this seat is asked or the game is over."""
        return eventually(lambda: (s := self.get()) and (s["decision"] or s["outcome"]) and s)

    def move(self, option=None):
        """Waits to be asked, then plays `option` or the first on offer."""
        decision = self.my_turn()["decision"]
        option = option or decision["options"][0]["id"]
        response = self.post("moves", decision=decision["id"], option=option)
        assert response.status_code == 200, response.text
        return response.json()

    @contextmanager
    def live(self, hello=None, **options):
        """Yields a function that returns the socket's next message."""
        url = f"ws://{self.http.base_url.netloc.decode()}{self.path}/live"
        with connect(url, proxy=None, **options) as link:
            link.send(hello or self.token)
            yield lambda: json.loads(link.recv(30))

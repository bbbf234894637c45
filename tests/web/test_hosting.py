import socket
from types import SimpleNamespace

import psutil
import pytest
from starlette.testclient import TestClient, WebSocketDisconnect
from typer.testing import CliRunner

from bodoge.cli import app
from bodoge.tables.limits import Limits, Rate
from bodoge.web.app import create_app
from bodoge.web.config import Config
from tests.server import Server
from tests.tables import race
from tests.tables.conftest import game  # noqa: F401

TABLE = {"game": "race", "seats": ["human"]}
PUBLIC = "https://games.example.org"


def in_process(tmp_path, **details):
    config = Config(f"sqlite:///{tmp_path / 'bodoge.db'}", public_url=PUBLIC, **details)
    return TestClient(create_app(config), base_url=PUBLIC, follow_redirects=False)


def test_behind_a_proxy_with_a_password(tmp_path):
    flags = "--public-url", "HTTPS://Games.example.org:443/", "--trusted-proxy", "127.0.0.1"
    env = race.install(tmp_path / "site") | {"BODOGE_PASSWORD": "ひらけごま"}
    with Server(tmp_path, *flags, env=env) as server:

        def create(password, client="192.0.2.1", host="games.example.org"):
            headers = {"Host": host, "Origin": PUBLIC, "X-Forwarded-For": client}
            headers["Bodoge-Password"] = password.encode()
            return server.http.post("/api/v1/tables", json=TABLE, headers=headers).status_code

        assert (create(""), create("ひらけごま")) == (401, 201)
        assert create("ひらけごま", host="other.test") == 403
        assert [create("guess") for _ in range(12)][-1] == 429
        assert (create("ひらけごま"), create("ひらけごま", client="192.0.2.2")) == (429, 201)
        assert server.http.get("/metrics").status_code == 401
        page = server.http.get("/?lang=ja", headers={"Host": "games.example.org"})
        assert page.headers["location"] == "/password?next=/%3Flang%3Dja"
        assert all("; Secure" in cookie for cookie in page.headers.get_list("set-cookie"))
    key = (tmp_path / "host-link.txt").read_text(encoding="utf-8").strip().partition("#")[2]
    assert f"Friends can reach it at {PUBLIC}\n" in server.log
    assert key not in server.log


@pytest.mark.usefixtures("game")
@pytest.mark.parametrize(
    "limits",
    [Limits(requests=Rate(2, 0.001)), Limits(new_tables=Rate(2, 0.001)), Limits(running_tables=2)],
)
def test_past_a_limit_the_answer_is_429(tmp_path, limits):
    with in_process(tmp_path, own_limits=limits) as client:
        answers = [client.post("/api/v1/tables", json=TABLE) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    assert answers[-1].headers["retry-after"]


def test_an_address_has_a_limited_number_of_sockets(tmp_path):
    url = "wss://games.example.org/api/v1/tables/none/live"
    with in_process(tmp_path, own_limits=Limits(sockets=1)) as client:
        with client.websocket_connect(url), pytest.raises(WebSocketDisconnect):
            client.websocket_connect(url).__enter__()
        with client.websocket_connect(url) as link:
            link.send_text("token")
            assert link.receive_json()["error"]["code"] == "no_table"


def test_on_a_lan_the_home_networks_address_comes_first(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker": "172.17.0.1",
        "wifi": "192.168.1.5",
        "off": "10.0.0.2",
    }
    cards = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in addresses.items()}
    states = {name: SimpleNamespace(isup=name != "off") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    config = Config("", host="0.0.0.0")
    assert config.friends_urls == ["http://192.168.1.5:8000", "http://172.17.0.1:8000"]
    assert (config.shared, config.own_url) == (True, "http://127.0.0.1:8000")
    assert (Config("").shared, Config("").friends_urls) == (False, [])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--workers", "2"], "--workers needs --database"),
        (["--public-url", "games.example.org"], "--public-url must be like"),
        (["--public-url", f"{PUBLIC}/games"], "with no path"),
        (["--trusted-proxy", "*"], "--trusted-proxy must be like"),
        (["--database", "mysql://nowhere"], "A database is given as"),
    ],
)
def test_a_bad_flag_is_explained(tmp_path, flags, cause):
    result = CliRunner().invoke(app, ["serve", "--port", "0", "--data", str(tmp_path), *flags])
    assert (result.exit_code, cause in result.output) == (1, True)

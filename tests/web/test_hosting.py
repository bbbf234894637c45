import socket
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest
from typer.testing import CliRunner
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from bodoge.cli import app, main
from bodoge.cli.backup import restore
from bodoge.storage.backup import back_up
from bodoge.storage.connect import locate
from bodoge.web.config import Config
from tests.hosting import race
from tests.server import Player, Server

TABLE = {"game": "race", "seats": ["human"]}
PUBLIC = "https://games.example.org"
SMALL_LIMITS = """
from bodoge.cli import main
from bodoge.hosting.limits import Limits, Rate
from bodoge.web import config

rates = {"requests": Rate(20, 900), "new_tables": Rate(3, 900), "uploads": Rate(1, 900)}
config.Limits = lambda: Limits(running_tables=2, sockets=1, upload=10**6, **rates)
main()
"""


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """A shared server with small limits, which tells clients apart by X-Forwarded-For."""
    folder, command = tmp_path_factory.mktemp("limits"), [sys.executable, "-c", SMALL_LIMITS]
    env = race.install(folder / "site")
    with Server(folder, "--trusted-proxy", "127.0.0.1", env=env, command=command) as server:
        yield server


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
        assert [create("guess") for _ in range(11)] == [401] * 10 + [429]
        assert (create("ひらけごま"), create("ひらけごま", client="192.0.2.2")) == (429, 201)
        assert server.http.get("/metrics").status_code == 401
        page = server.http.get("/?lang=ja", headers={"Host": "games.example.org"})
        assert page.headers["location"] == "/password?next=/%3Flang%3Dja"
        for wanted, reached in [("/keep?lang=ja",) * 2, ("//other.test", "/"), ("/\t/x.test", "/")]:
            form = {"password": "ひらけごま", "next": wanted}
            assert server.http.post("/password", data=form).headers["location"] == reached
        assert all("; Secure" in cookie for cookie in page.headers.get_list("set-cookie"))
    key = (tmp_path / "host-link.txt").read_text(encoding="utf-8").strip().partition("#")[2]
    assert f"Friends can reach it at {PUBLIC}\n" in server.log
    assert key not in server.log


def client(number):
    return {"X-Forwarded-For": f"192.0.2.{number}"}


def test_an_address_makes_only_so_many_requests(strict):
    answers = [strict.http.get("/healthz", headers=client(1)) for _ in range(21)]
    assert [answer.status_code for answer in answers] == [200] * 20 + [429]
    assert 60 < int(answers[-1].headers["retry-after"]) <= 900
    assert strict.http.get("/healthz", headers=client(2)).status_code == 200


def test_an_address_makes_only_so_many_tables(strict):
    answers = [strict.http.post("/api/v1/tables", json=TABLE, headers=client(3)) for _ in range(4)]
    assert [answer.status_code for answer in answers] == [201, 201, 429, 429]
    assert [a.json()["error"]["code"] for a in answers[2:]] == ["too_many_tables", "too_fast"]


def test_uploads_are_limited_in_size_and_number(strict):
    def upload(size):
        answer = strict.http.post("/keep/upload", files={"file": bytes(size)}, headers=client(4))
        return answer.json()["error"]["code"]

    sizes = 2_000_000, 300_000, 300_000
    assert [upload(size) for size in sizes] == ["too_large", "unknown_file", "too_fast"]


def test_an_address_has_only_so_many_sockets(strict):
    player = Player(strict.http, "/api/v1/tables/none", "token")
    url = f"ws://127.0.0.1:{strict.port}{player.path}/live"
    with (
        connect(url, proxy=None, additional_headers=client(5)),
        pytest.raises(InvalidStatus, match="403"),
    ):
        connect(url, proxy=None, additional_headers=client(5)).close()
    with player.live(additional_headers=client(6)) as pushed:
        assert pushed()["error"]["code"] == "no_table"


def test_ones_games_stay_ones_own_when_the_server_is_shared_and_after(tmp_path):
    def play(server):
        return server.http.post("/games/leviath/play").headers["location"]

    with Server(tmp_path) as own:
        before = play(own)
    with Server(tmp_path, "--trusted-proxy", "127.0.0.1") as shared:
        assert before not in shared.http.get("/keep").text
        meanwhile, cookie = play(shared), dict(shared.http.cookies)
        shared.http.cookies.clear()
        back_up(locate(tmp_path, None), tmp_path / "copy.db")
        with closing(sqlite3.connect(tmp_path / "copy.db")) as copy, copy:
            copy.execute("UPDATE keys SET digest = 'of another server'")
        restore(tmp_path / "copy.db", tmp_path)
        link = (tmp_path / "host-link.txt").read_text(encoding="utf-8").strip()
        shared.http.post("/recover", data={"key": link.partition("#")[2]})
        listed = shared.http.get("/keep").text
        assert (before in listed, meanwhile in listed) == (True, False)
    with Server(tmp_path) as own:
        own.http.cookies.update(cookie)
        listed = own.http.get("/keep").text
        assert (before in listed, meanwhile in listed) == (True, True)


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="There is no IPv6 here")
def test_every_interface_of_ipv6_takes_in_the_ipv4_address_of_the_invite(tmp_path):
    with Server(tmp_path, "--host", "::") as server:
        for host in ("127.0.0.1", "[::1]"):
            assert server.http.get(f"http://{host}:{server.port}/healthz").status_code == 200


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


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--lan", "--workers", "2"], "--workers needs"),
        (["--version"], "bodoge "),
        (["-h"], "pack"),
    ],
)
def test_flags_with_no_command_are_those_of_serve(tmp_path, monkeypatch, capsys, flags, said):
    monkeypatch.setenv("BODOGE_DATABASE", f"sqlite:///{tmp_path / 'unused.db'}")
    monkeypatch.setattr(sys, "argv", ["bodoge", *flags])
    with pytest.raises(SystemExit) as stop:
        main()
    assert stop.value.code != 2
    assert said in "".join(capsys.readouterr())

"""Two server processes on one PostgreSQL database."""

import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import psycopg
import pytest

from bodoge.hosting.service import SWEEP_SECONDS
from tests.hosting import race
from tests.hosting.test_push import StandIn
from tests.server import Player, Server, bodoge_with, eventually, run_bodoge
from tests.storage.postgres import Postgres, find_programs

pytestmark = pytest.mark.skipif(not find_programs(), reason="PostgreSQL is not installed")


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def database(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    return race.install(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def phones():
    with StandIn() as push_service:
        yield push_service


@pytest.fixture(scope="module")
def servers(database, env, phones, tmp_path_factory):
    flags = "--database", database, "--trusted-proxy", "127.0.0.1", "--push-service", phones.origin
    hasty = bodoge_with("bodoge.hosting.rooms.calls", WAIT=0)
    pair = [Server(tmp_path_factory.mktemp("data"), *flags, env=env, command=hasty) for _ in "ab"]
    try:
        with ThreadPoolExecutor() as threads:  # Both find the database empty.
            list(threads.map(Server.start, pair))
        yield pair
    finally:
        for server in pair:
            server.stop()


def test_players_of_one_table_are_on_different_processes(servers):
    ann, ben = servers[0].table("race", ["human", "human"])
    ben = ben.through(servers[1])
    with ben.live() as pushed:
        assert pushed()["decision"] is None
        ann.move("rest")
        assert pushed() == ben.get()
    ben.move("step")
    assert ann.get()["view"]["places"] == [0, 1]


def test_friends_go_on_with_a_campaign_through_both_and_the_absent_is_called_once(servers, phones):
    def post(who, server, path, **fields):
        headers = {"Cookie": f"bodoge={who * 32}", "Accept": "text/html"}
        sent = httpx.post(server.url + path, data=fields, headers=headers, trust_env=False)
        assert sent.status_code < 400, sent.text
        return sent.headers.get("location", "").removesuffix("/seats")

    def read(who, server, path):
        return server.http.get(path, headers={"Cookie": f"bodoge={who * 32}"}).text

    one, two = servers
    first = post("a", one, "/games/warhammer-quest/new", players=2, seat1="human", name0="Ann")
    join, key = re.search(r'(/join/\w+)#([\w-]+)"', read("a", two, f"{first}/seats")).groups()
    post("b", two, join, key=key, seat=1, name="Ben")
    for step in ("ready", "give-up"):
        for who, server in (("b", one), ("a", two)):
            post(who, server, f"{first}/{step}", ready="True")

    post("c", one, join, key=key, mine=1)  # Ben has a new browser.
    post("a", two, f"{first}/seats/1/let-in")
    phone = phones.subscription()
    post("c", one, "/push/on", endpoint=phone.endpoint, p256dh=phone.p256dh, auth=phone.auth)
    with ThreadPoolExecutor() as threads:
        [second] = set(threads.map(lambda server: post("a", server, f"{first}/again"), servers))
    for server in servers:  # Each has now stored a change, and so means to call.
        post("a", server, f"{second}/say", text="Ben?")
    eventually(lambda: phones.posts)
    time.sleep(1.5 * SWEEP_SECONDS)
    assert [message["url"] for *_, message in phones.posts] == [second]
    assert post("c", two, f"{first}/again") == second
    assert "data-option" in read("a", one, second)
    assert "Waiting for Ann" in read("c", one, "/")


def test_of_racing_moves_exactly_one_wins(servers):
    [ann] = servers[0].table("race", ["human"])
    racers = [ann.through(server) for server in servers]
    with ThreadPoolExecutor() as threads:
        for _ in range(15):
            decision = ann.get()["decision"]["id"]
            sent = [
                threads.submit(racer.post, "moves", decision=decision, option=option)
                for racer, option in zip(racers, ("rest", "hush"), strict=True)
            ]
            assert sorted(answer.result().status_code for answer in sent) == [200, 409]
    assert len(ann.get()["log"]) == 2 * 15


def test_a_killed_process_leaves_its_bot_turn_to_the_other(servers, database):
    ann, _ = servers[0].table("race", ["human", "quick"])
    table = ann.path.rpartition("/")[2]
    with psycopg.connect(database, autocommit=True) as link:
        # The bot's move stalls in the database, so the process dies with it pending.
        link.execute("CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
                     "PERFORM pg_sleep(1); RETURN NEW; END $$")  # fmt: skip
        link.execute("CREATE TRIGGER stall BEFORE INSERT ON moves FOR EACH ROW "
                     "WHEN (NEW.seat = 1) EXECUTE FUNCTION stall()")  # fmt: skip
        ann.move("rest")
        servers[0].kill()
        link.execute("DROP TRIGGER stall ON moves")
        assert ann.through(servers[1]).get()["waiting_for"] == 1
        servers[0].start()
        assert ann.through(servers[1]).my_turn()["waiting_for"] == 0
        seats = link.execute("SELECT seat FROM moves WHERE table_id = %s ORDER BY step", [table])
        assert seats.fetchall() == [(0,), (1,)]


def test_play_goes_on_after_the_database_restarts(servers, postgres):
    ann, ben = servers[0].table("race", ["human", "human"])
    decision = ann.move("step")["decision"]["id"]
    with ben.through(servers[1]).live() as pushed:
        pushed()
        postgres.crash()
        refused = ann.post("moves", decision=decision, option="rest")
        assert (refused.status_code, refused.json()["error"]["code"]) == (503, "unavailable")
        assert servers[1].http.get("/healthz").status_code == 503
        postgres.start()
        assert ann.post("moves", decision=decision, option="rest").status_code == 200
        update = pushed()
    assert (update["view"]["places"], update["waiting_for"]) == ([1, 0], 1)


def test_workers_serve_a_restored_backup_and_end_with_their_parent(
    servers, database, postgres, env, tmp_path
):
    [ann] = servers[0].table("race", ["human"])
    before, copy, file = ann.move("step"), postgres.new_database(), tmp_path / "backup.db"
    assert run_bodoge("backup", file, "--database", database).returncode == 0
    assert run_bodoge("restore", file, "--database", copy, "--data", tmp_path).returncode == 0
    with Server(tmp_path, "--database", copy, "--workers", 2, env=env) as server:
        with httpx.Client(base_url=server.url, headers={"Connection": "close"}) as http:
            ann = Player(http, ann.path, ann.token)
            assert ann.get() == before
            for _ in range(8):
                ann.move("rest")
            assert 'bodoge_moves_total{by="person",game="race"} 8.0' in http.get("/metrics").text
            with ann.live() as pushed:
                pushed()
                assert "bodoge_watchers 1.0" in http.get("/metrics").text
                for worker in psutil.Process(server.process.pid).children():
                    if "spawn_main" in " ".join(worker.cmdline()):
                        worker.kill()
                eventually(lambda: "bodoge_watchers 0.0" in metrics_of(http), 60)
            assert 'bodoge_moves_total{by="person",game="race"} 8.0' in metrics_of(http)
        workers = psutil.Process(server.process.pid).children()
        assert len(workers) >= 2
        server.kill()
        eventually(lambda: all(map(has_ended, workers)))


def test_a_silent_database_gives_503_and_holds_up_nothing_else(postgres, env, tmp_path):
    command = bodoge_with("bodoge.storage.database", PATIENCE=1.0)
    address = postgres.new_database() + "?connect_timeout=2"
    with Server(tmp_path, "--database", address, env=env, command=command) as server:
        [ann] = server.table("race", ["human"])
        decision = ann.get()["decision"]["id"]
        with postgres.suspended(), ThreadPoolExecutor(12) as threads:  # More than it has links.
            moves = [threads.submit(ann.post, "moves", decision=decision, option="step")]
            checks = [threads.submit(server.http.get, "/healthz") for _ in range(11)]
            assert {sent.result().status_code for sent in moves + checks} == {503}
            assert server.http.get("/games/leviath/rules").status_code == 200
        eventually(lambda: server.http.get("/healthz").status_code == 200)
        assert ann.get()["decision"]["id"] == decision  # The refused move did not turn up late.
        assert ann.move("step")["view"]["places"] == [1]
        with postgres.suspended():
            assert server.http.get("/healthz").status_code == 503
            server.process.send_signal(signal.SIGINT)
            server.process.wait(20)
    assert server.log.count("gave no answer in 1 seconds. Check PostgreSQL") == 1
    assert "Traceback" not in server.log


def metrics_of(http):
    try:
        return http.get("/metrics").text
    except httpx.TransportError:
        return ""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True

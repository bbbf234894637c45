import json
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.hosting import race
from tests.server import Player, Server, run_bodoge

TABLES = "/api/v1/tables"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("api")
    with Server(folder / "遊びの データ", env=race.install(folder / "site")) as running:
        yield running


def problem(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


def test_a_game_from_start_to_end(server):
    ann, ben = server.table("race", ["human", "human"], {"goal": 2})
    seen = ann.get()
    assert (seen["waiting_for"], seen["outcome"], ben.get()["decision"]) == (0, None, None)
    assert seen["decision"]["prompt"] == "Your move"
    assert seen["decision"]["options"][0] == {"id": "step", "label": "Step"}
    assert ann.move("step")["view"]["places"] == [1, 0]
    assert ann.post("undo").json()["view"]["places"] == [0, 0]
    ann.move("rest")
    assert problem(ben.post("undo")) == (409, "cannot_undo")
    ben.move("step")
    assert ben.move("step")["outcome"] == {"winners": [1], "reason": "goal"}
    assert problem(ann.post("concede")) == (409, "game_over")


def test_the_manuals_example_plays_a_whole_game(server, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    example = manual.partition("```python\n")[2].partition("```")[0]
    exec(example.replace("http://127.0.0.1:8000", server.url), {})
    assert "winners" in capsys.readouterr().out


def test_the_log_is_shortened_and_worded_on_request(server):
    ann, _ = server.table("race", ["human", "quick"])
    log = ann.move("step")["log"]
    assert (ann.get(after=1)["log"], ann.get(after=1)["log_start"]) == (log[1:], 1)
    assert (ann.get(after=9)["log"], ann.get(after=9)["log_start"]) == ([], 2)
    assert ann.get(lang="ja")["log"][0]["text"] == "P0が動きました。"
    assert ann.post("concede").json()["outcome"]["reason"] == "conceded"


def test_moves_are_repeatable_and_bad_ones_change_nothing(server):
    ann, ben = server.table("race", ["human", "human"])
    decision = ann.get()["decision"]["id"]
    assert problem(ben.post("moves", decision=decision, option="step")) == (409, "not_your_turn")
    assert problem(ann.post("moves", decision=decision, option="x")) == (422, "not_on_offer")
    assert problem(ann.post("moves", decision=decision, option="fly"))[0] == 422
    assert problem(ann.post("moves", decision=decision)) == (422, "bad_request")
    assert problem(ann.post("moves", decision=decision, option="trip")) == (500, "rules_fault")
    first, again = (ann.post("moves", decision=decision, option="step") for _ in range(2))
    assert (again.status_code, again.json()) == (200, first.json())
    assert problem(ann.post("moves", decision=decision, option="rest")) == (409, "stale")
    assert ann.get()["view"]["places"] == [1, 0]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "rice", "seats": ["human"]}, "Did you mean 'race'"),
        ({"game": "race", "seats": []}, "1 to 4 players"),
        ({"game": "race", "seats": ["human"] * 9}, "1 to 4 players"),
        ({"game": "race", "seats": ["os.system"]}, "no bot 'os.system'"),
        ({"game": "race", "seats": ["me"]}, "no bot 'me'"),
        ({"game": "race", "seats": ["human"], "options": {"gaol": 1}}, "no option 'gaol'"),
        ({"game": "race", "seats": ["human"], "options": {"goal": [1]}}, "whole number"),
        ({"game": "race", "seats": ["human"], "options": {"goal": 10**30}}, "too large"),
        ({"game": "race", "seats": [1]}, "seats"),
        ({"game": "race", "seats": ["human"], "seed": 1}, "seed"),
        ([], "Expected `object`"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, body, cause):
    response = server.http.post(TABLES, json=body)
    assert problem(response)[0] == 422
    assert cause in response.json()["error"]["message"]


@pytest.mark.parametrize("body", [b"", b"{", b"\xff", b'{"game": "\\ud800"}', b"[" * 100_000])
def test_a_body_that_is_not_json_is_refused(server, body):
    assert problem(server.http.post(TABLES, content=body)) == (422, "bad_request")


def test_seats_and_tokens(server):
    made = server.http.post(TABLES, json={"game": "race", "seats": ["human", "quick"]}).json()
    path, claim = f"{TABLES}/{made['id']}", {"invite": made["invite"], "name": "Ann"}
    post, get = server.http.post, server.http.get
    assert problem(post(f"{path}/seats/0", json={"invite": "x"})) == (403, "bad_invite")
    token = post(f"{path}/seats/0", json=claim).json()["token"]
    for seat, status in [(0, 409), (1, 409), (2, 404), (-1, 404), ("x", 404)]:
        assert problem(post(f"{path}/seats/{seat}", json=claim))[0] == status
    [stranger] = server.table("race", ["human"])
    for headers in ({}, stranger.headers, {"Authorization": f"Bearer {made['invite']}"}):
        assert problem(get(path, headers=headers)) == (401, "bad_token")
    assert problem(get(f"{TABLES}/no%00ne", headers=stranger.headers)) == (404, "no_table")
    assert problem(get(f"{stranger.path}?after=-1", headers=stranger.headers))[0] == 422
    assert problem(get(TABLES)) == (405, "wrong_method")
    assert not any(token.encode() in file.read_bytes() for file in server.data.iterdir())


def test_the_socket_pushes_what_a_get_would_answer(server):
    ann, ben = server.table("race", ["human", "human"])
    with ben.live() as pushed:
        assert pushed() == ben.get()
        ann.move("rest")
        assert pushed() == ben.get()


def test_the_socket_sends_only_new_log_lines_on_request(server):
    ann, ben = server.table("race", ["human", "human"])
    ann.move("step")
    with ben.live(json.dumps({"token": ben.token, "after": 1})) as pushed:
        assert pushed()["log"] == []
        ann.move("step")
        update = pushed()
        assert (update["log_start"], len(update["log"])) == (1, 1)
        ann.post("undo")
        assert pushed() == ben.get()


def test_the_socket_refuses_a_wrong_token_a_huge_message_and_another_site(server):
    [ann] = server.table("race", ["human"])
    with Player(server.http, ann.path, "wrong").live() as pushed:
        assert pushed()["error"]["code"] == "bad_token"
    with ann.live("x" * 20_000) as pushed, pytest.raises(ConnectionClosed, match="1009"):
        pushed()
    with pytest.raises(InvalidStatus, match="403"), ann.live(origin="http://other.test"):
        pass


def test_a_socket_that_floods_is_closed_and_no_other(server):
    ann, ben = server.table("race", ["human", "human"])
    url = f"ws://127.0.0.1:{server.port}{ann.path}/live"
    with ben.live() as pushed, connect(url, proxy=None) as flood:
        with pytest.raises(ConnectionClosed, match="4429"):
            for text in [ann.token] + ["x"] * 201:
                flood.send(text)
            while True:
                flood.recv(30)
        pushed()
        ann.move("rest")
        assert pushed() == ben.get()


def test_a_socket_that_reads_nothing_does_not_stall_its_table(server):
    options = {"goal": 999, "motto1": "x" * 200_000}
    ann, ben = server.table("race", ["human", "human"], options)
    url = f"ws://127.0.0.1:{server.port}{ben.path}/live"
    with connect(url, proxy=None, max_queue=1, compression=None, close_timeout=0) as deaf:
        deaf.send(ben.token)
        for _ in range(60):
            last = ann.move("step")
        with ben.live() as pushed:
            assert pushed()["view"]["places"] == last["view"]["places"] == [60, 0]


def test_a_large_body_is_refused_however_it_is_sent(server):
    large = b" " * 300_000
    assert problem(refused := server.http.post(TABLES, content=large)) == (413, "too_large")
    assert "the limit is 256 KiB" in refused.text
    assert problem(server.http.post(TABLES, content=iter([large]))) == (413, "too_large")


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Origin": "http://other.test"}, "wrong_origin"),
        ({"Origin": "null"}, "wrong_origin"),
        ({"Sec-Fetch-Site": "cross-site"}, "wrong_origin"),
        ({"Host": "other.test"}, "wrong_host"),
        ({"X-Forwarded-For": "192.0.2.1"}, "wrong_host"),
    ],
)
def test_other_sites_are_turned_away(server, headers, code):
    body = {"game": "race", "seats": ["human"]}
    assert problem(server.http.post(TABLES, json=body, headers=headers)) == (403, code)
    assert server.http.post(TABLES, json=body, headers={"Origin": server.url}).status_code == 201


def test_every_response_has_the_strict_policy_and_cookies_are_guarded(server):
    server.http.cookies.clear()
    response = server.http.get("/nowhere")
    assert "unsafe" not in response.headers["content-security-policy"]
    assert response.headers["referrer-policy"] == "same-origin"
    assert "HttpOnly; SameSite=Lax" in response.headers["set-cookie"]
    assert server.http.get("/docs").status_code == 404


def test_metrics_count_moves(server):
    server.table("race", ["human"])[0].move()
    assert 'bodoge_moves_total{by="person",game="race"}' in server.http.get("/metrics").text


def test_a_killed_server_goes_on_where_it_stood(server):
    ann, _ = server.table("race", ["human", "quick"])
    ann.move("step")
    ann.move("rest")
    before = ann.my_turn()
    server.kill()
    server.start()
    assert ann.get() == before
    assert ann.move("step")["view"]["places"] == [2, 0]


def test_backup_and_restore_while_serving(server, tmp_path):
    [ann] = server.table("race", ["human"])
    before = ann.move("step")
    assert run_bodoge("backup", tmp_path / "控え.db", "--data", server.data).returncode == 0
    ann.move("step")
    with ann.live() as pushed:
        pushed()
        assert run_bodoge("restore", tmp_path / "控え.db", "--data", server.data).returncode == 0
        assert pushed() == ann.get() == before
    assert ann.move("step")["view"]["places"] == [2]


def test_a_port_in_use_gets_a_plain_message(server, tmp_path):
    second = run_bodoge("serve", "--no-browser", "--port", server.port, "--data", tmp_path)
    assert second.returncode == 1
    assert second.stderr.startswith(f"Port {server.port} is already in use")
    assert "Invites will work only on this computer" in server.log

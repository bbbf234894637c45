"""In every game, tables that differ only in what a seat has not seen send that seat the same."""

import re

import pytest
from msgspec.msgpack import encode
from websockets.sync.client import connect

import bodoge
from bodoge.hosting import OPEN, Settings
from bodoge.kit.testing import positions
from tests.browser.driving import store_table
from tests.server import Player, Server

STEPS = (0, 7, 70)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("secrets")) as running:
        yield running


def sit_down(server, match):
    """Stores the match and seats a different program in each seat. Returns the deciding one."""
    http, seats = server.http, range(match.players)
    page = f"/tables/{store_table(server, match, [OPEN] * match.players, Settings())}"
    claim = {"invite": re.search(r'/join/\w+#([\w-]+)"', http.get(f"{page}/seats").text)[1]}
    tokens = [
        http.post(f"/api/v1{page}/seats/{seat}", json=claim).json()["token"] for seat in seats
    ]
    return Player(http, f"/api/v1{page}", tokens[match.decision.seat])


def all_that_is_sent(server, match):
    """To the deciding seat, with the table's own random ids and times taken out."""
    player = sit_down(server, match)
    page, decision = player.path.removeprefix("/api/v1"), player.get()["decision"]["id"]
    cookie = {"Cookie": f"bodoge={player.token}"}  # The same secret is the same person.
    paths = page, f"{page}/seats", f"{player.path}?lang=ja"
    sent = [server.http.get(path, headers=cookie | player.headers) for path in paths]
    sent.append(player.post("moves", decision=decision, option="nonsense"))
    assert [response.status_code for response in sent] == [200, 200, 200, 422]
    assert "data-option" in sent[0].text
    texts = [response.text for response in sent]
    for path in (f"{page}/socket", f"{player.path}/live"):
        url = f"ws://127.0.0.1:{server.port}{path}"
        with connect(url, proxy=None, additional_headers=cookie, max_size=None) as socket:
            socket.send(player.token)
            texts.append(socket.recv(30))
            assert decision in texts[-1]
    texts = [re.sub(r"\d{10}\.\d+|/join/\w+#[\w-]+", "", text) for text in texts]
    return [text.replace(page, "").replace(decision, "") for text in texts]


@pytest.mark.parametrize("game", bodoge.catalog())
def test_a_seat_is_sent_the_same_whatever_it_has_not_seen(server, game):
    players = max(2, bodoge.catalog()[game].players[0])
    differed = False
    for match in positions(bodoge.new_match(game, players, seed=1), "quick"):
        if match.steps in STEPS:
            one, other = match.sample(1), match.sample(2)
            differed |= encode(one.table.state) != encode(other.table.state)
            assert all_that_is_sent(server, one) == all_that_is_sent(server, other)
        if match.steps == STEPS[-1]:
            break
    assert differed

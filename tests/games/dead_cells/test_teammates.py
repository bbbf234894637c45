"""What a teammate is sent of another's decision, at a real table."""

import re

import pytest
from websockets.sync.client import connect

import bodoge
from bodoge.hosting import OPEN, Settings
from bodoge.kit.testing import positions
from tests.browser.driving import store_table
from tests.games.dead_cells.positions import GAME, tile
from tests.server import Server

# What these offer tells of a hand: its cards, or whether it could pass a hand check.
PRIVATE = ("lay", "announce", "check", "redraw", "move", "either", "may", "shop")
SHARED = ("passer", "equip", "scroll", "spend")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("teammates")) as running:
        yield running


@pytest.fixture(scope="module")
def found():
    """A match at each prompt: of two players, unless it takes four."""
    found = {"may": tile("may gain 1 cell", players=2)}
    for seed in range(200):
        for match in positions(bodoge.new_match(GAME, 2 if seed else 4, seed=seed), seed=seed):
            prompt = match.decision.prompt
            if prompt not in found and (seed or prompt in ("passer", "redraw")):
                found[prompt] = match.clone()
        if found.keys() >= {*PRIVATE, *SHARED}:
            break
    return found


def sent_to_each(server, match):
    """By seat, the page and the socket's first message, with a different person in each seat."""
    http, sent = server.http, []
    page = f"/tables/{store_table(server, match, [OPEN] * match.players, Settings())}"
    claim = {"invite": re.search(r'/join/\w+#([\w-]+)"', http.get(f"{page}/seats").text)[1]}
    for seat in range(match.players):
        token = http.post(f"/api/v1{page}/seats/{seat}", json=claim).json()["token"]
        cookie, url = {"Cookie": f"bodoge={token}"}, f"ws://127.0.0.1:{server.port}{page}/socket"
        with connect(url, proxy=None, additional_headers=cookie, max_size=None) as socket:
            sent.append((http.get(page, headers=cookie).text, socket.recv(30)))
    return sent


@pytest.mark.parametrize("prompt", PRIVATE + SHARED)
def test_a_teammate_is_shown_only_the_decisions_that_tell_nothing_of_a_hand(server, found, prompt):
    """DC-9, DC-35, DC-48"""
    match = found[prompt]
    for seat, texts in enumerate(sent_to_each(server, match)):
        expected = {"point"} if prompt in SHARED else set()
        for text in texts:
            controls = set(re.findall(r"data-(option|point)=", text))
            assert controls == ({"option"} if seat == match.decision.seat else expected)

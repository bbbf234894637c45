"""The end sheet's moments, a replay's turns, and playing on from a step."""

import html
import re

import pytest

import bodoge
from bodoge.engine import only, replay
from bodoge.hosting import ME, Settings
from bodoge.kit.testing import finish
from tests.browser.driving import store_table
from tests.server import Server

KAIJU, HUMAN = 0, 1


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("replays")) as running:
        yield running


@pytest.fixture(scope="module")
def match():
    return finish(bodoge.new_match("leviath", seed=3), seed=2)


@pytest.fixture(scope="module")
def table(server, match):
    settings = Settings(extra={"speed": "slow", "hints": False})
    return f"/tables/{store_table(server, match, ['quick', ME], settings)}"


def step_of(page):
    return int(re.search(r'data-step="(\d+)"', page)[1])


def link(page, name):
    found = re.search(f'id="{name}" href="([^"]*)"', page)
    return found and html.unescape(found[1])


def test_each_moment_opens_one_step_before_it_happens(server, table, match):
    moments = re.findall(r"replay\?before=(\d+)&amp;seat=1", server.http.get(table).text)
    assert len(moments) == 3
    for entry in map(int, moments):
        step = step_of(server.http.get(f"{table}/replay?before={entry}&seat=1").text)
        before, at = (len(replay.at(match, n).events(only(HUMAN))) for n in (step, step + 1))
        assert before <= entry < at


def test_a_replay_goes_from_turn_to_turn_and_back(server, table, match):
    def walk(query, name):
        while query:
            page = server.http.get(f"{table}/replay{query}").text
            yield step_of(page)
            query = link(page, name)

    forward = list(walk("?step=0&seat=1", "next-turn"))[1:]
    assert len(forward) == [entry["key"] for entry in match.log(HUMAN)].count("turn") > 3
    assert list(walk(f"?step={forward[-1]}&seat=1", "last-turn")) == forward[::-1]


def test_a_replay_calls_only_ones_own_seat_you(server, table):
    for seat, yours in ((KAIJU, 0), (HUMAN, 1)):
        assert server.http.get(f"{table}/replay?step=3&seat={seat}").text.count("(you)") == yours


@pytest.mark.parametrize(("given", "seat"), [("", HUMAN), ("0", KAIJU), ("1", HUMAN)])
def test_playing_on_takes_the_seat_that_was_watched_and_keeps_the_settings(
    server, table, given, seat
):
    made = server.http.post(f"{table}/branch", data={"step": 2, "seat": given})
    page = server.http.get(made.headers["location"]).text
    assert f'data-seat="{seat}"' in page
    assert 'class="prompt yours"' in page
    assert 'value="slow" data-slowness' in re.search(r"<option[^>]* selected", page)[0]
    assert "ask-hint" not in page


def test_playing_on_after_a_seat_s_last_decision_goes_back_to_it(server, table, match):
    last = match.steps - 1
    other = 1 - replay.at(match, last).decision.seat
    made = server.http.post(f"{table}/branch", data={"step": last, "seat": other})
    assert 'class="prompt yours"' in server.http.get(made.headers["location"]).text


def test_playing_on_from_anothers_step_deals_the_secrets_again(server, table):
    """Step 0 is the kaiju's, and the replay has shown where it hid."""
    hides = set()
    for _ in range(12):
        made = server.http.post(f"{table}/branch", data={"step": 0}).headers["location"]
        server.http.post(f"{made}/concede")
        page = server.http.get(f"{made}/replay?step=1&seat=0").text
        hides.add(re.search(r'id="piece-kaiju"[^>]*>', page)[0])
    assert len(hides) > 1


@pytest.mark.parametrize(
    ("named", "found"), [("DIVE", 1), ("潜航", 1), ("dive sonar", 0), (" ", 0)]
)
def test_cards_are_found_by_their_name_in_either_language(server, match, named, found):
    faces = server.http.get(f"/faces/{match.pack.digest}", params={"named": named}).text
    assert faces.count('class="card-title"') == faces.count(">Dive<") == found

"""Every route of the app, asked by every seat, a spectator and a stranger while a game runs."""

import json
import re
from dataclasses import replace

import pytest
from fastapi.routing import iter_route_contexts
from msgspec import structs
from msgspec.msgpack import encode

import bodoge
from bodoge.kit.testing import keys, positions
from bodoge.kit.testing.comparing import scrambled
from tests.web.serving import Person

pytestmark = pytest.mark.anyio

# A route whose path names no table either lists the visitor's own, or reads none that is running.
LISTS = ("GET /", "GET /keep", "GET /record", "GET /keep/link", "GET /keep/upload")
READS_NO_TABLE = re.compile(
    r"\w+ /(static|games|packs|faces|pictures|campaigns|healthz|metrics|password|push)\b.*"
    r"|\w+ /(browsers|recover)"
    r"|POST /(daily|keep/link|keep/upload|api/v1/tables)"
)

# The routes that serve each visitor, if asked as `ask` does. All others must refuse.
STRANGER = {*LISTS, "GET /join/ID", "GET /seat/ID", "GET /tables/ID/link"}
STRANGER |= {"POST /tables/ID/leave"}  # To leave twice is no error.
SPECTATOR = STRANGER | {
    *("GET /tables/ID", "GET /tables/ID/seats"),
    *("SOCKET /tables/ID/socket", "SOCKET /tables/ID/seats/socket"),
}
SEATED = SPECTATOR | {
    *("GET /api/v1/tables/ID", "SOCKET /api/v1/tables/ID/live"),
    *(
        f"POST /tables/ID/{action}"
        for action in ("orders", "speed", "spectators", "link", "delete")
    ),
    *(f"POST /tables/ID/{action}" for action in ("start", "play-on", "end-access")),
}
TALKING = {"POST /tables/ID/say", "POST /tables/ID/point"}
OPEN_HANDS = {"GET /tables/ID/download"}
# These serve a seat by moving the game on, so only those who have none are sent to them.
ACTS = re.compile(r"POST .*/(undo|concede|give-up|leave)")
# Only whether these serve is compared: a key is new each time, and a file holds every secret.
UNLIKE = ("POST /tables/ID/link", "GET /tables/ID/download")


def routes_of(app):
    for context in iter_route_contexts(app.routes):
        route = context.original_route
        path = re.sub(r"\{(room_)?id\}", "ID", context.path or route.path)
        kind = "SOCKET" if "WebSocket" in type(route).__name__ else "GET"
        for method in sorted(getattr(route, "methods", None) or [kind]):
            if method != "HEAD":
                yield f"{method} {path}"


def table_routes(app):
    """Leaving the table comes last."""
    routes = [route for route in routes_of(app) if "/ID" in route or route in LISTS]
    return sorted(routes, key=lambda route: route.endswith("/delete"))


async def ask(site, route, room, person, other):
    """Whether it served the person, and all that it sent. They ask to be shown the `other` seat."""
    method, path = route.split()
    path = path.replace("ID", room.id).format(seat=other, action="name")
    if method == "SOCKET":
        async with person.socket(site.port, f"{path}?seat={other}") as socket:
            if "/api/" in path:
                await socket.send(person.token)
            text = await socket.recv()
        return not text.startswith('{"error"'), text
    move = {"decision": room.record.decision, "option": "nonsense"}
    if method == "GET":
        given = {"params": {"seat": other, "log": "all", "lang": "ja"}}
    elif "/api/" in path:
        given = {"json": move if path.endswith("/moves") else {"invite": "wrong"}}
    else:
        given = {"data": {**move, "text": "hello", "speed": "slow", "allow": "True", "key": "no"}}
    response = await site.http.request(method, path, headers=person.headers, **given)
    assert response.status_code < 500, route
    body = "" if route in UNLIKE and response.is_success else response.text
    return response.status_code < 400, f"{response.status_code} {body}"


async def all_that_is_sent(site, match, seat, twin=None, spectators=True):
    """By route, with the table's own random ids taken out."""
    room, people = await site.room(match, spectators, hints=False)
    if twin is not None:  # Its secrets were changed in place, which storing it would undo.
        record = structs.replace(room.record, recap=match.game.rules.recap(twin.table))
        site.service.keeper._keep(replace(room, match=twin, record=record))
    person = Person() if seat is None else people[seat]
    deciding, sent = match.decision.seat, {}
    other = deciding if seat is None else 1 - seat
    for route in table_routes(site.app):
        if seat is None or not ACTS.match(route):
            served, text = await ask(site, route, room, person, other)
            assert seat is not None or room.record.invite not in text
            for random in (room.id, room.record.decision, room.record.invite):
                text = text.replace(random, "")
            sent[route] = served, text
    assert twin is None or site.service.keeper.cached(room.id).match is twin
    return sent


def served(sent):
    return {route for route, (is_served, _) in sent.items() if is_served}


def under_way(game):
    """A position at which, unless hands are open, each seat sees what the other may not."""
    for match in positions(bodoge.new_match(game.id, 2, seed=1), "quick"):
        if match.steps >= 10 and (game.open_hands or has_secrets(match)):
            return match
    raise AssertionError("Nobody ever had a secret")


def has_secrets(match):
    pairs = (None, 0), (None, 1), (0, 1), (1, 0)
    return all(twin_for(match, viewer).view(seat) != match.view(seat) for viewer, seat in pairs)


def twin_for(match, seat):
    """Not every secret is a card. What any seat does not know, a spectator does not."""
    twin = scrambled(match, seat)
    for unaware in range(match.players) if seat is None else [seat]:
        match.game.rules.redeal(twin.table, unaware)
    return twin


async def test_each_route_is_asked_here_or_is_known_to_read_no_table(site):
    asked = table_routes(site.app)
    others = [route for route in routes_of(site.app) if route not in asked]
    assert [route for route in others if not READS_NO_TABLE.fullmatch(route)] == []
    assert set(asked) > SEATED | TALKING | OPEN_HANDS


@pytest.mark.parametrize("game", bodoge.catalog().values(), ids=lambda game: game.id)
async def test_twins_that_differ_in_what_a_viewer_may_not_know_send_it_the_same(site, game):
    match = under_way(game)
    for seat in (None, *range(match.players)):
        twin = twin_for(match, seat)
        assert seat is not None or encode(twin.table.state) != encode(match.table.state)
        sent = await all_that_is_sent(site, match, seat)
        assert await all_that_is_sent(site, match, seat, twin) == sent
        allowed = set(SPECTATOR if seat is None else SEATED)
        if seat is not None:
            allowed -= {"POST /tables/ID/leave"}
            allowed |= TALKING if game.rules.may_talk(match.table, seat) else set()
            allowed |= OPEN_HANDS if game.open_hands else set()
        assert served(sent) == allowed
        if seat is not None:  # Twins have one log, so that is compared with the seat's own.
            log = json.loads(sent["GET /api/v1/tables/ID"][1].removeprefix("200 "))["log"]
            assert [line["key"] for line in log] == keys(match, seat=seat)
        page = sent["GET /tables/ID"][1]
        assert ("data-option" in page) == (seat == match.decision.seat)


async def test_a_stranger_is_sent_nothing_of_a_private_table(site):
    match = under_way(bodoge.catalog()["leviath"])
    assert served(await all_that_is_sent(site, match, None, spectators=False)) == STRANGER

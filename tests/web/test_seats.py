"""Sitting down, decks and access, as a browser asks for them."""

import html
import re

import pytest

import bodoge
from bodoge.games.buffy.tools.builder import SavedDeck
from bodoge.hosting import ME, OPEN
from bodoge.hosting.people import HOST, Visitor
from bodoge.kit.tools import seal
from tests.web.serving import Person

pytestmark = pytest.mark.anyio


def browser(lang="en"):
    person = Person()
    person.headers |= {"Accept": "text/html", "Accept-Language": lang}
    return person


async def shown(site, person, path):
    response = await site.http.get(path, headers=person.headers, follow_redirects=False)
    return html.unescape(response.text)


async def invited(site, guest, **options):
    host, create = browser(), site.service.lobby.create
    room = await create(
        host.visitor, "buffy", [ME, OPEN], names=["Ann"], options=options, wait=True
    )
    if guest:
        await site.post(guest, f"/join/{room.id}", key=room.record.invite, seat=1, name="Ben")
    return host, room


async def test_an_invite_shows_the_setup_and_wants_a_name_that_is_not_at_the_table(site):
    (_, room), ben = await invited(site, None, casual="True"), browser()
    join = f"/join/{room.id}"
    page = (await site.post(ben, join, key=room.record.invite)).text
    assert re.search(r"Casual[^<]*</dt><dd>On", page)
    assert room.match.pack.source.name("en") in html.unescape(page)
    for name, cause in ((" \u3000", "Give a name"), ("ann", "already sits here")):
        refusal = await site.post(ben, join, key=room.record.invite, seat=1, name=name)
        assert cause in refusal.text
    for _ in range(2):
        sat = await site.post(ben, join, key=room.record.invite, seat=1, name="Ben")
        assert sat.headers["location"] == f"/tables/{room.id}/seats"
    assert 'id="ready"' in await shown(site, ben, sat.headers["location"])


async def test_a_program_is_ready_as_it_sits_down(site):
    _, room = await invited(site, None)
    await site.http.post(f"/api/v1/tables/{room.id}/seats/1", json={"invite": room.record.invite})
    assert not (await site.service.keeper.get(room.id)).gathering


async def test_decks_that_cannot_be_played_are_marked_and_refused_with_the_cause(site):
    ben = browser("ja")
    host, room = await invited(site, ben)
    here, content = f"/tables/{room.id}", room.match.pack.content
    cards = dict(next(iter(content.decks.values())))
    action = next(card for card in cards if content.cards[card].type == "action")
    short = {card: n for card, n in cards.items() if card != action}
    decks = {"A": short, "B": cards | {"elsewhere": 1}, "C": cards | {action: 5}, "D": cards}
    saved = {}
    for name, deck in decks.items():
        data = seal("deck", SavedDeck(name, deck))
        made = await site.service.shelf.create(ben.visitor, "decks", "buffy", name, data)
        saved[name] = {"option.deck1": f"saved:{made.id}"}
    labels = re.findall(r'"saved:\w+">([^<]+)', await shown(site, ben, f"{here}/seats"))
    assert sorted(labels) == ["A（カジュアル専用）", "B（別のパック用）", "C（使用不可）", "D"]
    refusal = await site.post(ben, f"{here}/ready", ready="True", **saved["C"])
    assert "プレイヤー2のデッキ" in refusal.text
    assert f"{room.match.pack.name_of(action)('ja')}が5枚" in refusal.text
    await site.post(ben, f"{here}/ready", **saved["D"])
    assert " selected>D<" in await shown(site, ben, f"{here}/seats")
    assert "Own deck" in await shown(site, host, f"{here}/seats")
    assert f'href="{here}/seats"' in await shown(site, ben, "/games/buffy/tools/decks")


async def test_a_seat_that_the_host_has_looked_at_is_dealt_again(site):
    host = browser()
    room = await site.service.lobby.create(host.visitor, "buffy", [ME, ME], wait=True)
    download = await site.http.get(f"/tables/{room.id}/download", headers=host.headers)
    assert download.status_code == 403
    opened = await site.service.seats.release(room.id, host.visitor, 1)
    assert opened.gathering
    assert opened.match.save() != room.match.save()


async def test_a_rematch_against_a_bot_waits_only_for_a_change_of_deck(site):
    for fields, waits in (({}, False), ({"pick": "1"}, True)):
        ann = browser()
        room = await site.service.lobby.create(ann.visitor, "buffy", [ME, "quick"])
        await site.service.play.concede(room.id, ann.visitor)
        again = (await site.post(ann, f"/tables/{room.id}/again", **fields)).headers["location"]
        assert ('name="option.deck1"' in await shown(site, ann, f"{again}/seats")) == waits


async def test_the_host_link_warns_a_browser_that_has_only_a_deck(site):
    key, ann = await site.service.people.new_recovery_key(Visitor(HOST, HOST)), browser()
    assert (await site.post(ann, "/recover", key=key)).status_code == 303
    await site.service.shelf.create(ann.visitor, "decks", "buffy", "Mine", b"")
    assert "no longer show" in (await site.post(ann, "/recover", key=key)).text


async def test_ending_a_recovered_browsers_access_closes_its_open_socket(site):
    room, [ann, _] = await site.room(bodoge.new_match("leviath"), spectators=False)
    key, lost = await site.service.people.new_recovery_key(ann.visitor), Person()
    lost.headers = {"Cookie": f"bodoge={await site.service.people.recover(key)}"}
    assert "Cancel the link" not in await shown(site, Person(), "/browsers")
    assert "1 other browser has" in await shown(site, ann, "/browsers")
    async with lost.socket(site.port, f"/tables/{room.id}/seats/socket") as socket:
        await socket.recv()
        await site.post(ann, "/browsers")
        await site.service.talk.say(room.id, ann.visitor, "hello")
        assert "shut_out" in await socket.recv()
    assert (await site.post(lost, "/recover", key=key)).status_code == 403


async def test_a_recovery_link_can_be_cancelled_while_there_is_one(site):
    ann = browser()
    await site.post(ann, "/keep/link")
    assert "Cancel the link" in await shown(site, ann, "/browsers")
    await site.post(ann, "/browsers")
    assert "Cancel the link" not in await shown(site, ann, "/browsers")


async def test_the_way_to_play_with_friends_leaves_their_seats_open(site):
    ann = browser()
    form = re.search(r'href="(/games/buffy/new[^"]*)"', await shown(site, ann, "/"))[1]
    assert re.search(r'value="human"[^>]* selected', await shown(site, ann, form))


async def test_the_form_says_how_each_ready_deck_is_played(site):
    page = await shown(site, browser("ja"), "/games/buffy/new")
    assert re.search(r'id="option.deck0.about"[^>]*>「夜の見回り」。狩人を武装', page)
    assert re.search(r'data-about="ミニオンで町を埋め[^"]+" value="sewer-swarm"', page)


async def test_the_form_says_how_each_map_is_played(site):
    page = await shown(site, browser(), "/games/leviath/new")
    assert re.search(r'id="option.map.about"[^>]*>A round, open sea', page)
    assert re.search(r'data-about="Two mines trap[^"]+" value="long-strait"', page)

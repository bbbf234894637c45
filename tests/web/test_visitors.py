"""What pages keep from a visitor outside play: invites, links, and a finished game's secrets."""

import pytest
from msgspec.msgpack import encode

import bodoge
from bodoge.hosting import ME, OPEN, Settings
from bodoge.kit.testing import finish
from bodoge.viewing.sights import sight_in_replay
from tests.web.serving import Person

pytestmark = pytest.mark.anyio


async def test_a_spectator_is_not_shown_the_invite_and_cannot_sit_down(site):
    host, spectator, settings = Person(), Person(), Settings(spectators=True)
    room = await site.service.lobby.create(host.visitor, "leviath", [ME, OPEN], settings=settings)
    seats = f"/tables/{room.id}/seats"
    pages = [await site.http.get(seats, headers=each.headers) for each in (host, spectator)]
    assert [room.record.invite in page.text for page in pages] == [True, False]
    assert (await site.post(spectator, f"{seats}/1/sit")).status_code == 403


async def test_the_password_page_leads_on_only_within_the_site(site):
    for wanted, onward in (("/keep", "/keep"), ("//elsewhere", "/"), ("/\\elsewhere", "/")):
        assert (await site.post(Person(), "/password", next=wanted)).headers["location"] == onward


async def test_a_recovery_link_asks_before_it_makes_a_visitor_someone_else(site):
    key = await site.service.people.new_recovery_key(Person().visitor)
    assert "set-cookie" not in (await site.post(Person(), "/recover", key=key)).headers
    assert "set-cookie" in (await site.post(Person(), "/recover", key=key, sure="1")).headers


async def test_playing_on_from_a_finished_game_deals_its_secrets_again(site):
    match = finish(bodoge.new_match("dead-cells", 1, seed=1))
    room, [player] = await site.room(match)
    deals = set()
    for _ in range(8):  # So few cards are hidden that one deal may be the old one.
        made = await site.post(player, f"/tables/{room.id}/branch", step=5)
        branch = await site.service.keeper.get(made.headers["location"].rpartition("/")[2])
        assert branch.match.view(0) == room.replay(5).view(0)
        deals.add(encode(branch.match.table.state))
    assert deals - {encode(room.replay(5).table.state)}


def test_a_replay_from_one_seat_shows_only_what_that_seat_knew():
    match = bodoge.new_match("leviath", seed=1)
    match.play(match.decision.options[0])
    assert sight_in_replay(match, 1, revealed=False).view == match.view(1)
    assert sight_in_replay(match, 1, revealed=True).view != match.view(1)

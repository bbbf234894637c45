"""Who is given a hint."""

import pytest

import bodoge
from bodoge.kit.testing import positions
from tests.web.serving import Person

pytestmark = pytest.mark.anyio


async def refusal(site, room, person):
    response = await site.post(person, f"/tables/{room.id}/hint")
    return response.json()["error"]["code"]


async def test_a_hint_is_for_the_deciding_seat_alone_and_only_where_hints_are_on(site):
    match = bodoge.new_match("leviath", 2, seed=1)
    room, (kaiju, human) = await site.room(match)
    for person in (human, Person()):
        assert await refusal(site, room, person) == "not_your_turn"
    assert (await site.post(kaiju, f"/tables/{room.id}/hint")).status_code == 200
    room, (kaiju, _) = await site.room(match, hints=False)
    assert await refusal(site, room, kaiju) == "no_hints"


async def test_there_is_no_hint_while_the_rules_forbid_talk(site):
    """DC-48"""
    played = positions(bodoge.new_match("dead-cells", 2, seed=1), "quick")
    match = next(each for each in played if not each.game.rules.may_talk(each.table, 0))
    room, people = await site.room(match)
    assert await refusal(site, room, people[match.decision.seat]) == "no_hints"

"""A discussion that the rules time."""

from types import SimpleNamespace

import pytest

import bodoge
from bodoge.hosting import ME
from bodoge.hosting.errors import Conflict
from bodoge.hosting.rooms import room as rooms
from bodoge.kit.testing import positions
from tests.web.serving import Person

pytestmark = pytest.mark.anyio


def before_a_fight(seconds):
    match = bodoge.new_match("dead-cells", 2, seed=1, options={"talk_timer": seconds})
    return next(each for each in positions(match, "quick") if each.decision.prompt == "lay")


async def test_chat_and_hints_close_when_the_minute_is_up(site, monkeypatch):
    """DC-48"""
    room, (ann, _) = await site.room(before_a_fight(60))
    ends = room.record.talk_ends
    assert ends == room.updated + 60
    room = await site.service.talk.say(room.id, ann.visitor, "The rat first")
    assert room.record.talk_ends == ends
    monkeypatch.setattr(rooms, "time", SimpleNamespace(time=lambda: ends + 1))
    with pytest.raises(Conflict):
        await site.service.talk.say(room.id, ann.visitor, "And then")
    page = await site.http.get(f"/tables/{room.id}", headers=ann.headers)
    assert "A hint is talk, which the rules forbid just now." in page.text
    lay = room.match.decision.options[0].id
    room = await site.service.play.move(room.id, ann.visitor, room.record.decision, lay)
    assert room.record.talk_ends is None


async def test_nobody_is_timed_alone_or_at_a_table_without_the_option(site):
    alone = await site.service.lobby.create(Person().visitor, before_a_fight(60), [ME, "quick"])
    untimed, _ = await site.room(before_a_fight(0))
    assert (alone.record.talk_ends, untimed.record.talk_ends) == (None, None)

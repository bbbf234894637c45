"""What a page's socket is sent of the moves that it did not see one by one."""

import asyncio
import json

import pytest

import bodoge
from bodoge.engine import story
from bodoge.ui.screen import screen_of
from bodoge.ui.templating import compile_screen, game_environment
from tests.server import Server

pytestmark = pytest.mark.anyio


async def play_until_dice_fall(site, room, people):
    """Returns the beats and rolls of the moves, as a match of its own tells them."""
    bot, told, beats = bodoge.bot("quick", 1), [], screen_of(room.game).beats
    while len({moment.step for moment in told if isinstance(moment, story.Roll)}) < 2:
        option, mover = bot.choose(room.match).id, people[room.match.decision.seat].visitor
        told += story.play(room.match.clone(), option, beats)
        room = await site.service.play.move(room.id, mover, room.record.decision, option)
    return room, told


async def assert_follows(socket, before, after, told):
    frames, news = [], []
    async with asyncio.timeout(30):
        while not frames or after.record.decision not in frames[-1] or "data-beat" in frames[-1]:
            message = json.loads(await socket.recv())
            [frame] = message["frames"]  # None waits for the next to be drawn.
            frames.append(frame)
            news += message["news"]
    expected = after.match.log(0, len(before.match.log(0)))
    assert [event for each in news for event in each["events"]] == expected
    rolls = [(each.die, each.seat, each.face) for each in told if isinstance(each, story.Roll)]
    assert [tuple(roll.values()) for each in news for roll in each["rolls"]] == rolls
    assert sum("data-beat" in frame for frame in frames) == len(told) - len(rolls) > 0


async def test_a_socket_that_lags_is_sent_every_event_beat_and_roll(site, monkeypatch):
    room, people = await site.room(bodoge.new_match("warhammer-quest", 2, seed=2))
    keeper = site.service.keeper
    async with people[0].socket(site.port, f"/tables/{room.id}/socket") as socket:
        await socket.recv()
        with monkeypatch.context() as meanwhile:
            meanwhile.setattr(keeper, "on_change", lambda *_: None)
            after, told = await play_until_dice_fall(site, room, people)
        keeper.on_change(room.id, after)
        await assert_follows(socket, room, after, told)


async def test_so_is_a_socket_on_another_process(site, tmp_path):
    room, people = await site.room(bodoge.new_match("warhammer-quest", 2, seed=2))
    with Server(tmp_path, "--trusted-proxy", "127.0.0.1") as other:
        async with people[0].socket(other.port, f"/tables/{room.id}/socket") as socket:
            await socket.recv()
            await assert_follows(socket, room, *await play_until_dice_fall(site, room, people))


async def test_opening_the_page_compiles_the_templates_that_only_a_later_move_needs(site):
    room, people = await site.room(bodoge.new_match("leviath", 2, seed=2))
    compile_screen.cache_clear()
    compiled = game_environment(room.game).cache
    compiled.clear()
    await site.http.get(f"/tables/{room.id}", headers=people[0].headers)
    assert "route.html" in [name for _, name in compiled]

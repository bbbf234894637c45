"""The waiting room, mending seats, and giving up together."""

from dataclasses import replace

import pytest

from bodoge.hosting import ME, OPEN, Settings
from bodoge.hosting.rooms import waiting
from bodoge.web.pages.table.notices import STALE, headline, news, notices, readiness
from tests.hosting.acting import ANN, BEN, CAT, EVE, play, refused, reloaded, sit, until

pytestmark = pytest.mark.anyio
team = pytest.mark.parametrize("game", ["TEAM"], indirect=True)


async def gathered(service, *seats, **details):
    """Ann is ready, and Ben has only sat down."""
    plan = [ME, OPEN, *seats]
    table = await service.lobby.create(ANN, "race", plan, names=["Ann"], wait=True, **details)
    return await service.seats.claim(table.id, BEN, 1, table.record.invite, "Ben", ready=False)


def mottos(table):
    return [table.match.view(seat)["motto"] for seat in range(len(table.seats))]


def befell(table):
    return [(each.key, each.name) for each in table.record.happenings]


async def test_nobody_moves_until_all_are_ready(service):
    table = await gathered(service)
    assert (table.unready_seats, table.is_turn_of(ANN)) == ([1], False)
    with refused("not_begun"):
        await play(service, table, ANN, "step")
    await service.waiting.ready(table.id, ANN, False)
    with refused("cannot_pick"):
        await service.waiting.ready(table.id, BEN, picks={"motto0": "yours"})
    await service.waiting.ready(table.id, BEN, picks={"motto1": "swift"})
    assert (await reloaded(service, table)).unready_seats == [0]
    for _ in range(2):
        table = await service.waiting.ready(table.id, ANN)
    assert mottos(await play(service, table, ANN, "step")) == ["onward", "swift"]
    with refused("begun"):
        await service.waiting.ready(table.id, BEN, picks={"motto1": "late"})


async def test_bots_wait_too_and_a_table_with_nobody_to_wait_for_starts(service):
    assert not (await service.lobby.create(ANN, "race", [ME, ME, "quick"], wait=True)).gathering
    table = await service.lobby.create(ANN, "race", ["quick", ME, OPEN], wait=True)
    table = await service.seats.claim(table.id, BEN, 2, table.record.invite, "Ben", ready=False)
    assert table.bot_to_move is None
    await service.waiting.ready(table.id, BEN)
    await until(service, table, lambda table: table.match.steps)


async def test_a_guests_picks_and_words_follow_them_and_leave_with_them(service):
    table = await gathered(service, OPEN)
    await service.waiting.ready(table.id, BEN, False, {"motto1": "swift"})
    await service.talk.say(table.id, BEN, "I would go last")
    with refused("seat_taken"):
        await service.waiting.move(table.id, BEN, 0)
    table = await service.waiting.move(table.id, BEN, 2)
    assert (table.open_seats, mottos(table)[1:]) == ([1], ["onward", "swift"])
    assert table.chat[0].name == "Ben"
    table = await service.seats.leave(table.id, BEN)
    assert (table.open_seats, mottos(table)[2]) == ([1, 2], "onward")
    assert (befell(table), await service.lobby.mine(BEN)) == ([("left", "Ben")], [])


async def test_nobody_holds_the_others_up_for_good(service, monkeypatch):
    table = await gathered(service)
    with refused("cannot_start"):
        await service.waiting.start(table.id, BEN)
    async with service.lobby.watch(table.id, BEN):
        with refused("cannot_start"):
            await service.waiting.start(table.id, ANN)
        monkeypatch.setattr(waiting, "PATIENCE", 0)
        table = await service.waiting.start(table.id, ANN)
    assert (table.is_turn_of(ANN), table.seats_of(BEN)) == (True, [1])
    assert [line.key for line in news(table, BEN)] == ["started_without"]


async def test_open_seats_are_the_hosts_to_fill_unless_the_host_is_away(service):
    table = await gathered(service, OPEN)
    assert not table.is_held_up_by(ANN)
    assert (await service.waiting.ready(table.id, BEN)).is_held_up_by(ANN)
    async with service.lobby.watch(table.id, ANN):
        with refused("cannot_start"):
            await service.waiting.start(table.id, BEN)
    assert (await service.waiting.start(table.id, BEN)).bots == {2}


async def test_a_finished_table_shows_who_is_ready_for_the_rematch(service):
    table = await service.play.concede((await sit(service, BEN, CAT)).id, BEN)
    again = await service.lobby.rematch(table.id, ANN, wait=True)
    async with service.lobby.watch(table.id, CAT) as changes:
        await service._watchers.sweep()
        table = await anext(changes)
        again = await service.waiting.ready(again.id, BEN)
        assert changes.changed.is_set()
        assert service.lobby.online(again.id) == set(again.seats_of(CAT))
    assert readiness(table, again) == {0: True, 1: True, 2: False}
    [notice] = notices(table, CAT, set(), again)
    assert (notice.key, notice.values["seats"]) == ("ready_for_rematch", [0, 1])


async def test_a_reopened_seat_shuts_out_its_holder_and_everyone_is_told(service):
    table = await play(service, await sit(service, BEN, CAT), ANN, "rest")
    old = await service.seats.new_link(table.id, BEN)
    with refused("not_owner"):
        await service.seats.reopen(table.id, CAT, 1)
    async with service.lobby.watch(table.id, BEN) as changes:
        key = await service.seats.reopen(table.id, ANN, 1)
        with refused("shut_out"):
            await anext(changes)
    with refused("bad_link"):
        await service.seats.follow_link(table.id, BEN, old)
    with refused("seat_taken"):
        await service.seats.claim(table.id, BEN, 1, table.record.invite, "Ben")
    with refused("rivals_link"):
        await service.seats.follow_link(table.id, ANN, key)
    await service.seats.follow_link(table.id, EVE, key)
    table = await play(service, table, EVE, "step")
    assert befell(table) == [("reopened", "Ben"), ("seen", "Ben"), ("taken_up", "Ben")]
    assert [len(await service.lobby.mine(who)) for who in (BEN, EVE)] == [0, 1]


async def test_people_are_told_of_another_device_and_end_its_access(service):
    table = await sit(service, BEN, settings=Settings(spectators=True))
    key = await service.seats.new_link(table.id, BEN)
    table = await service.seats.follow_link(table.id, EVE, key)
    assert [[line.key for line in news(table, who)] for who in (ANN, BEN)] == [["new_device"]] * 2
    table = await service.seats.end_access(table.id, BEN)
    assert (table.seats_of(BEN), table.seats_of(EVE)) == ([1], [])
    assert notices(table, EVE, set())[0].key == "shut_out"
    with refused("bad_link"):
        await service.seats.follow_link(table.id, EVE, key)


async def test_whoever_leaves_a_game_is_replaced_by_a_bot(service):
    table = await play(service, await sit(service, BEN, options={"goal": 99}), ANN, "rest")
    table = await service.seats.leave(table.id, BEN)
    assert (table.bots, table.seats_of(BEN), await service.lobby.mine(BEN)) == ({1}, [], [])
    key = await service.seats.reopen(table.id, ANN, 1)
    assert (await service.seats.follow_link(table.id, BEN, key)).seats[1].stood_in


@team
async def test_a_team_gives_up_only_together(service):
    table = await sit(service, BEN, CAT)
    table = await service.play.give_up(table.id, BEN)
    told = [notices(table, who, {0, 1, 2})[0].key for who in (ANN, BEN)]
    assert told == ["give_up", "giving_up"]
    await service.play.play_on(table.id, CAT)
    for who in (ANN, CAT):
        assert not (await service.play.give_up(table.id, who)).finished
    assert (await service.play.give_up(table.id, BEN)).finished


@team
async def test_a_guest_cannot_give_up_behind_the_hosts_back_but_the_absent_have_no_veto(service):
    table = await play(service, await sit(service, BEN, CAT), ANN, "rest")
    for seat in (0, 2):
        await service.stand_ins.hand_over(table.id, BEN, seat)
    assert not (await service.play.give_up(table.id, BEN)).finished
    assert (await service.play.give_up(table.id, ANN)).finished


async def test_what_befell_a_seat_long_ago_is_no_headline_but_a_new_device_is(service):
    table = await sit(service, BEN)
    await service.seats.follow_link(table.id, EVE, await service.seats.new_link(table.id, BEN))
    table = await service.stand_ins.hand_over(table.id, BEN, 1)
    later = replace(table, updated=table.updated + 2 * STALE)
    assert [headline(room, ANN).key for room in (table, later)] == ["stood_in", "new_device"]

import pytest

from bodoge.hosting import ME, OPEN, Service, Settings
from bodoge.storage.database import Database
from tests.hosting.acting import ANN, BEN, CAT, EVE, play, refused, reloaded, sit, until

pytestmark = pytest.mark.anyio


async def test_a_seat_is_claimed_once_and_only_with_the_invite(service):
    table = await service.lobby.create(ANN, "race", [ME, OPEN, OPEN, "quick"])
    invite = table.record.invite
    await service.seats.claim(table.id, BEN, 1, invite, " Ben\x00\u202e ")
    for visitor, seat, given, name, code in [
        (CAT, 2, "wrong", "", "bad_invite"),
        (CAT, 1, invite, "", "seat_taken"),
        (CAT, 3, invite, "", "seat_taken"),
        (CAT, -2, invite, "", "no_seat"),
        (CAT, 2, invite, "x" * 41, "too_long"),
        (BEN, 2, invite, "", "already_seated"),
    ]:
        with refused(code):
            await service.seats.claim(table.id, visitor, seat, given, name)
    table = await reloaded(service, table)
    assert (table.names, table.open_seats) == (["", "Ben", "", ""], [2])
    assert (await service.seats.fill(table.id, ANN, 2)).open_seats == []


@pytest.mark.parametrize("game", ["TEAM"], indirect=True)
async def test_one_person_holds_several_seats_of_a_cooperative_game(service):
    table = await sit(service, BEN, BEN)
    assert table.seats_of(BEN) == [1, 2]
    table = await service.seats.release(table.id, BEN, 2)
    assert (table.seats_of(BEN), table.open_seats) == ([1], [2])
    with refused("last_seat"):
        await service.seats.release(table.id, BEN, 1)


async def test_a_newcomer_makes_only_their_own_secret_picks(service):
    table = await service.lobby.create(ANN, "race", [ME, OPEN], options={"motto0": "mine"})
    claim = service.seats.claim
    with refused("cannot_pick"):
        await claim(table.id, BEN, 1, table.record.invite, "", {"motto0": "yours"})
    await claim(table.id, BEN, 1, table.record.invite, "", {"motto1": "swift"})
    match = (await reloaded(service, table)).match
    assert [match.view(seat)["motto"] for seat in (0, 1)] == ["mine", "swift"]


async def test_spectators_watch_only_while_the_table_allows_them(service):
    table = await sit(service, BEN, settings=Settings(spectators=True))
    async with service.lobby.watch(table.id, EVE) as changes:
        assert (await anext(changes)).seats_of(EVE) == []
        with refused("not_your_seat"):
            await service.lobby.configure(table.id, EVE, speed="slow")
        await service.lobby.configure(table.id, BEN, spectators=False)
        with refused("private_table"):
            await anext(changes)


async def test_a_seat_link_carries_a_seat_until_it_is_replaced(service):
    table = await sit(service, BEN)
    old, new = [await service.seats.new_link(table.id, BEN) for _ in range(2)]
    with refused("bad_link"):
        await service.seats.follow_link(table.id, EVE, old)
    table = await service.seats.follow_link(table.id, CAT, new)
    assert table.seats_of(CAT) == table.seats_of(BEN) == [1]
    assert [summary.id for summary in await service.lobby.mine(CAT)] == [table.id]


async def test_an_absent_seat_goes_to_a_bot_when_all_present_agree_and_comes_back(service):
    table = await play(service, await sit(service, BEN, CAT), ANN, "rest")
    async with service.lobby.watch(table.id, CAT):
        with refused("seat_online"):
            await service.stand_ins.hand_over(table.id, ANN, 2)
        assert not (await service.stand_ins.hand_over(table.id, ANN, 1)).seats[1].stood_in
        assert (await service.stand_ins.hand_over(table.id, CAT, 1)).seats[1].stood_in
        table = await until(service, table, lambda table: table.is_turn_of(CAT))
    assert (table.seats_of(ANN), table.seats_of(CAT)) == ([0], [2])
    with refused("has_secrets"):
        await service.files.room(table.id, ANN)
    assert (await service.stand_ins.take_back(table.id, ANN, 1)).seats[1].stood_in
    assert (await service.stand_ins.take_back(table.id, BEN, 1)).seats[1].bot is None


async def test_who_is_online(service):
    table = await sit(service, BEN)
    async with service.lobby.watch(table.id, ANN) as changes:
        await anext(changes)
        async with service.lobby.watch(table.id, BEN):
            await anext(changes)
            assert service.lobby.online(table.id) == {0, 1}
        await anext(changes)
        assert service.lobby.online(table.id) == {0}


async def test_a_watcher_who_never_reads_holds_nobody_up(service):
    table = await sit(service, BEN, options={"goal": 99})
    async with service.lobby.watch(table.id, BEN) as changes:
        await play(service, table, ANN, *["step"] * 20)
        assert (await anext(changes)).match.steps == 20


async def test_a_rematch_rotates_sides_and_is_made_once(service):
    table = await sit(service, BEN, bots=["quick"], options={"goal": 1})
    with refused("not_over"):
        await service.lobby.rematch(table.id, ANN)
    await play(service, table, ANN, "step")
    again = await service.lobby.rematch(table.id, BEN)
    assert (again.seats_of(BEN), again.seats[1].bot, again.seats_of(ANN)) == ([0], "quick", [2])
    assert (await service.lobby.rematch(table.id, ANN)).id == again.id
    assert (await play(service, again, BEN, "step")).finished


async def test_in_a_rematch_each_player_keeps_their_own_secret_picks(service):
    table = await sit(service, BEN, options={"goal": 1, "motto0": "Ann's"})
    await play(service, table, ANN, "step")
    again = await service.lobby.rematch(table.id, BEN)
    mottos = [again.match.view(again.seated(who))["motto"] for who in (ANN, BEN)]
    assert mottos == ["Ann's", "onward"]


async def test_chat_and_pointing_follow_the_games_talk_rules(service):
    table = await sit(service, BEN)
    await service.talk.say(table.id, BEN, "<b>やあ</b>")
    await service.talk.mark(table.id, BEN, "guess", "12")
    pointed = await service.talk.point(table.id, BEN, "step")
    assert pointed.record.pointing == {1: "step"}
    assert pointed.record.decision == table.record.decision
    await play(service, table, ANN, "hush")
    for talk in (service.talk.say, service.talk.point):
        with refused("no_talking"):
            await talk(table.id, BEN, "step")
    table = await reloaded(service, table)
    assert [(line.seat, line.text) for line in table.chat] == [(1, "<b>やあ</b>")]
    assert (table.record.pointing, table.record.marks) == ({}, {"guess": "12"})


async def test_a_flood_of_chat_is_refused_for_that_seat_alone(service):
    table = await sit(service, BEN)
    for _ in range(20):
        await service.talk.say(table.id, BEN, "hey")
    with refused("too_fast"):
        await service.talk.say(table.id, BEN, "hey")
    assert len((await service.talk.say(table.id, ANN, "hush")).chat) == 21


async def test_on_ones_own_computer_every_browser_has_ones_games(game, url):
    async with Service(Database(url)).running() as service:
        first, second, guest = [await service.people.identify(cookie) for cookie in "abc"]
        table = await service.lobby.create(first, "race", [ME, OPEN])
        table = await service.seats.claim(table.id, guest, 1, table.record.invite, "Guest")
        assert [table.seats_of(visitor) for visitor in (first, second, guest)] == [[0], [0], [1]]
        assert [summary.id for summary in await service.lobby.mine(second)] == [table.id]


async def test_on_a_shared_server_only_a_recovery_link_brings_them(service):
    people = service.people
    phone, laptop = await people.identify("phone"), await people.identify("laptop")
    table = await service.lobby.create(phone, "race", [ME])
    assert await service.lobby.mine(laptop) == []
    old, new = [await people.new_recovery_key(phone) for _ in range(2)]
    with refused("bad_link"):
        await people.recover(old)
    assert table.seats_of(await people.identify(await people.recover(new))) == [0]

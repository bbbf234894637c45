"""Votes for a bot to stand in, and what each person is told of them."""

import pytest

from bodoge.hosting.rooms import stand_ins
from bodoge.web.pages.table.notices import notices, readiness
from tests.hosting.acting import ANN, BEN, CAT, EVE, play, refused, sit

pytestmark = pytest.mark.anyio


async def waiting_for_ben(service):
    return await play(service, await sit(service, BEN, CAT), ANN, "rest")


async def told(service, table, visitor):
    table = await service.lobby.open(table.id, visitor)
    return [notice.key for notice in notices(table, visitor, service.lobby.online(table.id))]


async def test_everyone_is_told_what_is_wanted_of_them(service):
    table = await waiting_for_ben(service)
    async with service.lobby.watch(table.id, ANN):
        assert await told(service, table, ANN) == ["awaited", "away"]
        async with service.lobby.watch(table.id, CAT):
            voted = await service.stand_ins.hand_over(table.id, ANN, 1)
            assert [voted.is_held_up_by(who) for who in (ANN, BEN, CAT)] == [False, True, True]
            assert [await told(service, table, who) for who in (ANN, CAT)] == [["voted"], ["vote"]]
            await service.stand_ins.hand_over(table.id, CAT, 1)
            assert await told(service, table, ANN) == []
            assert await told(service, table, BEN) == ["stood_in"]
    table = await service.stand_ins.take_back(table.id, BEN, 1)
    assert [(h.key, h.seat) for h in table.record.happenings] == [("stood_in", 1), ("came_back", 1)]


async def test_a_vote_passes_once_the_undecided_have_been_gone_a_while(service, monkeypatch):
    table = await waiting_for_ben(service)

    async def stood_in():
        await service.stand_ins.sweep()
        return (await service.lobby.open(table.id, ANN)).seats[1].stood_in

    async with service.lobby.watch(table.id, ANN):
        async with service.lobby.watch(table.id, CAT):
            await service.stand_ins.hand_over(table.id, ANN, 1)
            monkeypatch.setattr(stand_ins, "GRACE", 0)
            assert not await stood_in()
            monkeypatch.setattr(stand_ins, "GRACE", 600)
        assert not await stood_in()
        monkeypatch.setattr(stand_ins, "GRACE", 0)
        assert await stood_in()


async def test_a_vote_ends_when_anyone_would_wait_or_the_player_returns(service):
    table = await waiting_for_ben(service)
    async with service.lobby.watch(table.id, ANN), service.lobby.watch(table.id, CAT):
        await service.stand_ins.hand_over(table.id, ANN, 1)
        with refused("not_your_seat"):
            await service.stand_ins.refuse(table.id, EVE, 1)
        assert (await service.stand_ins.refuse(table.id, CAT, 1)).seats[1].votes == []
        assert (await service.stand_ins.hand_over(table.id, ANN, 1)).seats[1].votes == [0]
        async with service.lobby.watch(table.id, BEN):
            await service.stand_ins.sweep()
    seat = (await service.lobby.open(table.id, ANN)).seats[1]
    assert (seat.votes, seat.bot) == ([], None)


@pytest.mark.parametrize("game", ["TEAM"], indirect=True)
async def test_a_call_to_give_up_offers_a_bot_for_the_absent_and_covers_no_question(service):
    table = await sit(service, BEN, CAT)
    async with service.lobby.watch(table.id, ANN), service.lobby.watch(table.id, BEN):
        assert (await service.play.give_up(table.id, ANN)).awaited == [0, 1, 2]
        assert await told(service, table, BEN) == ["give_up", "cannot_vote"]
        assert (await service.play.give_up(table.id, BEN)).awaited == [0, 2]
        assert await told(service, table, ANN) == ["cannot_vote", "giving_up"]
        await service.stand_ins.hand_over(table.id, ANN, 2)
        assert await told(service, table, BEN) == ["vote", "giving_up"]
        await service.stand_ins.hand_over(table.id, BEN, 2)
        assert await told(service, table, BEN) == ["all_give_up"]
        assert (await service.play.give_up(table.id, BEN)).finished


@pytest.mark.parametrize("game", ["TEAM"], indirect=True)
async def test_a_stand_in_goes_on_to_the_next_game_for_whoever_is_still_away(service):
    table = await sit(service, BEN, CAT, EVE, options={"goal": 1, "medals": True})
    for seat, who in enumerate((BEN, CAT, EVE), 1):
        await service.stand_ins.hand_over(table.id, who, seat)
    campaign = (await play(service, table, ANN, "step")).record.campaign
    async with service.lobby.watch(table.id, BEN):
        following = await service.campaigns.next_run(ANN, campaign, wait=True)
    assert (following.bots, following.unready_seats) == ({2, 3}, [1])
    [notice] = notices(await service.keeper.get(table.id), BEN, set(), following)
    assert (notice.values["seats"], readiness(table, following)) == ([0], {0: True, 1: False})
    for who in (CAT, BEN):
        following = await service.campaigns.next_run(who, campaign, wait=True)
    assert (following.bots, following.gathering) == ({3}, False)
    assert (await told(service, following, EVE))[0] == "stood_in"

"""What one person may not do for another, and what a change must leave behind or alone."""

import time

import pytest

from bodoge.engine.story import Roll
from bodoge.hosting import ME, OPEN, Service, Settings, Visitor, limits
from bodoge.storage import rooms
from bodoge.storage.database import Database
from tests.hosting.acting import ANN, BEN, CAT, EVE, play, refused, reloaded, sit

pytestmark = pytest.mark.anyio


async def test_nobody_acts_for_a_seat_that_is_not_theirs(service):
    table = await sit(service, BEN)
    seats, talk = service.seats, service.talk
    for act in (
        lambda: service.play.concede(table.id, ANN, 1),
        lambda: seats.rename(table.id, ANN, 1, "Loser"),
        lambda: seats.release(table.id, ANN, 1),
        lambda: talk.say(table.id, ANN, "I give up", 1),
        lambda: talk.point(table.id, ANN, "step", 1),
        lambda: talk.mark(table.id, ANN, "guess", "1", 1),
    ):
        with refused("not_your_seat"):
            await act()
    assert (await reloaded(service, table)).version == table.version


async def test_a_move_is_not_undone_while_a_bot_stands_in(service):
    # The bot waits for the open seat, so the last move stays the one that could be undone.
    table = await service.lobby.create(ANN, "race", [ME, OPEN])
    await play(service, table, ANN, "step")
    assert not (await service.stand_ins.hand_over(table.id, ANN, 0)).may_undo(ANN)
    with refused("cannot_undo"):
        await service.play.undo(table.id, ANN)
    await service.stand_ins.take_back(table.id, ANN, 0)
    assert (await service.play.undo(table.id, ANN)).match.steps == 0


async def test_an_undo_leaves_nothing_of_the_move(service):
    start = await sit(service)
    await play(service, start, ANN, "step")
    roll = Roll(step=1, told=0, die="d2", seat=0, face=1)
    moved = await service.keeper.update(start.id, lambda draft: draft.tell((roll,)))
    assert moved.record.story
    moved.memo["log"] = "with the step"
    undone = await service.play.undo(start.id, ANN)
    assert (undone.record.story, undone.memo) == ((), {})
    with refused("stale"):  # It would pass for a repeat, were the move remembered.
        await service.play.move(start.id, ANN, start.record.decision, "step")


async def test_only_the_owner_gives_an_open_seat_to_a_bot(service):
    table = await service.lobby.create(ANN, "race", [ME, OPEN, OPEN])
    await service.seats.claim(table.id, BEN, 1, table.record.invite, "")
    with refused("not_owner"):
        await service.seats.fill(table.id, BEN, 2)


async def test_a_newcomer_cannot_deal_again_a_game_that_has_begun(service):
    table = await play(service, await service.lobby.create(ANN, "race", [ME, OPEN]), ANN, "step")
    with refused("cannot_pick"):
        await service.seats.claim(table.id, BEN, 1, table.record.invite, "", {"motto1": "swift"})


async def test_a_spectator_neither_downloads_a_finished_game_nor_starts_its_rematch(service):
    table = await sit(service, BEN, options={"goal": 1}, settings=Settings(spectators=True))
    await play(service, table, ANN, "step")
    for act in (service.files.room, service.lobby.rematch):
        with refused("not_your_seat"):
            await act(table.id, EVE)


async def test_a_guest_takes_a_table_off_their_own_list_alone(service):
    table = await sit(service, BEN, CAT)
    await service.lobby.delete(table.id, BEN)
    assert [len(await service.lobby.mine(guest)) for guest in (BEN, CAT)] == [0, 1]


async def test_marks_and_stored_chat_stay_within_bounds(service, monkeypatch):
    monkeypatch.setattr(rooms, "CHAT_KEPT", 2)
    table = await sit(service)
    for text in "abc":
        await service.talk.say(table.id, ANN, text)
    assert [line.text for line in (await reloaded(service, table)).chat] == ["b", "c"]
    for number in range(limits.MARKS):
        await service.talk.mark(table.id, ANN, f"mark{number}", "1")
    with refused("too_many_marks"):
        await service.talk.mark(table.id, ANN, "another", "1")


async def test_of_two_processes_only_one_takes_a_lapsed_lease(service):
    table, later = await sit(service, bots=["quick"], settings=Settings(pace=9)), time.time() + 60
    await play(service, table, ANN, "rest")
    take = rooms.take_lease, table.id, later, later + 5
    assert [await service.database.write(*take) for _ in "ab"] == [True, False]


async def test_one_owners_documents_take_none_of_anothers_room(game, url):
    async with Service(Database(url), True, limits.Limits(documents=1)).running() as service:
        for owner in (ANN, BEN):
            await service.shelf.create(owner, "deck", "race", "Mine", b"")
        with refused("shelf_full"):
            await service.shelf.create(BEN, "deck", "race", "More", b"")


async def test_between_rivals_only_the_host_or_its_holder_lets_a_browser_into_a_seat(service):
    table = await sit(service, BEN, CAT)
    for seat, holder in enumerate((ANN, BEN)):
        anew = Visitor(f"new{seat}", f"new{seat}")
        await service.returning.ask(table.id, anew, table.record.invite, seat)
        with refused("not_owner"):
            await service.returning.answer(table.id, CAT, seat, True)
        table = await service.returning.answer(table.id, holder, seat, True)
        assert table.seats_of(anew) == table.seats_of(holder) == [seat]

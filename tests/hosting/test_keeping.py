import asyncio

import pytest
from sqlalchemy import func, select

import bodoge
from bodoge.hosting import ME, OPEN, Limits, Service
from bodoge.kit.testing import pack_with
from bodoge.storage import schema
from bodoge.storage.database import Database
from tests.hosting.acting import ANN, BEN, CAT, EVE, places, play, refused, reloaded, sit

pytestmark = pytest.mark.anyio

CAMPAIGN = {"options": {"goal": 1, "medals": True}, "title": "日曜の会"}


async def finished_run(service):
    return await play(service, await sit(service, BEN, **CAMPAIGN), ANN, "step")


def medals(table):
    return table.match.view(None)["medals"]


async def test_the_list_has_recaps_and_turns_and_loads_no_match(service):
    old, new = await sit(service, BEN), await sit(service, CAT)
    await play(service, old, ANN, "step", "rest")
    done = await service.play.concede((await sit(service, BEN)).id, BEN)
    service.keeper.evict((), idle_seconds=0)
    first, second = await service.lobby.mine(ANN)
    assert (first.id, second.id) == (old.id, new.id)
    assert (first.record.recap.values, first.is_turn_of(BEN)) == ({"place": 1}, True)
    assert await service.lobby.mine(ANN, before=first.updated) == [second]
    assert [summary.id for summary in await service.lobby.mine(BEN, finished=True)] == [done.id]
    assert (await service.lobby.mine(EVE), len(service.keeper)) == ([], 0)


async def test_deleting_leaves_nothing_and_is_for_the_owner(service):
    table = await play(service, await sit(service, BEN), ANN, "step")
    await service.talk.say(table.id, BEN, "hello")
    with refused("not_your_seat"):
        await service.lobby.delete(table.id, EVE)
    await service.lobby.delete(table.id, BEN)
    assert (len(await service.lobby.mine(ANN)), len(await service.lobby.mine(BEN))) == (1, 0)
    async with service.lobby.watch(table.id, BEN) as changes:
        await service.lobby.delete(table.id, ANN)
        with refused("no_table"):
            await anext(changes)
    with service.database.engine.connect() as connection:
        stored = schema.metadata.sorted_tables
        assert not any(connection.scalar(select(func.count()).select_from(t)) for t in stored)


async def test_a_damaged_table_says_so_and_can_be_deleted(service):
    table = await sit(service, BEN)
    with service.database.engine.begin() as connection:
        connection.execute(schema.tables.update().values(head=b"junk"))
    with refused("cannot_open"):
        await reloaded(service, table)
    await service.lobby.delete(table.id, ANN)
    assert await service.lobby.mine(ANN) == []


async def test_a_table_starts_from_a_ready_match(service):
    match = bodoge.new_match("race", 2)
    match.play("step")
    table = await service.lobby.create(ANN, match, [ME, "quick"])
    assert places(await reloaded(service, table)) == [1, 0]
    with refused("seat_count"):
        await service.lobby.create(ANN, match, [ME])


async def test_a_campaign_outlives_its_table_and_goes_on_with_the_same_people(service):
    table = await finished_run(service)
    await service.lobby.delete(table.id, ANN)
    [campaign] = await service.campaigns.mine(ANN)
    assert (campaign.name, campaign.last.number) == ("日曜の会", 1)
    with refused("no_document"):
        await service.campaigns.next_run(EVE, campaign.id)
    one, other = await asyncio.gather(
        *(service.campaigns.next_run(visitor, campaign.id) for visitor in (BEN, ANN))
    )
    assert (one.id, one.names, one.seats_of(BEN), medals(one)) == (other.id, ["Ann", "Ben"], [1], 1)
    await play(service, one, ANN, "step")
    assert medals(await service.campaigns.next_run(ANN, campaign.id)) == 2


async def test_between_runs_the_owner_changes_players_and_pack(service):
    table = await finished_run(service)
    pack = pack_with("race", tracks=[{"id": "hill", "name": "Hill"}])
    next_run = service.campaigns.next_run
    with refused("not_owner"):
        await next_run(BEN, table.record.campaign, seats=[1])
    second = await next_run(ANN, table.record.campaign, seats=[0, OPEN, "quick"], pack=pack)
    assert (second.seats_of(BEN), second.open_seats) == ([], [1])
    assert (await reloaded(service, table)).record.next == second.id
    await play(service, second, ANN, "step")
    assert "hill" in (await next_run(ANN, table.record.campaign)).match.pack.rows


async def test_a_table_travels_as_one_file_without_its_keys(service):
    table = await play(service, await sit(service, bots=["quick"], title="Mine"), ANN, "step")
    copy = await service.files.upload(CAT, await service.files.room(table.id, ANN))
    assert (places(copy), copy.names[0], copy.seats[1].bot) == ([1, 0], "Ann", "quick")
    assert (copy.seats_of(CAT), copy.seats_of(ANN), copy.record.title) == ([0], [], "Mine")
    assert (await service.files.upload(CAT, table.match.save())).seats_of(CAT) == [0, 1]


async def test_an_uploaded_save_has_hints_if_it_is_played_alone(service, monkeypatch):
    monkeypatch.setattr("bodoge.hosting.library.unpacking.apart", asyncio.to_thread)  # For speed.
    for players in (1, 2):
        save = bodoge.new_match("dead-cells", players, seed=1).save()
        assert (await service.files.upload(CAT, save)).may_hint(0) == (players == 1)


async def test_a_table_with_other_people_is_downloaded_only_once_over(service):
    waiting = await service.lobby.create(ANN, "race", [ME, OPEN])
    table = await sit(service, BEN)
    for running in (waiting, table):
        with refused("has_secrets"):
            await service.files.room(running.id, ANN)
    await service.play.concede(table.id, ANN)
    assert (await service.files.upload(BEN, await service.files.room(table.id, BEN))).finished


async def test_a_campaign_travels_as_one_file(service):
    table = await finished_run(service)
    with refused("no_document"):
        await service.files.campaign(table.record.campaign, BEN)
    for data in (await service.files.campaign(table.record.campaign, ANN), table.match.campaign):
        copy = await service.files.upload(CAT, data)
        run = await service.campaigns.next_run(CAT, copy.id)
        assert (medals(run), run.others(CAT)) == (1, [])


async def test_a_bad_file_is_refused(service):
    data = await service.files.room((await sit(service)).id, ANN)
    for bad, code in [(b"", "unknown_file"), (data[:-1], "bad_file"), (data + b"x", "bad_file")]:
        with refused(code):
            await service.files.upload(CAT, bad)
    assert await service.lobby.mine(CAT) == []


async def test_documents_are_their_owners_alone_and_never_overwritten_unseen(service):
    shelf = service.shelf
    deck = await shelf.create(ANN, "deck", "race", "Mine", b"one", note=b"1")
    await shelf.update(ANN, "deck", deck.id, version=deck.version, data=b"two")
    with refused("changed_meanwhile"):
        await shelf.update(ANN, "deck", deck.id, version=deck.version, data=b"three")
    for visitor, kind in [(BEN, "deck"), (ANN, "pack")]:
        assert await shelf.mine(visitor, kind) == []
        with refused("no_document"):
            await shelf.delete(visitor, kind, deck.id)
    assert (await shelf.get(ANN, "deck", deck.id)).data == b"two"
    assert [entry.note for entry in await shelf.mine(ANN, "deck", "race")] == [b"1"]


async def test_an_owner_has_limited_room(game, url):
    limits = Limits(running_tables=1, documents=5, document_bytes=10)
    async with Service(Database(url), True, limits).running() as service:
        table = await sit(service)
        with refused("too_many_tables"):
            await sit(service)
        await service.play.concede(table.id, ANN)
        await sit(service)
        with refused("shelf_full"):
            await service.shelf.create(ANN, "deck", "race", "Big", bytes(11))


async def test_downloads_open_in_python(service):
    table = await finished_run(service)
    assert bodoge.load(await service.files.room(table.id, ANN)).outcome == table.match.outcome
    carried = await service.files.campaign(table.record.campaign, ANN)
    assert bodoge.new_match("race", campaign=carried).view(None)["medals"] == 1

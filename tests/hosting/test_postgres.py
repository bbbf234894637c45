"""The service on PostgreSQL, where a second process is a second `Service`."""

import asyncio

import pytest

from bodoge.hosting import Service
from bodoge.storage import database, notices, schema
from bodoge.storage.connect import locate
from bodoge.storage.database import Database
from bodoge.storage.trouble import StorageError
from tests.hosting import test_keeping, test_play, test_seats, test_waiting
from tests.hosting.acting import ANN, BEN, places, play, sit, until
from tests.storage.postgres import Postgres, find_programs

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(not find_programs(), reason="PostgreSQL is not installed"),
]


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def url(postgres, tmp_path):
    return locate(tmp_path, postgres.new_database())


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 1.0)


@pytest.mark.parametrize(
    "story",
    [
        test_play.test_bad_moves_name_their_cause_and_change_nothing,
        test_play.test_undo_is_for_the_last_mover_and_never_reuses_a_decision,
        test_seats.test_a_rematch_rotates_sides_and_is_made_once,
        test_waiting.test_nobody_moves_until_all_are_ready,
        test_waiting.test_a_reopened_seat_shuts_out_its_holder_and_everyone_is_told,
        test_keeping.test_the_list_has_recaps_and_turns_and_loads_no_match,
        test_keeping.test_deleting_leaves_nothing_and_is_for_the_owner,
        test_keeping.test_a_campaign_outlives_its_table_and_goes_on_with_the_same_people,
        test_keeping.test_documents_are_their_owners_alone_and_never_overwritten_unseen,
    ],
)
async def test_it_behaves_as_on_sqlite(service, story):
    await story(service)


async def test_an_odd_address_and_an_ascii_database_serve_like_any(game, postgres, tmp_path):
    address = postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0")
    address = address.replace("bodoge@", "bodoge:two%20words@") + "?options=-c%20work_mem%3D8MB"
    heard = []
    async with Service(Database(locate(tmp_path, address))).running() as service:
        await service.shelf.create(ANN, "deck", "race", "日曜の会", b"")
        assert [entry.name for entry in await service.shelf.mine(ANN, "deck")] == ["日曜の会"]
        listener = notices.Listener(service.database.engine, heard.append)
        async with asyncio.timeout(10):
            while not heard:
                await service.database.write(notices.send, notices.Changed("table", 1))
                await asyncio.sleep(0.02)
        await listener.stop()


async def test_a_locked_row_holds_up_only_its_own_table(impatient, service, caplog):
    held, free = await sit(service, BEN), await sit(service, BEN)
    with service.database.engine.connect() as other:
        other.execute(schema.tables.select().where(schema.tables.c.id == held.id).with_for_update())
        waiting = asyncio.create_task(play(service, held, ANN, "step"))
        assert places(await play(service, free, ANN, "step")) == [1, 0]
        with pytest.raises(StorageError):
            await waiting
    assert "The database postgresql://" in caplog.text
    assert places(await play(service, held, ANN, "step")) == [1, 0]


async def test_presence_and_chat_reach_another_process(service, url):
    table = await sit(service, BEN)
    async with Service(Database(url), shared=True).running() as second:
        await asyncio.sleep(0.3)  # Until it listens.
        async with second.lobby.watch(table.id, BEN):
            await until(service, table, lambda _: service.lobby.online(table.id) == {0, 1})
            await second.talk.say(table.id, BEN, "hello")
            await until(service, table, lambda table: table.chat, ANN)
        await until(service, table, lambda _: service.lobby.online(table.id) == {0})

"""Databases that earlier releases wrote must still open and play on.

After adding a migration, add a file with ``python -m tests.hosting.test_old_databases``.
Never replace one that has been released.
"""

import asyncio
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bodoge.hosting import Service, Settings
from bodoge.hosting.words import digest
from bodoge.storage import keys
from bodoge.storage.backup import back_up
from bodoge.storage.connect import sqlite_url
from bodoge.storage.database import Database
from bodoge.storage.schema import REVISION
from tests.hosting import race
from tests.hosting.acting import ANN, BEN, places, play, sit, until

FOLDER = Path(__file__).with_name("databases")


async def fill(url):
    async with Service(Database(url), shared=True).running() as service:
        run = await sit(service, BEN, options={"goal": 1, "medals": True}, title="日曜の会")
        await play(service, run, ANN, "step")
        table = await play(service, await sit(service, BEN), ANN, "step", "rest")
        await service.talk.say(table.id, BEN, "こんにちは")
        await service.talk.mark(table.id, BEN, "guess", "12")
        await service.shelf.create(ANN, "deck", "race", "Deck", b"cards")
        await service.database.write(keys.add, "recovery", digest("key"), ANN.owner)
        pending = await sit(service, bots=["quick"], settings=Settings(pace=0.2))
        await play(service, pending, ANN, "rest")


def test_the_present_schema_has_its_file():
    assert (FOLDER / f"{REVISION}.db").exists()


@pytest.mark.anyio
@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.db")), ids=lambda file: file.name)
async def test_it_opens_and_plays_on(file, game, tmp_path):
    database = Database(sqlite_url(shutil.copy(file, tmp_path)))
    async with Service(database, shared=True).running() as service:
        ann = await service.people.identify(await service.people.recover("key"))
        [table] = await service.lobby.mine(BEN)
        [pending] = [summary for summary in await service.lobby.mine(ann) if summary.id != table.id]
        await until(service, pending, lambda table: table.is_turn_of(ann))
        table = await service.play.undo(table.id, ann)
        assert (table.chat[0].text, table.record.marks) == ("こんにちは", {"guess": "12"})
        assert places(await play(service, table, ann, "step")) == [2, 0]
        [done] = await service.lobby.mine(ann, finished=True)
        assert (await service.lobby.open(done.id, ann)).replay(0).decision.seat == 0
        [campaign] = await service.campaigns.mine(ann)
        run = await service.campaigns.next_run(BEN, campaign.id)
        assert (run.record.title, run.match.view(1)["medals"]) == ("日曜の会", 1)
        [deck] = await service.shelf.mine(ann, "deck")
        assert (await service.shelf.get(ann, "deck", deck.id)).data == b"cards"


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        race.install(Path(scratch))
        sys.path.append(scratch)
        url = sqlite_url(Path(scratch, "bodoge.db"))
        asyncio.run(fill(url))
        FOLDER.mkdir(exist_ok=True)
        back_up(url, FOLDER / f"{REVISION}.db")

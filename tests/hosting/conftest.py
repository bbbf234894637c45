import pytest

import bodoge
from bodoge.hosting import Service
from bodoge.storage.connect import sqlite_url
from bodoge.storage.database import Database
from tests.hosting import race


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def game(request, tmp_path, monkeypatch):
    """The race, between rivals unless the test asks for "TEAM"."""
    race.install(tmp_path / "site", getattr(request, "param", "RIVALS"))
    monkeypatch.syspath_prepend(tmp_path / "site")
    bodoge.catalog.cache_clear()
    yield "race"
    bodoge.catalog.cache_clear()


@pytest.fixture
def url(tmp_path):
    return sqlite_url(tmp_path / "遊び" / "bodoge.db")


@pytest.fixture
async def service(game, url):
    async with Service(Database(url), shared=True).running() as running:
        yield running

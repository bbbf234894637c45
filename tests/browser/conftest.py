import sqlite3
from contextlib import closing

import pytest

from tests.browser.driving import Tabletop, chromium
from tests.server import Server


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("卓")) as running:
        yield running


@pytest.fixture
def tabletop(server, browser):
    # Tests share the server, and on one's own computer every browser sees all that it keeps.
    with closing(sqlite3.connect(server.data / "bodoge.db", timeout=30)) as database:
        database.executescript("PRAGMA foreign_keys=ON; DELETE FROM tables; DELETE FROM documents;")
    logged = len(server.log)
    opened = Tabletop(server, browser)
    yield opened
    opened.close()
    assert not opened.errors
    assert "Traceback" not in server.log[logged:]

"""The engine is tested on the example game, whose rules fit on a page."""

from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

import pytest

from bodoge.engine import game


@pytest.fixture(autouse=True)
def duel_is_installed(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples" / "duel")
    duel = EntryPoint("duel", "bodoge_duel:GAME", "bodoge.games")
    monkeypatch.setattr(game, "entry_points", lambda group: [*entry_points(group=group), duel])
    game.catalog.cache_clear()
    yield
    game.catalog.cache_clear()

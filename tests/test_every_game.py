"""Each of bodoge's games inherits the kit's checks by being registered.

Its tests/games/NAME/invariants.py may have `check(match)` and `census(match)`.
"""

from importlib import import_module
from pathlib import Path

import pytest

import bodoge
from bodoge.kit.testing import GameChecks

GAMES = [game for game in bodoge.catalog().values() if game.package.startswith("bodoge.")]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def checks_of(game):
    name = game.package.rpartition(".")[2]
    own = {"game": game.id, "folder": Path(__file__).parent / "games" / name}
    invariants = vars(import_module(f"tests.games.{name}.invariants"))
    own |= {key: staticmethod(invariants[key]) for key in invariants.keys() & {"check", "census"}}
    return type(f"Test_{name}", (GameChecks,), own)


globals().update({checks.__name__: checks for checks in map(checks_of, GAMES)})


@every_game
def test_no_check_is_skipped_for_want_of_a_part(game):
    assert all(map(game.has, ["screen", "lesson", "encoding"]))
    assert any(key.startswith("rules.") for key in game.messages.texts)

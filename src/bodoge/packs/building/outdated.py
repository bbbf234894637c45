"""The rows of a pack that are an older starter's, and no change of its owner's."""

from functools import cache
from hashlib import blake2b
from importlib.resources import files

from msgspec import json

from bodoge.engine.game import GameInfo, find_game
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.source import rows_of

RELEASED = "released_rows.txt"  # In a game's package: the `marks` of each released starter.


def outdated_rows(pack: Pack, starter: Pack) -> set[str]:
    """Those that differ from the starter's only because it has changed or gained them since."""
    released, lines = _released(find_game(pack.game)), marks(pack)
    kept = {row for row in pack.rows_unlike(starter) if lines[row] in released}
    if not kept:
        return kept
    gained = starter.rows.keys() - {line.split()[0] for line in released}
    return kept | (gained - pack.rows.keys())


def marks(pack: Pack) -> dict[str, str]:
    """For each row, a line with its id and a digest of its cells."""
    return {
        row_id: f"{row_id} {blake2b(json.encode(row, order='sorted'), digest_size=4).hexdigest()}"
        for row_id, row in rows_of(pack.source).items()
    }


@cache
def _released(game: GameInfo) -> frozenset[str]:
    file = files(game.package) / RELEASED
    return frozenset(file.read_text("utf-8").splitlines() if file.is_file() else ())

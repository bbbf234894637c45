"""Which rows of a pack are its owner's, though the starter has changed since it was copied."""

from functools import cache
from hashlib import blake2b
from importlib.resources import files

from msgspec import json

from bodoge.engine.game import GameInfo, find_game
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.source import rows_of
from bodoge.packs.opening import starter_pack

RELEASED = "released_rows.txt"  # In a game's package: the `marks` of each released starter.


def own_rows(pack: Pack) -> list[str]:
    """The ids of those that the owner added or changed."""
    starter, outdated = starter_pack(find_game(pack.game)), outdated_rows(pack)
    return [row for row in pack.rows_unlike(starter) if row not in outdated]


def outdated_rows(pack: Pack) -> set[str]:
    """Those that differ from the starter's only because it has changed or gained them since."""
    game = find_game(pack.game)
    starter, released = starter_pack(game), _released(game)
    lines = marks(pack)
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

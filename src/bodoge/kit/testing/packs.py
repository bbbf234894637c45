"""Cards made for one test."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from bodoge.engine.game import find_game
from bodoge.packs import Pack, starter_pack
from bodoge.packs.building.builder import from_source


def pack_with(game: str, /, **tables: Iterable[Mapping[str, object]]) -> Pack:
    """The starter pack with rows added or changed: ``cards=[{"id": "x", "effect": "…"}]``."""
    source = starter_pack(find_game(game)).source
    merged = dict(source.tables)
    for table, rows in tables.items():
        by_id = {cells["id"]: cells for cells in merged.get(table, ())}
        for row in rows:
            given = {key: str(value) for key, value in row.items()}
            cells = by_id.get(given["id"], {}) | given
            by_id[given["id"]] = {key: value for key, value in cells.items() if value}
        merged[table] = list(by_id.values())
    return from_source(replace(source, tables=merged))

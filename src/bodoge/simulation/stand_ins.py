"""A pack without one of its rows."""

from functools import lru_cache
from random import Random
from typing import Literal, get_origin

from msgspec.structs import replace

from bodoge.engine.game import find_game
from bodoge.packs import Pack, PackError, starter_pack
from bodoge.packs.building.builder import from_source
from bodoge.packs.model.cells import bare_type
from bodoge.packs.model.columns import fields_of
from bodoge.packs.model.source import Cells, rows_of

MOST_TRIED = 6
_NAMING = ("id", "name", "name_ja", "icon", "look", "picture")


def without(pack: Pack, row_id: str, turn: int) -> Pack | None:
    """A changed row is as the starter has it. For an added one, its like take turns.

    Taking the row out instead would change every shuffle, and leave a hero short of a card.
    """
    stand_ins = _stand_ins(pack, row_id)
    for number in range(turn, turn + min(MOST_TRIED, len(stand_ins))):
        if other := _with(pack, row_id, number % len(stand_ins)):
            return other
    return None


@lru_cache(maxsize=64)
def _stand_ins(pack: Pack, row_id: str) -> list[Cells]:
    game = find_game(pack.game)
    starter, (table, own) = starter_pack(game).source, rows_of(pack.source)[row_id]
    peers = starter.tables[table]
    if before := [cells for cells in peers if cells["id"] == row_id]:
        return before
    placing = set(getattr(game.part("trials"), "PLACING", ()) if game.has("trials") else ())
    kept = {*_NAMING, "copies"}
    for field in fields_of(pack.schema.tables[table]):
        kind = bare_type(field.type)
        if kind is bool or get_origin(kind) is Literal:
            placing.add(field.name)
        elif field.column.refers and kind is str:
            kept.add(field.name)
    likeness = [sum(cells.get(column) == own.get(column) for column in placing) for cells in peers]
    alike = [cells for cells, n in zip(peers, likeness, strict=True) if n == max(likeness)]
    Random(row_id).shuffle(alike)
    kept |= placing
    return [
        {column: text for column, text in cells.items() if column not in kept}
        | {column: text for column, text in own.items() if column in kept}
        for cells in alike
    ]


@lru_cache(maxsize=16)
def _with(pack: Pack, row_id: str, number: int) -> Pack | None:
    table, stand_in = rows_of(pack.source)[row_id][0], _stand_ins(pack, row_id)[number]
    rows = [stand_in if cells["id"] == row_id else cells for cells in pack.source.tables[table]]
    try:
        return from_source(replace(pack.source, tables=pack.source.tables | {table: rows}))
    except PackError:
        return None

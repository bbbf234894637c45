"""A pack with one of the starter's rows in the place of one of its own.

Taking the row out instead would change every shuffle, and leave a hero short of a card.
"""

from contextlib import suppress
from itertools import islice
from random import Random
from threading import Condition
from typing import Literal, get_origin

from cachetools import cached
from msgspec.structs import replace

from bodoge.engine.game import find_game
from bodoge.packs import Pack, PackError, starter_pack
from bodoge.packs.building.builder import from_source
from bodoge.packs.building.restoring import with_row
from bodoge.packs.caching import pack_cache, per_pack
from bodoge.packs.model.cells import bare_type
from bodoge.packs.model.columns import Keyword, fields_of
from bodoge.packs.model.source import Cells, rows_of

FEWEST, MOST = 4, 20  # Stand-ins for an added row.
_NAMING = ("id", "name", "name_ja", "icon", "look", "picture")


@per_pack(64)
def stand_ins(pack: Pack, row_id: str) -> dict[str, Cells]:
    """By the starter's ids, the most alike first: the row as it was, or else those of its kind.

    Each has the row's name, its place in the game and its number of copies.
    """
    game = find_game(pack.game)
    table, own = rows_of(pack.source)[row_id]
    peers = starter_pack(game).source.tables[table]
    if before := {cells["id"]: cells for cells in peers if cells["id"] == row_id}:
        return before
    trials = game.part("trials") if game.has("trials") else None
    counting = {"copies", *getattr(trials, "COUNTING", ())}
    placing, owning = set(getattr(trials, "PLACING", ())), set()
    for field in fields_of(pack.schema.tables[table]):
        kind = bare_type(field.type)
        if kind is bool or get_origin(kind) is Literal:
            placing.add(field.name)
        elif field.column.refers and kind is str:
            owning.add(field.name)

    def likeness(cells: Cells) -> list[int]:
        groups = placing - counting, owning
        return [sum(cells.get(column) == own.get(column) for column in each) for each in groups]

    # Rows of one kind differ, so where few are just like it, the next most alike join them.
    alike = sorted(Random(row_id).sample(peers, len(peers)), key=likeness, reverse=True)[:MOST]
    least = min(map(likeness, alike[:FEWEST]), default=[])
    kept = {*_NAMING, *counting, *placing, *owning}
    return {
        cells["id"]: {column: text for column, text in cells.items() if column not in kept}
        | {column: text for column, text in own.items() if column in kept}
        for cells in alike
        if likeness(cells) >= least
    }


@per_pack(64)
def usual_stand_ins(pack: Pack, row_id: str) -> list[str]:
    """The first that can be played. They are few, since each needs a pack of its own."""
    playable = (each for each in stand_ins(pack, row_id) if with_stand_in(pack, row_id, each))
    return list(islice(playable, FEWEST))


def with_stand_in(pack: Pack, row_id: str, stand_in: str) -> Pack | None:
    with suppress(PackError):
        return _built(pack, row_id, stand_in)
    return None


@cached(pack_cache(), key=lambda pack, *ids: (pack.digest, *ids), condition=Condition())
def _built(pack: Pack, row_id: str, stand_in: str) -> Pack:
    table, new = rows_of(pack.source)[row_id][0], stand_ins(pack, row_id)[stand_in]
    old = pack.source.tables[table]
    rows = [new if cells["id"] == row_id else cells for cells in old]
    source = replace(pack.source, tables=pack.source.tables | {table: rows})
    # The checks take as long as ten games, and one more of a row that has passed them needs none.
    if pack.schema.tables[table] is not Keyword and _substance(new) in map(_substance, old):
        return with_row(pack, source, row_id)
    return from_source(source)


def _substance(cells: Cells) -> Cells:
    return {column: text for column, text in cells.items() if column not in (*_NAMING, "copies")}

"""Checking each starter pack, and one ten times its size, beside a bare read of the same files.

    python benchmarks/packs.py [GAME…]

Times are CPU times, the best of a few, before any trial game and with no effect compiled yet.
"""

import argparse
import csv
import io
from itertools import cycle
from time import process_time

from msgspec.structs import replace
from openpyxl import load_workbook

import bodoge
from bodoge.packs import Named, starter_pack
from bodoge.packs.building.builder import from_source
from bodoge.packs.opening import open_upload
from bodoge.packs.writing.files import csv_files
from bodoge.packs.writing.workbook import workbook

GROWTH = 10


def grown(pack):
    """The pack with ten times the text, made of copies of each table that may grow."""
    source = pack.source
    growing = [table for table in source.tables if may_grow(pack, table)]
    models = [(table, cells) for table in growing for cells in source.tables[table]]
    tables = {table: list(rows) for table, rows in source.tables.items()}
    lacking = (GROWTH - 1) * sum(size_of(cells) for rows in tables.values() for cells in rows)
    for number, (table, cells) in enumerate(cycle(models)):
        if lacking <= 0:
            break
        tables[table].append(copy_of(cells, 1 + number // len(models)))
        lacking -= size_of(cells)
    return from_source(replace(source, tables=tables))


def size_of(cells):
    return sum(map(len, cells.values()))


def may_grow(pack, table):
    """A map cannot have each of its cells twice."""
    rows = pack.source.tables[table]
    doubled = pack.source.tables | {table: rows + [copy_of(cells, 1) for cells in rows]}
    try:
        from_source(replace(pack.source, tables=doubled))
    except bodoge.PackError:
        return False
    return issubclass(pack.schema.tables[table], Named)


def copy_of(cells, number):
    """Its effect means the same but is spelt anew, so that it is compiled anew."""
    effect = {"effect": cells["effect"] + " |" * number} if "effect" in cells else {}
    return cells | {"id": f"{cells['id']}-copy-{number}"} | effect


def best(work, times):
    seconds = []
    for _ in range(times):
        began = process_time()
        work()
        seconds.append(process_time() - began)
    return min(seconds)


def check(pack, files):
    pack.schema.vocabulary.effect.cache_clear()
    open_upload(files)


def read_bare(files):
    for name, data in files.items():
        if name.endswith(".csv"):
            list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
        else:
            for sheet in load_workbook(io.BytesIO(data), read_only=True):
                list(sheet.values)


def measure(game, form, write):
    small = starter_pack(bodoge.catalog()[game])
    large = grown(small)
    few, many = write(small), write(large)
    bare = best(lambda: read_bare(few), 3)
    once, tenfold = best(lambda: check(small, few), 5), best(lambda: check(large, many), 3)
    print(
        f"{game:16} {form:5} {len(small.rows):5} {bare * 1000:9.1f} {once * 1000:9.1f} "
        f"{tenfold * 1000:9.1f} {tenfold / once:6.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(bodoge.catalog()))
    games = parser.parse_args().games
    print(f"{'game':16} form   rows   bare ms  check ms    x10 ms  ratio")
    for game in games:
        measure(game, "csv", csv_files)
        measure(game, "xlsx", lambda pack: {"pack.xlsx": workbook(pack)})


if __name__ == "__main__":
    main()

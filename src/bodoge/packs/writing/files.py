"""A pack as files: CSV tables and pictures, loose or in a zip."""

import csv
import io
from collections.abc import Iterable
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from bodoge.effects import Effect
from bodoge.language import Text
from bodoge.packs.building.pictures import picture_name
from bodoge.packs.model.cells import read_name
from bodoge.packs.model.columns import Row, fields_of, headers_of
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.source import FORMAT
from bodoge.packs.reading.delimited import guard
from bodoge.packs.reading.files import PICTURE_FOLDER, Files
from bodoge.packs.reading.manifest import MANIFEST


def manifest_rows(pack: Pack) -> list[list[str]]:
    name = Text(*map(read_name, pack.source.name))  # A stored one may hold anything.
    entries = {"game": pack.game, "format": str(FORMAT), "name": name.en, "name_ja": name.ja}
    return [["key", "value"], *map(list, entries.items()), ["extends", ""]]


def table_rows(pack: Pack, table: str) -> list[list[str]]:
    """The header, with every column whether it is used or not, and then the rows."""
    headers = headers_of(pack.schema.tables[table])
    rows = pack.source.tables[table]
    return [list(headers), *([cells.get(header, "") for header in headers] for cells in rows)]


def csv_files(pack: Pack) -> Files:
    tables = {f"{table}.csv": _csv(table_rows(pack, table)) for table in pack.schema.tables}
    return {f"{MANIFEST}.csv": _csv(manifest_rows(pack)), **tables, **picture_files(pack)}


def picture_files(pack: Pack) -> Files:
    pictures = pack.source.pictures.items()
    return {f"{PICTURE_FOLDER}/{picture_name(name)}": data for name, data in pictures}


def zipped(files: Files) -> bytes:
    written = io.BytesIO()
    with ZipFile(written, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return written.getvalue()


def understood(pack: Pack) -> dict[str, Any]:
    """The pack as JSON-ready data, the same whatever form it was saved in."""
    return {
        "game": pack.game,
        "format": FORMAT,
        "name": _plain(pack.source.name),
        "tables": {
            table: [_values(pack.rows[cells["id"]]) for cells in rows]
            for table, rows in pack.source.tables.items()
        },
        "pictures": list(pack.source.pictures),
    }


def _csv(rows: Iterable[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([guard(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _values(row: Row) -> dict[str, Any]:
    return {field.name: _plain(getattr(row, field.name)) for field in fields_of(type(row))}


def _plain(value: object) -> object:
    if isinstance(value, Text):
        return value._asdict()
    if isinstance(value, Effect):
        return value.source
    return list(value) if isinstance(value, tuple) else value

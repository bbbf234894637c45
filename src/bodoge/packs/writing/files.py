"""A pack as files: CSV tables and pictures, loose or in a zip."""

import csv
import io
from collections.abc import Iterable
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec.structs import asdict, replace

from bodoge.effects import Effect
from bodoge.language import Text
from bodoge.packs.building.outdated import outdated_rows
from bodoge.packs.building.pictures import picture_name
from bodoge.packs.model.cells import read_name
from bodoge.packs.model.columns import Row, fields_of, headers_of
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.schema import Schema
from bodoge.packs.model.source import FORMAT, About, Source
from bodoge.packs.reading.delimited import guard
from bodoge.packs.reading.files import PICTURE_FOLDER, Files
from bodoge.packs.reading.headings import REMOVE
from bodoge.packs.reading.manifest import MANIFEST


class Extract(NamedTuple):
    """Rows that are no whole pack."""

    source: Source
    schema: Schema
    extends: str = ""


def own_rows_of(pack: Pack, starter: Pack) -> Extract:
    """What makes the pack of the starter, but for the rows in which it is merely outdated."""
    outdated = outdated_rows(pack, starter)
    own, tables = set(pack.rows_unlike(starter)).difference(outdated), {}
    for table, rows in pack.source.tables.items():
        gone = (cells["id"] for cells in starter.source.tables[table])
        there = {cells["id"] for cells in rows}.union(outdated)
        tables[table] = [cells for cells in rows if cells["id"] in own]
        tables[table] += [{"id": i, REMOVE: "yes"} for i in gone if i not in there]
    return Extract(replace(pack.source, tables=tables), pack.schema, "starter")


def manifest_rows(pack: Pack | Extract) -> list[list[str]]:
    source, about = pack.source, pack.source.about or About()
    entries = {"game": source.game, "format": str(FORMAT)}
    entries |= {"name": source.name.en, "name_ja": source.name.ja}
    entries |= {"extends": pack.extends if isinstance(pack, Extract) else ""}
    entries |= {"author": about.author, "version": about.version}
    entries |= {"description": about.description.en, "description_ja": about.description.ja}
    # A stored one may hold anything.
    return [["key", "value"], *([key, read_name(text)] for key, text in entries.items())]


def table_rows(pack: Pack | Extract, table: str) -> list[list[str]]:
    """The header, with every column whether it is used or not, and then the rows."""
    rows = pack.source.tables.get(table, [])
    headers = [*headers_of(pack.schema.tables[table])]
    headers += [REMOVE] * any(REMOVE in cells for cells in rows)
    return [headers, *([cells.get(header, "") for header in headers] for cells in rows if cells)]


def csv_files(pack: Pack | Extract) -> Files:
    wanted = (t for t in pack.schema.tables if isinstance(pack, Pack) or pack.source.tables.get(t))
    tables = {f"{table}.csv": _csv(table_rows(pack, table)) for table in wanted}
    return {f"{MANIFEST}.csv": _csv(manifest_rows(pack)), **tables, **picture_files(pack)}


def picture_files(pack: Pack | Extract) -> Files:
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
    about = asdict(pack.source.about or About())
    return {
        "game": pack.game,
        "format": FORMAT,
        "name": _plain(pack.source.name),
        **{key: _plain(said) for key, said in about.items() if said},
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

"""A pack as files: CSV tables in a folder or a zip, or one workbook."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from bodoge.language import Language, Text
from bodoge.packs.columns import Row, fields_of, headers_of
from bodoge.packs.effects import Effect
from bodoge.packs.pack import Pack
from bodoge.packs.pictures import picture_name
from bodoge.packs.problems import Place, refusal
from bodoge.packs.reading.delimited import guard
from bodoge.packs.reading.files import PICTURE_FOLDER, Files
from bodoge.packs.reading.manifest import MANIFEST
from bodoge.packs.source import FORMAT


def export(pack: Pack, path: Path, lang: Language = "en") -> None:
    """Writes a workbook, a zip or a folder, as the path's ending says. Overwrites nothing."""
    kind = path.suffix.lower()
    if kind in (".ods", ".xls", ".csv", ".tsv"):
        raise refusal(Place(str(path)), "export.kind")
    files: Files
    if kind == ".xlsx":
        from bodoge.packs.workbook import workbook

        folder, files = path.parent, {path.name: workbook(pack, lang), **picture_files(pack)}
    elif kind == ".zip":
        folder, files = path.parent, {path.name: zipped(csv_files(pack))}
    else:
        folder, files = path, csv_files(pack)
    try:
        for name in files:
            if (folder / name).exists():
                raise refusal(Place(str(folder / name)), "export.exists")
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise refusal(Place(str(path)), "export.failed", why=error.strerror) from None


def manifest_rows(pack: Pack) -> list[list[str]]:
    name = pack.source.name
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

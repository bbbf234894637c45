"""Making packs' files as spreadsheets would, and reading them back."""

import csv
import io
from functools import cache
from html import escape

import pytest
from hypothesis import HealthCheck, settings
from openpyxl import Workbook
from PIL import Image

import bodoge
from bodoge.packs import starter_pack
from bodoge.packs.opening import open_upload
from bodoge.packs.writing.files import csv_files, manifest_rows, table_rows, zipped

GAMES = list(bodoge.catalog())
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
EXTENSION = "key,value\ngame,leviath\nname,Mine\nextends,starter\n"
EVOLUTIONS = "id,name,stage,cost,effect\n"


def starter(game="leviath"):
    return starter_pack(bodoge.catalog()[game])


@cache
def _exported(game):
    return csv_files(starter(game))


def exported(game="leviath"):
    return dict(_exported(game))


def as_rows(pack):
    tables = {table: table_rows(pack, table) for table in pack.schema.tables}
    return {"pack": manifest_rows(pack), **tables}


def extension(evolutions="", **files):
    """An extension of Leviath's starter pack. A keyword's underscore stands for a dot."""
    given = {"pack.csv": EXTENSION, "evolutions.csv": evolutions or EVOLUTIONS}
    given |= {name.replace("_", "."): data for name, data in files.items()}
    return {name: data.encode() if isinstance(data, str) else data for name, data in given.items()}


def refused(files, **more):
    with pytest.raises(bodoge.PackError) as caught:
        open_upload(files, **more)
    assert all(caught.value.lines("ja"))
    return caught.value


def problems(files, **more):
    """Each problem as (file, row, column, key)."""
    return [(*problem.place, problem.key) for problem in refused(files, **more).problems]


def csv_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def xlsx(sheets, edit=None):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def ods(sheets, prolog=""):
    """A cell, or a whole row, that begins with < is XML."""

    def cell(text):
        if text.startswith("<table:"):
            return text
        kind = f'"float" office:value="{text}"' if text.isdecimal() else '"string"'
        paragraph = f"<text:p>{escape(text)}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{paragraph}</table:table-cell>"

    def row(cells):
        if isinstance(cells, str):
            return cells
        padding = '<table:table-cell table:number-columns-repeated="16000"/>'
        return f"<table:table-row>{''.join(map(cell, cells))}{padding}</table:table-row>"

    rest = '<table:table-row table:number-rows-repeated="1048000"/>'
    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}{rest}</table:table>'
        for name, rows in sheets.items()
    )
    content = f"{prolog}<office:document-content>{tables}</office:document-content>"
    return zipped({"content.xml": content.encode()})


def picture(kind="PNG", size=(8, 8), colour="red"):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, kind)
    return data.getvalue()


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )

"""Editing or adding one row of a pack, with its card drawn as it is typed."""

import asyncio
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.effects import Effect
from bodoge.hosting.errors import Missing
from bodoge.language import Language
from bodoge.packs import Named, Pack, PackError
from bodoge.packs.building.editing import EDITED, with_row
from bodoge.packs.model.cells import read_id
from bodoge.packs.model.columns import headers_of
from bodoge.packs.model.source import Cells
from bodoge.packs.writing import reference
from bodoge.ui.faces import Faces
from bodoge.vetting.confinement import apart
from bodoge.vetting.icons import icon_names
from bodoge.vetting.uploads import vet_edit
from bodoge.web.context import language_of
from bodoge.web.pages.cards import remember
from bodoge.web.pages.packs.browsing import PAGE_SIZE, listed, own_rows
from bodoge.web.pages.packs.held import Held, ThePack, keep, turned_down
from bodoge.web.pages.rendering import TheFields, page

router = APIRouter(prefix="/packs/{pack_id}/tables/{table}")


@router.get("")
async def show(
    request: Request, held: ThePack, table: str, row: str = "", like: str = ""
) -> Response:
    """The row `row`; or a new one, which may start as a copy of `like`."""
    cells = _cells(held.pack, table, row or like)
    if like:
        cells["id"] += "-copy"
    return await asyncio.to_thread(
        _editor, request, held, table, row, cells, held.pack, row or like
    )


@router.post("")
async def change(
    request: Request, held: ThePack, table: str, fields: TheFields, row: str = ""
) -> Response:
    """Draws the row as typed. Only the buttons ``save`` and ``remove`` store anything."""
    _cells(held.pack, table, row)
    headers = headers_of(held.pack.schema.tables[table])
    cells = {name: fields.get(f"cell.{name}", "").replace("\r\n", "\n") for name in headers}
    row_id, removes = read_id(cells["id"]), "remove" in fields
    try:
        pack = await asyncio.to_thread(with_row, held.pack, table, row, None if removes else cells)
        if not removes and "save" not in fields:
            return await asyncio.to_thread(_editor, request, held, table, row, cells, pack, row_id)
        rows = listed(pack, table, await asyncio.to_thread(own_rows, held.game, pack))
        at = next((n for n, each in enumerate(rows) if each["id"] == row_id), 0)
        query = urlencode({"table": table, "from": at - at % PAGE_SIZE})
        data = await asyncio.to_thread(lambda: pack.data)
        return await keep(request, await apart(vet_edit, data), held, f"?{query}")
    except PackError as error:
        return await asyncio.to_thread(
            _editor, request, held, table, row, cells, held.pack, row, error
        )


def _cells(pack: Pack, table: str, row_id: str) -> Cells:
    with suppress(KeyError, StopIteration):
        rows = pack.source.tables[table]
        return dict(next(cells for cells in rows if cells["id"] == row_id)) if row_id else {}
    raise Missing("not_found")


def _editor(
    request: Request,
    held: Held,
    table: str,
    row: str,
    cells: Cells,
    drawn: Pack,
    drawn_id: str,
    error: PackError | None = None,
) -> Response:
    lang = language_of(request)
    columns = reference.columns(held.pack.schema.tables[table], lang)
    shown = drawn.rows.get(drawn_id)
    if isinstance(shown, Named) and shown.picture:
        remember(drawn)
    values: dict[str, Any] = {
        "held": held,
        "table": table,
        "row": row,
        "cells": cells,
        # The looks come last, after what the rules read.
        "columns": sorted(columns, key=lambda c: c.field.name in ("icon", "picture", "text")),
        "choices": {entry.header: reference.choices(entry.field) for entry in columns},
        "suggestions": {entry.header: _suggestions(held, entry) for entry in columns},
        "effects": [entry.header for entry in columns if entry.field.type is Effect],
        "faults": _faults(error, lang, [entry.header for entry in columns]) if error else {},
        "is_card": issubclass(held.pack.schema.tables[table], Named),
        "face": Faces(held.game, drawn, lang).face(drawn_id) if isinstance(shown, Named) else "",
        "error": error,
    }
    return turned_down(page(request, "editor.html", held.game, **values), error)


def _suggestions(held: Held, entry: reference.ColumnEntry) -> list[str]:
    source, refers = held.pack.source, entry.field.column.refers
    if refers:
        return [cells["id"] for table in refers.split("|") for cells in source.tables[table]]
    return {"icon": icon_names(held.game), "picture": list(source.pictures)}.get(entry.header, [])


def _faults(error: PackError, lang: Language, headers: list[str]) -> dict[str, list[str]]:
    """Each message under the column that it is about, or else under ""."""
    faults: dict[str, list[str]] = {}
    for problem in error.problems:
        own = problem.place._replace(column="") == EDITED
        columns = problem.values["all"] if own and problem.key == "cell.empties" else []
        for column in columns:
            faults.setdefault(column, []).append(error.words.say(lang, "problem.cell.empty"))
        if not columns:
            column = problem.place.column if own and problem.place.column in headers else ""
            word = problem.what if own else problem.say
            faults.setdefault(column, []).append(word(lang, error.words))
    return faults

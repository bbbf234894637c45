"""An upload with slips in its cells: the rows that have them, to be mended in place."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from fastapi import APIRouter
from msgspec import Struct, json
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine.game import find_game
from bodoge.engine.seal import mark_of
from bodoge.hosting.errors import Missing, TooMany, setting_up
from bodoge.packs import PackError, Problem, starter_pack
from bodoge.packs.building.mending import KIND, Unmended
from bodoge.packs.building.merging import merged
from bodoge.packs.model.problems import Place
from bodoge.packs.model.schema import schema_of
from bodoge.packs.model.source import Cells
from bodoge.packs.writing.files import Extract, csv_files, zipped
from bodoge.storage.documents import Document
from bodoge.ui.tools import Upload
from bodoge.vetting.confinement import apart
from bodoge.vetting.uploads import Older, vet_mended
from bodoge.web.context import TheService, TheVisitor, language_of, service_of, visitor_of
from bodoge.web.pages.cards import remember
from bodoge.web.pages.packs.cells import (
    CellField,
    by_column,
    cell_fields,
    shown_cells,
    typed_cells,
)
from bodoge.web.pages.packs.held import MOST_NAME, Held, held_pack, keep, turned_down
from bodoge.web.pages.rendering import TheFields, attachment, go_to, page, whole_number

router = APIRouter(prefix="/packs/unmended/{upload_id}")

MOST_ROWS = 20  # On one page.


class _Note(Struct):
    """Which upload it began as, the pack that it replaces, and whether that one's edits stay."""

    upload: str
    over: str = ""
    keeps: bool = False


class _Slip(NamedTuple):
    key: str
    table: str
    place: Place
    cells: Cells
    fields: list[CellField]
    general: list[str]


async def offer_mending(
    request: Request, error: PackError, over: Held | None = None, keeps: bool = False
) -> Response | None:
    """Keeps the upload and opens it, unless its slips can be mended only in its files."""
    if not error.unmended:
        return None
    unmended = await asyncio.to_thread(Unmended.read, error.unmended)
    game, name = unmended.source.game, unmended.source.name(language_of(request))[:MOST_NAME]
    if not _by_row(unmended, error) or (over and over.game.id != game):
        return None
    shelf, visitor = service_of(request).shelf, await visitor_of(request)
    replaced = over.entry.id if over and over.entry else ""
    note = json.encode(_Note(mark_of(error.unmended)[1].hex(), replaced, keeps))
    for entry in await shelf.mine(visitor, KIND, game):
        if entry.note == note and entry.version > 1:  # Sent again, after some was mended.
            return go_to(f"/packs/unmended/{entry.id}")
        if entry.name == name and entry.version == 1:
            await shelf.delete(visitor, KIND, entry.id)
    with suppress(TooMany):
        document = await shelf.create(visitor, KIND, game, name, error.unmended, note)
        return await asyncio.to_thread(_page, request, document, error)
    return None


@router.get("")
async def show(
    request: Request, upload_id: str, service: TheService, visitor: TheVisitor
) -> Response:
    document = await service.shelf.get(visitor, KIND, upload_id)
    try:
        await apart(vet_mended, document.data, (await _replaced(request, document))[1])
    except PackError as error:
        return await asyncio.to_thread(_page, request, document, error, 200)
    return await asyncio.to_thread(_page, request, document, None)


@router.post("")
async def mend(
    request: Request, upload_id: str, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    document = await service.shelf.get(visitor, KIND, upload_id)
    with setting_up():
        data = await asyncio.to_thread(_mended, document.data, fields)
    version = document.version
    document = await service.shelf.update(visitor, KIND, upload_id, version=version, data=data)
    over, older = await _replaced(request, document)
    try:
        response = await keep(request, await apart(vet_mended, data, older), over)
    except PackError as error:
        return await asyncio.to_thread(_page, request, document, error)
    await service.shelf.delete(visitor, KIND, upload_id)
    return response


@router.get("/export")
async def export(upload_id: str, service: TheService, visitor: TheVisitor) -> Response:
    document = await service.shelf.get(visitor, KIND, upload_id)

    def write() -> bytes:
        source = Unmended.read(document.data).source
        return zipped(csv_files(Extract(source, schema_of(find_game(source.game)))))

    return attachment(Upload(f"{document.name}.zip", await asyncio.to_thread(write)))


@router.post("/delete")
async def delete(upload_id: str, service: TheService, visitor: TheVisitor) -> Response:
    await service.shelf.delete(visitor, KIND, upload_id)
    return go_to("/packs")


async def _replaced(request: Request, document: Document) -> tuple[Held | None, Older | None]:
    """If that pack has been deleted, the upload is a pack of its own."""
    note = json.decode(document.note, type=_Note)
    with suppress(Missing):
        over = await held_pack(note.over, service_of(request), await visitor_of(request))
        return over, Older(over.pack.data, over.edits) if note.keeps else None
    return None, None


def _mended(data: bytes, fields: dict[str, str]) -> bytes:
    """Only what was changed in the form is written, so a second tab undoes nothing."""
    unmended = Unmended.read(data)
    game = find_game(unmended.source.game)
    for name in fields:
        kind, _, key = name.partition(".")
        table, _, number = key.partition(".")
        rows, index = unmended.source.tables.get(table, []), whole_number(number)
        was = shown_cells(fields, name) if kind == "was" else None
        if was is not None and index is not None and index < len(rows):
            cells, _ = merged(was, rows[index], typed_cells(game, table, fields, key))
            rows[index] = {} if f"remove.{key}" in fields else cells
    return unmended.data


def _by_row(unmended: Unmended, error: PackError) -> dict[tuple[str, int], list[Problem]]:
    rows = {
        place: (table, index)
        for table, places in unmended.places.items()
        for index, place in enumerate(places)
    }
    found: dict[tuple[str, int], list[Problem]] = {}
    for problem in error.problems:
        if row := rows.get(problem.place._replace(column="")):
            found.setdefault(row, []).append(problem)
    return found


def _page(
    request: Request, document: Document, error: PackError | None, status: int | None = None
) -> Response:
    unmended, lang = Unmended.read(document.data), language_of(request)
    source, game = unmended.source, find_game(document.game)
    faulty, slips = _by_row(unmended, error) if error else {}, []
    for (table, index), problems in list(faulty.items())[:MOST_ROWS]:
        cells, place = source.tables[table][index], unmended.places[table][index]
        faults = by_column(game, table, problems, game.messages, lang)
        shown = cell_fields(game, source, table, cells, faults, lang)
        slips.append(_Slip(f"{table}.{index}", table, place, cells, shown, faults.get("", [])))
    values = {"upload": document, "slips": slips, "more": len(faulty) - len(slips), "error": error}
    digest = remember(starter_pack(game)).digest
    response = turned_down(page(request, "mending.html", game, digest=digest, **values), error)
    response.status_code = status or response.status_code
    return response

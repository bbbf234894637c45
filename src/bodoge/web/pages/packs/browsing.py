"""The list of packs, and one pack's cards: uploading, browsing, exporting."""

import asyncio
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.effects.aliases import fold
from bodoge.engine import GameInfo
from bodoge.engine.game import catalog
from bodoge.hosting.errors import Missing, setting_up
from bodoge.language import LANGUAGES, Language, Text
from bodoge.packs import Named, Pack, PackError, ownership, starter_pack
from bodoge.packs.building.editing import described
from bodoge.packs.building.mending import KIND
from bodoge.packs.card_lists import card_list_of, write_listing
from bodoge.packs.model.cells import read_name
from bodoge.packs.model.columns import headers_of
from bodoge.packs.model.limits import MOST_CELL_CHARACTERS, MOST_FILES
from bodoge.packs.model.problems import nearest
from bodoge.packs.model.schema import schema_of
from bodoge.packs.model.source import About, Cells, about_or_none
from bodoge.packs.writing.files import csv_files, own_rows_of, picture_files, zipped
from bodoge.packs.writing.reference import table_title
from bodoge.printing.pages import boards_with
from bodoge.storage.documents import Entry
from bodoge.ui.faces import Faces
from bodoge.ui.tools import Upload, tools_of
from bodoge.vetting.confinement import apart
from bodoge.vetting.uploads import Older, Vetted, vet_pictures, vet_upload
from bodoge.web.context import (
    TheLanguage,
    TheService,
    TheVisitor,
    language_of,
    service_of,
    visitor_of,
)
from bodoge.web.pages.cards import remember, supersede
from bodoge.web.pages.choices import PACK
from bodoge.web.pages.packs.held import (
    MOST_NAME,
    Held,
    ThePack,
    chosen_encoding,
    keep,
    turned_down,
    uploads,
)
from bodoge.web.pages.packs.mending import offer_mending
from bodoge.web.pages.rendering import TheFields, attachment, go_to, page, whole_number

router = APIRouter(prefix="/packs")

PAGE_SIZE = 120


@router.get("")
async def shelf(request: Request) -> Response:
    return await shelf_page(request)


@router.post("")
async def upload(request: Request) -> Response:
    try:
        return await keep(request, await _vetted_upload(request))
    except PackError as error:
        return await offer_mending(request, error) or await shelf_page(request, error)


@router.get("/{pack_id}")
@router.get("/{pack_id}/pictures")  # Where a refused picture leaves the browser.
async def browse(request: Request, held: ThePack) -> Response:
    return await _pack_page(request, held)


@router.post("/{pack_id}")
async def replace(request: Request, held: ThePack) -> Response:
    """Unless the field ``keep`` is off, the edits and pictures made here stay."""
    keeps = (await request.form(max_files=MOST_FILES)).getlist("keep")[-1:] != ["False"]
    older = Older(held.pack.data, held.edits) if keeps and held.entry else None
    try:
        return await keep(request, await _vetted_upload(request, older), held)
    except PackError as error:
        mending = await offer_mending(request, error, held, keeps)
        return mending or await _pack_page(request, held, error)


@router.post("/{pack_id}/pictures")
async def add_pictures(request: Request, held: ThePack) -> Response:
    """With ``?row=``, the file is that row's whatever it is called."""
    try:
        files = await uploads(request)
        if (row := request.query_params.get("row", "")) in held.pack.rows:
            files = {f"{row}.{name.rpartition('.')[2]}": data for name, data in files.items()}
        vetted = await apart(vet_pictures, held.pack.data, files)
        return await keep(request, vetted, held, f"?q={row}" if row in held.pack.rows else "")
    except PackError as error:
        return await _pack_page(request, held, error)


@router.post("/{pack_id}/rename")
async def rename(
    held: ThePack, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    if held.entry and (name := read_name(fields.get("name", ""))[:MOST_NAME]):
        about = _about(held.pack.source.about or About(), fields)
        with setting_up():
            data = await asyncio.to_thread(lambda: described(held.pack, name, about).data)
        version = held.entry.version
        await service.shelf.update(
            visitor, PACK, held.entry.id, version=version, name=name, data=data
        )
        supersede(held.pack)
    return go_to(held.address)


def _about(old: About, fields: dict[str, str]) -> About | None:
    before = {"author": old.author, "version": old.version}
    before |= {"description": old.description.en, "description_ja": old.description.ja}
    author, version, *description = (
        read_name(fields.get(key, text))[:MOST_CELL_CHARACTERS] for key, text in before.items()
    )
    return about_or_none(author, version, Text(*description))


@router.post("/{pack_id}/delete")
async def delete(pack_id: str, service: TheService, visitor: TheVisitor) -> Response:
    await service.shelf.delete(visitor, PACK, pack_id)
    return go_to("/packs")


@router.get("/{pack_id}/export/{form}")
async def export(held: ThePack, form: str, lang: TheLanguage, own: bool = False) -> Response:
    def write() -> Upload:
        pack = held.pack
        name = held.name(lang) if held.entry else held.game.id
        extract = own_rows_of(pack, starter_pack(held.game)) if own else None
        if form == "csv":
            return Upload(f"{name}.zip", zipped(csv_files(extract or pack)))
        if form == "xlsx":
            from bodoge.packs.writing.workbook import workbook  # Its library is slow to load.

            book = workbook(pack, lang, extract)
            if not pack.source.pictures:
                return Upload(f"{name}.xlsx", book)
            return Upload(f"{name}.zip", zipped({"cards.xlsx": book, **picture_files(pack)}))
        if form == "list" and (card_list := card_list_of(held.game)):
            return Upload("carddata.txt", write_listing(card_list, pack))
        raise Missing("not_found")

    return attachment(await asyncio.to_thread(write))


async def shelf_page(request: Request, error: PackError | None = None) -> Response:
    mine, visitor = service_of(request).shelf.mine, await visitor_of(request)
    entries, unmended = await mine(visitor, PACK), await mine(visitor, KIND)
    values: dict[str, Any] = {"games": list(catalog().values())}
    values["made_with"] = await _made_with(request, entries)
    values["kinds"] = {game.id: _kinds(game, language_of(request)) for game in catalog().values()}
    return turned_down(
        page(request, "packs.html", entries=entries, unmended=unmended, error=error, **values),
        error,
    )


def _kinds(game: GameInfo, lang: Language) -> dict[str, str]:
    """The titles of its tables of cards."""
    tables = schema_of(game).tables
    return {t: table_title(game, t, lang) for t, row in tables.items() if issubclass(row, Named)}


async def _made_with(request: Request, packs: list[Entry]) -> dict[str, list[str]]:
    """The names of the decks and other tools' documents that each pack's cards are in."""
    shelf, visitor = service_of(request).shelf, await visitor_of(request)
    names: dict[str, list[str]] = {}
    for game in catalog().keys() & {pack.game for pack in packs}:
        for tool in tools_of(catalog()[game]):
            for entry in await shelf.mine(visitor, tool.id, game):
                names.setdefault(entry.note.decode(), []).append(entry.name)
    return names


async def _vetted_upload(request: Request, older: Older | None = None) -> Vetted:
    """Only the one pack that an upload turns out to extend is fetched for it."""
    files, encoding = await uploads(request), await chosen_encoding(request)
    try:
        return await apart(vet_upload, files, {}, encoding, older)
    except PackError as error:
        shelf, visitor = service_of(request).shelf, await visitor_of(request)
        entries = {fold(entry.name): entry for entry in await shelf.mine(visitor, PACK)}
        if error.problems[0].key != "parent.missing" or not entries:
            raise
        entry = entries[nearest(fold(error.problems[0].values["name"]), entries)]
        parent = await shelf.get(visitor, PACK, entry.id)
        return await apart(vet_upload, files, {parent.name: parent.data}, encoding, older)


async def _pack_page(request: Request, held: Held, error: PackError | None = None) -> Response:
    return await asyncio.to_thread(_drawn, request, held, error)


def _drawn(request: Request, held: Held, error: PackError | None) -> Response:
    pack, query = held.pack, request.query_params
    tables = sorted(pack.schema.tables, key=lambda t: not issubclass(pack.schema.tables[t], Named))
    words, own = query.get("q", "")[:100], own_rows(pack)
    found = {table: _matching(pack, listed(pack, table, own), words) for table in tables}
    table = query.get("table", "")
    if table not in found or (words and not found[table]):
        filled = [name for name, rows in found.items() if rows]
        table = min(filled, key=lambda name: found[name][0]["id"] not in own, default=tables[0])
    start, kind = whole_number(query.get("from")) or 0, pack.schema.tables[table]
    values: dict[str, Any] = {
        "held": held,
        "b": Faces(held.game, remember(pack), language_of(request)),
        "counts": {name: len(rows) for name, rows in found.items()},
        "table": table,
        "own": own,
        "words": words,
        "rows": found[table][start : start + PAGE_SIZE],
        "start": start,
        "page_size": PAGE_SIZE,
        "headers": () if issubclass(kind, Named) else headers_of(kind),
        "saved": query["saved"] if query.get("saved") in pack.rows else "",
        "error": error,
    }
    values["boards"] = boards_with(values["b"], [cells["id"] for cells in values["rows"]])
    return turned_down(page(request, "pack.html", held.game, **values), error)


def own_rows(pack: Pack) -> set[str]:
    return set(ownership.own_rows(pack))


def listed(pack: Pack, table: str, own: set[str]) -> list[Cells]:
    """A table's rows, with the author's own ahead of the starter's."""
    return sorted(pack.source.tables[table], key=lambda cells: cells["id"] not in own)


def _matching(pack: Pack, rows: list[Cells], words: str) -> list[Cells]:
    """The rows that have every word, in a cell or in their rules text in either language."""
    wanted = [fold(word) for word in words.split()]

    def has_all(cells: Cells) -> bool:
        texts = [*cells.values(), *(pack.text_of(cells["id"], lang) for lang in LANGUAGES)]
        return all(word in fold("".join(texts)) for word in wanted)

    return [cells for cells in rows if not wanted or has_all(cells)]

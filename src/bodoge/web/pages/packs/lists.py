"""Importing another program's list of cards, by mapping its columns."""

import asyncio

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.hosting.errors import Missing, setting_up
from bodoge.packs import PackError
from bodoge.packs.card_lists import card_list_of, guess_mapping, read_listing
from bodoge.packs.reading.decoding import codec_named
from bodoge.vetting.confinement import apart
from bodoge.vetting.uploads import vet_listing
from bodoge.web.context import TheLanguage, TheService, TheVisitor
from bodoge.web.pages.packs.browsing import shelf_page
from bodoge.web.pages.packs.held import (
    MOST_NAME,
    chosen_encoding,
    keep,
    turned_down,
    uploads,
)
from bodoge.web.pages.rendering import TheFields, TheGame, go_to, page, whole_number

router = APIRouter(prefix="/games/{game_id}/card-lists")

LIST = "card list"  # The kind of document that holds a file until its columns are mapped.
# Its note is the encoding that was named for it.


@router.get("")
async def back_to_the_shelf() -> Response:
    """A refused file leaves the browser at this address."""
    return go_to("/packs")


@router.post("")
async def upload(
    request: Request, game: TheGame, service: TheService, visitor: TheVisitor
) -> Response:
    if card_list_of(game) is None:
        raise Missing("not_found")
    try:
        name, data = (await uploads(request)).popitem()
        encoding = await chosen_encoding(request)
        await asyncio.to_thread(read_listing, name, data, encoding)
    except PackError as error:
        return await shelf_page(request, error)
    for earlier in await service.shelf.mine(visitor, LIST, game.id):
        await service.shelf.delete(visitor, LIST, earlier.id)
    note = (encoding and codec_named(encoding)).encode()
    document = await service.shelf.create(visitor, LIST, game.id, name[-MOST_NAME:], data, note)
    return go_to(f"/games/{game.id}/card-lists/{document.id}")


@router.api_route("/{document_id}", methods=["GET", "POST"])
async def map_columns(
    request: Request,
    game: TheGame,
    document_id: str,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    document = await service.shelf.get(visitor, LIST, document_id)
    if (form := card_list_of(game)) is None:
        raise Missing("not_found")
    with setting_up():
        encoding = document.note.decode()
        listing = await asyncio.to_thread(read_listing, document.name, document.data, encoding)
    mapping, error = guess_mapping(form, listing.header), None
    name = fields.get("name", "").strip() or game.messages.say(lang, "packs.my_cards")
    if request.method == "POST":
        picks = {field: whole_number(fields.get(f"field.{field}")) for field in form.fields}
        mapping = {f: at for f, at in picks.items() if at is not None and at < len(listing.header)}
        try:
            vetted = await apart(vet_listing, game.id, listing, mapping, name, "lenient" in fields)
            response = await keep(request, vetted)
            await service.shelf.delete(visitor, LIST, document_id)
            return response
        except PackError as caught:
            error = caught
    values = {"form": form, "listing": listing, "mapping": mapping, "name": name, "error": error}
    return turned_down(page(request, "list.html", game, **values), error)

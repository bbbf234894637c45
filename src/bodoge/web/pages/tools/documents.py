"""The pages of a game's tools, and the documents that they keep."""

import asyncio
from collections.abc import Mapping
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends
from markupsafe import Markup
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine import GameInfo
from bodoge.hosting import Service, Visitor
from bodoge.hosting.errors import Missing, setting_up
from bodoge.hosting.limits import TITLE_LENGTH
from bodoge.hosting.rooms.room import Summary
from bodoge.simulation.sparring import sparring_of
from bodoge.storage.documents import Document
from bodoge.ui.faces import Faces
from bodoge.ui.templating import game_environment
from bodoge.ui.tools import Tool, ToolError, Upload, Visit, tools_of
from bodoge.web.context import TheLanguage, TheService, TheVisitor
from bodoge.web.errors import wants_page
from bodoge.web.pages.cards import remember
from bodoge.web.pages.choices import PACK, chosen_pack
from bodoge.web.pages.rendering import TheFields, TheGame, attachment, go_to, page

router = APIRouter(prefix="/games/{game_id}/tools/{tool_id}")

REMEMBERED = 20


class _Stale(ToolError):
    """The document has changed since the form was drawn."""


async def _tool(game: TheGame, tool_id: str) -> Tool:
    for tool in tools_of(game):
        if tool.id == tool_id:
            return tool
    raise Missing("not_found")


TheTool = Annotated[Tool, Depends(_tool)]


@router.get("")
async def documents(
    request: Request, game: TheGame, tool: TheTool, service: TheService, visitor: TheVisitor
) -> Response:
    entries = await service.shelf.mine(visitor, tool.id, game.id)
    packs = await service.shelf.mine(visitor, PACK, game.id)
    waiting = await _waiting_rooms(service, visitor, game, tool)
    shown = {"tool": tool, "entries": entries, "packs": packs, "waiting": waiting}
    shown["ranks"] = bool(tool.fills and sparring_of(game))
    pack_id = request.query_params.get("pack", "")
    return page(request, "documents.html", game, pack_id=pack_id, **shown)


async def _waiting_rooms(
    service: Service, visitor: Visitor, game: GameInfo, tool: Tool
) -> list[Summary]:
    """The latest table at which the visitor may bring what this tool makes."""
    rooms = await service.lobby.mine(visitor) if tool.fills else []
    return [room for room in rooms if room.gathering and room.record.game == game.id][:1]


@router.post("")
async def create(
    game: TheGame,
    tool: TheTool,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    """A document's note is the id of the pack that it is made from."""
    pack_id = fields.get("pack", "")
    data = tool.blank(await chosen_pack(service, visitor, game, pack_id))
    name = fields.get("name", "").strip() or game.messages.say(lang, "tool.untitled")
    made = await service.shelf.create(visitor, tool.id, game.id, name, data, pack_id.encode())
    return go_to(f"/games/{game.id}/tools/{tool.id}/{made.id}")


@router.post("/{document_id}/delete")
async def delete(
    game: TheGame, tool: TheTool, document_id: str, service: TheService, visitor: TheVisitor
) -> Response:
    await service.shelf.delete(visitor, tool.id, document_id)
    return go_to(f"/games/{game.id}/tools/{tool.id}")


@router.post("/{document_id}/copy")
async def copy(
    game: TheGame,
    tool: TheTool,
    document_id: str,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    old = await service.shelf.get(visitor, tool.id, document_id)
    mark = game.messages.say(lang, "tool.copy_mark")
    name = old.name[: TITLE_LENGTH - len(mark)] + mark
    made = await service.shelf.create(visitor, tool.id, game.id, name, old.data, old.note)
    return go_to(f"/games/{game.id}/tools/{tool.id}/{made.id}")


@router.post("/{document_id}/pack")
async def change_pack(
    game: TheGame,
    tool: TheTool,
    document_id: str,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
) -> Response:
    pack_id = fields.get("pack", "")
    if (await chosen_pack(service, visitor, game, pack_id)).game != game.id:
        raise Missing("no_document")
    await service.shelf.update(visitor, tool.id, document_id, note=pack_id.encode())
    return go_to(f"/games/{game.id}/tools/{tool.id}/{document_id}")


@router.api_route("/{document_id}", methods=["GET", "POST"])
async def edit(
    request: Request,
    game: TheGame,
    tool: TheTool,
    document_id: str,
    fields: TheFields,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
) -> Response:
    shelf = service.shelf
    document = await shelf.get(visitor, tool.id, document_id)
    pack_id = document.note.decode()
    try:
        pack = await chosen_pack(service, visitor, game, pack_id)
    except Missing:  # Its pack was deleted; the document must still open.
        pack, pack_id = await chosen_pack(service, visitor, game, ""), ""
    faces = Faces(game, remember(pack), lang)
    visit = Visit(faces, document.name, document.data, dict(request.query_params), pack_id=pack_id)
    visit.version = document.version
    if tool.remembers:
        entries = (await shelf.mine(visitor, tool.id, game.id))[:REMEMBERED]
        others = [entry.id for entry in entries if entry.id != document_id]
        visit.others = [(await shelf.get(visitor, tool.id, other)).data for other in others]
    here = f"/games/{game.id}/tools/{tool.id}/{document_id}"
    problem = None
    if request.method == "POST":
        visit.form, visit.files = fields, await _uploads(request)
        try:
            await _carry_out(service, visitor, tool, document, visit)
        except ToolError as error:
            problem, visit.name, visit.data = error, document.name, document.data
    address = f"{here}?{urlencode(visit.query)}".rstrip("?")
    # A notice would not outlive the redirect. Scripts and programs have nothing to reload.
    if request.method == "POST" and wants_page(request) and not (problem or visit.notice):
        return go_to(address)
    frame = {
        "waiting": await _waiting_rooms(service, visitor, game, tool),
        "packs": await shelf.mine(visitor, PACK, game.id),
        "pack_is_gone": pack_id != document.note.decode(),
    }
    response = await asyncio.to_thread(_shown, request, tool, visit, here, problem, frame)
    response.headers["content-location"] = address
    return response


async def _carry_out(
    service: Service, visitor: Visitor, tool: Tool, document: Document, visit: Visit
) -> None:
    """A form from a page that was out of date is turned down, unless it changes nothing."""
    is_behind = visit.form.get("seen", str(document.version)) != str(document.version)
    stale = _Stale(visit.faces.plain("tool.unsent.stale"))
    may_overwrite = is_behind and tool.overwrites(visit)
    form, query = visit.form, dict(visit.query)
    try:
        with setting_up():
            await asyncio.to_thread(tool.act, visit)
    except ToolError as error:
        if may_overwrite:
            raise stale from error
        raise
    if (visit.name, visit.data) == (document.name, document.data):
        return
    if may_overwrite:
        visit.form, visit.query, visit.notice = form, query, ""
        raise stale
    stored = await service.shelf.update(
        visitor, tool.id, document.id, version=document.version, name=visit.name, data=visit.data
    )
    visit.name, visit.version = stored.name, stored.version


def _shown(
    request: Request,
    tool: Tool,
    visit: Visit,
    here: str,
    problem: ToolError | None,
    frame: Mapping[str, object],
) -> Response:
    faces, game = visit.faces, visit.faces.game
    with setting_up():
        if "download" in visit.query and (file := tool.download(visit)):
            return attachment(file)
        own = {"b": faces, "t": faces.t, "visit": visit, "here": here, **tool.present(visit)}
    inside = Markup(game_environment(game).get_template(f"{tool.id}.html").render(own))
    response = page(
        request,
        "tool.html",
        game,
        tool=tool,
        visit=visit,
        inside=inside,
        problem=problem,
        here=here,
        **frame,
    )
    response.status_code = 409 if isinstance(problem, _Stale) else 422 if problem else 200
    return response


async def _uploads(request: Request) -> dict[str, Upload]:
    return {
        name: Upload(file.filename, await file.read())
        for name, file in (await request.form()).items()
        if isinstance(file, UploadFile) and file.filename
    }

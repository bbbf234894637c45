"""The pages of a game's tools, and the documents that they keep."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends
from markupsafe import Markup
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine import GameInfo
from bodoge.hosting import Service, Visitor
from bodoge.hosting.errors import Missing, setting_up
from bodoge.hosting.rooms.room import Summary
from bodoge.ui.faces import Faces
from bodoge.ui.templating import game_environment
from bodoge.ui.tools import Tool, ToolError, Upload, Visit, tools_of
from bodoge.web.context import TheLanguage, TheService, TheVisitor
from bodoge.web.pages.cards import remember
from bodoge.web.pages.choices import PACK, chosen_pack
from bodoge.web.pages.rendering import TheFields, TheGame, attachment, go_to, page

router = APIRouter(prefix="/games/{game_id}/tools/{tool_id}")

REMEMBERED = 20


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
    return page(request, "documents.html", game, **shown)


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
    if tool.remembers:
        entries = (await shelf.mine(visitor, tool.id, game.id))[:REMEMBERED]
        others = [entry.id for entry in entries if entry.id != document_id]
        visit.others = [(await shelf.get(visitor, tool.id, other)).data for other in others]
    problem = ""
    if request.method == "POST":
        visit.form, visit.files = fields, await _uploads(request)
        try:
            with setting_up():
                await asyncio.to_thread(tool.act, visit)
        except ToolError as error:
            problem, visit.name, visit.data = str(error), document.name, document.data
        if (visit.name, visit.data) != (document.name, document.data):
            await shelf.update(
                visitor,
                tool.id,
                document_id,
                version=document.version,
                name=visit.name,
                data=visit.data,
            )
    here = f"/games/{game.id}/tools/{tool.id}/{document_id}"
    waiting = await _waiting_rooms(service, visitor, game, tool)
    return await asyncio.to_thread(_shown, request, tool, visit, here, problem, waiting)


def _shown(
    request: Request, tool: Tool, visit: Visit, here: str, problem: str, waiting: list[Summary]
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
        waiting=waiting,
    )
    response.status_code = 422 if problem else 200
    return response


async def _uploads(request: Request) -> dict[str, Upload]:
    return {
        name: Upload(file.filename, await file.read())
        for name, file in (await request.form()).items()
        if isinstance(file, UploadFile) and file.filename
    }

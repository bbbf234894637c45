"""All of one's tables and campaigns: download, upload, delete, and the recovery link."""

import math
from datetime import date

from fastapi import APIRouter, UploadFile
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine.game import catalog
from bodoge.hosting import Room
from bodoge.hosting.errors import Invalid
from bodoge.hosting.library.files import may_download
from bodoge.ui.tools import Upload
from bodoge.web.context import (
    TheService,
    TheVisitor,
    language_of,
    service_of,
    spend_new_table,
    visitor_of,
)
from bodoge.web.errors import status_of, wants_page
from bodoge.web.pages.home.lines import campaign_line, room_line
from bodoge.web.pages.rendering import attachment, go_to, page
from bodoge.web.pages.sharing.links import link_to

router = APIRouter()

SHOWN = 30


@router.get("/keep")
@router.get("/keep/link")  # The two forms leave the browser at these addresses.
@router.get("/keep/upload")
async def keep(
    request: Request,
    running: float = math.inf,
    finished: float = math.inf,
) -> Response:
    """`running` and `finished` are the times from which each list goes back."""
    return await _kept(request, running, finished)


async def _kept(
    request: Request, running: float = math.inf, finished: float = math.inf, problem: str = ""
) -> Response:
    service, visitor = service_of(request), await visitor_of(request)
    mine, games = service.lobby.mine, catalog()
    lists = {
        "running": await mine(visitor, limit=SHOWN, before=running),
        "finished": await mine(visitor, limit=SHOWN, before=finished, finished=True),
    }
    campaigns = await service.campaigns.mine(visitor, [*lists["running"], *lists["finished"]])
    return page(
        request,
        "keep.html",
        problem=problem,
        is_damaged=service.database.damage is not None,
        visitor=visitor,
        campaigns=[c for c in campaigns if c.game in games],
        lists=lists,
        shown=SHOWN,
        shared=service.people.shared,
        may_download=may_download,
        room_line=room_line,
        campaign_line=campaign_line,
    )


@router.post("/keep/link")
async def recovery_link(request: Request, service: TheService, visitor: TheVisitor) -> Response:
    link = link_to(request, "/recover", await service.people.new_recovery_key(visitor))
    return page(request, "link.html", kind="recovery", link=link, back="/keep")


@router.post("/keep/upload")
async def upload(
    request: Request, file: UploadFile, service: TheService, visitor: TheVisitor
) -> Response:
    spend_new_table(request)
    data = await file.read()
    if wants_page(request) and (twin := await service.files.twin_of(visitor, data)):
        return go_to(f"/campaigns/{twin.id}?said=twin")
    try:
        made = await service.files.upload(visitor, data)
    except Invalid as error:
        if not wants_page(request):
            raise
        response = await _kept(request, problem=error.message(language_of(request)))
        response.status_code = status_of(error)
        return response
    if isinstance(made, Room):
        return go_to(f"/tables/{made.id}")
    return go_to(f"/campaigns/{made.id}?said=uploaded" if wants_page(request) else "/keep")


@router.get("/tables/{room_id}/download")
async def download_table(room_id: str, service: TheService, visitor: TheVisitor) -> Response:
    room = await service.lobby.open(room_id, visitor)
    return _file(await service.files.room(room_id, visitor), room.game.id)


@router.get("/campaigns/{campaign_id}/download")
async def download_campaign(campaign_id: str, service: TheService, visitor: TheVisitor) -> Response:
    campaign = await service.campaigns.get(visitor, campaign_id)
    return _file(await service.files.campaign(campaign_id, visitor), f"{campaign.game}-campaign")


@router.post("/tables/{room_id}/delete")
async def delete_table(room_id: str, service: TheService, visitor: TheVisitor) -> Response:
    await service.lobby.delete(room_id, visitor)
    return go_to("/keep")


@router.post("/campaigns/{campaign_id}/delete")
async def delete_campaign(campaign_id: str, service: TheService, visitor: TheVisitor) -> Response:
    await service.campaigns.delete(visitor, campaign_id)
    return go_to("/keep")


def _file(data: bytes, name: str) -> Response:
    return attachment(Upload(f"{name}-{date.today()}.bodoge", data))

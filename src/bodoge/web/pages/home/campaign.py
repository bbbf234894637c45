"""A campaign's page."""

from typing import NamedTuple

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine.game import catalog
from bodoge.hosting import Campaign, Room, Summary, Visitor
from bodoge.hosting.errors import Missing
from bodoge.hosting.library.files import goes_with_campaign, may_download
from bodoge.hosting.rooms.room import held_by
from bodoge.packs.model.levels import LEVEL_SETTING
from bodoge.ui.faces import Faces
from bodoge.ui.holdings import Holding, Holdings, holdings_of
from bodoge.ui.levels import ladder_of
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
from bodoge.web.errors import wants_page
from bodoge.web.pages.cards import remember
from bodoge.web.pages.home.lines import ago, recap_of, room_line, standing_of
from bodoge.web.pages.rendering import go_to, page

router = APIRouter(prefix="/campaigns/{campaign_id}")


class Member(NamedTuple):
    name: str
    character: Holding | None
    state: str
    """A key of ``campaign``, or nothing."""


@router.get("")
async def show(
    request: Request,
    campaign_id: str,
    service: TheService,
    visitor: TheVisitor,
    lang: TheLanguage,
    said: str = "",
) -> Response:
    campaign = await service.campaigns.get(visitor, campaign_id)
    if (game := catalog().get(campaign.game)) is None:
        raise Missing("no_document")
    pack, carried = await service.campaigns.contents(visitor, campaign_id)
    faces = Faces(game, remember(pack), lang, [seat.name for seat in campaign.seats])
    party, playing = await service.campaigns.party(campaign), campaign.playing
    holdings = holdings_of(faces, carried, party)
    verdict, standing = standing_of(campaign, faces.plain)
    return page(
        request,
        "campaign.html",
        game,
        b=faces,
        campaign=campaign,
        holdings=holdings,
        members=_members(campaign, party, holdings, faces, visitor),
        ladder=ladder_of(pack, lang),
        level=await service.campaigns.level(campaign),
        keeps_level=any(s.opening for s in game.rules.settings if s.name == LEVEL_SETTING.name),
        verdict=verdict,
        standing=standing,
        playing=playing and room_line(playing, visitor, lang),
        awaited=playing and set(playing.seats_of(visitor)) & set(playing.unready_seats),
        is_owner=visitor.owns(campaign.owner),
        may_change=not (campaign.last.ended or await service.campaigns.is_under_way(campaign)),
        download=playing and _download_note(playing, visitor),
        open_to_me=await service.campaigns.tables_for(visitor, campaign),
        said=said if said in ("uploaded", "twin") else "",
        ago=ago,
        recap_of=recap_of,
    )


@router.post("/next")
async def go_on(
    request: Request, campaign_id: str, service: TheService, visitor: TheVisitor
) -> Response:
    spend_new_table(request)
    return go_to_table(
        await service.campaigns.next_run(visitor, campaign_id, wait=wants_page(request))
    )


def go_to_table(room: Room) -> Response:
    return go_to(f"/tables/{room.id}" + ("/seats" if room.open_seats or room.gathering else ""))


def _download_note(playing: Summary, visitor: Visitor) -> str:
    if may_download(playing, visitor):
        return "campaign.with_game"
    return (
        "campaign.with_hands" if goes_with_campaign(playing, visitor) else "campaign.without_game"
    )


def _members(
    campaign: Campaign, party: list[str], holdings: Holdings, faces: Faces, visitor: Visitor
) -> list[Member]:
    seats, playing, members = campaign.seats, campaign.playing, []
    mine = held_by(visitor, seats)
    for number, seat in enumerate(seats):
        name, state = faces.plain.name(number), "you" if number in mine else ""
        if not seat.holders:
            state = "bot" if seat.bot else "open"
        elif playing and seat.stood_in:
            state = "stood_in"
        elif playing and playing.gathering:
            state = "unready" if number in playing.unready_seats else "ready"
        for character in party[number :: len(seats)] or [""]:
            members.append(Member(name, holdings.characters.get(character), state))
    return members

"""The form for a new table, or for a campaign's next run."""

import asyncio
from collections.abc import Mapping

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.bots import LEVELS
from bodoge.engine import GameInfo, campaigns
from bodoge.hosting import ME, OPEN, Campaign, HostingError, Room, Service, Settings, Visitor
from bodoge.hosting.errors import Missing
from bodoge.hosting.rooms.runs import CAMPAIGN
from bodoge.packs import Pack, stored_pack
from bodoge.viewing.preferences import SLOWNESS, Preferences
from bodoge.web.context import TheService, TheVisitor, language_of, spend_new_table
from bodoge.web.errors import status_of
from bodoge.web.pages.choices import PACK, choices, chosen_options, chosen_pack
from bodoge.web.pages.home.front import recap_of
from bodoge.web.pages.rendering import TheFields, TheGame, go_to, page, whole_number

router = APIRouter()

BOTS = ("quick", *LEVELS)


@router.get("/games/{game_id}/new")
async def form(
    request: Request, game: TheGame, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    return await _form(request, game, fields, service, visitor)


@router.post("/games/{game_id}/new")
async def create(
    request: Request, game: TheGame, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    spend_new_table(request)
    try:
        room = await _create(game, fields, service, visitor)
    except HostingError as error:
        problem = error.message(language_of(request))
        response = await _form(request, game, fields, service, visitor, problem)
        response.status_code = status_of(error)
        return response
    return go_to(f"/tables/{room.id}/seats" if room.open_seats else f"/tables/{room.id}")


async def _form(
    request: Request,
    game: GameInfo,
    fields: dict[str, str],
    service: Service,
    visitor: Visitor,
    problem: str = "",
) -> Response:
    lang = language_of(request)
    campaign = await _campaign(game, fields, service, visitor)
    fields = _usual(game, fields, campaign) | fields
    players = _players(game, fields)
    pack = await _pack(game, fields, service, visitor)
    settings = [s for s in game.rules.settings if s.seat is None or s.seat < players]
    names = [seat.name for seat in campaign.last.seats] if campaign else []
    return page(
        request,
        "new_table.html",
        game,
        fields=fields,
        players=players,
        problem=problem,
        campaign=campaign,
        recap=campaign and recap_of(game, campaign.last.recap, names, lang),
        packs=await service.shelf.mine(visitor, PACK, game.id),
        choices=await choices(service, visitor, game, pack, lang, fields, settings),
        bots=BOTS,
        speeds=SLOWNESS,
    )


def _usual(game: GameInfo, fields: Mapping[str, str], campaign: Campaign | None) -> dict[str, str]:
    """What the form holds before anything is changed."""
    other = OPEN if "friends" in fields else "quick"
    usual = {f"seat{seat}": other for seat in range(game.players[-1])}
    usual[f"seat{game.first_seat}"] = ME
    usual |= {"players": str(max(2, game.players[0])), "speed": "normal", "cover": "True"}
    if campaign is not None:
        last = campaign.last
        usual |= {"players": str(len(last.seats)), "speed": last.settings.preferences.speed}
        usual |= {f"option.{name}": str(value) for name, value in last.options.items()}
        usual["cover"] = str(last.settings.preferences.cover)
        hints = last.settings.preferences.hints
        if hints != (sum(seat.bot is None or seat.stood_in for seat in last.seats) == 1):
            usual["hints"] = "on" if hints else "off"
        usual["watch"] = str(last.settings.spectators)
        for number, seat in enumerate(last.seats):
            usual[f"seat{number}"] = str(number) if seat.holders else seat.bot or OPEN
    return usual


def _players(game: GameInfo, fields: Mapping[str, str]) -> int:
    players = whole_number(fields.get("players"))
    return players if players is not None and players in game.players else game.players[0]


async def _campaign(
    game: GameInfo, fields: Mapping[str, str], service: Service, visitor: Visitor
) -> Campaign | None:
    if "campaign" not in fields:
        return None
    campaign = await service.campaigns.get(visitor, fields["campaign"])
    if campaign.game != game.id:
        raise Missing("no_document")
    return campaign


async def _pack(
    game: GameInfo, fields: Mapping[str, str], service: Service, visitor: Visitor
) -> Pack:
    if "campaign" in fields and not fields.get("pack"):
        document = await service.shelf.get(visitor, CAMPAIGN, fields["campaign"])
        return await asyncio.to_thread(lambda: stored_pack(campaigns.read(document.data).pack))
    return await chosen_pack(service, visitor, game, fields.get("pack", ""))


async def _create(
    game: GameInfo, fields: dict[str, str], service: Service, visitor: Visitor
) -> Room:
    campaign = await _campaign(game, fields, service, visitor)
    if campaign is not None and "afresh" in fields:
        return await service.campaigns.afresh(visitor, campaign.id)
    fields = _usual(game, fields, campaign) | fields
    count = min(whole_number(fields["players"]) or 0, game.players[-1] + 1)
    seats = [fields.get(f"seat{seat}", "quick") for seat in range(count)]
    names = [fields.get(f"name{seat}", "") for seat in range(count)]
    pack = await _pack(game, fields, service, visitor)
    options = await chosen_options(service, visitor, game, pack, fields)
    people = sum(who not in BOTS for who in seats)
    hints = {"on": True, "off": False}.get(fields.get("hints", ""), people == 1)
    cover, watch = (fields.get(name) == "True" for name in ("cover", "watch"))
    preferences = Preferences.read({"speed": fields["speed"], "hints": hints, "cover": cover})
    settings = Settings.of(game, preferences, watch)
    title = fields.get("title", "")
    if campaign is None:
        return await service.lobby.create(
            visitor,
            game.id,
            seats,
            names=names,
            options=options,
            pack=pack,
            settings=settings,
            title=title,
        )
    if title and title != campaign.name:
        await service.campaigns.rename(visitor, campaign.id, title)
    plan = [who if (seat := whole_number(who)) is None else seat for who in seats]
    return await service.campaigns.next_run(
        visitor, campaign.id, seats=plan, names=names, options=options, pack=pack, settings=settings
    )

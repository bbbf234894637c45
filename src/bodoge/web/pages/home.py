"""The shelf of games, and what there is to continue."""

import time
from contextlib import suppress
from typing import NamedTuple

from babel.dates import format_timedelta
from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine import GameInfo, Message
from bodoge.engine.game import catalog
from bodoge.language import Language, say
from bodoge.packs import starter_pack
from bodoge.tables import ME, Campaign, Summary, Visitor
from bodoge.ui.faces import Faces
from bodoge.ui.screen import screen_of
from bodoge.ui.templating import drawing, folder_of
from bodoge.ui.tools import tools_of
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
from bodoge.web.pages.pacing import table_settings
from bodoge.web.pages.rendering import TheFields, TheGame, go_to, page

router = APIRouter()

SHOWN = 9


class Ongoing(NamedTuple):
    """A table or a campaign, as a line of the list."""

    address: str
    game: GameInfo
    title: str
    about: list[str]
    state: str
    yours: bool
    updated: float


@router.get("/")
async def home(
    request: Request, service: TheService, visitor: TheVisitor, lang: TheLanguage
) -> Response:
    tables = await service.lobby.mine(visitor, limit=SHOWN)
    running = {table.record.campaign for table in tables}
    campaigns = [
        _campaign_line(campaign, lang)
        for campaign in await service.campaigns.mine(visitor)
        if campaign.id not in running and campaign.game in catalog()
    ][:SHOWN]
    awaited = [table for table in tables if table.others(visitor) and table.is_turn_of(visitor)]
    tables = [table for table in tables if table not in awaited]
    runs = [table for table in tables if table.record.campaign]
    campaigns += [_table_line(table, visitor, lang) for table in runs]
    return page(
        request,
        "home.html",
        games=catalog().values(),
        awaited=[_table_line(table, visitor, lang) for table in awaited],
        campaigns=sorted(campaigns, key=lambda line: line.updated, reverse=True),
        tables=[_table_line(table, visitor, lang) for table in tables if table not in runs],
        cover=lambda game: drawing(folder_of(game) / "cover.svg"),
        screen_of=screen_of,
        tools_of=tools_of,
    )


@router.post("/games/{game_id}/play")
async def play_now(
    request: Request, game: TheGame, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    """Starts at once: alone where the game allows, or else against a bot."""
    spend_new_table(request)
    seats = [ME if seat == game.first_seat else "quick" for seat in range(game.players[0])]
    settings = table_settings(game, fields.get("speed", ""))
    table = await service.lobby.create(visitor, game.id, seats, settings=settings)
    return go_to(f"/tables/{table.id}")


def recap_of(game: GameInfo, recap: Message | None, names: list[str], lang: Language) -> str:
    """Lists load no match, so a card that only the table's own pack has goes by its id."""
    with suppress(KeyError):
        if recap is not None:
            return Faces(game, starter_pack(game), lang, names).plain.recap(recap)
    return ""


def _ago(moment: float, lang: Language) -> str:
    seconds = round(moment - time.time())
    if seconds > -60:
        return say(lang, "home.just_now")
    return format_timedelta(seconds, add_direction=True, locale=lang)


def _table_line(table: Summary, visitor: Visitor, lang: Language) -> Ongoing:
    game, record = table.game, table.record
    friends = [name for seat in table.others(visitor) if (name := table.names[seat])]
    about = [
        recap_of(game, record.recap, table.names, lang),
        say(lang, "home.with", names=friends) if friends else "",
        _ago(table.updated, lang),
    ]
    yours = table.is_turn_of(visitor)
    state = say(lang, "frame.your_turn" if yours else "home.waiting")
    return Ongoing(f"/tables/{table.id}", game, record.title, about, state, yours, table.updated)


def _campaign_line(campaign: Campaign, lang: Language) -> Ongoing:
    game = catalog()[campaign.game]
    about = [recap_of(game, campaign.last.recap, [], lang), _ago(campaign.updated, lang)]
    address = f"/games/{game.id}/new?campaign={campaign.id}"
    state = game.messages.say(lang, "home.next_run")
    return Ongoing(address, game, campaign.name, about, state, True, campaign.updated)

"""The shelf of games, and what there is to continue."""

import time
from typing import NamedTuple

from babel.dates import format_timedelta
from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine import GameInfo, Message
from bodoge.engine.game import catalog
from bodoge.hosting import ME, Campaign, Settings, Summary, Visitor
from bodoge.hosting.rooms.spoilt import tell_of
from bodoge.language import Language, say
from bodoge.packs import starter_pack
from bodoge.ui.faces import Faces
from bodoge.ui.screen import screen_of
from bodoge.ui.tools import tools_of
from bodoge.viewing.preferences import Preferences
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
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
    rooms = await service.lobby.mine(visitor, limit=SHOWN)
    running = {room.record.campaign for room in rooms}
    campaigns = [
        _campaign_line(campaign, lang)
        for campaign in await service.campaigns.mine(visitor)
        if campaign.id not in running and campaign.game in catalog()
    ][:SHOWN]
    awaited = [room for room in rooms if room.others(visitor) and room.is_turn_of(visitor)]
    rooms = [room for room in rooms if room not in awaited]
    runs = [room for room in rooms if room.record.campaign]
    campaigns += [_room_line(room, visitor, lang) for room in runs]
    return page(
        request,
        "home.html",
        games=catalog().values(),
        awaited=[_room_line(room, visitor, lang) for room in awaited],
        campaigns=sorted(campaigns, key=lambda line: line.updated, reverse=True),
        tables=[_room_line(room, visitor, lang) for room in rooms if room not in runs],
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
    settings = Settings.of(game, Preferences.read({"speed": fields.get("speed"), "hints": True}))
    room = await service.lobby.create(visitor, game.id, seats, settings=settings)
    return go_to(f"/tables/{room.id}")


def recap_of(game: GameInfo, recap: Message | None, names: list[str], lang: Language) -> str:
    """Lists load no match, so a card that only the table's own pack has goes by its id."""
    if recap is None:
        return ""
    try:
        return Faces(game, starter_pack(game), lang, names).plain.recap(recap)
    except Exception as error:  # A damaged one must not take the whole list with it.
        tell_of(f"A recap of {game.id}", error)
        return ""


def _ago(moment: float, lang: Language) -> str:
    seconds = round(moment - time.time())
    if seconds > -60:
        return say(lang, "home.just_now")
    return format_timedelta(seconds, add_direction=True, locale=lang)


def _room_line(room: Summary, visitor: Visitor, lang: Language) -> Ongoing:
    game, record = room.game, room.record
    friends = [name for seat in room.others(visitor) if (name := room.names[seat])]
    about = [
        recap_of(game, record.recap, room.names, lang),
        say(lang, "home.with", names=friends) if friends else "",
        _ago(room.updated, lang),
    ]
    yours = room.is_turn_of(visitor)
    state = say(lang, "frame.your_turn" if yours else "home.waiting")
    return Ongoing(f"/tables/{room.id}", game, record.title, about, state, yours, room.updated)


def _campaign_line(campaign: Campaign, lang: Language) -> Ongoing:
    game = catalog()[campaign.game]
    about = [recap_of(game, campaign.last.recap, [], lang), _ago(campaign.updated, lang)]
    address = f"/games/{game.id}/new?campaign={campaign.id}"
    state = game.messages.say(lang, "home.next_run")
    return Ongoing(address, game, campaign.name, about, state, True, campaign.updated)

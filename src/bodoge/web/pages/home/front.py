"""What there is to come back to, and the shelf of games."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine.game import catalog
from bodoge.hosting import ME, Service, Settings, Summary, Visitor
from bodoge.hosting.rooms.results import has_won
from bodoge.hosting.rooms.spoilt import tell_of
from bodoge.language import Language
from bodoge.ui.tools import tools_of
from bodoge.viewing.preferences import Preferences
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
from bodoge.web.pages.home.daily import today_of
from bodoge.web.pages.home.lines import Line, campaign_line, question, room_line, wanted
from bodoge.web.pages.rendering import TheFields, TheGame, go_to, page

router = APIRouter()

SEARCHED = 50  # Of the latest tables, running and finished, for those that wait and for campaigns.
MOST_OPENED, MOST_ONGOING, MOST_FINISHED = 6, 18, 3


@router.get("/")
async def home(
    request: Request, service: TheService, visitor: TheVisitor, lang: TheLanguage
) -> Response:
    running = await service.lobby.mine(visitor, limit=SEARCHED)
    finished = await service.lobby.mine(visitor, limit=SEARCHED, finished=True)
    campaigns = await service.campaigns.mine(visitor, [*running, *finished])
    campaigns = [campaign for campaign in campaigns if campaign.game in catalog()]
    awaited = [room for room in running if room.others(visitor) and wanted(room, visitor, lang)]
    awaited += [room for room in finished if room.asked_of(visitor)]
    listed = {room.id for room in running}
    ongoing = [room_line(room, visitor, lang) for room in running if room not in awaited]
    ongoing += [
        campaign_line(campaign, visitor, lang)
        for campaign in campaigns
        if not campaign.last.ended and campaign.last.next not in listed
    ]
    over = [campaign_line(c, visitor, lang) for c in campaigns if c.last.ended]
    over += [
        room_line(room, visitor, lang)
        for room in finished[:MOST_FINISHED]
        if room.finished and room not in awaited
    ]
    return page(
        request,
        "home.html",
        games=catalog().values(),
        is_damaged=service.database.damage is not None,
        awaited=[await _asking(service, room, visitor, lang) for room in awaited[:MOST_OPENED]]
        + [room_line(room, visitor, lang) for room in awaited[MOST_OPENED:]],
        ongoing=_latest(ongoing, MOST_ONGOING),
        finished=_latest(over, MOST_FINISHED),
        today=today_of([*running, *finished], visitor, lang),
        wins=[won for room in finished if (won := has_won(room, visitor)) is not None],
        has_more=len(finished) == SEARCHED,
        tools_of=tools_of,
    )


def _latest(lines: list[Line], most: int) -> list[Line]:
    return sorted(lines, key=lambda line: -line.updated)[:most]


async def _asking(service: Service, room: Summary, visitor: Visitor, lang: Language) -> Line:
    line = room_line(room, visitor, lang)
    if room.record.giving_up or room.asked_of(visitor) or not room.is_turn_of(visitor):
        return line
    try:
        asked, cause = question(await service.lobby.open(room.id, visitor), visitor, lang)
    except Exception as error:  # A damaged one must not take the whole page with it.
        tell_of(f"Table {room.id}", error)
        return line
    return line._replace(why=asked or line.why, about=[cause or line.about[0], *line.about[1:]])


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

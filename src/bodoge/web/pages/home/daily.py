"""The games of the day, and a person's record."""

from datetime import date

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine.game import catalog
from bodoge.hosting import Settings, Summary, Visitor
from bodoge.language import Language, say
from bodoge.viewing.preferences import Preferences
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
from bodoge.web.pages.home.lines import recap_of, result_of
from bodoge.web.pages.rendering import TheGame, go_to, page

router = APIRouter()


def _today() -> date:
    """The host's, so that all who share a server share a day."""
    return date.today()


@router.get("/daily")
async def today(
    request: Request, service: TheService, visitor: TheVisitor, lang: TheLanguage
) -> Response:
    day = _today()
    tables = {room.record.game: room for room in await service.lobby.dailies(visitor, day)}
    shared = {
        game: _to_share(room, visitor, lang) for game, room in tables.items() if room.finished
    }
    values = {"games": catalog().values(), "day": day, "tables": tables, "shared": shared}
    return page(request, "daily.html", **values)


@router.post("/games/{game_id}/daily")
async def play(
    request: Request, game: TheGame, service: TheService, visitor: TheVisitor
) -> Response:
    spend_new_table(request)
    room = await service.lobby.daily(visitor, game, _today(), Settings.of(game, Preferences()))
    return go_to(f"/tables/{room.id}")


@router.get("/record")
async def record(request: Request, service: TheService, visitor: TheVisitor) -> Response:
    results = await service.lobby.results(visitor)
    return page(request, "record.html", games=catalog().values(), results=results)


def _to_share(room: Summary, visitor: Visitor, lang: Language) -> str:
    cast, mine = room.record.cast, room.seats_of(visitor)
    roles = (
        [role(lang) for seat in mine for role in cast.roles[seat]] if cast and cast.roles else []
    )
    recap = recap_of(room.game, room.record.recap, room.names, lang)
    facts = " · ".join(filter(None, [result_of(room, visitor, lang)[1], *roles, recap]))
    return say(lang, "daily.result", game=room.game.title, day=room.record.daily, facts=facts)

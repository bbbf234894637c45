"""The game of the day, and a person's record."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from babel.dates import format_date
from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine import GameInfo
from bodoge.engine.game import catalog, is_plugin
from bodoge.hosting import Settings, Summary, Visitor
from bodoge.language import Language, say
from bodoge.viewing.preferences import Preferences
from bodoge.web.context import TheService, TheVisitor, spend_new_table
from bodoge.web.pages.home.lines import recap_of, result_of
from bodoge.web.pages.rendering import TheFields, go_to, page

router = APIRouter()

WEEK = 7


class Today(NamedTuple):
    day: date
    game: GameInfo
    table: Summary | None
    result: str
    """To be copied, once the table is finished."""
    week: list[tuple[str, bool]]
    """The initial of each of the last days, and whether its game was finished."""
    streak: int


def game_of(day: date) -> GameInfo:
    games = [game for game in catalog().values() if not is_plugin(game.package)]
    return games[day.toordinal() % len(games)]


def today_of(tables: Sequence[Summary], visitor: Visitor, lang: Language) -> Today:
    """By the host's clock, so that all who share a server share a day."""
    day = date.today()
    own = {room.record.daily: room for room in tables if room.seats_of(visitor)}

    def is_done(ago: int) -> bool:
        room = own.get(str(day - timedelta(ago)))
        return room is not None and room.finished

    table, skipped = own.get(str(day)), int(not is_done(0))  # Today's is not yet missed.
    week = [
        (format_date(day - timedelta(ago), "EEEEE", lang), is_done(ago))
        for ago in reversed(range(WEEK))
    ]
    streak = next(ago for ago in count(skipped) if not is_done(ago)) - skipped
    result = _to_share(table, visitor, lang) if table and table.finished else ""
    return Today(day, game_of(day), table, result, week, streak)


@router.post("/daily")
async def play(
    request: Request, fields: TheFields, service: TheService, visitor: TheVisitor
) -> Response:
    day = date.today()
    if fields.get("day", str(day)) != str(day):  # A page from yesterday showed another game.
        return go_to("/#today")
    spend_new_table(request)
    game = game_of(day)
    room = await service.lobby.daily(visitor, game, day, Settings.of(game, Preferences()))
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

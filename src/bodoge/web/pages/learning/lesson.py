"""A game's lesson, and the real game that follows it."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from bodoge.engine import GameInfo
from bodoge.hosting import ME, Settings
from bodoge.hosting.errors import Missing
from bodoge.ui.board import Board
from bodoge.ui.lesson import Lesson, lesson_of
from bodoge.ui.table_page import render_table
from bodoge.viewing.preferences import Preferences
from bodoge.viewing.sights import sight_of
from bodoge.web.context import TheLanguage, TheService, TheVisitor, spend_new_table
from bodoge.web.pages.rendering import TEMPLATES, TheFields, TheGame, go_to, whole_number

router = APIRouter(prefix="/games/{game_id}")


def _lesson(game: GameInfo) -> Lesson:
    if (lesson := lesson_of(game)) is None:
        raise Missing("not_found")
    return lesson


@router.get("/learn")
async def learn(game: TheGame, fields: TheFields, lang: TheLanguage) -> Response:
    """One step. The address holds all the state, so nothing is stored until the real game."""
    lesson = _lesson(game)
    number = min(whole_number(fields.get("step")) or 0, len(lesson.steps))
    step = lesson.steps[number] if number < len(lesson.steps) else None
    match = lesson.at(number)
    sight = sight_of(match, lesson.seat, frozenset(range(match.players)) - {lesson.seat})
    if number:
        sight.known = sight.since = len(lesson.at(number - 1).log(lesson.seat))
    options = sight.decision.options if sight.decision else ()
    wanted = [option for option in options if step and option.id == step.play]
    board = Board(game, match.pack, lang, sight.offering(wanted))
    steps = len(lesson.steps)
    html = render_table(TEMPLATES, "lesson.html", board, step=step, number=number, steps=steps)
    return HTMLResponse(html)


@router.post("/learn")
async def play_on(
    request: Request, game: TheGame, service: TheService, visitor: TheVisitor
) -> Response:
    spend_new_table(request)
    lesson = _lesson(game)
    match = lesson.at(len(lesson.steps))
    seats = [ME if seat == lesson.seat else "quick" for seat in range(match.players)]
    # A sample, so that the lesson's fixed seed does not decide the rest of the game.
    is_mine = match.decision is not None and match.decision.seat == lesson.seat
    rest = match.sample() if is_mine else match
    settings = Settings.of(game, Preferences(hints=True))
    room = await service.lobby.create(visitor, rest, seats, settings=settings)
    return go_to(f"/tables/{room.id}")

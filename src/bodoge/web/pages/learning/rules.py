"""A game's rules page."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.ui import rulebook
from bodoge.web.pages.rendering import TheGame, page

router = APIRouter(prefix="/games/{game_id}")


@router.get("/rules")
async def rules(request: Request, game: TheGame) -> Response:
    book = {"chapters": rulebook.chapters(game), "glossary": rulebook.glossary(game)}
    return page(request, "rules.html", game, **book)

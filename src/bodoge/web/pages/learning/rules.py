"""A game's rules page."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.packs import starter_pack
from bodoge.ui import rulebook
from bodoge.web.context import TheLanguage
from bodoge.web.pages.rendering import TheGame, page

router = APIRouter(prefix="/games/{game_id}")


@router.get("/rules")
async def rules(request: Request, game: TheGame, lang: TheLanguage) -> Response:
    return page(
        request,
        "rules.html",
        game,
        chapters=rulebook.chapters(game),
        glossary=rulebook.glossary(game),
        diagrams=rulebook.diagrams(game, lang),
        cards=starter_pack(game).digest,
    )

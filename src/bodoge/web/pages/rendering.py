"""What all pages do alike."""

import asyncio
import mimetypes
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any, TypeVar
from urllib.parse import quote

from fastapi import Depends
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from bodoge.engine import GameInfo
from bodoge.engine.game import catalog
from bodoge.hosting import HostingError
from bodoge.hosting.errors import Conflict, Missing
from bodoge.language import messages
from bodoge.ui.templating import environment
from bodoge.ui.tools import Upload
from bodoge.web.context import language_of

T = TypeVar("T")

TEMPLATES = environment(*sorted(Path(__file__).parent.rglob("templates")))

# Windows' registry may call these text/plain, and a browser runs no module of that type.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("application/manifest+json", ".webmanifest")


def page(
    request: Request, template: str, game: GameInfo | None = None, /, **values: Any
) -> HTMLResponse:
    """A template that extends page.html. Its `t` words shared messages, and those of `game`."""
    lang = language_of(request)
    words = game.messages if game else messages()

    def t(key: str, /, **holes: Any) -> str:
        return words.say(lang, key, holes)

    given = {"t": t, "lang": lang, "game": game, "fragment": False, **values}
    return HTMLResponse(TEMPLATES.get_template(template).render(given))


async def unless_abandoned(request: Request, work: Coroutine[Any, Any, T]) -> T:
    task = asyncio.create_task(work)
    try:
        while not (await asyncio.wait([task], timeout=0.3))[0]:
            if await request.is_disconnected():
                raise Conflict("not_your_turn")  # Nobody is left to read why.
        return task.result()
    finally:
        task.cancel()


def go_to(address: str) -> RedirectResponse:
    return RedirectResponse(address, 303)


def attachment(file: Upload) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(file.filename, safe='')}"
    headers = {"content-disposition": disposition}
    return Response(file.data, media_type="application/octet-stream", headers=headers)


def error_page(request: Request, error: HostingError) -> HTMLResponse:
    return page(request, "error.html", message=error.message(language_of(request)))


async def _game(game_id: str) -> GameInfo:
    if game_id not in catalog():
        raise Missing("not_found")
    return catalog()[game_id]


async def _fields(request: Request) -> dict[str, str]:
    given = request.query_params if request.method == "GET" else await request.form()
    return {name: value for name, value in given.multi_items() if isinstance(value, str)}


TheGame = Annotated[GameInfo, Depends(_game)]
TheFields = Annotated[dict[str, str], Depends(_fields)]
"""A form's text fields: the query of a GET, or the body of a POST. The last of a name wins."""


def whole_number(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None

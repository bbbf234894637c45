"""Every page's routes, and the static files."""

from cachetools import FIFOCache
from fastapi import FastAPI
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from bodoge.ui.templating import static, static_folders
from bodoge.web.pages import cards
from bodoge.web.pages.home import campaign, daily, front, keep, new_table
from bodoge.web.pages.learning import lesson, rules
from bodoge.web.pages.packs import browsing, cells, editor, lists, mending, printing, study
from bodoge.web.pages.rendering import error_page
from bodoge.web.pages.sharing import links, push, seats
from bodoge.web.pages.table import actions, live, positions, replay, review
from bodoge.web.pages.tools import deck_studies, documents

_PAGES = (
    *(front, new_table, campaign, daily),
    *(live, actions, replay, review, positions),
    *(rules, lesson),
    *(deck_studies, documents, cards),
    *(seats, links, push, keep),
    *(mending, browsing, editor, cells, lists, study, printing),
)


def install(app: FastAPI) -> None:
    app.state.error_page = error_page
    app.state.reviews = FIFOCache(review.KEPT)
    for module in _PAGES:
        app.include_router(module.router)
    for prefix in ("/static/v/{stamp}", "/static"):
        for address, folder in static_folders().items():
            app.mount(prefix + address, _Files(directory=folder))


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if scope["path"].startswith(f"{static()}/"):
            response.headers["cache-control"] = "max-age=31536000, immutable"
        return response

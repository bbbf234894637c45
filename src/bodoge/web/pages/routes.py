"""Every page's routes, and the static files."""

from cachetools import FIFOCache
from fastapi import FastAPI
from starlette.staticfiles import StaticFiles

from bodoge.engine.game import catalog
from bodoge.ui.templating import UI, folder_of
from bodoge.web.pages import cards
from bodoge.web.pages.home import campaign, front, keep, new_table
from bodoge.web.pages.learning import lesson, rules
from bodoge.web.pages.packs import browsing, cells, editor, lists, mending, study
from bodoge.web.pages.rendering import error_page
from bodoge.web.pages.sharing import links, push, seats
from bodoge.web.pages.table import actions, live, replay, review
from bodoge.web.pages.tools import documents

_PAGES = (
    *(front, new_table, campaign),
    *(live, actions, replay, review),
    *(rules, lesson),
    *(documents, cards),
    *(seats, links, push, keep),
    *(mending, browsing, editor, cells, lists, study),
)


def install(app: FastAPI) -> None:
    app.state.error_page = error_page
    app.state.reviews = FIFOCache(review.KEPT)
    for module in _PAGES:
        app.include_router(module.router)
    for game in catalog().values():
        for part in ("screen", "tools"):
            if (folder := folder_of(game) / part / "static").is_dir():
                app.mount(f"/static/games/{game.id}/{part}", StaticFiles(directory=folder))
    app.mount("/static", StaticFiles(directory=UI / "static"))

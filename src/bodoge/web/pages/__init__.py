"""The pages that people use."""

from fastapi import FastAPI
from starlette.staticfiles import StaticFiles

from bodoge.engine.game import catalog
from bodoge.ui.templating import UI, folder_of
from bodoge.web.pages import (
    actions,
    cards,
    home,
    learning,
    new_table,
    online_keep,
    online_links,
    online_seats,
    packs,
    packs_editor,
    packs_lists,
    packs_study,
    replay,
    review,
    table,
    tools,
)
from bodoge.web.pages.rendering import error_page

_PAGES = (
    home,
    new_table,
    table,
    actions,
    replay,
    review,
    learning,
    tools,
    cards,
    online_seats,
    online_links,
    online_keep,
    packs,
    packs_editor,
    packs_lists,
    packs_study,
)


def install(app: FastAPI) -> None:
    app.state.error_page = error_page
    app.state.reviews = {}
    for module in _PAGES:
        app.include_router(module.router)
    for game in catalog().values():
        for part in ("screen", "tools"):
            if (folder := folder_of(game) / part / "static").is_dir():
                app.mount(f"/static/games/{game.id}/{part}", StaticFiles(directory=folder))
    app.mount("/static", StaticFiles(directory=UI / "static"))

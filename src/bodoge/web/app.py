"""The application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from sqlalchemy import make_url

from bodoge.hosting import Service
from bodoge.storage.daily import looking_after
from bodoge.storage.database import Database
from bodoge.web import errors, monitoring
from bodoge.web.api import routes as api
from bodoge.web.config import Config
from bodoge.web.guard.middleware import Guard
from bodoge.web.guard.password import Door
from bodoge.web.guard.rates import Allowance
from bodoge.web.pages import routes as pages
from bodoge.web.plugins import skip_broken_plugins


def create_app(config: Config, *, prepared: bool = False) -> FastAPI:
    """With a database that is already `prepared`, it starts even while that is out of reach."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        database = Database(make_url(config.database), prepared=prepared)
        service = Service(database, config.shared, config.limits, config.push_services, config.bots)
        async with service.running() as app.state.service:
            with looking_after(database, config.backups):
                yield

    skip_broken_plugins()
    # FastAPI's own documentation pages load from a CDN.
    app = FastAPI(lifespan=lifespan, openapi_url=None, docs_url=None, redoc_url=None)
    app.state.config = config
    app.state.door = Door(config)
    app.state.new_tables = Allowance(config.limits.new_tables)
    app.add_middleware(Guard, config=config, door=app.state.door)
    errors.install(app)
    api.install(app)
    app.add_route("/healthz", monitoring.health)
    app.add_route("/metrics", monitoring.metrics)
    pages.install(app)
    return app

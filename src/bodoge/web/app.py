"""The application, put together."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import prometheus_client
from fastapi import FastAPI
from prometheus_client.multiprocess import MultiProcessCollector
from sqlalchemy import make_url
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from bodoge.hosting import Service
from bodoge.storage import rooms
from bodoge.storage.database import Database
from bodoge.web import errors
from bodoge.web.api import routes as api
from bodoge.web.config import Config
from bodoge.web.context import service_of
from bodoge.web.guard.middleware import Guard
from bodoge.web.guard.password import Door
from bodoge.web.guard.rates import Allowance
from bodoge.web.pages import routes as pages
from bodoge.web.plugins import skip_broken_plugins

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


def create_app(config: Config) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        service = Service(Database(make_url(config.database)), config.shared, config.limits)
        async with service.running() as app.state.service:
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
    app.add_route("/healthz", health)
    app.add_route("/metrics", metrics)
    pages.install(app)
    return app


async def health(request: Request) -> Response:
    await service_of(request).database.read(rooms.version, "")
    return JSONResponse({"status": "ok"})


def metrics(request: Request) -> Response:
    registry = prometheus_client.REGISTRY
    if METRICS_FOLDER in os.environ:
        registry = prometheus_client.CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    text = prometheus_client.generate_latest(registry)
    return Response(text, media_type=prometheus_client.CONTENT_TYPE_LATEST)

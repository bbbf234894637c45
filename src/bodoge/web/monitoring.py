"""`/healthz` and `/metrics`."""

import os
from contextlib import suppress
from pathlib import Path

import prometheus_client
import psutil
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from bodoge.web.context import service_of

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


async def health(request: Request) -> Response:
    await service_of(request).database.check()
    return JSONResponse({"status": "ok"})


def metrics(request: Request) -> Response:
    registry = prometheus_client.REGISTRY
    if METRICS_FOLDER in os.environ:
        _forget_dead_workers(Path(os.environ[METRICS_FOLDER]))
        registry = prometheus_client.CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    text = prometheus_client.generate_latest(registry)
    return Response(text, media_type=prometheus_client.CONTENT_TYPE_LATEST)


def _forget_dead_workers(folder: Path) -> None:
    """Their gauges, that is: what they counted still happened. uvicorn tells nobody of a death."""
    for file in folder.glob("gauge_live*.db"):
        pid = int(file.stem.rpartition("_")[2])
        if not psutil.pid_exists(pid):
            with suppress(FileNotFoundError):  # Another worker came first.
                mark_process_dead(pid)  # type: ignore[no-untyped-call]

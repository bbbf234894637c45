"""Every failure as a short message: JSON for programs, a page for people."""

import logging

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from bodoge.hosting import HostingError, metrics
from bodoge.hosting.errors import (
    Conflict,
    Denied,
    Fault,
    Invalid,
    Missing,
    TooLarge,
    TooMany,
    Unavailable,
    Unknown,
)
from bodoge.language import Language
from bodoge.storage.trouble import Damaged, Full, StorageError
from bodoge.web.context import language_of

log = logging.getLogger("bodoge")


class WrongMethod(HostingError):
    """The address exists, but not for this method."""


_STATUSES = {
    Unknown: 401,
    Denied: 403,
    Missing: 404,
    WrongMethod: 405,
    Conflict: 409,
    TooLarge: 413,
    Invalid: 422,
    TooMany: 429,
    Fault: 500,
    Unavailable: 503,
}


def status_of(error: HostingError) -> int:
    return _STATUSES.get(type(error), 400)


def explain(error: BaseException) -> HostingError:
    """What to tell the client about any exception. A surprise is logged instead of shown."""
    match error:
        case HostingError():
            return error
        case HTTPException(__cause__=HostingError() as cause):
            return cause
        case HTTPException(status_code=404):
            return Missing("not_found")
        case HTTPException(status_code=405):
            return WrongMethod("wrong_method")
        case HTTPException():
            return HostingError("bad_request", cause=error.detail)
        case RequestValidationError():
            problems = (f"{problem['loc'][-1]}: {problem['msg']}" for problem in error.errors())
            return Invalid("bad_request", cause="; ".join(problems))
        case Damaged():
            return Unavailable("unavailable", reason="database_damaged")
        case Full():
            return Unavailable("unavailable", reason="database_full")
        case StorageError():
            return Unavailable("unavailable")
    log.error("A request failed", exc_info=error)
    return Fault("server_fault")


def as_json(error: HostingError, lang: Language) -> dict[str, dict[str, str]]:
    message = error.message(lang).encode(errors="replace").decode()
    return {"error": {"code": error.code, "message": message}}


def respond(request: Request, failure: BaseException) -> Response:
    error, lang = explain(failure), language_of(request)
    metrics.REFUSALS.labels(error.code).inc()
    response: Response
    if wants_page(request):
        response = request.app.state.error_page(request, error)
    else:
        response = JSONResponse(as_json(error, lang))
    response.status_code = status = status_of(error)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif status in (429, 503):
        response.headers["Retry-After"] = str(error.values.get("seconds", 5))
    is_passing = isinstance(failure, StorageError) and not isinstance(failure, Damaged)
    if is_passing and request.method == "GET" and wants_page(request):
        response.headers["Refresh"] = "5"  # So a table comes back when its database does.
    return response


def install(app: FastAPI) -> None:
    """Pages may put their own function in `app.state.error_page`."""

    async def handle(request: Request, error: Exception) -> Response:
        if request.scope["type"] != "http":
            raise error
        return respond(request, error)

    app.state.error_page = _plain_page
    for kind in (HostingError, StorageError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, handle)


def wants_page(connection: HTTPConnection) -> bool:
    is_api = connection.scope["path"].startswith("/api/")
    return not is_api and "text/html" in connection.headers.get("accept", "")


def _plain_page(request: Request, error: HostingError) -> Response:
    return PlainTextResponse(error.message(language_of(request)))

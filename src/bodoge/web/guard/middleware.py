"""What every request passes before it reaches a route, and what every response carries."""

from collections import Counter
from functools import partial
from urllib.parse import quote

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bodoge.hosting import HostingError
from bodoge.hosting.errors import Denied, TooLarge, TooMany, Unknown
from bodoge.hosting.limits import MIB
from bodoge.hosting.words import new_secret
from bodoge.language import LANGUAGES
from bodoge.web.config import Config, hostname, is_loopback
from bodoge.web.context import IDENTITY_COOKIE, LANGUAGE_COOKIE, address_of, set_cookie
from bodoge.web.errors import respond
from bodoge.web.guard import password
from bodoge.web.guard.rates import Allowance

POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
FRAMED = {"content-security-policy": POLICY.replace("ancestors 'none'", "ancestors 'self'")}
"""For a page with nothing to press, which our own pages show as a picture."""
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"referrer-policy", b"same-origin"),  # With no-referrer, forms would send "Origin: null".
    (b"x-content-type-options", b"nosniff"),
]
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
_WITHOUT_IDENTITY = ("/api/", "/static/", "/healthz", "/metrics", "/favicon.ico")


class Guard:
    def __init__(self, app: ASGIApp, config: Config, door: password.Door) -> None:
        self._app = app
        self._config = config
        self._door = door
        self._requests = Allowance(config.limits.requests)
        self._uploads = Allowance(config.limits.uploads)
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(Request(scope), receive, send)
        elif scope["type"] == "websocket":
            await self._socket(HTTPConnection(scope), receive, send)
        else:
            await self._app(scope, receive, send)

    async def _http(self, request: Request, receive: Receive, send: Send) -> None:
        scope, started = request.scope, False
        request.state.cookies = {}

        async def send_guarded(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                message["headers"] = self._headers(request, list(message.get("headers", ())))
            await send(message)

        try:
            self._check(request, changes=request.method not in ("GET", "HEAD", "OPTIONS"))
            self._identify(request)
            if self._door.admits(request):
                await self._app(scope, self._limited(request, receive), send_guarded)
            elif request.method == "GET" and not scope["path"].startswith(_WITHOUT_IDENTITY):
                wanted = quote(f"{scope['path']}?{request.url.query}".rstrip("?"))
                login = RedirectResponse(f"{password.PAGE}?next={wanted}", 303)
                await login(scope, receive, send_guarded)
            else:
                raise Unknown("password_needed")
        except ClientDisconnect:
            pass
        except Exception as error:
            if started:
                raise
            await respond(request, error)(scope, receive, send_guarded)

    async def _socket(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        address, most = address_of(connection), self._config.limits.sockets
        connection.state.cookies = {}
        try:
            self._check(connection, changes=True)
            self._identify(connection)
            if not self._door.admits(connection):
                raise Unknown("password_needed")
            if most is not None and self._sockets[address] >= most:
                raise TooMany("too_fast")
        except HostingError:
            await send({"type": "websocket.close", "code": 1008})
            return
        self._sockets[address] += 1
        try:
            await self._app(connection.scope, receive, send)
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    def _check(self, connection: HTTPConnection, changes: bool) -> None:
        self._requests.take(address_of(connection))
        if not self._is_our_host(connection):
            raise Denied("wrong_host")
        if changes and not self._is_our_origin(connection):
            raise Denied("wrong_origin")

    def _is_our_host(self, connection: HTTPConnection) -> bool:
        """On loopback, another name is a site posing as us, or a tunnel nobody declared."""
        config, headers = self._config, connection.headers
        name = hostname(headers.get("host", ""))
        if not config.shared:
            return is_loopback(name) and not (
                "x-forwarded-for" in headers or "forwarded" in headers
            )
        if config.public_url and is_loopback(config.host):
            return is_loopback(name) or name == hostname(config.public_url.partition("://")[2])
        return True

    def _is_our_origin(self, connection: HTTPConnection) -> bool:
        headers = connection.headers
        origin = headers.get("origin")
        if origin is None:
            return headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        return origin == self._config.public_url or origin.partition("://")[2] == headers.get(
            "host"
        )

    def _identify(self, connection: HTTPConnection) -> None:
        identity = connection.cookies.get(IDENTITY_COOKIE, "")
        if known := 32 <= len(identity) <= 64 and identity == quote(identity):
            connection.state.identity = identity
        else:
            connection.state.identity = new_secret()
        path = connection.scope["path"]
        if not path.startswith(_WITHOUT_IDENTITY):
            if not known or path == "/":  # The home page renews it.
                set_cookie(connection, IDENTITY_COOKIE, connection.state.identity)
            if (lang := connection.query_params.get("lang")) in LANGUAGES:
                set_cookie(connection, LANGUAGE_COOKIE, lang)

    def _limited(self, request: Request, receive: Receive) -> Receive:
        limits, headers = self._config.limits, request.headers
        is_form = headers.get("content-type", "").startswith("multipart/form-data")
        most = (
            limits.upload
            if is_form and not request.scope["path"].startswith("/api/")
            else limits.body
        )
        size, words = 0, f"{most // MIB} MiB" if most % MIB == 0 else f"{most // 1024} KiB"
        too_large = partial(TooLarge, "too_large", size=words)
        if int(headers.get("content-length", 0)) > most:
            raise too_large()

        async def receive_limited() -> Message:
            nonlocal size
            message = await receive()
            before, size = size, size + len(message.get("body", b""))
            if size > most:
                raise too_large()
            if before <= limits.body < size:
                self._uploads.take(address_of(request))
            return message

        return receive_limited

    def _headers(
        self, request: Request, own: list[tuple[bytes, bytes]]
    ) -> list[tuple[bytes, bytes]]:
        given = {name for name, _ in own}
        headers = own + [header for header in _HEADERS if header[0] not in given]
        if b"cache-control" not in given:
            is_static = request.scope["path"].startswith("/static/")
            headers.append((b"cache-control", b"no-cache" if is_static else b"no-store"))
        for name, value in request.state.cookies.items():
            cookie = f"{name}={value}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
            headers.append((b"set-cookie", (cookie + "; Secure" * self._is_tls(request)).encode()))
        return headers

    def _is_tls(self, request: Request) -> bool:
        by_proxy = self._config.public_url == f"https://{request.headers.get('host')}"
        return by_proxy or bool(request.scope["scheme"] == "https")

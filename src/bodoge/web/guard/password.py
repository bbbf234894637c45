"""The optional password of a whole server."""

import hmac
from contextlib import suppress

from starlette.requests import HTTPConnection

from bodoge.hosting.errors import Unknown
from bodoge.web.config import Config
from bodoge.web.context import address_of, set_cookie
from bodoge.web.guard.rates import Allowance

PAGE = "/password"
COOKIE = "bodoge-pass"
_OPEN_PATHS = (PAGE, "/healthz", "/favicon.ico")


def _proof(password: str) -> str:
    return hmac.new(password.encode(errors="replace"), b"bodoge", "sha256").hexdigest()


class Door:
    def __init__(self, config: Config) -> None:
        self._proof = None if config.password is None else _proof(config.password)
        self._tries = Allowance(config.limits.passwords)

    def admits(self, connection: HTTPConnection) -> bool:
        """Programs send the password in a header. Browsers have a cookie from `enter`."""
        path = connection.scope["path"]
        if self._proof is None or path in _OPEN_PATHS or path.startswith("/static/"):
            return True
        if given := connection.headers.get("bodoge-password"):
            with suppress(UnicodeError):  # Headers are read as Latin-1, but sent as UTF-8.
                given = given.encode("latin-1").decode()
            return self._try(connection, _proof(given))
        if proof := connection.cookies.get(COOKIE):
            if self._try(connection, proof):
                return True
            set_cookie(connection, COOKIE, "")
        return False

    def enter(self, connection: HTTPConnection, password: str) -> None:
        if self._proof is not None:
            if not self._try(connection, _proof(password)):
                raise Unknown("wrong_password")
            set_cookie(connection, COOKIE, self._proof)

    def _try(self, connection: HTTPConnection, proof: str) -> bool:
        # Once the tries are spent a right guess is refused too, or guessing could go on.
        self._tries.check(address_of(connection))
        right = hmac.compare_digest(proof.encode(), str(self._proof).encode())
        if not right:
            self._tries.take(address_of(connection))
        return right

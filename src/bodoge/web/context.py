"""What a route needs to know: the service, who is asking, and in which language."""

from typing import Annotated, NamedTuple

from fastapi import Depends
from starlette.requests import HTTPConnection

from bodoge.hosting import Service, Visitor
from bodoge.language import LANGUAGES, Language
from bodoge.web.config import Config, hostname, is_loopback

IDENTITY_COOKIE = "bodoge"
LANGUAGE_COOKIE = "bodoge-lang"


def config_of(connection: HTTPConnection) -> Config:
    config: Config = connection.app.state.config
    return config


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service


async def visitor_of(connection: HTTPConnection) -> Visitor:
    """The browser, by the cookie that the guard gives each one."""
    return await service_of(connection).people.identify(connection.state.identity)


def address_of(connection: HTTPConnection) -> str:
    """The client's network address: behind a trusted proxy, the one that it reports."""
    return connection.client.host if connection.client else ""


def language_of(connection: HTTPConnection) -> Language:
    """`?lang=`, else the last one asked for in that way, else the browser's."""
    accepted = connection.headers.get("accept-language", "").lower().split(",")
    wishes = [connection.query_params.get("lang"), connection.cookies.get(LANGUAGE_COOKIE)]
    wishes += [tag.strip()[:2] for tag in accepted]
    return next((lang for wish in wishes for lang in LANGUAGES if lang == wish), "en")


def set_cookie(connection: HTTPConnection, name: str, value: str) -> None:
    """Sets a lasting HttpOnly cookie on whatever response is given. `value` must be URL-safe."""
    connection.state.cookies[name] = value


def spend_new_table(connection: HTTPConnection) -> None:
    """Counts a new table against the client's address; raises `TooMany` past the limit."""
    connection.app.state.new_tables.take(address_of(connection))


class Site(NamedTuple):
    url: str
    own_computer_only: bool


def site_of(connection: HTTPConnection) -> Site:
    """How a link for another person or device should begin."""
    config, host = config_of(connection), connection.headers.get("host", "")
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    if not config.public_url and not is_loopback(hostname(host)):
        return Site(f"{scheme}://{host}", False)
    for url in config.friends_urls:
        return Site(url, is_loopback(hostname(url.partition("://")[2])))
    return Site(f"{scheme}://{host}", True)


# FastAPI would run a plain function in a thread.
async def _service(connection: HTTPConnection) -> Service:
    return service_of(connection)


async def _language(connection: HTTPConnection) -> Language:
    return language_of(connection)


TheService = Annotated[Service, Depends(_service)]
TheVisitor = Annotated[Visitor, Depends(visitor_of)]
TheLanguage = Annotated[Language, Depends(_language)]

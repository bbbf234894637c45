"""`bodoge serve`."""

import gc
import logging
import re
import webbrowser
from collections.abc import Iterable
from ipaddress import ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn
from urllib.parse import urlsplit

import typer
from platformdirs import user_data_path

from bodoge.bots import TABLE_BOTS
from bodoge.bots.custom import player
from bodoge.engine import SetupError

if TYPE_CHECKING:
    from sqlalchemy import URL

    from bodoge.web.config import Config

DataFolder = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept.", show_default="your data folder"),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="BODOGE_DATABASE",
        help="postgresql://… or sqlite:///…",
        show_default="a file in the data folder",
    ),
]

HOST_LINK = "host-link.txt"


def data_folder(given: Path | None) -> Path:
    return given or user_data_path("bodoge", appauthor=False)


def fail(problem: object) -> NoReturn:
    typer.echo(str(problem), err=True)
    raise typer.Exit(1)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 is any free port.")] = 8000,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let your network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where friends reach a tunnel or proxy.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A proxy, or network of them, to believe."),
    ] = None,
    password: Annotated[
        str | None, typer.Option(envvar="BODOGE_PASSWORD", help="Ask everyone for this first.")
    ] = None,
    workers: Annotated[int, typer.Option(min=1, help="Processes; PostgreSQL only.")] = 1,
    no_backups: Annotated[
        bool, typer.Option("--no-backups", help="Keep no daily backups of SQLite.")
    ] = False,
    push_service: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="Another push service that may be posted to."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=module:Class", help="A bot of your own, for every table."),
    ] = None,
) -> None:
    """Run bodoge and open it in the browser."""
    gc.set_threshold(100_000)  # Imports leave little garbage, and looking is a fifth of the start.
    from bodoge.storage.connect import locate
    from bodoge.storage.daily import notice_loss
    from bodoge.storage.database import prepare
    from bodoge.storage.trouble import StorageError
    from bodoge.web import server
    from bodoge.web.config import Config

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    folder = data_folder(data)
    host = "0.0.0.0" if lan and host == "127.0.0.1" else host
    try:
        url = locate(folder, database)
        if workers > 1 and url.get_backend_name() == "sqlite":
            fail("--workers needs --database postgresql://…: SQLite is served by one process.")
        config = Config(
            url.render_as_string(hide_password=False),
            host,
            server.free_port(host, port),
            None if public_url is None else _origin(public_url, "--public-url"),
            tuple(map(_network, trusted_proxy or ())),
            password or None,
            backups=not no_backups,
            push_services=tuple(_origin(url, "--push-service") for url in push_service or ()),
            bots=_bots(bot or ()),
        )
        notice_loss(url)
        prepare(url)
        start = _host_link(url, config, folder) if config.shared else config.own_url
    except (StorageError, server.CannotListen) as error:
        fail(error)

    def when_ready() -> None:
        _greet(config, folder)
        if not no_browser:
            webbrowser.open(start)

    server.run(config, workers, when_ready)


def _bots(given: Iterable[str]) -> tuple[tuple[str, str], ...]:
    from bodoge.hosting import ME, OPEN

    bots: dict[str, str] = {}
    for text in given:
        name, _, spec = text.partition("=")
        if not (re.fullmatch(r"[^\W\d][\w -]{0,29}", name) and spec):
            fail(f"--bot must be like Mine=my_bot:Flooder, with a short name, not {text!r}.")
        if name in (*TABLE_BOTS, ME, OPEN, *bots):
            fail(f"--bot cannot use the name {name!r}, which is taken.")
        try:
            player(spec, 0)
        except SetupError as error:
            fail(error)
        bots[name] = spec
    return tuple(bots.items())


def _origin(url: str, flag: str) -> str:
    """The address as a browser writes it in an Origin header."""
    try:
        parts = urlsplit(url.strip().lower())
        usual = parts.port == {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and not (parts.path.strip("/") or parts.query or parts.username):
            authority = parts.netloc.rpartition(":")[0] if usual else parts.netloc
            return f"{parts.scheme}://{authority.encode('idna').decode()}"
    except (ValueError, KeyError):
        pass
    fail(f"{flag} must be like https://games.example.org, with no path, not {url!r}.")


def _network(address: str) -> str:
    try:
        return str(ip_network(address, strict=False))
    except ValueError:
        fail(f"--trusted-proxy must be like 127.0.0.1 or 10.0.0.0/8, not {address!r}.")


def _host_link(url: "URL", config: "Config", folder: Path) -> str:
    """A link that makes a browser the owner of what was played before the server was shared."""
    from bodoge.hosting.words import new_secret

    file = folder / HOST_LINK
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)
        link = f"{config.own_url}/recover#{_host_key(file) or new_secret()}"
        # On a full disk, writing it again would empty it.
        if link != file.read_text(encoding="utf-8", errors="replace").strip():
            file.write_text(link + "\n", encoding="utf-8")
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    honour_host_link(url, file)
    return link


def _host_key(file: Path) -> str | None:
    key = file.read_text(encoding="utf-8", errors="replace").strip().partition("#")[2]
    return key if len(key) >= 32 else None


def honour_host_link(url: "URL", file: Path) -> None:
    """Makes the link in this file the database's host link."""
    from bodoge.hosting.people import HOST
    from bodoge.hosting.words import digest
    from bodoge.storage import keys
    from bodoge.storage.connect import opened, writing
    from bodoge.storage.trouble import explained

    if key := _host_key(file):
        with explained(url), opened(url) as engine, writing(engine) as connection:
            keys.replace(connection, "host", digest(key), HOST)


def _greet(config: "Config", folder: Path) -> None:
    typer.echo(f"bodoge is at {config.own_url} (Ctrl+C stops it; games are kept).")
    for url in config.friends_urls:
        typer.echo(f"Friends can reach it at {url}")
    if not config.friends_urls and not config.trusted_proxies:
        hint = "No network was found." if config.shared else "Add --lan to play with others."
        typer.echo(f"Invites will work only on this computer. {hint}")
    if config.shared:
        typer.echo(f"The link to your own games is in {folder / HOST_LINK}")

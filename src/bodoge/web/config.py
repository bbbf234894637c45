"""How a server was started, and the address at which friends can reach it."""

import socket
from dataclasses import dataclass
from functools import cached_property
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil

from bodoge.hosting.limits import OWN_COMPUTER, Limits

EVERY_INTERFACE = ("0.0.0.0", "::")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def hostname(authority: str) -> str:
    """The name in a Host header, without its port."""
    try:
        return urlsplit(f"//{authority}").hostname or ""
    except ValueError:
        return ""


def lan_addresses() -> list[str]:
    """This computer's addresses, those likeliest to be on the home network first."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    usable = [str(a) for a in found if not a.is_loopback and not a.is_link_local]
    # Docker takes 172.x, and VirtualBox 192.168.56.x.
    return sorted(usable, key=lambda a: (a.startswith(("172.", "192.168.56.")), a[:4] != "192."))


@dataclass(frozen=True)
class Config:
    database: str
    """A URL, as `bodoge.storage.connect.locate` gives it."""
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    password: str | None = None
    backups: bool = True
    """Whether a SQLite database is backed up each day."""
    push_services: tuple[str, ...] = ()
    """The origins of push services besides the browsers' makers' own."""
    bots: tuple[tuple[str, str], ...] = ()
    """The host's own: each name, with its ``module:Class``."""

    @cached_property
    def shared(self) -> bool:
        """Whether anyone but the people at this computer can reach the server."""
        return bool(self.public_url or self.trusted_proxies) or not is_loopback(self.host)

    @cached_property
    def limits(self) -> Limits:
        return Limits() if self.shared else OWN_COMPUTER

    @property
    def own_host(self) -> str:
        """Where this computer itself reaches the server."""
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)

    @property
    def own_url(self) -> str:
        return self._url(self.own_host)

    @property
    def friends_urls(self) -> list[str]:
        """Where others may reach the server, the best first. There may be nowhere."""
        if self.public_url:
            return [self.public_url]
        if self.host in EVERY_INTERFACE:
            return [self._url(address) for address in lan_addresses()]
        return [] if is_loopback(self.host) else [self.own_url]

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

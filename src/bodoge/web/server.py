"""Running the application under uvicorn, in one process or several."""

import errno
import gc
import os
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from ipaddress import ip_network
from tempfile import TemporaryDirectory

import msgspec
import uvicorn
from fastapi import FastAPI

from bodoge.web.app import create_app
from bodoge.web.config import Config
from bodoge.web.monitoring import METRICS_FOLDER
from bodoge.web.plugins import skip_broken_plugins
from bodoge.workers import exit_with_parent

PING = 20.0
"""The seconds between pings, without which a proxy would close a socket that is idle.

A socket that leaves one unanswered for as long again is closed, and its seat is then away.
"""
_CONFIG = "BODOGE_SERVER_CONFIG"


class CannotListen(Exception):
    pass


def free_port(host: str, port: int) -> int:
    """`port` if it can be listened on, or for 0 any that can."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        with socket.create_server((host, port), family=family, dualstack_ipv6=both) as trial:
            return int(trial.getsockname()[1])
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is already in use, perhaps by bodoge itself. "
                f"Stop that program, or choose another with --port {port % 65535 + 1}."
            ) from error
        raise CannotListen(f"Cannot listen on {host}, port {port}: {error}") from error


def run(config: Config, workers: int, when_ready: Callable[[], None]) -> None:
    """Serves until interrupted."""
    os.environ[_CONFIG] = msgspec.json.encode(config).decode()
    threading.Thread(target=_await_port, args=[config, when_ready], daemon=True).start()
    with ExitStack() as stack:
        if workers > 1:
            skip_broken_plugins()  # Here too, since workers skip them without a word.
            folder = TemporaryDirectory(ignore_cleanup_errors=True)
            os.environ[METRICS_FOLDER] = stack.enter_context(folder)
        uvicorn.run(
            f"{__name__}:worker_app",
            factory=True,
            # For one process asyncio would make "::" IPv6 alone; "" is every address of both kinds.
            host="" if config.host == "::" and workers == 1 else config.host,
            port=config.port,
            workers=workers,
            ws="websockets-sansio",
            ws_per_message_deflate=config.shared,
            ws_max_size=config.limits.message,
            ws_ping_interval=PING,
            ws_ping_timeout=PING,
            proxy_headers=bool(config.trusted_proxies),
            forwarded_allow_ips=_in_both_forms(config.trusted_proxies),
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
            server_header=False,
            access_log=False,
            log_level="warning",
        )


def _in_both_forms(networks: tuple[str, ...]) -> list[str]:
    """A socket for both kinds of address reports 10.0.0.1 as ::ffff:10.0.0.1."""
    old = [network for network in map(ip_network, networks) if network.version == 4]
    return [*networks, *(f"::ffff:{n.network_address}/{96 + n.prefixlen}" for n in old)]


def worker_app() -> FastAPI:
    exit_with_parent()
    allow_many_sockets()
    app = create_app(msgspec.json.decode(os.environ[_CONFIG], type=Config), prepared=True)
    # A collection stops every table, so the small ones are kept short and the full one rare.
    gc.freeze()
    gc.set_threshold(2000, 2, 500)
    return app


def allow_many_sockets() -> None:
    """Unix starts a process with room for as few as 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_240 if most == resource.RLIM_INFINITY else min(most, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))


def _await_port(config: Config, when_ready: Callable[[], None]) -> None:
    while True:
        with suppress(OSError), socket.create_connection((config.own_host, config.port), 1):
            break
        time.sleep(0.05)
    when_ready()

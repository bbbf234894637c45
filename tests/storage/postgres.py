"""A throwaway PostgreSQL server on a free loopback port."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg

from tests.server import free_port


def find_programs():
    """The folder that holds initdb, or None."""
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = installed[-1] if installed else shutil.which("initdb")
    return found and Path(found).parent


class Postgres:
    def __init__(self):
        self._programs = find_programs()
        self._port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="bodoge-postgres-"))
        self._numbers = count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "-U", "bodoge", "--auth=trust", "--no-sync", "-E", "UTF8", "--no-locale"
        )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -c unix_socket_directories= -c shared_buffers=16MB"
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def suspended(self):
        """Its sockets stay open, and nothing answers."""
        pid = (self._folder / "data" / "postmaster.pid").read_text(encoding="utf-8").split()[0]
        first = psutil.Process(int(pid))
        first.suspend()
        others = first.children()
        try:
            for process in others:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in (*others, first):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def new_database(self, how=""):
        name, address = f"test{next(self._numbers)}", f"postgresql://bodoge@127.0.0.1:{self._port}"
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {how}")
        return f"{address}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )

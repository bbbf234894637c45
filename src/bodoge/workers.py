"""Work in other processes. They are spawned, as on Windows, and none outlives its parent.

The function, its arguments and its result are pickled.
"""

import _thread
import multiprocessing
import os
import pickle
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, TypeVar

import psutil

T = TypeVar("T")

MOST_ON_WINDOWS = 61  # It can wait on no more processes.

_SPAWN = multiprocessing.get_context("spawn")
_GLANCE = 0.02  # Seconds between looks at a watched worker. Watching works where rlimits do not.


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Pool:
    """Starts when first needed. A worker's death fails the work that is out with
    `BrokenProcessPool`, and the next work starts the pool again."""

    def __init__(self, size: int, gives_way: bool = False) -> None:
        """One that `gives_way` runs only on what other processes leave of the cores."""
        self._gives_way = gives_way
        self._size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
        self._executor: ProcessPoolExecutor | None = None
        self._lifeline, self._held = _SPAWN.Pipe(duplex=False)

    def submit(self, work: Callable[..., T], *args: Any) -> Future[T]:
        if self._held.closed:
            refused: Future[T] = Future()
            refused.cancel()
            return refused
        if self._executor is not None:
            with suppress(BrokenProcessPool):
                return self._executor.submit(work, *args)
        joining = self._lifeline, self._gives_way
        self._executor = ProcessPoolExecutor(self._size, _SPAWN, _join_pool, joining)
        return self._executor.submit(work, *args)

    def close(self) -> None:
        """Ends the workers at once, even in mid-game. Later work is cancelled."""
        self._held.close()
        if self._executor is not None:
            self._executor.shutdown(cancel_futures=True)
        self._lifeline.close()


def watched(work: Callable[..., T], *args: Any, memory: int, seconds: float) -> T:
    """`work(*args)` in a worker of its own, which may use so many bytes and seconds.

    Raises `MemoryError` or `TimeoutError` past those, and `ChildProcessError` if the worker dies.
    """
    ours, theirs = socket.socketpair()
    child = _SPAWN.Process(target=_answer, args=(theirs,), daemon=True)
    child.start()
    theirs.close()
    deadline = time.monotonic() + seconds
    try:
        with suppress(OSError):
            _send(ours, (work, args))
        while not wait([ours], _GLANCE):
            if time.monotonic() > deadline:
                raise TimeoutError
            with suppress(psutil.Error):
                if psutil.Process(child.pid).memory_info().rss > memory:
                    raise MemoryError
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            result: T = _receive(ours)
            return result
        child.join(1)
        raise ChildProcessError(f"exit code {child.exitcode}")
    finally:
        child.kill()
        child.join()
        ours.close()


def exit_with_parent(*lifelines: Connection) -> None:
    """Ends a spawned process when its parent ends, however that happens, or lets go of a line."""

    def watch(parent: multiprocessing.process.BaseProcess) -> None:
        wait([parent.sentinel, *lifelines])
        os._exit(0)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=watch, args=[parent], daemon=True).start()


def while_wanted(token: Path, work: Callable[..., T], *args: Any) -> T:
    """`work(*args)` in a worker, which drops it with `CancelledError` once the file is gone."""
    done = threading.Event()

    def watch() -> None:
        while not done.wait(10 * _GLANCE):
            if not token.exists():
                _thread.interrupt_main()

    def drop(*_: object) -> None:
        if not done.is_set():
            done.set()
            raise CancelledError

    if not token.exists():
        raise CancelledError
    signal.signal(signal.SIGINT, drop)
    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        return work(*args)
    finally:
        done.set()
        watcher.join()


def _join_pool(lifeline: Connection, gives_way: bool) -> None:
    if gives_way:
        with suppress(psutil.AccessDenied):  # It may be lower already.
            psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.
    exit_with_parent(lifeline)


def _answer(parent: socket.socket) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Or an interrupted parent would wait for it.
    exit_with_parent()
    work, args = _receive(parent)
    _send(parent, work(*args))


def _send(line: socket.socket, value: object) -> None:
    """As a stream, so that a large upload is never copied whole."""
    with line.makefile("wb") as stream:
        pickle.dump(value, stream)


def _receive(line: socket.socket) -> Any:
    with line.makefile("rb") as stream:
        return pickle.load(stream)

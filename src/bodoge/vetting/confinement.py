"""Running a function in a process that is stopped when it takes too much memory or time."""

import multiprocessing
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

import psutil

from bodoge.engine import SetupError
from bodoge.packs import PackError
from bodoge.packs.model.limits import MB, MOST_MEMORY, MOST_SECONDS
from bodoge.packs.model.problems import Place, refusal

T = TypeVar("T")

_GLANCE = 0.02  # Seconds between looks at the child. Watching works where rlimits do not.


def confined(
    function: Callable[..., T], *args: Any, memory: int = MOST_MEMORY, seconds: float = MOST_SECONDS
) -> T:
    """The function's result. Whatever goes wrong is raised as a `PackError`."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_run, args=(theirs, function, args), daemon=True)
    child.start()
    theirs.close()
    deadline = time.monotonic() + seconds
    try:
        while not ours.poll(_GLANCE):
            if time.monotonic() > deadline:
                raise refusal(Place(), "limit.seconds", most=seconds)
            with suppress(psutil.Error):
                if psutil.Process(child.pid).memory_info().rss > memory:
                    raise refusal(Place(), "limit.memory", most=memory // MB)
        result: T | PackError = ours.recv()
    except (EOFError, OSError):
        child.join(1)
        raise refusal(Place(), "limit.stopped", why=f"exit code {child.exitcode}") from None
    finally:
        child.kill()
        child.join()
        ours.close()
    if isinstance(result, PackError):
        raise result
    return result


def _run(answers: Connection, function: Callable[..., object], args: tuple[Any, ...]) -> None:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        answers.send(function(*args))
    except PackError as error:
        answers.send(error)
    except SetupError as error:
        answers.send(refusal(Place(), "limit.stopped", why=str(error)))
    except Exception as error:
        answers.send(refusal(Place(), "limit.stopped", why=repr(error)))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

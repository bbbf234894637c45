"""Running a function in a process that is stopped when it takes too much memory or time."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from bodoge.engine import SetupError
from bodoge.packs import PackError
from bodoge.packs.model.limits import MB, MOST_MEMORY, MOST_SECONDS
from bodoge.packs.model.problems import Place, refusal
from bodoge.workers import watched

T = TypeVar("T")

_CHECKS = ThreadPoolExecutor(2)  # So at most two confined processes run at once.


async def apart(function: Callable[..., T], *args: Any) -> T:
    """`confined`, for a server."""
    return await asyncio.get_running_loop().run_in_executor(_CHECKS, confined, function, *args)


def confined(
    function: Callable[..., T], *args: Any, memory: int = MOST_MEMORY, seconds: float = MOST_SECONDS
) -> T:
    """The function's result. Whatever goes wrong is raised as a `PackError`."""
    try:
        result: T | PackError = watched(
            _result_or_refusal, function, *args, memory=memory, seconds=seconds
        )
    except TimeoutError:
        raise refusal(Place(), "limit.seconds", most=seconds) from None
    except MemoryError:
        raise refusal(Place(), "limit.memory", most=memory // MB) from None
    except ChildProcessError as error:
        raise refusal(Place(), "limit.stopped", why=str(error)) from None
    if isinstance(result, PackError):
        raise result
    return result


def _result_or_refusal(function: Callable[..., T], *args: Any) -> T | PackError:
    try:
        return function(*args)
    except PackError as error:
        return error
    except SetupError as error:
        return refusal(Place(), "limit.stopped", why=str(error))
    except Exception as error:
        return refusal(Place(), "limit.stopped", why=repr(error))

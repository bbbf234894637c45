"""Marks the work that may move a whole pack. On SQLite, only that is worth a hop to a thread."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakSet

F = TypeVar("F", bound=Callable[..., object])

LARGE: WeakSet[Callable[..., object]] = WeakSet()


def large(work: F) -> F:
    LARGE.add(work)
    return work

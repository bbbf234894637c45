"""Work that decides from its results so far which games to play next."""

from collections.abc import Generator, Sequence
from time import monotonic
from typing import Any, TypeVar

from msgspec import Struct

from bodoge.simulation.running import Crew

S = TypeVar("S", bound="Study")


class Study(Struct):
    """Its results so far. They depend on the job alone, however often it is stopped and carried on.

    A job is all that the games need, such as a pack's bytes, and is sent to each worker.
    """

    @staticmethod
    def play(job: Any, task: Any) -> Any:
        raise NotImplementedError

    def tasks(self, job: Any) -> Sequence[Any]:
        """Those that are wanted, whatever comes of any of them. None once it is done."""
        raise NotImplementedError

    def add(self, job: Any, task: Any, result: Any) -> None:
        raise NotImplementedError

    def progress(self, job: Any) -> tuple[int, int]:
        """The games played, and the most that it may come to."""
        raise NotImplementedError


def results_for(study: Study, job: Any, crew: Crew) -> Generator[tuple[Any, Any], None, None]:
    """Each task with its result, which must be added to the study before the next is asked for."""
    while tasks := study.tasks(job):
        yield from zip(tasks, crew.results(study.play, job, tasks), strict=True)


def for_a_while(study: S, job: Any, seconds: float) -> S:
    """In this process. A page asks for one while after another, so leaving it ends the work."""
    end = monotonic() + seconds
    for task, result in results_for(study, job, Crew()):
        study.add(job, task, result)
        if monotonic() > end:
            break
    return study

"""What commands that play many games share: workers, a bar, and stopping with results."""

from __future__ import annotations

import signal
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from typer import Option

if TYPE_CHECKING:
    from bodoge.simulation.running import Crew
    from bodoge.simulation.studies import Study

T = TypeVar("T")

INTERRUPTED = 130

Jobs = Annotated[int | None, Option(min=1, help="Processes.", show_default="all cores")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")]


def crew_for(jobs: int | None, scheduler: str | None) -> closing[Crew]:
    from bodoge.simulation.running import Crew
    from bodoge.workers import cores

    if scheduler is None:
        return closing(Crew(jobs or cores()))
    from bodoge.simulation.cluster import Cluster

    return closing(Cluster(scheduler))


def follow(
    title: str,
    results: Generator[T, None, None],
    keep: Callable[[T], object],
    progress: Callable[[], tuple[int, int]],
) -> bool:
    """Keeps each result until there are no more, which it returns True for, or until Ctrl+C."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task, stop = bar.add_task(title, total=None), _Stop()
    with suppress(KeyboardInterrupt), stop.listening(), bar, closing(results):
        for result in results:
            with stop.held_off():
                keep(result)
            done, total = progress()
            bar.update(task, completed=done, total=total)
        return True
    return False


def finish(title: str, study: Study, job: Any, crew: Crew) -> bool:
    """As `follow`."""
    from bodoge.simulation.studies import results_for

    results = results_for(study, job, crew)
    return follow(title, results, lambda each: study.add(job, *each), lambda: study.progress(job))


class _Stop:
    """Ctrl+C or a polite kill interrupts at once, except while a game is being written down."""

    def __init__(self) -> None:
        self._asked = self._busy = False

    @contextmanager
    def listening(self) -> Iterator[None]:
        before = {kind: signal.signal(kind, self._ask) for kind in (signal.SIGINT, signal.SIGTERM)}
        try:
            yield
        finally:
            for kind, handler in before.items():
                signal.signal(kind, handler)

    @contextmanager
    def held_off(self) -> Iterator[None]:
        self._busy = True
        yield
        self._busy = False
        if self._asked:
            raise KeyboardInterrupt

    def _ask(self, *_: object) -> None:
        self._asked = True
        if not self._busy:
            raise KeyboardInterrupt

"""Playing on a Dask cluster, whose workers need bodoge but none of the user's files."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import CancelledError
from typing import Any

from bodoge.simulation.extras import needs
from bodoge.simulation.running import BatchError, Crew, J, R, T, in_order, play_share

with needs("cluster"):
    import distributed

CONNECT_SECONDS = 10


class Cluster(Crew):
    """The scheduler hands a lost worker's games to another."""

    def __init__(self, address: str) -> None:
        connect: Any = distributed.Client
        self._address = address
        try:
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise BatchError(f"No Dask scheduler answers at {address}: {error}") from error

    def results(
        self, play: Callable[[J, T], R], job: J, tasks: Sequence[T]
    ) -> Generator[R, None, None]:
        client = self._client
        # Sent once, as a task: unlike scattered data, that outlives the workers that hold it.
        shared = client.submit(_same, job, pure=False)
        try:
            yield from in_order(
                lambda share: client.submit(play_share, play, shared, share, pure=False),
                tasks,
                lambda: max(1, len(client.nthreads())),
            )
        except (OSError, CancelledError, distributed.KilledWorker) as error:
            raise BatchError(f"The cluster at {self._address} failed: {error}") from error

    def close(self) -> None:
        self._client.close()


def _same(job: J) -> J:
    return job

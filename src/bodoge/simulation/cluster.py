"""Playing a batch on a Dask cluster, whose workers need bodoge but none of the user's files."""

from concurrent.futures import CancelledError
from typing import Any

from bodoge.simulation.batch import Batch
from bodoge.simulation.extras import needs
from bodoge.simulation.playing import play_games
from bodoge.simulation.running import BatchError, Games, in_order

with needs("cluster"):
    import distributed

CONNECT_SECONDS = 10


def run_on_cluster(batch: Batch, address: str, start: int = 0) -> Games:
    """Like `running.run`. The scheduler hands a lost worker's games to another."""
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BatchError(f"No Dask scheduler answers at {address}: {error}") from error
    with client:
        # Sent once, as a task: unlike scattered data, that outlives the workers that hold it.
        shared = client.submit(_same, batch, pure=False)
        try:
            yield from in_order(
                lambda numbers: client.submit(play_games, shared, numbers, pure=False),
                range(start, batch.games),
                lambda: max(1, len(client.nthreads())),
            )
        except (OSError, CancelledError, distributed.KilledWorker) as error:
            raise BatchError(f"The cluster at {address} failed: {error}") from error


def _same(batch: Batch) -> Batch:
    return batch

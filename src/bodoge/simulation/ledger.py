"""A batch in progress: its totals, its rows, saves of its failures, and the way to resume it."""

from hashlib import blake2b
from pathlib import Path
from time import monotonic

from msgspec import MsgspecError, Struct, msgpack

from bodoge.simulation.batch import Batch, Played, Run
from bodoge.simulation.comparing import Totals
from bodoge.simulation.rows import Rows
from bodoge.simulation.running import BatchError
from bodoge.simulation.tally import Failure, Tally

MOST_SAVES = 20
BOOKMARK_SECONDS = 10


class Bookmark(Struct, forbid_unknown_fields=True):
    totals: Totals
    out_size: int = 0


class Ledger:
    """Games arrive in order, so the totals and the size of the rows' file say where to go on."""

    def __init__(
        self,
        batch: Batch,
        folder: Path,
        out: Path | None,
        resume: bool,
        records: Path | None = None,
    ) -> None:
        self._batch, self._records = batch, records
        self._folder = folder
        self._name = f"{batch.game}-{batch.digest()}"
        target = blake2b(bytes(out.resolve()) if out else b"", digest_size=3).hexdigest()
        self._bookmark = folder / f"{self._name}-{target}.progress"
        if not resume and out and out.exists() and self._bookmark.exists():
            raise BatchError(
                f"{out} holds the start of this batch. Add --resume, or delete it to start afresh."
            )
        mark = self._read() if resume else Bookmark(Totals.empty(batch))
        self.totals = mark.totals
        self._rows = out and Rows(out, batch, mark.out_size)
        self._out_size = mark.out_size  # Up to the last whole game, should a write fail.
        self._marked = monotonic()

    @property
    def done(self) -> int:
        return self.totals.tally.games

    def add(self, played: Played) -> None:
        self._keep_failure(self.totals.tally, played.number, played.runs, "")
        self._keep_failure(self.totals.rival, played.number, played.rival_runs, "-compared")
        if self._rows:
            self._rows.add(played)
            self._out_size = self._rows.size
        if self._records:
            _record(self._records, played)
        self.totals.add(played, self._batch)
        if monotonic() - self._marked > BOOKMARK_SECONDS:
            self._mark()

    def close(self) -> None:
        """Leaves a bookmark, unless there is nothing to resume."""
        if self.done == self._batch.games:
            self._bookmark.unlink(missing_ok=True)
        elif self.done:
            self._mark()
        if self._rows:
            self._rows.close()

    def _keep_failure(self, tally: Tally, number: int, runs: list[Run], suffix: str) -> None:
        if not runs or not runs[-1].error or len(tally.failures) >= MOST_SAVES:
            return
        run, path = runs[-1], self._folder / f"{self._name}-{number}{suffix}.bodoge"
        if run.save:
            self._folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(run.save)
        tally.failures.append(Failure(number, run.error, str(path) if run.save else ""))

    def _mark(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._bookmark.with_suffix(".draft")
        draft.write_bytes(msgpack.encode(Bookmark(self.totals, self._out_size)))
        draft.replace(self._bookmark)
        self._marked = monotonic()

    def _read(self) -> Bookmark:
        try:
            return msgpack.decode(self._bookmark.read_bytes(), type=Bookmark)
        except FileNotFoundError:
            raise BatchError(
                "There is nothing to resume: the game, pack, flags and --out must be as they were."
            ) from None
        except MsgspecError as error:
            raise BatchError(f"{self._bookmark} is damaged. Delete it to start afresh.") from error


def _record(folder: Path, played: Played) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for runs, suffix in ((played.runs, ""), (played.rival_runs, "-compared")):
        for number, run in enumerate(runs, 1):
            if run.arrays:
                name = f"{played.number:06}-{number}{suffix}"
                (folder / f"{name}.bodoge").write_bytes(run.save)
                (folder / f"{name}.npz").write_bytes(run.arrays)

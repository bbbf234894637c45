"""One row for each match, as CSV or JSON Lines."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from bodoge.simulation.batch import Batch, Played
from bodoge.simulation.running import BatchError

COLUMNS = (
    *("game", "run", "pack", "seed", "players", "bots", "roles"),
    *("winners", "reason", "place", "milestone", "decisions", "error"),
)
SUFFIXES = (".csv", ".jsonl", ".ndjson")


class Rows:
    """Appends to a file, having cut it back to the `size` that is known to be whole."""

    def __init__(self, path: Path, batch: Batch, size: int = 0) -> None:
        if path.suffix.lower() not in SUFFIXES:
            raise BatchError(f"The name {path.name!r} must end in .csv or .jsonl.")
        if size and (not path.exists() or path.stat().st_size < size):
            raise BatchError(f"{path} has lost rows since the batch stopped. Start it afresh.")
        self._batch = batch
        self._is_csv = path.suffix.lower() == ".csv"
        self._file = path.open("ab")
        self._file.truncate(size)
        self.size = size
        if self._is_csv and not size:
            self._write(_csv_line(COLUMNS))

    def add(self, played: Played) -> None:
        for row in _rows(self._batch, played):
            if self._is_csv:
                self._write(_csv_line(row[column] for column in COLUMNS))
            else:
                self._write(json.dumps(row, ensure_ascii=False) + "\n")
        self._file.flush()

    def close(self) -> None:
        self._file.close()

    def _write(self, line: str) -> None:
        self.size += self._file.write(line.encode("utf-8"))


def _rows(batch: Batch, played: Played) -> Iterator[dict[str, Any]]:
    for pack, runs in enumerate((played.runs, played.rival_runs)):
        for number, run in enumerate(runs, batch.first_run):
            yield {
                "game": played.number,
                "run": number,
                "pack": pack,
                "seed": run.seed,
                "players": run.players,
                "bots": tuple(batch.bot_at(seat) for seat in range(run.players)),
                "roles": run.roles,
                "winners": run.winners,
                "reason": run.reason,
                "place": run.place,
                "milestone": run.milestone,
                "decisions": run.decisions,
                "error": run.error,
                "cards": {card: len(seats) for card, seats in run.cards.items()},
            }


def _csv_line(values: Iterable[Any]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_cell, values))
    return line.getvalue()


def _cell(value: Any) -> str:
    text = " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    # A spreadsheet would run these as formulas.
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text

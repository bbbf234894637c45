"""One folder of tests/fixtures/releases: the files that a release wrote, and what it showed.

shown.json says where each match stood and what each document held. sights.json.gz has the bulk:
every seat's view and log, by the same names.
"""

import gzip
import json
from functools import cached_property
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
SHOWN, SIGHTS = "shown.json", "sights.json.gz"
DATABASE, BACKUP = "bodoge.db.gz", "backup.db.gz"


class Release:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.shown = json.loads(self.read(SHOWN))

    def __str__(self):
        return self.folder.name

    def read(self, name):
        data = (self.folder / name).read_bytes()
        return gzip.decompress(data) if name.endswith(".gz") else data

    def record(self, kind, name):
        """All that was noted of one thing. `kind` is a key of shown.json."""
        return {"name": name} | self.shown[kind][name] | self._sights.get(name, {})

    def records(self, kind):
        return [self.record(kind, name) for name in self.shown[kind]]

    def data_folder(self, folder):
        """Puts a copy of the database where a `Server` will find it."""
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "bodoge.db").write_bytes(self.read(DATABASE))
        return folder

    @cached_property
    def _sights(self):
        return json.loads(self.read(SIGHTS))


RELEASES = [Release(path.parent) for path in sorted(FIXTURES.glob(f"releases/*/{SHOWN}"))]


def every(kind, wanted=bool):
    """Runs a test for each `release` and each of its `record`s of that kind."""
    cases = [
        pytest.param(release, record, id=f"{release}-{_label(record)}")
        for release in RELEASES
        for record in release.records(kind)
        if wanted(record)
    ]
    return pytest.mark.parametrize(("release", "record"), cases)


def _label(record):
    is_file = "." in record["name"]
    return record["name"] if is_file else record.get("game") or record.get("title", record["name"])

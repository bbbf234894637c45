"""The three ways to a pack: a user's files, a game's starter, and stored bytes."""

import csv
from functools import cache, lru_cache
from importlib.resources import as_file, files
from os import PathLike
from pathlib import Path

from bodoge.engine import GameInfo
from bodoge.engine.game import find_game
from bodoge.engine.seal import unseal
from bodoge.language import Text
from bodoge.packs.building import build
from bodoge.packs.pack import Pack
from bodoge.packs.problems import PackError, Place, Problem
from bodoge.packs.source import Sheet, Source


def open_pack(path: str | PathLike[str]) -> Pack:
    """Reads a folder of CSV files, among them the manifest ``pack.csv``."""
    sheets = {file.stem: _read_csv(file) for file in sorted(Path(path).glob("*.csv"))}
    if "pack" not in sheets:
        raise PackError([Problem(Place(str(path)), "manifest", {})])
    manifest = {cells["key"]: cells.get("value", "") for _, cells in sheets.pop("pack").rows}
    name = Text(manifest.get("name", ""), manifest.get("name_ja", ""))
    return build(find_game(manifest["game"]), name, sheets, {})


@cache
def starter_pack(game: GameInfo) -> Pack:
    with as_file(files(game.package)) as folder:
        return open_pack(folder / "pack")


@lru_cache(maxsize=32)
def stored_pack(data: bytes) -> Pack:
    """The pack whose `Pack.data` this is."""
    return from_source(unseal("pack", data, Source))


def from_source(source: Source) -> Pack:
    sheets = {name: Sheet(name, list(enumerate(rows, 2))) for name, rows in source.tables.items()}
    return build(find_game(source.game), source.name, sheets, source.pictures)


def _read_csv(file: Path) -> Sheet:
    with file.open(encoding="utf-8-sig", newline="") as text:
        rows = [{str(k): v for k, v in row.items() if v} for row in csv.DictReader(text)]
    return Sheet(file.name, list(enumerate(rows, 2)))

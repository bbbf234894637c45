"""The ways to a pack: a user's files, an upload, a game's starter, and stored bytes."""

from collections.abc import Callable, Mapping
from importlib.resources import as_file, files
from os import PathLike
from pathlib import Path
from threading import Condition

from cachetools import cached

from bodoge.effects.aliases import fold
from bodoge.engine import GameInfo
from bodoge.engine.seal import mark_of, unseal
from bodoge.packs.building.extending import extend
from bodoge.packs.building.forgiving import build_forgivingly
from bodoge.packs.building.mending import Unmended
from bodoge.packs.building.naming import give_ids
from bodoge.packs.building.pictures import attach_pictures
from bodoge.packs.building.restoring import restored
from bodoge.packs.caching import pack_cache
from bodoge.packs.model.columns import Keyword
from bodoge.packs.model.levels import Level
from bodoge.packs.model.limits import MOST_PARENTS
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.problems import Findings, PackError, Place, nearest, quoted, refusal
from bodoge.packs.model.schema import schema_of
from bodoge.packs.model.source import FORMAT, Sheet, Source, sheets_of
from bodoge.packs.reading.decoding import about_encodings, codec_named
from bodoge.packs.reading.files import Files, from_path, from_upload, suffix
from bodoge.packs.reading.manifest import Manifest
from bodoge.packs.reading.tables import Reading, read_files

STARTER = "starter"

_stored, _storing = pack_cache(), Condition()


def open_pack(path: str | PathLike[str], encoding: str = "") -> Pack:
    """Reads a folder or a zip of CSV files, or a workbook. Raises `PackError`."""
    return _open_path(Path(path), encoding, 0)


def open_upload(
    given: Files,
    parents: Mapping[str, bytes] | None = None,
    encoding: str = "",
    pictures: Files | None = None,
) -> Pack:
    """Reads files that are in memory. They may extend one of `parents`: stored packs, by name.

    Their rows may name `pictures` that are not among them.
    """
    known = {fold(name): data for name, data in (parents or {}).items()}

    def find_parent(manifest: Manifest) -> Pack:
        if fold(manifest.extends) not in known:
            name = manifest.extends
            close = nearest(name, [STARTER, *(parents or ())])
            raise refusal(
                manifest.extends_place, "parent.missing", name=quoted(name), nearest=close
            )
        return stored_pack(known[fold(manifest.extends)])

    name = next(iter(given)) if len(given) == 1 else ""
    return _open(name, from_upload(given), encoding, find_parent, pictures)


@cached({}, condition=Condition())
def starter_pack(game: GameInfo) -> Pack:
    with as_file(files(game.package)) as folder:
        return open_pack(folder / "pack", "utf-8")


# Threads that want one pack wait for the first.
@cached(_stored, key=mark_of, condition=_storing)
def stored_pack(data: bytes) -> Pack:
    """The pack whose `Pack.data` this is."""
    pack = restored(unseal("pack", data, Source))
    vars(pack).update(data=data, digest=pack.digest)  # Neither is left for an event loop to make.
    return pack


def forget_stored(pack: Pack) -> None:
    """Frees one that came from `stored_pack`."""
    with _storing:
        _stored.pop(mark_of(pack.data), None)


def _open_path(path: Path, encoding: str, depth: int) -> Pack:
    def find_parent(manifest: Manifest) -> Pack:
        place, name = manifest.extends_place, manifest.extends
        parent = (path if path.is_dir() else path.parent) / name.replace("\\", "/")
        if depth == MOST_PARENTS:
            raise refusal(place, "limit.parents", most=MOST_PARENTS)
        if len(name) > 200 or not parent.exists():
            close = nearest(name, [STARTER], 0.6)
            raise refusal(place, "parent.missing", name=quoted(name), nearest=close)
        return _open_path(parent, encoding, depth + 1)

    return _open(str(path), from_path(path), encoding, find_parent)


def _open(
    name: str,
    given: Files,
    encoding: str,
    find_parent: Callable[[Manifest], Pack],
    pictures: Files | None = None,
) -> Pack:
    findings = Findings()
    try:
        reading = read_files(name, given, findings, encoding and codec_named(encoding))
        return _assemble(reading, findings, find_parent, dict(pictures or {}))
    except PackError as error:
        error.notices += findings.notices
        raise


def _assemble(
    reading: Reading,
    findings: Findings,
    find_parent: Callable[[Manifest], Pack],
    pictures: dict[str, bytes],
) -> Pack:
    manifest, sheets, unread, picture_files = reading
    game = manifest.game
    inherited: dict[str, Sheet] = {}
    if manifest.extends:
        is_starter = fold(manifest.extends) in (STARTER, "スターター")
        parent = starter_pack(game) if is_starter else find_parent(manifest)
        if parent.game != game.id:
            raise refusal(manifest.extends_place, "parent.game", game=parent.game)
        inherited = sheets_of(parent.source, f"{manifest.extends}/")
        pictures |= parent.source.pictures
        for place, key, values in about_encodings(parent.notices):
            findings.notice(Place(f"{manifest.extends}/{place.file}"), key, **values)
    elif kind := suffix(manifest.extends_place.file):  # Of many files, one is easily forgotten.
        for table, row in schema_of(game).tables.items():
            if table not in sheets and table not in unread and not issubclass(row, Keyword | Level):
                findings.notice(Place(table + kind), "file.missing")
    give_ids(sheets, inherited, findings)
    kinds = schema_of(game).tables
    tables = inherited | {
        table: extend(inherited.get(table, Sheet(table, [])), sheet, findings, kinds[table])
        for table, sheet in sheets.items()
    }
    if picture_files:
        pictures |= attach_pictures(schema_of(game), tables, picture_files, findings)
    is_whole = not findings.problems
    try:
        return build_forgivingly(
            game, manifest.name, tables, pictures, findings, unread, manifest.about, inherited
        )
    except PackError as error:
        if is_whole:
            bare = Source(game.id, manifest.name, FORMAT, {}, pictures, manifest.about)
            error.unmended = Unmended.of(bare, tables)
        raise

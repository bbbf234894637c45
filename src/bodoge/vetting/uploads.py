"""Checking what was sent to a server. Run each of these through `confinement.confined`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from bodoge.bots.trials import try_out
from bodoge.engine.game import find_game
from bodoge.packs import Pack, PackError, Problem, stored_pack
from bodoge.packs.building.editing import EDITED, with_pictures, with_row
from bodoge.packs.building.mending import Unmended, unmended_from
from bodoge.packs.building.merging import Edits, edits_since, new_version
from bodoge.packs.building.restoring import restored
from bodoge.packs.card_lists import Listing, import_listing
from bodoge.packs.model.cells import read_id
from bodoge.packs.model.limits import MB
from bodoge.packs.model.source import Cells
from bodoge.packs.opening import open_upload
from bodoge.packs.reading.files import Files
from bodoge.vetting.icons import notices_of

EDIT_GAMES = 6
MOST_UNMENDED = 8 * MB


class Vetted(NamedTuple):
    data: bytes  # For `stored_pack`.
    notices: list[Problem]
    edits: Edits | None = None
    """Of an upload: where it differs from its files."""


class Older(NamedTuple):
    """The version that an upload replaces, and what was changed in it since its own upload."""

    data: bytes
    edits: Edits


def vet_upload(
    files: Files, parents: Mapping[str, bytes], encoding: str = "", older: Older | None = None
) -> Vetted:
    pictures = stored_pack(older.data).source.pictures if older else None
    with _sealing_slips():
        return _succeeding(open_upload(files, parents, encoding, pictures), older)


def vet_mended(data: bytes, older: Older | None = None) -> Vetted:
    with _sealing_slips():
        return _succeeding(Unmended.read(data).pack(), older)


def vet_listing(
    game: str, listing: Listing, mapping: Mapping[str, int], name: str, lenient: bool
) -> Vetted:
    return _tried(import_listing(find_game(game), listing, mapping, name, lenient))


def vet_row(data: bytes, table: str, old_id: str, cells: Cells | None, picture: Files) -> Vetted:
    old = stored_pack(data)
    pack = with_row(old, table, old_id, cells, picture)
    tried = try_out(pack, EDIT_GAMES, pack.rows_unlike(old))
    sound = restored(pack.source)  # It numbers the edited row as it does the others.
    notices = [
        each._replace(place=sound.places[read_id(cells["id"])]._replace(column=each.place.column))
        if cells and each.place._replace(column="") == EDITED
        else each
        for each in notices_of(pack) + tried
    ]
    return Vetted(pack.data, notices)


def vet_pictures(data: bytes, files: Files) -> Vetted:
    pack = with_pictures(stored_pack(data), files)
    return Vetted(pack.data, notices_of(pack))


def _tried(pack: Pack) -> Vetted:
    return Vetted(pack.data, notices_of(pack) + try_out(pack), {})


def _succeeding(uploaded: Pack, older: Older | None) -> Vetted:
    old = stored_pack(older.data) if older else uploaded
    try:
        if older is None or old.game != uploaded.game:
            return _tried(uploaded)
        pack = new_version(old.source, older.edits, uploaded)
        notices = [each for each in pack.notices if each.key.startswith("version.")]
        notices += notices_of(uploaded) + try_out(pack)
        return Vetted(pack.data, notices, edits_since({}, uploaded.source, pack.source))
    except PackError as error:
        error.unmended = unmended_from(uploaded)
        raise


@contextmanager
def _sealing_slips() -> Iterator[None]:
    """The server gets an upload to be mended as bytes, and only if they are few."""
    try:
        yield
    except PackError as error:
        data = error.unmended.data if error.unmended else b""
        error.unmended = data if len(data) <= MOST_UNMENDED else b""
        raise

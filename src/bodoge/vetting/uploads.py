"""Checking what was sent to a server. Run each of these through `confinement.confined`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bodoge.bots.trials import try_out
from bodoge.engine.game import find_game
from bodoge.packs import Pack, Problem, stored_pack
from bodoge.packs.building.editing import with_pictures
from bodoge.packs.card_lists import Listing, import_listing
from bodoge.packs.opening import open_upload
from bodoge.packs.reading.files import Files
from bodoge.vetting.icons import notices_of

EDIT_GAMES = 6


class Vetted(NamedTuple):
    data: bytes  # For `stored_pack`.
    notices: list[Problem]


def vet_upload(files: Files, parents: Mapping[str, bytes], encoding: str = "") -> Vetted:
    return _tried(open_upload(files, parents, encoding))


def vet_listing(
    game: str, listing: Listing, mapping: Mapping[str, int], name: str, lenient: bool
) -> Vetted:
    return _tried(import_listing(find_game(game), listing, mapping, name, lenient))


def vet_edit(data: bytes, rows: Sequence[str] = ()) -> Vetted:
    pack = stored_pack(data)
    return Vetted(data, notices_of(pack) + try_out(pack, EDIT_GAMES, rows))


def vet_pictures(data: bytes, files: Files) -> Vetted:
    pack = with_pictures(stored_pack(data), files)
    return Vetted(pack.data, notices_of(pack))


def _tried(pack: Pack) -> Vetted:
    return Vetted(pack.data, notices_of(pack) + try_out(pack))

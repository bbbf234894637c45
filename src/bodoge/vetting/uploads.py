"""Checking what was sent to a server, in a process of its own."""

from collections.abc import Mapping
from typing import NamedTuple

from bodoge.packs import Problem, stored_pack
from bodoge.packs.opening import open_upload
from bodoge.packs.reading.files import Files
from bodoge.vetting.confinement import confined
from bodoge.vetting.trials import try_out


class Vetted(NamedTuple):
    data: bytes  # For `stored_pack`.
    notices: tuple[Problem, ...]


def vet_upload(files: Files, parents: Mapping[str, bytes]) -> Vetted:
    """Reads, checks and tries the files. Raises `PackError`."""
    return confined(_read_and_try, dict(files), dict(parents))


def vet_stored(data: bytes) -> None:
    """Tries a pack that was edited here. Raises `PackError`."""
    confined(_try, data)


def _read_and_try(files: Files, parents: Mapping[str, bytes]) -> Vetted:
    pack = open_upload(files, parents)
    try_out(pack)
    return Vetted(pack.data, pack.notices)


def _try(data: bytes) -> None:
    try_out(stored_pack(data))

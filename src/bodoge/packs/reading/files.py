"""The files of a pack, from a folder, a zip or an upload."""

import io
import lzma
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from bodoge.packs.model.limits import MB, MOST_BYTES, MOST_FILES, MOST_FOLDER_DEPTH, MOST_UNPACKED
from bodoge.packs.model.problems import Place, refusal
from bodoge.packs.reading.decoding import Decoded, decode, tell

Files = Mapping[str, bytes]  # By path, with forward slashes.

TEXTS = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".xls", ".numbers")
PICTURES = (".png", ".jpg", ".jpeg", ".webp")
PICTURE_FOLDER = "pictures"

ZIP_FAULTS = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)
_UTF8_NAME = 0x800
_ZIP_ENCODING = "cp437"  # Of names without that flag, by the standard.


def suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def base_name(name: str) -> str:
    return name.replace("\\", "/").rpartition("/")[2]


def from_path(path: Path) -> Files:
    """A folder or a zip; a workbook and the pictures folder beside it; or a table's folder."""
    with _explained(path):
        if path.is_dir():
            return _read(path, _walk(path))
        data = read_file(path)
        if suffix(path.name) in TEXTS:
            return from_path(path.parent)
        beside = path.parent / PICTURE_FOLDER
        pictures = _walk(beside) if suffix(path.name) in WORKBOOKS and beside.is_dir() else ()
        found = _read(path.parent, (file for file in pictures if suffix(file.name) in PICTURES))
        return from_upload({**found, path.name: data})


def read_file(path: Path) -> bytes:
    with _explained(path), path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise refusal(Place(path.name), "limit.bytes", most=MOST_BYTES // MB)
    return data


def read_text_file(path: Path, encoding: str = "") -> Decoded:
    return decode(path.name, read_file(path), encoding)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise refusal(Place(str(path)), "file.missing") from None
    except OSError as error:
        raise refusal(Place(str(path)), "file.unreadable", why=error.strerror) from None


def from_upload(given: Files) -> Files:
    """The files, with each zip replaced by what it holds."""
    found: dict[str, bytes] = {}
    for name, data in given.items():
        if suffix(name) == ".zip":
            found |= _unzip(name, data)
        elif _wanted(name):
            found[name] = data
        elif len(given) == 1:
            raise refusal(Place(name), "file.kind")
        _check_size(name, len(found), sum(map(len, found.values())))
    return found


def open_zip(name: str, data: bytes) -> ZipFile:
    """A zip whose stated sizes are within the limits. Reading never gives more than is stated."""
    try:
        archive = ZipFile(io.BytesIO(data))
    except ZIP_FAULTS:
        raise refusal(Place(name), "file.damaged") from None
    members = archive.infolist()
    _check_size(name, len(members), sum(member.file_size for member in members))
    if any(member.flag_bits & 1 for member in members):
        raise refusal(Place(name), "file.locked")
    return archive


def _unzip(name: str, data: bytes) -> dict[str, bytes]:
    found = {}
    with open_zip(name, data) as archive:
        for path, member in _named(archive.infolist()):
            if not _wanted(path):
                continue
            if path in found:
                raise refusal(Place(name), "table.twice", other=path)
            try:
                with archive.open(member) as file:
                    found[path] = file.read(member.file_size)
            except ZIP_FAULTS:
                raise refusal(Place(name), "file.damaged") from None
    return found


def _named(members: list[ZipInfo]) -> Iterator[tuple[str, ZipInfo]]:
    """macOS writes names in UTF-8 and Japanese Windows in Shift_JIS, and neither says so."""
    unmarked = {
        member: member.orig_filename.encode(_ZIP_ENCODING)
        for member in members
        if not member.flag_bits & _UTF8_NAME
    }
    told = tell(b"\n".join(unmarked.values()), ("utf_8", "cp932")) if unmarked else ""
    for member in members:
        name = member.orig_filename
        if told and member in unmarked:
            name = unmarked[member].decode(told, "replace")
        yield name.replace("\\", "/").removeprefix("./"), member


def _hidden(part: str) -> bool:
    """What systems and spreadsheets leave behind: resource forks, lock files, caches."""
    return part.startswith((".", "~$", "__"))


def _wanted(name: str) -> bool:
    known = suffix(name) in TEXTS + WORKBOOKS + PICTURES
    return known and not any(map(_hidden, name.split("/")))


def _walk(folder: Path) -> Iterator[Path]:
    level, seen = [folder], 0
    for _ in range(MOST_FOLDER_DEPTH):
        entries = [
            each for one in level for each in sorted(one.iterdir()) if not _hidden(each.name)
        ]
        seen += len(entries)
        _check_size(str(folder), seen, 0)
        yield from (each for each in entries if _wanted(each.name) and each.is_file())
        level = [each for each in entries if each.is_dir()]


def _read(folder: Path, files: Iterator[Path]) -> dict[str, bytes]:
    listed = list(files)
    _check_size(str(folder), len(listed), sum(file.stat().st_size for file in listed))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in listed}


def _check_size(name: str, count: int, size: int) -> None:
    if count > MOST_FILES:
        raise refusal(Place(name), "limit.files", most=MOST_FILES)
    if size > MOST_UNPACKED:
        raise refusal(Place(name), "limit.unpacked", most=MOST_UNPACKED // MB)

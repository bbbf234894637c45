"""From a text file's bytes to its text, in the encoding that is named or that a library tells."""

import codecs
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from math import inf
from typing import NamedTuple

from bodoge.packs.model.problems import Place, Problem, quoted, refusal

MARKED = ("utf_8", "utf_16", "utf_32")  # Told for sure: by their form, or a byte order mark.
UNMARKED = ("utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
WINDOWS = ("cp932", "cp1252")
CHOICES = {  # What forms offer. Any other may be named too.
    "cp932": "Shift_JIS",
    "cp1252": "Windows-1252",
    "euc_jp": "EUC-JP",
    "mac-roman": "Mac OS Roman",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "gb18030": "GB18030",
    "cp950": "Big5",
    "cp949": "EUC-KR",
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16LE",
}

# Python's own codecs, in which no file is saved. Some are slow, or give halves of characters.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7")
_CELL = re.compile(rb"[^\r\n\t,;./]+")  # None of these is part of a character in Shift_JIS.
_MOST_CELLS = 1000
_READ_AS = "file.read_as"


class Decoded(NamedTuple):
    text: str
    notices: list[Problem]


class Texts:
    """Files that were saved together, so that those which are not Unicode are read alike.

    Naming another `encoding` than UTF-8 leaves alone those in UTF-8 or with a byte order mark,
    since a pack is often an export of which a spreadsheet has saved one file again.
    """

    def __init__(self, files: Mapping[str, bytes], encoding: str = "") -> None:
        self.files = files
        named = encoding and codec_named(encoding)
        if named == "utf-8":  # As for starter packs, which so need not load the library.
            self._encodings = dict.fromkeys(files, named)
            return
        unicode = {name: _unicode(data) for name, data in files.items()}
        if named:
            unicode |= {name: "" for name, form in unicode.items() if form in UNMARKED}
        others = (data for name, data in files.items() if not unicode[name])
        shared = named or shared_encoding(others, WINDOWS)
        self._encodings = {
            name: unicode[name] or shared or _guess(data, WINDOWS) for name, data in files.items()
        }

    def text(self, name: str) -> str:
        """With plain line ends."""
        data, encoding = self.files[name], self._encodings[name]
        if not encoding:
            raise refusal(Place(name), "file.encoding")
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            raise refusal(
                Place(name), "file.misfit", line=line, encoding=_title(encoding)
            ) from None
        text = text.replace("\ufeff", "").replace("\x00", "").removesuffix("\x1a")
        return re.sub(r"\r\r\n|\r\n?", "\n", text)

    def notices(self) -> list[Problem]:
        """How the files that are not Unicode are read, with some of their text to judge it by."""
        groups: dict[str, list[str]] = {}
        for name, encoding in self._encodings.items():
            if encoding and not encoding.startswith("utf"):
                groups.setdefault(encoding, []).append(name)
        found = []
        for encoding, names in groups.items():
            cell = next(_telling_cells(self.files[name] for name in names), b"")
            values = {
                "encoding": _title(encoding),
                "text": quoted(cell.decode(encoding, "replace")),
            }
            found.append(Problem(Place(", ".join(names)), _READ_AS, values))
        return found


def decode(name: str, data: bytes, encoding: str = "") -> Decoded:
    """One file on its own."""
    texts = Texts({name: data}, encoding)
    return Decoded(texts.text(name), texts.notices())


def about_encodings(notices: Iterable[Problem]) -> list[Problem]:
    return [notice for notice in notices if notice.key == _READ_AS]


def shared_encoding(texts: Iterable[bytes], among: tuple[str, ...]) -> str:
    """Told from the cells that are not ASCII, which ids and effects would otherwise drown out."""
    sample = b"\n".join(_telling_cells(texts))
    return _guess(sample, among) if sample else ""


def codec_named(name: str) -> str:
    try:
        codec = codecs.lookup(quoted(name)).name
        "".encode(codec)  # Refuses those that are not for text, such as base64.
    except (LookupError, ValueError):
        codec = ""
    if not codec or codec in _NOT_FOR_FILES:
        raise refusal(Place(), "file.no_such_encoding", name=quoted(name))
    return "cp932" if codec == "shift_jis" else codec  # What Windows calls Shift_JIS has ① too.


def _unicode(data: bytes) -> str:
    """Almost any bytes can be read as UTF-16, but a real line of it has zeros."""
    return _guess(data, MARKED + UNMARKED if 0 in data else MARKED, mess=inf)


def _guess(data: bytes, among: tuple[str, ...], mess: float = 0.2) -> str:
    """The likeliest, or "" if in each the bytes are invalid or give more than this much `mess`."""
    from charset_normalizer import from_bytes

    best = from_bytes(
        data, threshold=mess, cp_isolation=list(among), preemptive_behaviour=False
    ).best()
    return "" if best is None else best.encoding


def _telling_cells(texts: Iterable[bytes]) -> Iterator[bytes]:
    for data in texts:
        cells = (found[0] for found in _CELL.finditer(data))
        yield from islice((cell for cell in cells if not cell.isascii()), _MOST_CELLS)


def _title(encoding: str) -> str:
    return CHOICES.get(encoding, encoding.upper())

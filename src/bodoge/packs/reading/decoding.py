"""From a text file's bytes to its text, in the encoding that is named or that a library tells."""

import codecs
import re
from collections.abc import Iterable, Mapping
from math import inf
from typing import NamedTuple

from bodoge.language import Language
from bodoge.packs.model.problems import Place, Problem, quoted, refusal

PROMISED = ("utf_8", "utf_16", "utf_32", "cp932", "cp1252")
UNMARKED = ("utf_16_le", "utf_16_be")  # Almost any bytes are valid in these; real lines have zeros.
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
_NOT_ASCII = re.compile(r"[^\n\t,;]{0,20}[^\x00-\x7f][^\n\t,;]{0,60}")
_MOST_MESS = 0.2  # The library's own limit, from which valid Unicode is exempt.
_READ_AS = "file.read_as"


class Decoded(NamedTuple):
    text: str
    notices: list[Problem]


class Texts:
    """Files that were saved together.

    Naming an `encoding` that is not Unicode leaves alone those that are, since a pack is often an
    export of which a spreadsheet has saved one file again.
    """

    def __init__(self, files: Mapping[str, bytes], encoding: str = "") -> None:
        self.files = files
        named = encoding and codec_named(encoding)
        self._encodings: dict[str, str] = {}
        for name, data in files.items():
            told = named  # Starter packs name UTF-8, and so need not load the library.
            if not _is_unicode(named):
                told = tell(data, PROMISED + UNMARKED if 0 in data else PROMISED)
            self._encodings[name] = told if _is_unicode(told) else named or told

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
            if encoding and not _is_unicode(encoding):
                groups.setdefault(encoding, []).append(name)
        found = []
        for encoding, names in groups.items():
            cell = _NOT_ASCII.search(self.files[names[0]].decode(encoding, "replace"))
            values = {"encoding": _title(encoding), "text": quoted(cell[0] if cell else "")}
            found.append(Problem(Place(", ".join(names)), _READ_AS, values))
        return found


def decode(name: str, data: bytes, encoding: str = "") -> Decoded:
    """One file on its own."""
    texts = Texts({name: data}, encoding)
    return Decoded(texts.text(name), texts.notices())


def about_encodings(notices: Iterable[Problem]) -> list[Problem]:
    return [notice for notice in notices if notice.key == _READ_AS]


def tell(data: bytes, among: tuple[str, ...]) -> str:
    """The likeliest of the encodings in which the bytes make sense, or "" if there is none."""
    from charset_normalizer import from_bytes

    fits = from_bytes(
        data,
        steps=1,  # In a few short samples, one curly quote weighs too much.
        chunk_size=2**16,
        threshold=inf,
        cp_isolation=list(among),
        preemptive_behaviour=False,
    )
    ranked = [f.encoding for f in fits if _is_unicode(f.encoding) or f.chaos < _MOST_MESS] or [""]
    # The library may rank a short text in UTF-8 below its misreading as Shift_JIS.
    return "utf_8" if "utf_8" in ranked and not _is_unicode(ranked[0]) else ranked[0]


def presumed(encoding: str, lang: Language) -> str:
    """The one that is named; else, for a reader of Japanese, what their Windows saves."""
    return encoding or ("cp932" if lang == "ja" else "")


def codec_named(name: str) -> str:
    try:
        codec = codecs.lookup(quoted(name)).name
        "".encode(codec)  # Refuses those that are not for text, such as base64.
    except (LookupError, ValueError):
        codec = ""
    if not codec or codec in _NOT_FOR_FILES:
        raise refusal(Place(), "file.no_such_encoding", name=quoted(name))
    return "cp932" if codec == "shift_jis" else codec  # What Windows calls Shift_JIS has ① too.


def _is_unicode(encoding: str) -> bool:
    return encoding.startswith("utf")


def _title(encoding: str) -> str:
    return CHOICES.get(encoding, encoding.upper())

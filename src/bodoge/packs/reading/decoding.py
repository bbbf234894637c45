"""Telling a text file's encoding, and refusing to guess where it cannot be told."""

import codecs
import re
from pathlib import Path

from bodoge.packs.model.problems import Place, refusal
from bodoge.packs.reading.files import read_file

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WIDE = re.compile(r"[^\x00-\x7f]")
_KANA = re.compile("[ぁ-ヺ]")
_RARE_IN_JAPANESE = re.compile("[\x80｡-ﾟ\ue000-\uf8ff]")
_INSIDE_A_WORD = re.compile("[一-鿿｡-ﾟ][a-z]|[a-z][一-鿿｡-ﾟ]")
_RARE_IN_WESTERN = re.compile(r"[^\x00-\x7f\xa0À-ÿŒœŠšŽž‘’“”„–—…•«»°±µ½©®™€£¡¿·]|[^\x00-\x7f]{4}")


def decode(name: str, data: bytes) -> str:
    """The text of UTF-8, UTF-16, Shift_JIS or Windows-1252 bytes, with plain line ends."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise refusal(Place(name), "file.encoding", line=line) from None
    text = text.replace("\ufeff", "").replace("\x00", "").removesuffix("\x1a")
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def read_text_file(path: Path) -> str:
    return decode(path.name, read_file(path))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if abs(even - odd) > len(data[:400]) / 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    text = data.decode("utf-8", "replace")
    strays = text.count("\ufffd") - data.count("\ufffd".encode())
    # UTF-8 with a stray byte is still UTF-8, and is refused as such, by line.
    if not strays or 4 * strays <= len(_WIDE.findall(text)):
        return "utf-8"
    if _is_japanese(data):
        return "cp932"
    return "utf-8" if _RARE_IN_WESTERN.search(data.decode("cp1252", "replace")) else "cp1252"


def _is_japanese(data: bytes) -> bool:
    """Much that is not Shift_JIS decodes as it: ``’s`` in Windows-1252 is a kanji."""
    try:
        text = data.decode("cp932")
    except UnicodeDecodeError:
        return False
    if _KANA.search(text):
        return True
    return not _RARE_IN_JAPANESE.search(text) and not _INSIDE_A_WORD.search(text)

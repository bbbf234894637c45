"""Reading one cell's text as the value that its column wants, and writing it back."""

import re
import unicodedata
from decimal import Decimal
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from bodoge.packs.model.columns import Column
from bodoge.packs.model.limits import MOST_CELL_CHARACTERS
from bodoge.packs.model.problems import nearest, quoted
from bodoge.packs.model.source import Spoilt

# "1,000" is one in some countries and a thousand in others, so it is no number here.
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(?:[.,](?![0-9]{3}\Z)[0-9]{1,20})?(?:[eE][+-]?[0-9]{1,2})?")
_POINT_ZERO = re.compile(r"\A([0-9]+)\.0{1,2}\Z")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d\d?[-. ]{_MONTH}(?:[-. ]\d{{2,4}})?|{_MONTH}[- ]\d\d|(?:\d{{4}}年)?\d\d?月\d\d?日"
    r"|(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?:[ T][\d:]+)?",
    re.IGNORECASE,
)
_ERROR = re.compile(
    r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|ERROR|SPILL|CALC)!)|(?:Err|エラー):\d{3}"
)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_YES = ("yes", "y", "true", "1", "はい", "あり", "○", "〇", "◯", "✓", "✔")
_NO = ("no", "n", "false", "0", "いいえ", "なし", "×")
_SWITCH = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
# Autocorrect curls quotes, and Shift_JIS has one code for each of the last two pairs.
_PLAIN_TEXT = str.maketrans("“”‘’\xa0～－", "\"\"'' 〜−", "\u200b\ufeff")
_PLAIN_SIGNS = str.maketrans("−–—‐‑", "-----")


class CellError(ValueError):
    """`key` names the message ``problem.<key>``."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


def check_cell(text: str) -> None:
    """Refuses what no column can hold."""
    if isinstance(text, Spoilt):
        raise CellError(text.key, value=quoted(text))
    if len(text) > MOST_CELL_CHARACTERS:
        raise CellError("limit.cell", most=MOST_CELL_CHARACTERS)
    if _ERROR.fullmatch(text.strip()):
        raise CellError("cell.error", value=text.strip())
    if control := _CONTROL.search(text):
        raise CellError("cell.character", code=f"U+{ord(control[0]):04X}")


def storable(text: str) -> str:
    """As plain text, in which `check_cell` still finds whatever it found."""
    if isinstance(text, Spoilt):
        return "#VALUE!"
    return _CONTROL.sub("\ufffd", text[: MOST_CELL_CHARACTERS + 1])


def read_text(text: str) -> str:
    """Words for people to read."""
    return unicodedata.normalize("NFC", text.translate(_PLAIN_TEXT)).strip()


def read_name(text: str) -> str:
    """A pack's name from a form, as one line that a cell can hold."""
    return " ".join(read_text(_CONTROL.sub(" ", text)).split())


def read_word(text: str) -> str:
    """Words for the rules to read: full-width signs, curly quotes and dashes are made plain."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN_TEXT).translate(_PLAIN_SIGNS)
    text = text.strip()
    return whole[1] if (whole := _POINT_ZERO.match(text)) else text


def read_id(text: str) -> str:
    """Ids have no case, like the effects that name them."""
    return read_word(text).lower()


def read_whole(text: str) -> int | None:
    plain = read_word(text)
    if not _NUMBER.fullmatch(plain):
        return None
    number = Decimal(plain.replace(",", "."))
    return int(number) if number == int(number) else None


def bare_type(kind: Any) -> Any:
    """A column's type without its ``| None``."""
    if get_origin(kind) in (Union, UnionType):
        return next(part for part in get_args(kind) if part is not NoneType)
    return kind


def read_cell(text: str, kind: Any, column: Column) -> Any:
    """The value of a cell that is not empty."""
    kind, text = bare_type(kind), read_word(text)
    origin, parts = get_origin(kind), get_args(kind)
    if _DATE.fullmatch(text):
        raise CellError("cell.date", value=text)
    if origin is tuple:
        items = (item for item in re.split("[,、\n]", text) if item.strip())
        return tuple(read_cell(item, parts[0], column) for item in items)
    if origin is Literal:
        return _read_choice(text, parts)
    if kind is bool:
        if text.lower() not in _SWITCH:
            raise CellError("cell.switch", value=quoted(text))
        return _SWITCH[text.lower()]
    if kind is int:
        number = read_whole(text)
        if number is None and column.refers:  # Its type is ``int | str``.
            return read_id(text)
        if number is None or not column.least <= number <= column.most:
            raise CellError("cell.number", value=quoted(text), least=column.least, most=column.most)
        return number
    return read_id(text) if column.refers else text


def write_cell(value: object) -> str:
    """The one spelling of a value that is stored and exported."""
    if isinstance(value, tuple):
        return ", ".join(map(write_cell, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def _read_choice(text: str, choices: tuple[Any, ...]) -> Any:
    whole = read_whole(text)
    for choice in choices:
        if _loosely(str(choice)) == _loosely(text) or choice == whole:
            return choice
    words = [str(choice) for choice in choices if choice != ""]
    close = nearest(text, words, 0.3)
    raise CellError("cell.choice", value=quoted(text), nearest=close, all=words)


def _loosely(word: str) -> str:
    return re.sub(r"(?<=\w)[-_ ]+(?=\w)", " ", word.lower())

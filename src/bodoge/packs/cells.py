"""Reading one cell's text as the value that its column wants."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from bodoge.packs.columns import Column

_WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0+)?")
_SWITCH = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}


class CellError(ValueError):
    """`key` names the message ``problem.<key>``."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


def nearest(word: str, known: Iterable[str]) -> str:
    return next(iter(get_close_matches(word, list(known), 1, 0.0)), "")


def read_cell(text: str, kind: Any, column: Column) -> Any:
    """The value of a cell that is not empty."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return read_cell(text, next(part for part in parts if part is not NoneType), column)
    text = unicodedata.normalize("NFKC", text).strip()
    if origin is tuple:
        items = (item for item in re.split("[,、]", text) if item.strip())
        return tuple(read_cell(item, parts[0], column) for item in items)
    if origin is Literal:
        words = {str(part): part for part in parts}
        if text.lower() not in words:
            raise CellError(
                "cell.choice", value=text, nearest=nearest(text, words), all=list(words)
            )
        return words[text.lower()]
    if kind is bool:
        if text.lower() not in _SWITCH:
            raise CellError("cell.switch", value=text)
        return _SWITCH[text.lower()]
    if kind is int:
        whole = _WHOLE.fullmatch(text)
        if not whole or not column.least <= int(whole[1]) <= column.most:
            raise CellError("cell.number", value=text, least=column.least, most=column.most)
        return int(whole[1])
    return text

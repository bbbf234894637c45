"""The fields of one posted form, checked."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bodoge.kit.tools import ToolError, Visit

MOST_LETTERS = 400


class Fields:
    """A `label` names a field in a message, where its own name will not do."""

    def __init__(self, visit: Visit) -> None:
        self.given = visit.form
        self._say = visit.faces.plain

    def text(self, field: str) -> str:
        text = " ".join(self.given.get(field, "").split())
        if len(text) > MOST_LETTERS:
            raise self.error("long", field, most=MOST_LETTERS)
        return text

    def number(self, field: str, least: int, most: int) -> int:
        text = unicodedata.normalize("NFKC", self.given.get(field, "")).strip() or "0"
        if text not in map(str, range(least, most + 1)):
            raise self.error("number", field, field=field, least=least, most=most)
        return int(text)

    def one_of(self, field: str, allowed: Iterable[str], label: str = "") -> str:
        value = self.given.get(field, "")
        if value not in allowed:
            raise self.error("choice", field, field=label or field)
        return value

    def error(self, key: str, at: str = "", /, **values: object) -> ToolError:
        return ToolError(self._say(f"companion.error.{key}", **values), field=at)


@contextmanager
def blaming(field: str) -> Iterator[None]:
    try:
        yield
    except ToolError as error:
        error.field = field
        raise

"""From what owners write in a cell to the one spelling that is stored.

It is tried only on a cell that cannot be read as it stands, so it changes the meaning of none.
"""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Literal, get_args, get_origin

from bodoge.effects import Vocabulary
from bodoge.effects.aliases import ROMAN, fold
from bodoge.packs.model.cells import bare_type, read_id, read_word
from bodoge.packs.model.columns import Field, Row, fields_of
from bodoge.packs.model.schema import Schema
from bodoge.packs.model.source import Sheet

# Folding drops the signs and gaps that give these their meaning.
_ARITHMETIC = re.compile(r"[-+.,/]\d|\d\W+\d|\d\s*[-+%*?]|(?i:\b[iv]+\W+[iv]+\b)")


def respelt(text: str, field: Field, vocabulary: Vocabulary) -> str:
    """With our word for each alias, and digits for "II" or "tier 2"."""
    kind = bare_type(field.type)
    is_list = get_origin(kind) is tuple
    kind = get_args(kind)[0] if is_list else kind
    choices = get_args(kind) if get_origin(kind) is Literal else ()
    if field.name == "lasts" and kind is str:
        choices = tuple(vocabulary.lists.get("period", ()))
    words = {spelling: str(c) for c in reversed(choices) for spelling in vocabulary.folded(str(c))}
    labels = "|".join(map(re.escape, [*vocabulary.folded(field.name), fold(field.column.heading)]))
    labelled = re.compile(f"(?:{labels})?([0-9]+|{'|'.join(ROMAN)})(?:{labels})?")

    def ours(item: str) -> str:
        if _ARITHMETIC.search(item) or not (folded := fold(item)):
            return item
        if folded not in words and (number := labelled.fullmatch(folded)):
            return str(ROMAN.get(number[1], number[1]))
        return words.get(folded, item)

    plain = read_word(text)
    return ", ".join(map(ours, re.split("[,、\n]", plain))) if is_list else ours(plain)


class Names:
    """People write a card's name where its id is wanted."""

    def __init__(self, sheets: Mapping[str, Sheet], schema: Schema) -> None:
        self._sheets, self._schema, self._vocabulary = sheets, schema, schema.vocabulary
        self._ids: dict[str, set[str]] = {}
        self._called: dict[str, dict[str, list[str]]] = {}

    def ids(self, tables: str) -> set[str]:
        """They count even when their row has a problem, so that one slip is reported once."""
        if tables not in self._ids:
            self._ids[tables] = {row_id for row_id, _ in self._rows(tables)}
        return self._ids[tables]

    def called(self, tables: str, name: str) -> list[str]:
        if tables not in self._called:
            called = self._called[tables] = {}
            for row_id, names in self._rows(tables):
                spellings = [*map(fold, names), *self._vocabulary.aliases.folded(row_id)]
                for each in dict.fromkeys(filter(None, spellings)):
                    called.setdefault(each, []).append(row_id)
        return self._called[tables].get(fold(name), [])

    def id_of(self, tables: str, written: str) -> str:
        """A name that several rows have is left, to be reported."""
        if written in self.ids(tables):
            return written
        called = self.called(tables, written)
        return called[0] if len(called) == 1 else written

    def with_ids(self, effect: str) -> str:
        """With an id for each name of a row that effects can refer to."""
        return self._names.sub(self._spaced_id, effect) if self._nameable else effect

    def _spaced_id(self, found: re.Match[str]) -> str:
        called = self.called(self._nameable, found[1])
        return f" {called[0]} " if len(called) == 1 else found[0]

    @cached_property
    def _nameable(self) -> str:
        terms = (term for listed in self._vocabulary.terms.values() for term in listed)
        return "|".join({sort[1:] for term in terms for _, sort in term.holes if sort[0] == "@"})

    @cached_property
    def _names(self) -> re.Pattern[str]:
        names = {read_word(name) for _, names in self._rows(self._nameable) for name in names}
        longest_first = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
        return re.compile(f'(?i)["「]?(?<![a-z-])({longest_first or "(?!)"})s?(?![a-z-])["」]?')

    def _rows(self, tables: str) -> list[tuple[str, list[str]]]:
        rows = [
            (read_id(cells.get("id", "")), [cells.get("name", ""), cells.get("name_ja", "")])
            for table in dict.fromkeys(tables.split("|"))
            if table in self._sheets
            for _, cells in self._sheets[table].rows
        ]
        folded = self._vocabulary.aliases.folded
        taken = {each for row_id, names in rows for each in (*folded(row_id), *map(fold, names))}
        declared = {"-".join(read_id(word).split()): [word] for word in self._declared(tables)}
        return rows + [row for row in declared.items() if fold(row[0]) not in taken]

    def _declared(self, tables: str) -> list[str]:
        return [
            word.strip()
            for table, sheet in self._sheets.items()
            for field in fields_of(self._schema.tables.get(table, Row))
            if field.column.declares and field.column.declares in tables.split("|")
            for cell in dict.fromkeys(cells.get(field.name, "") for _, cells in sheet.rows)
            for word in re.split("[,、.。;/\n]", read_word(cell))
            if word.strip()
        ]

"""A pack that has been checked and compiled."""

from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import Any

from msgspec.msgpack import encode
from msgspec.structs import replace

from bodoge.effects import HAND, Effect
from bodoge.effects.manual import UNENFORCED
from bodoge.effects.wording import Wording
from bodoge.engine.seal import seal
from bodoge.language import Language, Text, messages, say
from bodoge.packs.model.columns import Row, effects_of, fields_of
from bodoge.packs.model.problems import Place, Problem
from bodoge.packs.model.schema import Schema
from bodoge.packs.model.source import Source, rows_of


@dataclass(frozen=True, eq=False, repr=False)
class Pack:
    """`content` is what the rules read; `rows` is every row by id, for those who show them."""

    source: Source
    schema: Schema
    rows: dict[str, Row]
    content: Any
    places: dict[str, Place]  # Where each row was written.
    notices: tuple[Problem, ...] = ()  # What its author was warned of, as its files were read.
    _worded: dict[tuple[str, Language, bool], str] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Pack {self.source.name('en')!r} for {self.game}>"

    @property
    def game(self) -> str:
        return self.source.game

    @cached_property
    def data(self) -> bytes:
        """The bytes to store, for `stored_pack`. A game's gaining a table leaves them the same."""
        return _sealed(self.source)

    @cached_property
    def bare_data(self) -> bytes:
        """Likewise without the pictures, which a bot in another process has no use for."""
        return _sealed(replace(self.source, pictures={})) if self.source.pictures else self.data

    @cached_property
    def digest(self) -> str:
        return blake2b(encode(self.source), digest_size=16).hexdigest()

    @cached_property
    def by_hand(self) -> frozenset[str]:
        """The rows with a text that the players carry out."""
        return frozenset(row.id for row in self.rows.values() if is_by_hand(row))

    def name_of(self, row_id: str) -> Text:
        if row_id == HAND:
            return messages().texts["option.by_hand"]
        row = self.rows.get(row_id)
        name: Text | None = getattr(row, "name", None)
        return name or self.schema.vocabulary.lists.get("bearer", {}).get(row_id, Text(row_id))

    def rows_unlike(self, other: "Pack") -> list[str]:
        """The ids of the rows that the other pack lacks, or has with other cells."""
        own, others = rows_of(self.source), rows_of(other.source)
        return [row_id for row_id, row in own.items() if row != others.get(row_id)]

    def wording(self, lang: Language, is_foes: bool = False) -> Wording:
        return Wording(self.schema.vocabulary, self.name_of, lang, is_foes)

    def words(self, effect: Effect, lang: Language, is_foes: bool = False) -> str:
        """An effect as rules text."""
        key = (effect.source, lang, is_foes)
        if key not in self._worded:
            self._worded[key] = self.wording(lang, is_foes).effect(effect)
        return self._worded[key]

    def text_of(self, row_id: str, lang: Language) -> str:
        """A row's rules text: its `text` column, or else its effects in words."""
        if row_id == HAND:
            return ""
        row = self.rows[row_id]
        if printed := getattr(row, "text", None):
            text: str = printed(lang)
            return say(lang, "wording.by_hand", text=text) if row_id in self.by_hand else text
        labels = {field.name: field.column.label for field in fields_of(type(row))}
        return " ".join(
            (label(lang) if (label := labels[column]) else "") + self.words(each, lang, row.is_foe)
            for column, each in effects_of(row).items()
        )


def is_by_hand(row: Row) -> bool:
    has_text = bool(getattr(row, "text", None))
    return has_text and any(effect.mentions(UNENFORCED) for effect in effects_of(row).values())


def _sealed(source: Source) -> bytes:
    tables = {table: rows for table, rows in source.tables.items() if rows}
    return seal("pack", replace(source, tables=tables))

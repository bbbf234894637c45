"""Rows and columns: a table's shape is a class whose annotated fields are its columns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, get_args

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from bodoge.effects import NO_EFFECT, Effect
from bodoge.language import Text


@dataclass(frozen=True)
class Column:
    """A column's Japanese heading, and what it means in English and in Japanese.

    The field's type says how a cell is read: int, bool, str, a Literal, any of those or None,
    a tuple of them (with commas between), Text (two columns, the second ending in ``_ja``), or
    Effect. A field with a default may be left empty.
    """

    heading: str
    en: str
    ja: str
    least: int = 0
    most: int = 99
    refers: str = ""  # The tables, with "|" between, whose ids the cell may hold.
    triggers: tuple[str, ...] | None = None  # Those an effect may use here; "" is none.
    respell: Callable[[str], str] | None = None
    """From what an owner types to our spelling, for what the game's aliases cannot say."""
    by_hand: str | Callable[[Mapping[str, Any]], str] = ""
    """The effect that a row with a text and no effect is given, or what says so from its values."""
    declares: str = ""
    """A table whose rows the cell's words may stand for, so that effects can name them."""
    is_remark: bool = False
    """Of a text about the whole row, which an extension that changes the row does not inherit."""
    was_notes: bool = False
    """Of an effect whose heading older files could use for notes: see `building.forgiving`."""
    label: Text | None = None
    """Of an effect that would be misread after the row's others: what its words begin with."""


class Row(Struct, frozen=True, kw_only=True, eq=False):
    """One row of a table. Its id is unique in the whole pack."""

    is_foe: ClassVar[bool] = False  # Whether its effects are worded by each term's `aside`.
    is_extra: ClassVar[bool] = False  # Whether an extension that breaks it just goes without it.

    id: Annotated[
        str,
        Column(
            "ID",
            "A short name that no other row of the pack has: letters, digits and hyphens.",
            "パック内で重複しない短い名前。英数字とハイフンが使えます。",
        ),
    ]


class Named(Row, frozen=True, kw_only=True, eq=False):
    """A row that players see: a card, a tile, a character."""

    name: Annotated[Text, Column("名前", "The name that players see.", "プレイヤーに見える名前。")]
    icon: Annotated[
        str, Column("アイコン", "The emblem drawn on the card.", "カードに描かれる紋章。")
    ] = ""
    look: Annotated[
        str,
        Column(
            "見た目",
            "A portrait in words, drawn instead of the emblem: goblin, red hood, axe.",
            "紋章の代わりに描く顔を言葉で指定します。例: ゴブリン、赤のフード、斧",
        ),
    ] = ""
    picture: Annotated[
        str,
        Column(
            "画像",
            "A picture file to show instead of the emblem or portrait.",
            "紋章や顔の代わりの画像ファイル。",
        ),
    ] = ""
    text: Annotated[
        Text,
        Column(
            "テキスト",
            "Rules text to show instead of the effect's. With no effect, players carry it out.",
            "効果から作られる文の代わりに表示するテキスト。効果が空なら、手動で処理します。",
        ),
    ] = Text()

    @property
    def looks_like(self) -> tuple[str, ...]:
        """Of a row that has a face: heads or kinds of head (person, monster), the best first."""
        return ()

    @property
    def portrays(self) -> str:
        """Rows that portray the same person have the same face."""
        return self.id


class Keyword(Named, frozen=True, kw_only=True, eq=False):
    """A row of the table ``keywords``: a word that a pack defines, for its effects to use."""

    effect: Annotated[
        Effect,
        Column(
            "効果",
            "What the keyword stands for, with x for its number; or what the condition does.",
            "キーワードが表す効果（数値は x と書きます）、または状態の効果。",
        ),
    ] = NO_EFFECT
    lasts: Annotated[
        str,
        Column(
            "期間",
            "Of a condition: the period with which it ends, if it ends by itself.",
            "状態が自然に終わる場合、その期間。",
        ),
    ] = ""


class Field(NamedTuple):
    name: str
    type: Any
    column: Column
    required: bool

    @property
    def headers(self) -> tuple[str, ...]:
        return (self.name, f"{self.name}_ja") if self.type is Text else (self.name,)


@cache
def fields_of(row: type[Row]) -> tuple[Field, ...]:
    found = []
    for field in fields(row):
        kind, column = get_args(field.type)
        required = field.default is NODEFAULT and field.default_factory is NODEFAULT
        found.append(Field(field.name, kind, column, required))
    return tuple(found)


@cache
def headers_of(row: type[Row]) -> tuple[str, ...]:
    return tuple(header for field in fields_of(row) for header in field.headers)


def effects_of(row: Row) -> dict[str, Effect]:
    """The row's effects by column, without the empty ones."""
    return {column: cell for column in _effect_columns(type(row)) if (cell := getattr(row, column))}


@cache
def _effect_columns(row: type[Row]) -> tuple[str, ...]:
    return tuple(field.name for field in fields_of(row) if field.type is Effect)

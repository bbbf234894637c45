"""What a game's packs may hold, in words, made from its schema."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, get_args, get_origin

from bodoge.effects import Effect, Vocabulary
from bodoge.effects.patterns import usage
from bodoge.effects.terms import Term
from bodoge.engine import GameInfo
from bodoge.language import Language, Text, messages, say
from bodoge.packs.model.cells import bare_type
from bodoge.packs.model.columns import Field, Row, effects_of, fields_of
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.source import Cells

_LEADING_SORTS = ("trigger", "limit", "verb", "block", "duration", "condition", "each", "amount")
_GRAMMAR = ("steps", "abilities", "if", "may", "pay", "either", "each", "repeat", "brackets")
_GRAMMAR_OF_TIME = ("during", "next")


class ColumnEntry(NamedTuple):
    header: str
    heading: str  # The Japanese one.
    title: str
    meaning: str
    holds: str
    required: bool
    field: Field

    @property
    def is_list(self) -> bool:
        return get_origin(bare_type(self.field.type)) is tuple


class TermEntry(NamedTuple):
    form: str
    meaning: str
    example: str = ""  # The shortest effect of the pack that uses it.


class Sort(NamedTuple):
    name: str
    title: str
    terms: list[TermEntry]


def table_title(game: GameInfo, table: str, lang: Language) -> str:
    """The game's message ``sheet.<table>``, or failing that the name."""
    return game.messages.texts.get(f"sheet.{table}", Text(table.replace("_", " ").capitalize()))(
        lang
    )


def columns(kind: type[Row], lang: Language) -> list[ColumnEntry]:
    entries = []
    for field in fields_of(kind):
        meaning = Text(field.column.en, field.column.ja)(lang)
        for header, tongue in zip(field.headers, ("英語", "日本語"), strict=False):
            heading, holds = field.column.heading, _holds(field, field.type, lang)
            title = field.name.replace("_", " ").capitalize()
            if field.type is Text:
                title += " in Japanese" * (header != field.name)
                heading += f"（{tongue}）"
                holds = say(lang, "holds.en" if header == field.name else "holds.ja")
            required = field.required and header == field.name
            entries.append(
                ColumnEntry(
                    header, heading, Text(title, heading)(lang), meaning, holds, required, field
                )
            )
    return entries


def choices(field: Field) -> list[str]:
    """The words that a cell may be, where there is a fixed list."""
    kind = bare_type(field.type)
    if get_origin(kind) is Literal:
        return [str(word) for word in get_args(kind) if word != ""]
    return ["yes", "no"] if kind is bool else []


def model_row(pack: Pack) -> tuple[str, Cells] | None:
    """A row to learn from, and its table: the first with an effect where most figures are."""
    tables = pack.source.tables

    def figures(table: str) -> int:
        return sum(cells.get("icon", "").startswith("f-") for cells in tables[table])

    for table in sorted(tables, key=figures, reverse=True):
        for cells in tables[table]:
            if "effect" in cells and "name" in cells:
                return table, cells
    return None


def grammar(lang: Language) -> list[TermEntry]:
    """The punctuation and headings that all games share."""
    return [
        TermEntry(say(lang, f"grammar.{key}.form"), say(lang, f"grammar.{key}.text"))
        for key in (*_GRAMMAR, *_GRAMMAR_OF_TIME)
    ]


def sorts(pack: Pack, lang: Language) -> list[Sort]:
    """Every word of the game's effects, by what it is for."""
    vocabulary = pack.schema.vocabulary
    examples = _examples(pack)
    leading = [sort for sort in _LEADING_SORTS if sort in vocabulary.terms]
    found = []
    for sort in dict.fromkeys([*leading, *vocabulary.terms]):
        terms = [
            TermEntry(usage(term), usage(term, lang), examples.get(term, ""))
            for term in vocabulary.terms[sort]
        ]
        key = f"sort.{sort}"
        found.append(Sort(sort, say(lang, key) if key in messages() else f"<{sort}>", terms))
    found += _lists(vocabulary, lang)
    if aliases := [
        TermEntry(", ".join(others), word) for word, others in vocabulary.aliases.of.items()
    ]:
        found.append(Sort("aliases", say(lang, "sort.aliases"), aliases))
    return found


def _lists(vocabulary: Vocabulary, lang: Language) -> Iterator[Sort]:
    for sort, words in vocabulary.lists.items():
        yield Sort(sort, f"<{sort}>", [TermEntry(word, name(lang)) for word, name in words.items()])


def _holds(field: Field, kind: Any, lang: Language) -> str:
    kind, column = bare_type(kind), field.column
    if get_origin(kind) is tuple:
        return say(lang, "holds.list", item=_holds(field, get_args(kind)[0], lang))
    if get_origin(kind) is Literal:
        return say(lang, "holds.choice", all=[word for word in get_args(kind) if word != ""])
    if column.refers:
        return say(lang, "holds.id", table=column.refers.split("|"))
    if kind is int:
        return say(lang, "holds.number", least=column.least, most=column.most)
    return say(lang, {bool: "holds.switch", Effect: "holds.effect"}.get(kind, "holds.text"))


def _examples(pack: Pack) -> dict[Term, str]:
    effects = (effect for row in pack.rows.values() for effect in effects_of(row).values())
    longest_first = sorted(effects, key=lambda effect: -len(effect.source))
    return {phrase.term: effect.source for effect in longest_first for phrase in effect.phrases()}

"""A row's cells as the fields of a form, and the words that can come next in one."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from fastapi import APIRouter
from msgspec import DecodeError, json
from starlette.responses import JSONResponse, Response

from bodoge.effects import Effect
from bodoge.effects.completion import Completer, Next
from bodoge.effects.grammar import JAPANESE, MOST_CHARACTERS, Words, tokens
from bodoge.effects.patterns import usage
from bodoge.effects.terms import Term
from bodoge.engine import GameInfo
from bodoge.hosting.errors import Missing
from bodoge.language import Language, Messages, Text, messages
from bodoge.packs import Keyword, Named, Pack, Problem
from bodoge.packs.model.columns import Row, fields_of, headers_of
from bodoge.packs.model.schema import schema_of
from bodoge.packs.model.source import Cells, Source
from bodoge.packs.reading.headings import column_called
from bodoge.packs.writing import reference
from bodoge.ui.portraits.looks import next_entries
from bodoge.vetting.icons import icon_names
from bodoge.web.context import TheLanguage, TheService
from bodoge.web.pages.cards import find_pack

router = APIRouter()

MOST_NEXT = 150
_MOST_MODELS, _LONGEST_RUN = 200, 8
_SWITCH = {"yes": "はい", "no": "いいえ"}
_LAST = ("text", "look", "icon", "picture", "id")  # After what the rules read.


class CellField(NamedTuple):
    column: reference.ColumnEntry
    value: str
    choices: dict[str, str]
    suggestions: list[tuple[str, str]]
    is_effect: bool
    offers_words: bool
    faults: list[str]

    @property
    def is_japanese(self) -> bool:
        return bool(JAPANESE.search(self.value))


def cell_fields(
    game: GameInfo,
    source: Source,
    table: str,
    cells: Cells,
    faults: Mapping[str, list[str]],
    lang: Language,
) -> list[CellField]:
    kind = schema_of(game).tables[table]
    last = _LAST if issubclass(kind, Named) else ()
    columns = reference.columns(kind, lang)
    names = list(dict.fromkeys(column.field.name for column in columns))
    names.sort(key=lambda name: last.index(name) if name in last else -1)
    # Of a text's two columns, the reader's own comes first.
    in_order = columns[::-1] if lang == "ja" else columns
    columns = sorted(in_order, key=lambda column: names.index(column.field.name))
    return [
        CellField(
            column,
            cells.get(column.header, ""),
            _named(game, reference.choices(column.field), lang),
            _suggestions(game, source, column, lang),
            column.field.type is Effect,
            column.field.type is Effect or (column.header == "look" and _has_faces(kind, cells)),
            faults.get(column.header, []),
        )
        for column in columns
    ]


def _named(game: GameInfo, choices: list[str], lang: Language) -> dict[str, str]:
    """Each with its label, which in Japanese is from the list that most of them are in."""
    vocabulary = schema_of(game).vocabulary
    listed = max(vocabulary.lists.values(), key=lambda w: len(w.keys() & choices), default={})
    names = _SWITCH | {word: name.ja for word, name in listed.items()}

    def label(word: str) -> str:
        spellings = (names.get(word, ""), *vocabulary.aliases.of.get(word, ()))
        name = next(filter(JAPANESE.search, spellings), "")
        return f"{name}（{word}）" if name and lang == "ja" else word

    return {word: label(word) for word in choices}


def _has_faces(kind: type[Row], cells: Cells) -> bool:
    return "look" in cells or getattr(kind, "looks_like", None) is not Named.looks_like


def typed_cells(game: GameInfo, table: str, fields: Mapping[str, str], prefix: str) -> Cells:
    headers = headers_of(schema_of(game).tables[table])
    typed = {name: fields.get(f"{prefix}.{name}", "").replace("\r\n", "\n") for name in headers}
    return {name: text for name, text in typed.items() if text.strip()}


def shown_cells(fields: Mapping[str, str], name: str) -> Cells | None:
    """The cells that a form began with, if it says."""
    try:
        return json.decode(fields.get(name, ""), type=Cells)
    except DecodeError:
        return None


def by_column(
    game: GameInfo, table: str, problems: Iterable[Problem], words: Messages, lang: Language
) -> dict[str, list[str]]:
    """One row's problems, each under the column that it is about, or else under ""."""
    faults: dict[str, list[str]] = {}
    schema = schema_of(game)
    for problem in problems:
        if problem.key == "cell.empties":
            for column in problem.values["all"]:
                faults.setdefault(column, []).append(words.say(lang, "problem.cell.empty"))
        else:
            heading = problem.place.column
            column = column_called(heading, schema.tables[table], schema.vocabulary.aliases)
            faults.setdefault(column, []).append(problem.what(lang, words))
    return faults


def _suggestions(
    game: GameInfo, source: Source, column: reference.ColumnEntry, lang: Language
) -> list[tuple[str, str]]:
    if refers := column.field.column.refers:
        return [(row_id, name(lang)) for row_id, name in _rows_in(source, refers)]
    known = {"icon": icon_names(game), "picture": list(source.pictures)}
    return [(word, "") for word in known.get(column.header, [])]


def _rows_in(source: Source, tables: str) -> Iterator[tuple[str, Text]]:
    for table in tables.split("|"):
        for cells in source.tables.get(table, ()):
            if "id" in cells:
                yield cells["id"], Text(cells.get("name", ""), cells.get("name_ja", ""))


@router.get("/faces/{digest}/words")
async def next_words(
    digest: str,
    service: TheService,
    lang: TheLanguage,
    table: str = "",
    column: str = "",
    text: str = "",
) -> Response:
    pack = await find_pack(service, digest)
    if column == "look":
        entries = next_entries(text[-MOST_CHARACTERS:], lang)
        return JSONResponse([entry._asdict() for entry in entries])
    found = await asyncio.to_thread(_next_words, pack, table, column, text[-MOST_CHARACTERS:])
    return JSONResponse(
        [
            {"words": each.words, "meaning": _meaning(each, lang), "replaces": each.replaces}
            for each in found[:MOST_NEXT]
        ]
    )


def _next_words(pack: Pack, table: str, column: str, text: str) -> list[Next]:
    kind = pack.schema.tables.get(table)
    field = next((f for f in fields_of(kind) if f.name == column), None) if kind else None
    if field is None or field.type is not Effect:
        raise Missing("not_found")
    keywords = [row for row in pack.rows.values() if isinstance(row, Keyword)]
    completer = Completer(
        pack.schema.vocabulary, field.column.triggers, lambda named: _rows_in(pack.source, named)
    )
    own = [Next(row.id, row.name) for row in keywords if text.rstrip()[-1:] in ("", ";", ":", "|")]
    used = _words_used(pack, table, column)
    found = own + completer.after(text)
    return sorted(found, key=lambda each: (not each.replaces, -used[tokens(each.words)]))


def _words_used(pack: Pack, table: str, column: str) -> Counter[Words]:
    """How often the column has each run of words, so that the usual ones are offered first."""
    effects = {cells.get(column, "") for cells in pack.source.tables[table][:_MOST_MODELS]}
    return Counter(
        words[start : start + size]
        for words in map(tokens, effects)
        for start in range(len(words))
        for size in range(1, min(_LONGEST_RUN, len(words) - start) + 1)
    )


def _meaning(words: Next, lang: Language) -> str:
    about = words.about or messages().texts.get(f"next.{words.words}", Text())
    meaning = usage(about, lang) if isinstance(about, Term) else about(lang)
    return "" if meaning.lower() == words.words.rstrip(":") else meaning

"""Compiling a pack that was stored. It was checked once, and today's checks do not apply."""

from dataclasses import replace
from functools import cache
from typing import Any

from msgspec import structs

from bodoge.effects import Effect, EffectError
from bodoge.effects.keywords import Glossary
from bodoge.engine.game import find_game
from bodoge.language import Text
from bodoge.packs.building.builder import ID
from bodoge.packs.building.effects import compiled, glossary_of
from bodoge.packs.model.cells import CellError, read_cell
from bodoge.packs.model.columns import Column, Field, Row, fields_of, headers_of
from bodoge.packs.model.limits import MOST_STORED_NUMBER
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.problems import PackError, Place, Problem, nearest, quoted, refusal
from bodoge.packs.model.schema import Schema, Tables, schema_of
from bodoge.packs.model.source import Cells, Source, rows_of, sheets_of


def restored(source: Source) -> Pack:
    """Raises `PackError` only for what cannot be understood, as in a pack of a later release."""
    schema = schema_of(find_game(source.game))
    tables = Tables({kind: {} for kind in schema.tables.values()})
    sheets = sheets_of(source)
    glossary = glossary_of(schema, sheets)
    for table, sheet in sheets.items():
        if table not in schema.tables:
            close = nearest(table, schema.tables)
            raise refusal(Place(quoted(table)), "table.unknown", nearest=close)
        for place, cells in sheet.rows:
            row = _row(schema, glossary, schema.tables[table], place, cells)
            tables.rows[type(row)][row.id], tables.places[row.id] = row, place
    return _compiled(source, schema, tables)


def with_row(pack: Pack, source: Source, row_id: str) -> Pack:
    """`restored`, but quick, for a source that differs from the pack's in one row, no keyword."""
    schema, place = pack.schema, pack.places[row_id]
    glossary, cells = glossary_of(schema, sheets_of(source)), rows_of(source)[row_id][1]
    new = _row(schema, glossary, type(pack.rows[row_id]), place, cells)
    tables = Tables({kind: {} for kind in schema.tables.values()}, pack.places)
    for row in (pack.rows | {row_id: new}).values():
        tables.rows[type(row)][row.id] = row
    return _compiled(source, schema, tables)


def _compiled(source: Source, schema: Schema, tables: Tables) -> Pack:
    try:
        content = (schema.unchecked or schema.compile)(tables)
    except Exception as error:  # No check has vouched for what the game is given here.
        raise refusal(Place(), "stored", why=repr(error)) from error
    if content is None and tables.problems:
        raise PackError(tables.problems, find_game(source.game).messages)
    # A table that a later release added is there, empty, for those who list the pack.
    whole = {table: source.tables.get(table, []) for table in schema.tables}
    source = structs.replace(source, tables=whole)
    return Pack(source, schema, dict(tables.by_id()), content, tables.places)


def _row(schema: Schema, glossary: Glossary, kind: type[Row], place: Place, cells: Cells) -> Row:
    for header in cells.keys() - headers_of(kind):
        close = nearest(header, headers_of(kind))
        raise refusal(place._replace(column=quoted(header)), "column.unknown", nearest=close)
    if not ID.fullmatch(cells.get("id", "")):
        raise refusal(place, "id.form", id=quoted(cells.get("id", "")))
    values = {}
    for field in fields_of(kind):
        try:
            if not cells.keys().isdisjoint(field.headers):
                values[field.name] = _value(schema, glossary, kind, field, cells)
            elif field.required:
                raise CellError("cell.empty")
        except (CellError, EffectError) as error:
            here = place._replace(column=field.name)
            raise PackError([Problem(here, error.key, error.values)]) from None
    return kind(**values)


def _value(schema: Schema, glossary: Glossary, kind: type[Row], field: Field, cells: Cells) -> Any:
    if field.type is Text:
        return Text(*(cells.get(header, "") for header in field.headers))
    text = cells[field.name]
    if field.type is Effect:
        return compiled(schema.vocabulary, glossary, kind, text)
    return text if field.type is str else read_cell(text, field.type, _widened(field.column))


@cache
def _widened(column: Column) -> Column:
    least, most = min(column.least, -MOST_STORED_NUMBER), max(column.most, MOST_STORED_NUMBER)
    return replace(column, least=least, most=most)

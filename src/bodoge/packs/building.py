"""From sheets of text to a pack, with every problem reported at once."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from bodoge.engine import GameInfo
from bodoge.language import Text
from bodoge.packs.cells import CellError, nearest, read_cell
from bodoge.packs.columns import Field, Row, fields_of
from bodoge.packs.effects import Effect, EffectError
from bodoge.packs.pack import Pack
from bodoge.packs.problems import PackError, Place, Problem
from bodoge.packs.schema import Tables, schema_of
from bodoge.packs.source import FORMAT, Cells, Sheet, Source

_ID = re.compile(r"\w[\w-]{0,63}")


def build(
    game: GameInfo, name: Text, sheets: Mapping[str, Sheet], pictures: dict[str, bytes]
) -> Pack:
    builder = _Builder(game)
    schema, tables = builder.schema, builder.tables
    for table, sheet in sheets.items():
        if table not in schema.tables:
            builder.report(Place(sheet.file), "table", nearest=nearest(table, schema.tables))
    for table in schema.tables:
        builder.read_table(table, sheets.get(table, Sheet(table, [])))
    builder.check_references()
    content = None if tables.problems else schema.compile(tables)
    if tables.problems:
        raise PackError(tables.problems, game.messages)
    cells = {t: [row for _, row in sheets[t].rows] for t in schema.tables if t in sheets}
    rows = {row.id: row for table in tables.rows.values() for row in table.values()}
    return Pack(Source(game.id, name, FORMAT, cells, pictures), schema, rows, content)


class _Builder:
    def __init__(self, game: GameInfo) -> None:
        self.schema = schema_of(game)
        self.tables = Tables()
        # Ids count even when their row has a problem, so that one slip is reported once.
        self.ids: dict[str, list[str]] = {}
        self.references: list[tuple[Place, str, str]] = []

    def report(self, place: Place, key: str, /, **values: Any) -> None:
        self.tables.problems.append(Problem(place, key, values))

    def read_table(self, table: str, sheet: Sheet) -> None:
        kind = self.schema.tables[table]
        known = [header for field in fields_of(kind) for header in field.headers]
        for header in dict.fromkeys(header for _, cells in sheet.rows for header in cells):
            if header not in known:
                self.report(Place(sheet.file, 0, header), "column", nearest=nearest(header, known))
        self.ids[table] = [cells.get("id", "") for _, cells in sheet.rows]
        rows = (self.read_row(kind, Place(sheet.file, line), cells) for line, cells in sheet.rows)
        self.tables.rows[kind] = {row.id: row for row in rows if row is not None}

    def read_row(self, kind: type[Row], place: Place, cells: Cells) -> Row | None:
        before = len(self.tables.problems)
        values = {}
        for field in fields_of(kind):
            here = place._replace(column=field.name)
            try:
                if any(header in cells for header in field.headers):
                    values[field.name] = self.read_field(field, cells)
                    for tables, row_id in _references(field, values[field.name]):
                        self.references.append((here, tables, row_id))
                elif field.required:
                    self.report(here, "cell.empty")
            except (CellError, EffectError) as error:
                self.report(here, error.key, **error.values)
        if "id" in values:
            self.check_id(values["id"], place)
        return kind(**values) if len(self.tables.problems) == before else None

    def read_field(self, field: Field, cells: Cells) -> Any:
        if field.type is Text:
            return Text(*(cells.get(header, "") for header in field.headers))
        if field.type is not Effect:
            return read_cell(cells[field.name], field.type, field.column)
        effect = self.schema.vocabulary.effect(cells[field.name])
        allowed = field.column.triggers
        for ability in effect.abilities:
            if allowed is not None and ability.when not in allowed:
                raise CellError("cell.trigger" if ability.when else "cell.untriggered")
        return effect

    def check_id(self, row_id: str, place: Place) -> None:
        first = self.tables.places.setdefault(row_id, place)
        here = place._replace(column="id")
        if first is not place:
            self.report(here, "id.twice", id=row_id, file=first.file, row=first.row)
        elif not _ID.fullmatch(row_id):
            self.report(here, "id.form", id=row_id)

    def check_references(self) -> None:
        known: dict[str, set[str]] = {}
        for place, tables, row_id in self.references:
            if tables not in known:
                known[tables] = {each for table in tables.split("|") for each in self.ids[table]}
            if row_id not in known[tables]:
                close = nearest(row_id, sorted(known[tables]))
                self.report(place, "reference", id=row_id, table=tables.split("|"), nearest=close)


def _references(field: Field, value: Any) -> Iterator[tuple[str, str]]:
    """The (tables, id) of each row that a cell names."""
    if isinstance(value, Effect):
        for phrase in value.phrases():
            for (_, sort), arg in zip(phrase.term.holes, phrase.args, strict=True):
                if sort.startswith("@"):
                    yield sort[1:], arg
    elif field.column.refers:
        for row_id in value if isinstance(value, tuple) else (value,):
            yield field.column.refers, str(row_id)

"""From sheets of text to a pack, with every problem reported at once."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from bodoge.effects import Effect, EffectError
from bodoge.effects.grammar import spoken, tidy
from bodoge.engine import GameInfo
from bodoge.engine.game import find_game
from bodoge.language import Text
from bodoge.packs.building import effects
from bodoge.packs.building.pictures import picture_name
from bodoge.packs.building.respelling import Names, respelt
from bodoge.packs.model.cells import (
    CellError,
    check_cell,
    read_cell,
    read_id,
    read_text,
    write_cell,
)
from bodoge.packs.model.columns import Field, Keyword, Row, fields_of, headers_of
from bodoge.packs.model.limits import MB, MOST_PICTURE_BYTES
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.problems import Findings, Place, Problem, nearest, quoted
from bodoge.packs.model.schema import Tables, schema_of
from bodoge.packs.model.source import FORMAT, About, Cells, Sheet, Source, sheets_of

ID = re.compile(r"\w[\w-]{0,63}")
_LOST = re.compile(r"\?{2,}")


def build(
    game: GameInfo,
    name: Text,
    sheets: Mapping[str, Sheet],
    pictures: Mapping[str, bytes],
    findings: Findings,
    unread: Collection[str] = (),
    about: About | None = None,
) -> Pack:
    """Checks and compiles. References to the tables that are `unread` cannot be judged."""
    builder = _Builder(game, sheets, pictures, findings)
    schema = builder.schema
    for table in sheets.keys() - schema.tables.keys():
        close = nearest(table, schema.tables)
        findings.report(Place(quoted(sheets[table].file)), "table.unknown", nearest=close)
    for table in schema.tables:
        builder.read_table(table, sheets.get(table, Sheet(table, [])))
    builder.check_references(unread)
    content = None
    if not findings.problems:
        effects.check_effects(builder.tables, schema.vocabulary)
        effects.note_unenforced(builder.tables)
        content = schema.compile(builder.tables)
    used = {cells.get("picture") for rows in builder.cells.values() for cells in rows}
    kept = {file: pictures[file] for file in sorted(pictures) if file in used}
    if sum(map(len, kept.values())) > MOST_PICTURE_BYTES:
        findings.report(Place(), "limit.pictures", most=MOST_PICTURE_BYTES // MB)
    findings.problems[:] = _as_written(findings.problems, sheets)
    findings.notices[:] = _as_written(findings.notices, sheets)
    findings.check(game.messages)
    source, tables = Source(game.id, name, FORMAT, builder.cells, kept, about), builder.tables
    rows = dict(tables.by_id())
    return Pack(source, schema, rows, content, tables.places, tuple(findings.notices))


def from_source(
    source: Source, sheets: Mapping[str, Sheet] | None = None, findings: Findings | None = None
) -> Pack:
    """With `sheets` in place of its own tables, if they are given."""
    sheets = sheets_of(source) if sheets is None else sheets
    given = source.name, sheets, source.pictures, findings or Findings()
    return build(find_game(source.game), *given, about=source.about)


class _Builder:
    def __init__(
        self,
        game: GameInfo,
        sheets: Mapping[str, Sheet],
        pictures: Collection[str],
        findings: Findings,
    ) -> None:
        self.schema = schema_of(game)
        self.names = Names(sheets, self.schema)
        self.glossary = effects.glossary_of(self.schema, sheets)
        self.pictures = pictures
        self.findings = findings
        self.report = findings.report
        self.tables = Tables(problems=findings.problems, notices=findings.notices)
        self.cells: dict[str, list[Cells]] = {}  # Each value in its one spelling.
        self.references: list[tuple[Place, str, str]] = []
        self.absent: set[tuple[str, str]] = set()
        # A column holds few different values, so each is read once a table.
        self.seen: dict[tuple[str, str], tuple[Any, str, list[tuple[str, str]]]] = {}

    def read_table(self, table: str, sheet: Sheet) -> None:
        kind = self.schema.tables[table]
        known = set(headers_of(kind))
        for header in sorted({header for _, cells in sheet.rows for header in cells} - known):
            place = Place(sheet.file, 0, quoted(header))
            self.report(place, "column.unknown", nearest=nearest(header, known))
        self.cells[table], self.seen = [], {}
        self.tables.rows[kind] = {}
        for place, cells in sheet.rows:
            if self.findings.full:
                break
            values, spelt = self.read_row(kind, sheet, place, cells)
            if not self.findings.problems:
                self.tables.rows[kind][values["id"]] = kind(**values)
                self.cells[table].append(spelt)

    def read_row(
        self, kind: type[Row], sheet: Sheet, place: Place, cells: Cells
    ) -> tuple[dict[str, Any], Cells]:
        values: dict[str, Any] = {}
        spelt: Cells = {}
        empty = []
        for field in fields_of(kind):
            sound = True
            for header in field.headers:
                if header not in cells:
                    continue
                here = Place(place.file, place.row, header)
                try:
                    value, text = self.read_value(kind, field, here, cells[header])
                except (CellError, EffectError) as error:
                    self.report(here, error.key, **error.values)
                    sound = False
                    continue
                if text:
                    values[field.name], spelt[header] = value, text
            if field.type is Text and field.name in values:
                values[field.name] = Text(*(spelt.get(header, "") for header in field.headers))
            if field.required and sound and field.name not in values:
                empty.append(field)
        if "text" in values and not any(
            f.type is Effect and f.name in cells and (f.column.by_hand or not f.required)
            for f in fields_of(kind)
        ):
            self.leave_to_hand(kind, values, spelt)
        self.report_empty([field for field in empty if field.name not in values], sheet, place)
        return values, spelt

    def leave_to_hand(self, kind: type[Row], values: dict[str, Any], spelt: Cells) -> None:
        """A row with a text and no effect is carried out by the players."""
        for field in fields_of(kind):
            by_hand = field.column.by_hand
            if source := by_hand if isinstance(by_hand, str) else by_hand(values):
                values[field.name] = self.schema.vocabulary.effect(source)
                spelt[field.name] = source

    def report_empty(self, fields: list[Field], sheet: Sheet, place: Place) -> None:
        """A column that is not there is reported once, and so is a row of totals or units."""
        names = []
        for field in fields:
            if not sheet.headings or any(header in sheet.headings for header in field.headers):
                names.append(field.name)
            elif (sheet.file, field.name) not in self.absent:
                self.absent.add((sheet.file, field.name))
                self.report(place._replace(column=field.name), "column.missing")
        if names:
            key = "cell.empties" if names[1:] else "cell.empty"
            self.report(place._replace(column=names[0]), key, all=names)

    def read_value(self, kind: type[Row], field: Field, place: Place, text: str) -> tuple[Any, str]:
        """A cell's value, and its one spelling."""
        check_cell(text)
        if field.type is Text:
            if place.column != field.name and _LOST.match(text):
                self.findings.notice(place, "cell.lost", value=quoted(text))
            return (text := read_text(text)), text
        if field.name == "id":
            return (text := self.read_id(place, read_cell(text, str, field.column).lower())), text
        if (field.name, text) not in self.seen:
            value = self.read_plain(kind, field, text)
            spelt = value.source if isinstance(value, Effect) else write_cell(value)
            self.seen[field.name, text] = (value, spelt, list(_references(field, value)))
        value, spelt, references = self.seen[field.name, text]
        self.references += [(place, *reference) for reference in references]
        return value, spelt

    def read_plain(self, kind: type[Row], field: Field, text: str) -> Any:
        if field.column.respell:
            text = field.column.respell(text)
        if field.type is Effect:
            return self.read_effect(kind, field, text)
        if field.name == "picture":
            return self.read_picture(text)
        if field.name == "icon":
            return read_id(text)
        if kind is Keyword:
            return read_id(respelt(text, field, self.schema.vocabulary))
        value = self.read_loosely(field, text)
        if not (tables := field.column.refers):
            return value
        if isinstance(value, tuple):
            return tuple(
                self.names.id_of(tables, each) if isinstance(each, str) else each for each in value
            )
        return self.names.id_of(tables, value)

    def read_loosely(self, field: Field, text: str) -> Any:
        try:
            return read_cell(text, field.type, field.column)
        except CellError:
            with suppress(CellError):
                ours = respelt(text, field, self.schema.vocabulary)
                return read_cell(ours, field.type, field.column)
            raise

    def compiled(self, kind: type[Row], source: str) -> Effect:
        """As written, unless it makes sense only with ids for names and our words for aliases."""
        about = self.schema.vocabulary, self.glossary, kind
        with suppress(EffectError):
            if self.names_rows(effect := effects.compiled(*about, source)):
                return effect
        with_ids = tidy(self.names.with_ids(source))
        # An alias that stands where a name may would be taken for one.
        for reworded in (with_ids, spoken(self.schema.vocabulary.spellings.read(with_ids))):
            with suppress(EffectError):
                if self.names_rows(effect := effects.compiled(*about, reworded)):
                    return effect
        return effects.compiled(*about, source)

    def names_rows(self, effect: Effect) -> bool:
        named = effects.references_in(effect)
        return all(row_id in self.names.ids(tables) for tables, row_id in named)

    def read_effect(self, kind: type[Row], field: Field, text: str) -> Any:
        effect = self.compiled(kind, tidy(text))
        allowed = field.column.triggers
        for ability in effect.abilities:
            if allowed is not None and ability.when not in allowed:
                raise CellError("cell.trigger" if ability.when else "cell.untriggered")
        return effect

    def read_picture(self, text: str) -> str:
        name = picture_name(text)
        if name not in self.pictures:
            raise CellError(
                "picture.missing", value=quoted(text), nearest=nearest(name, self.pictures)
            )
        return name

    def read_id(self, place: Place, row_id: str) -> str:
        if not ID.fullmatch(row_id):
            raise CellError("id.form", id=quoted(row_id))
        if first := self.tables.places.get(row_id):
            parent, _, table = place.file.rpartition("/")
            if not parent or table not in self.schema.tables:
                raise CellError("id.twice", id=row_id, file=first.file, row=first.row)
            # This row is inherited, so the other is the one that can be changed.
            mine = first._replace(column="id")
            self.report(mine, "id.twice", id=row_id, file=place.file, row=place.row)
        self.tables.places[row_id] = place._replace(column="")
        return row_id

    def check_references(self, unread: Collection[str]) -> None:
        for place, named, row_id in self.references:
            tables, known = named.split("|"), self.names.ids(named)
            if row_id in known or self.findings.full or any(t in unread for t in tables):
                continue
            called = self.names.called(named, row_id)
            close = called[0] if called else nearest(row_id, sorted(known), 0.4)
            self.report(place, "reference", id=quoted(row_id), table=tables, nearest=close)


def _references(field: Field, value: Any) -> Iterator[tuple[str, str]]:
    """The (tables, id) of each row that a cell names."""
    if isinstance(value, Effect):
        yield from effects.references_in(value)
    elif field.column.refers:
        for row_id in value if isinstance(value, tuple) else (value,):
            if isinstance(row_id, str):
                yield field.column.refers, row_id


def _as_written(problems: list[Problem], sheets: Mapping[str, Sheet]) -> list[Problem]:
    """In the order of the files, with each column named as its own file spells it."""
    headings = {
        (sheet.file, column): heading
        for sheet in sheets.values()
        for column, heading in sheet.headings.items()
    }
    files = {file: n for n, file in enumerate(dict.fromkeys(each.place.file for each in problems))}
    renamed = []
    for problem in problems:
        file, row, column = problem.place
        spelt = headings.get((file, column), column)
        renamed.append(problem._replace(place=Place(file, row, spelt)))
    return sorted(renamed, key=lambda problem: (files[problem.place.file], problem.place.row))

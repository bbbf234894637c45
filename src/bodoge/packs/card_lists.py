"""Another program's flat list of cards, such as LackeyCCG's carddata.txt, as a pack."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bodoge.effects.aliases import fold
from bodoge.engine import GameInfo
from bodoge.language import Text
from bodoge.packs.building.builder import build
from bodoge.packs.building.extending import extend
from bodoge.packs.model.cells import read_name
from bodoge.packs.model.columns import headers_of
from bodoge.packs.model.limits import MB, MOST_COLUMNS, MOST_ROWS, MOST_TABLE_BYTES
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.problems import Findings, PackError, Place, Problem, quoted, refusal
from bodoge.packs.model.source import Cells, Sheet, sheets_of
from bodoge.packs.opening import starter_pack
from bodoge.packs.reading.decoding import decode
from bodoge.packs.reading.delimited import guard, unguard
from bodoge.packs.reading.headings import MOST_TITLE_ROWS

Rows = list[tuple[Place, Cells]]

_ANY_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_QUOTED_BY_EXCEL = re.compile(r'"(?=.*(?:""|,))((?:[^"]|"")*)"')
_QUOTED_CELL = re.compile(r'(?<![^\t\n])"((?:[^"\t]|"")*+)"(?![^\t\n])')


class CardList(ABC):
    """A game's ``card_list.py`` has `CARD_LIST`, an instance of a subclass of this."""

    fields: Mapping[str, tuple[str, ...]]
    """What a column can be mapped to, each with the other headings it goes by."""
    required: tuple[str, ...]

    @abstractmethod
    def sheets(
        self, rows: Rows, mapped: Mapping[str, str], starter: Pack, findings: Findings
    ) -> dict[str, Sheet]:
        """The tables that rows of fields make. `mapped` has each mapped field's heading."""

    @abstractmethod
    def rows(self, pack: Pack) -> Iterable[Cells]:
        """The pack's cards, by field."""


class Listing(NamedTuple):
    """A list as it lies. Its rows are numbered, and as long as its header."""

    file: str
    header: list[str]
    rows: list[tuple[int, list[str]]]
    notices: list[Problem]


def card_list_of(game: GameInfo) -> CardList | None:
    form: CardList | None = game.part("card_list").CARD_LIST if game.has("card_list") else None
    return form


def read_listing(file: str, data: bytes, encoding: str = "") -> Listing:
    """Tabs part the cells, and a quotation mark is plain text."""
    if len(data) > MOST_TABLE_BYTES:
        raise refusal(Place(file), "limit.bytes", most=MOST_TABLE_BYTES // MB)
    text, notices = decode(file, data, encoding)
    numbered = enumerate(_QUOTED_CELL.sub(_on_one_line, text).split("\n"), 1)
    lines = [(n, line) for n, line in numbered if line.strip() and not line.startswith("```")]
    if len(lines) > MOST_ROWS:
        raise refusal(Place(file), "limit.rows", most=MOST_ROWS)
    del lines[: _header_index([line for _, line in lines[:MOST_TITLE_ROWS]])]
    if len(lines) < 2 or "\t" not in lines[0][1]:
        raise refusal(Place(file), "list.empty")
    quoting = _ANY_QUOTED if lines[0][1].startswith('"') else _QUOTED_BY_EXCEL
    header = [_cell(cell, quoting) for cell in lines[0][1].rstrip().split("\t", MOST_COLUMNS)]
    if len(header) > MOST_COLUMNS:
        raise refusal(Place(file), "limit.columns", most=MOST_COLUMNS)
    findings, rows = Findings(), []
    for number, line in lines[1:]:
        cells = [_cell(cell, quoting) for cell in line.rstrip().split("\t", len(header))]
        if len(cells) > len(header):
            findings.report(Place(file, number), "list.wide")
        rows.append((number, cells + [""] * (len(header) - len(cells))))
    findings.check()
    return Listing(file, header, rows, notices)


def guess_mapping(form: CardList, header: list[str]) -> dict[str, int]:
    """The index of the column that seems to hold each field."""
    folded = [fold(heading) for heading in header]
    return {
        field: folded.index(found)
        for field, others in form.fields.items()
        if (found := next((fold(name) for name in (field, *others) if fold(name) in folded), ""))
    }


def import_listing(
    game: GameInfo, listing: Listing, mapping: Mapping[str, int], name: str, lenient: bool = False
) -> Pack:
    """The starter pack with these cards added. If `lenient`, faulty rows become notices."""
    left_out: list[Problem] = []
    while True:
        try:
            return _import(game, listing, mapping, name, left_out, lenient)
        except PackError as error:
            faulty = [each for each in error.problems if each.place.file == listing.file]
            numbers = {problem.place.row for problem in faulty}
            kept = [row for row in listing.rows if row[0] not in numbers]
            if not lenient or len(kept) in (0, len(listing.rows)):
                told = [_in_the_forms_words(game, problem) for problem in error.problems]
                raise PackError(told, error.words) from None
            left_out += faulty
            listing = listing._replace(rows=kept)


def write_listing(form: CardList, pack: Pack) -> bytes:
    rows = list(form.rows(pack))
    header = [field for field in form.fields if any(field in cells for cells in rows)]
    lines = [header, *([cells.get(field, "") for field in header] for cells in rows)]
    text = "".join("\t".join(guard(" ".join(c.split())) for c in line) + "\n" for line in lines)
    return text.encode("utf-8")


def _in_the_forms_words(game: GameInfo, problem: Problem) -> Problem:
    """A column that a card needs is mended by mapping one, so the form's own field is named."""
    label = game.messages.texts.get(f"card_list.{problem.place.column.title()}")
    if problem.key != "column.missing" or label is None:
        return problem
    return Problem(problem.place._replace(column=""), "list.unmapped", {"all": label})


def _import(
    game: GameInfo,
    listing: Listing,
    mapping: Mapping[str, int],
    name: str,
    notices: list[Problem],
    lenient: bool,
) -> Pack:
    form, starter, findings = card_list_of(game), starter_pack(game), Findings()
    assert form is not None
    findings.notices += listing.notices + notices
    if unmapped := [field for field in form.required if field not in mapping]:
        raise refusal(Place(listing.file), "list.unmapped", all=unmapped)
    rows = [
        (Place(listing.file, number), {f: cells[at] for f, at in mapping.items() if cells[at]})
        for number, cells in listing.rows
    ]
    filled = {at for _, cells in listing.rows for at, cell in enumerate(cells) if cell}
    if unused := sorted(filled.difference(mapping.values())):
        headings = [quoted(listing.header[at]) or at + 1 for at in unused]
        findings.notice(Place(listing.file), "list.unused", all=headings)
    mapped = {field: listing.header[at] for field, at in mapping.items()}
    sheets = sheets_of(starter.source, "starter/")
    for table, sheet in form.sheets(rows, mapped, starter, findings).items():
        sheets[table] = extend(sheets[table], sheet, findings)
        if lenient:  # A missing column is reported for one row, but an empty cell for each.
            every = {header: header for header in headers_of(starter.schema.tables[table])}
            sheets[table] = sheets[table]._replace(headings={**every, **sheet.headings})
    return build(game, Text(read_name(name)), sheets, starter.source.pictures, findings)


def _header_index(lines: list[str]) -> int:
    """The first line to begin with ``Name``, or failing that the first with a tab."""
    named = [n for n, line in enumerate(lines) if fold(line.partition("\t")[0]) == "name"]
    return next(iter(named + [n for n, line in enumerate(lines) if "\t" in line.strip()]), 0)


def _on_one_line(cell: re.Match[str]) -> str:
    """A spreadsheet quotes a cell that has line breaks, and counts it as one row."""
    return " ".join(cell[1].replace('""', '"').split()) if "\n" in cell[1] else cell[0]


def _cell(text: str, quoting: re.Pattern[str]) -> str:
    inside = quoting.fullmatch(text := text.strip())
    return unguard(inside[1].replace('""', '"') if inside else text)

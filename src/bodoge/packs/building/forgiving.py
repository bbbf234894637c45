"""Files in which a column of effects holds prose, as it could while it was skipped as notes."""

from collections.abc import Collection, Iterator, Mapping

from bodoge.engine import GameInfo
from bodoge.language import Text
from bodoge.packs.building.builder import build
from bodoge.packs.model.columns import fields_of
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.problems import Findings, PackError, Place
from bodoge.packs.model.schema import schema_of
from bodoge.packs.model.source import About, Cells, Sheet

_BY_HAND = "always: by hand"


def build_forgivingly(
    game: GameInfo,
    name: Text,
    sheets: Mapping[str, Sheet],
    pictures: Mapping[str, bytes],
    findings: Findings,
    unread: Collection[str],
    about: About | None,
) -> Pack:
    """As `build`, but such a cell that is not understood joins the card's text, with a warning."""
    while True:
        noticed = list(findings.notices)
        try:
            return build(game, name, sheets, pictures, findings, unread, about)
        except PackError as error:
            sheets = {table: _copy(sheet) for table, sheet in sheets.items()}
            notes = dict(_notes(game, sheets))
            if not all(problem.place in notes for problem in error.problems):
                raise
            findings.notices[:] = [*noticed, *error.problems]
            for place in dict.fromkeys(problem.place for problem in error.problems):
                _leave_to_hand(*notes[place])
                findings.notice(place, "cell.as_text")
            findings.problems.clear()


def _copy(sheet: Sheet) -> Sheet:
    """Some of its rows are a parent pack's own."""
    return sheet._replace(rows=[(place, dict(cells)) for place, cells in sheet.rows])


def _notes(
    game: GameInfo, sheets: Mapping[str, Sheet]
) -> Iterator[tuple[Place, tuple[Cells, str]]]:
    for table, kind in schema_of(game).tables.items():
        for field in fields_of(kind):
            if field.column.was_notes and (sheet := sheets.get(table)):
                heading = sheet.headings.get(field.name, field.name)
                for place, cells in sheet.rows:
                    if cells.get(field.name, _BY_HAND) != _BY_HAND:
                        yield place._replace(column=heading), (cells, field.name)


def _leave_to_hand(cells: Cells, column: str) -> None:
    for header in [each for each in ("text", "text_ja") if each in cells] or ["text"]:
        cells[header] = f"{cells.get(header, '')} {cells[column]}".strip()
    cells[column] = _BY_HAND

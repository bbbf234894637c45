"""Files that once made a pack, and so still must.

A column of effects may hold prose, as it could while it was skipped as notes. And an extension may
break a row that its parent has gained since.
"""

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
    inherited: Mapping[str, Sheet],
) -> Pack:
    """As `build`, but such prose joins the card's text, and such a row is left out. Both warn."""
    extras = {
        place: cells["id"]
        for table, sheet in inherited.items()
        if schema_of(game).tables[table].is_extra
        for place, cells in sheet.rows
    }
    while True:
        noticed, earlier = list(findings.notices), list(findings.problems)
        try:
            return build(game, name, sheets, pictures, findings, unread, about)
        except PackError as error:
            sheets = {table: _copy(sheet) for table, sheet in sheets.items()}
            broken = dict.fromkeys(problem.place._replace(column="") for problem in error.problems)
            if left_out := [place for place in broken if place in extras]:
                for sheet in sheets.values():
                    sheet.rows[:] = [row for row in sheet.rows if row[0] not in left_out]
                findings.notices[:] = noticed
                for place in left_out:
                    findings.notice(place, "parent.left_out", id=extras[place])
                findings.problems[:] = earlier
                continue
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

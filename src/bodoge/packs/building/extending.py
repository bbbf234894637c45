"""A pack that extends another: adding, replacing and removing rows."""

from bodoge.packs.model.cells import CellError, read_cell, read_id
from bodoge.packs.model.columns import Column, Row, fields_of
from bodoge.packs.model.problems import Findings, Place, nearest, quoted
from bodoge.packs.model.source import Cells, Sheet
from bodoge.packs.reading.headings import REMOVE

_REMOVE_COLUMN = Column("削除", "", "")


def extend(parent: Sheet, sheet: Sheet, findings: Findings, kind: type[Row] = Row) -> Sheet:
    """The parent's rows with the sheet's laid over them.

    A row whose id the parent has takes that row's place, and keeps from it only the columns that
    the sheet does not have at all. So a sheet of just ``id`` and ``health`` changes just that.
    """
    rows = list(parent.rows)
    inherited = {cells["id"]: index for index, (_, cells) in enumerate(rows)}
    changed: dict[str, Place] = {}
    removed = set()
    remarks = [name for each in fields_of(kind) if each.column.is_remark for name in each.headers]
    for place, written in sheet.rows:
        row_id = read_id(written.get("id", ""))
        cells = {column: text for column, text in written.items() if column != REMOVE}
        removes = _removes(place, written, findings)
        if first := changed.get(row_id):
            here = place._replace(column="id")
            findings.report(here, "id.twice", id=row_id, file=first.file, row=first.row)
        elif row_id in inherited:
            changed[row_id] = place
            index = inherited[row_id]
            kept = {
                name: text for name, text in rows[index][1].items() if name not in sheet.headings
            }
            if "icon" in cells and read_id(cells["icon"]) != rows[index][1].get("icon"):
                kept.pop("look", None)  # It would hide the new icon.
            old = rows[index][1].get("effect")
            if old and "effect" in sheet.headings and cells.get("effect") != old:
                for name in ("text", "text_ja"):  # They would describe the old effect.
                    kept.pop(name, None)
            if any(cells[name] != rows[index][1].get(name) for name in cells.keys() - {"id"}):
                kept = {name: text for name, text in kept.items() if name not in remarks}
            rows[index] = (place, kept | cells)
            if removes:
                removed.add(index)
        elif not removes:
            rows.append((place, cells))
        elif not findings.full:
            here, close = place._replace(column="id"), nearest(row_id, inherited)
            findings.report(here, "id.unremovable", id=quoted(row_id), nearest=close)
    return sheet._replace(rows=[row for index, row in enumerate(rows) if index not in removed])


def _removes(place: Place, cells: Cells, findings: Findings) -> bool:
    try:
        return bool(read_cell(cells.get(REMOVE, "no"), bool, _REMOVE_COLUMN))
    except CellError as error:
        findings.report(place._replace(column=REMOVE), error.key, **error.values)
        return False

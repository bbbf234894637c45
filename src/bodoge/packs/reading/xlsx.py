"""Excel workbooks."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from bodoge.packs.model.problems import PackError, Place, refusal
from bodoge.packs.model.source import Grid, Spoilt
from bodoge.packs.reading.grids import Grids

_LAST_ROW = 2**20
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})"')
_RELATIONS = "xl/_rels/workbook.xml.rels"
_STRICT = b"http://purl.oclc.org/ooxml/"
_STRICT_SPACE = re.compile(re.escape(_STRICT) + rb"(spreadsheetml|officeDocument|drawingml)/")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")


def read_xlsx(name: str, data: bytes, archive: ZipFile) -> list[Grid]:
    grids = Grids(name)
    try:
        with warnings.catch_warnings(action="ignore"):
            if _RELATIONS in archive.namelist() and _STRICT in archive.read(_RELATIONS):
                data = _transitional(archive)
            values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            formulas = None
            for sheet in values.worksheets:
                grids.start(sheet.title)
                xml = archive.read(sheet._worksheet_path)  # type: ignore[attr-defined]
                if _FORMULA.search(xml):
                    formulas = formulas or load_workbook(io.BytesIO(data), read_only=True)
                    _mark_formulas(grids, formulas[sheet.title])
                _read_values(grids, sheet)
                for column, top, bottom in _MERGED.findall(xml):
                    index = column_index_from_string(column.decode()) - 1
                    grids.merge_down(int(top), int(bottom), index)
    except PackError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged workbook.
        raise refusal(Place(name), "file.damaged") from error
    return grids.all


def _transitional(archive: ZipFile) -> bytes:
    """Strict Open XML under the usual namespaces, which are all that openpyxl knows."""
    copy = io.BytesIO()
    with ZipFile(copy, "w") as written:
        for name in dict.fromkeys(archive.namelist()):
            if name.endswith((".xml", ".rels")):
                usual = rb"http://schemas.openxmlformats.org/\1/2006/"
                written.writestr(name, _STRICT_SPACE.sub(usual, archive.read(name)))
    return copy.getvalue()


def _cells(grids: Grids, sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs state the size of a sheet wrongly.
    for row in islice(sheet.iter_rows(), _LAST_ROW):
        grids.spend(len(row) // 16)
        yield from row


def _mark_formulas(grids: Grids, sheet: Any) -> None:
    """A formula's stored result replaces its mark. One that a script wrote has none."""
    for cell in _cells(grids, sheet):
        if cell.data_type == "f":
            grids.put(cell.row, cell.column - 1, Spoilt.by("cell.formula", str(cell.value)))


def _read_values(grids: Grids, sheet: Any) -> None:
    rows = grids.all[-1].rows
    for cell in _cells(grids, sheet):
        if cell.value is not None or cell.data_type == "str":
            rows.get(cell.row, {}).pop(cell.column - 1, None)
            grids.put(cell.row, cell.column - 1, _text(cell.value))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, date | time | timedelta):
        return Spoilt.by("cell.date", str(value).removesuffix(" 00:00:00"))
    return "" if value is None else str(value).replace("_x000D_", "").replace("\r\n", "\n")

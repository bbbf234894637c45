"""A pack as an Excel workbook that explains its columns and offers their valid values."""

import io
from collections.abc import Sequence
from unicodedata import east_asian_width

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from bodoge.language import Language, say
from bodoge.packs.model.cells import bare_type
from bodoge.packs.model.limits import MOST_ROWS
from bodoge.packs.model.pack import Pack
from bodoge.packs.reading.manifest import MANIFEST
from bodoge.packs.writing import reference
from bodoge.packs.writing.files import Extract, manifest_rows, table_rows
from bodoge.packs.writing.reference import ColumnEntry

_TEXT_FORMAT = "@"  # Whatever is typed into such a cell stays as typed: no date, no formula.
_WIDEST = 70
_MOST_PROMPT = 255  # Excel's own limit, for lists of words too.
_BOLD = Font(bold=True)
_SHADE = PatternFill("solid", fgColor="EFE6D2")
_WRAPPED = Alignment(wrap_text=True, vertical="top")


def workbook(pack: Pack, lang: Language = "en", extract: Extract | None = None) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    _fill(book.create_sheet(MANIFEST), manifest_rows(extract or pack))
    for table, kind in pack.schema.tables.items():
        sheet, columns = book.create_sheet(table), reference.columns(kind, lang)
        numbers = [n for n, entry in enumerate(columns, 1) if bare_type(entry.field.type) is int]
        _fill(sheet, table_rows(extract or pack, table), numbers)
        sheet.freeze_panes = "B2"
        for number, entry in enumerate(columns, 1):
            _explain(sheet, get_column_letter(number), entry)
    _fill(book.create_sheet(say(lang, "workbook.columns")), _column_guide(pack, lang))
    _fill(book.create_sheet(say(lang, "workbook.effects")), _effect_guide(pack, lang))
    written = io.BytesIO()
    book.save(written)
    return written.getvalue()


def _fill(sheet: Worksheet, rows: Sequence[Sequence[str]], numbers: Sequence[int] = ()) -> None:
    for column, texts in enumerate(zip(*rows, strict=True), 1):
        dimension = sheet.column_dimensions[get_column_letter(column)]
        dimension.width = min(_WIDEST, max(map(_width, texts)) + 3)
        if column not in numbers:
            dimension.number_format = _TEXT_FORMAT
        for row, text in enumerate(texts, 1):
            if not text:
                continue
            cell = sheet.cell(row, column)
            if column in numbers and row > 1:
                cell.value = int(text)
            else:
                cell.value, cell.data_type, cell.number_format = text, "s", _TEXT_FORMAT
            if row == 1:
                cell.font, cell.fill = _BOLD, _SHADE
            elif _width(text) > _WIDEST:
                cell.alignment = _WRAPPED


def _width(text: str) -> int:
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in text)


def _explain(sheet: Worksheet, letter: str, entry: ColumnEntry) -> None:
    explanation = f"{entry.meaning}\n{entry.holds}"
    sheet[f"{letter}1"].comment = Comment(f"{entry.heading}\n{explanation}", "bodoge", 160, 360)
    rule = _rule(entry)
    rule.promptTitle, rule.prompt = entry.header[:32], explanation[:_MOST_PROMPT]
    rule.error = entry.holds[:_MOST_PROMPT]
    rule.allow_blank = rule.showInputMessage = True
    rule.add(f"{letter}2:{letter}{MOST_ROWS + 1}")
    sheet.add_data_validation(rule)


def _rule(entry: ColumnEntry) -> DataValidation:
    kind, column = bare_type(entry.field.type), entry.field.column
    words = ",".join(reference.choices(entry.field))
    if 0 < len(words) <= _MOST_PROMPT:
        return DataValidation("list", f'"{words}"', showErrorMessage=True)
    if kind is int:
        least, most = str(column.least), str(column.most)
        return DataValidation("whole", least, most, operator="between", showErrorMessage=True)
    if kind is str and column.refers and "|" not in column.refers:
        return DataValidation("list", f"{quote_sheetname(column.refers)}!$A$2:$A${MOST_ROWS + 1}")
    return DataValidation()


def _column_guide(pack: Pack, lang: Language) -> list[list[str]]:
    keys = ("table", "column", "heading", "required", "holds", "meaning")
    rows = [[say(lang, f"reference.{key}") for key in keys]]
    for key in ("game", "format", "name", "extends", "author", "version", "description"):
        rows.append([MANIFEST, key, "", "", "", say(lang, f"manifest.{key}")])
    for table, kind in pack.schema.tables.items():
        for entry in reference.columns(kind, lang):
            required = "✓" if entry.required else ""
            rows.append([table, entry.header, entry.heading, required, entry.holds, entry.meaning])
    return rows


def _effect_guide(pack: Pack, lang: Language) -> list[list[str]]:
    rows = [[say(lang, f"reference.{key}") for key in ("sort", "form", "meaning", "example")]]
    rows += ([say(lang, "reference.grammar"), *term] for term in reference.grammar(lang))
    rows += ([sort.title, *term] for sort in reference.sorts(pack, lang) for term in sort.terms)
    return rows

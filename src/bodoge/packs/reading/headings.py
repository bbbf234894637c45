"""From a grid to a table: finding the header row, and which column each heading means."""

import re
from collections.abc import Container, Mapping
from functools import cache
from itertools import islice

from bodoge.effects.aliases import Aliases, fold
from bodoge.language import Text
from bodoge.packs.model.columns import Named, Row, fields_of, headers_of
from bodoge.packs.model.problems import Findings, Place, nearest, quoted, refusal
from bodoge.packs.model.source import Grid, Sheet
from bodoge.packs.reading.grids import letters

MOST_TITLE_ROWS = 30
REMOVE = "remove"  # The column with which an extension takes rows out.
MISSPELT = 0.7  # A name that is this like a known one is taken for a slip.

_NOTES = re.compile(
    r"^\s*[#＃]|(?<![a-z])(notes?|memos?|comments?|remarks?|todo|readme|guide)(?![a-z])"
    r"|備考|メモ|コメント|注記|注釈|覚え書き|ガイド",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"\s*[#＃](?![A-Z/0]+[?!]|N/A)")


def is_notes(name: str) -> bool:
    return bool(_NOTES.search(name))


@cache
def spellings(kind: type[Row]) -> dict[str, str]:
    """Each folded heading that a table knows, and its column."""
    japanese, english = {"削除": REMOVE}, {REMOVE: REMOVE}
    for field in fields_of(kind):
        for known, heading in ((japanese, fold(field.column.heading)), (english, fold(field.name))):
            known.setdefault(heading, field.name)
            if field.type is Text:
                for tag in ("en", "english", "英語"):
                    known[heading + tag] = known[tag + heading] = field.name
                for tag in ("ja", "jp", "japanese", "日本語"):
                    known[heading + tag] = known[tag + heading] = f"{field.name}_ja"
    return japanese | english


def column_called(heading: str, kind: type[Row], aliases: Aliases) -> str:
    """The column that a heading means, or "" if none."""
    return (
        heading if heading in headers_of(kind) else _match({0: heading}, kind, aliases).get(0, "")
    )


def header_row(grid: Grid, known: Container[str]) -> int | None:
    """The first of the top rows that has the most known headings."""
    top = islice(sorted(grid.rows), MOST_TITLE_ROWS)
    scores = {row: sum(fold(cell) in known for cell in grid.rows[row].values()) for row in top}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else None


def read_sheet(grid: Grid, kind: type[Row], aliases: Aliases, findings: Findings) -> Sheet:
    if not grid.rows:
        raise refusal(Place(grid.name), "table.empty")
    top = header_row(grid, spellings(kind))
    if top is None:
        raise refusal(Place(grid.name), "table.header", all=headers_of(kind))
    header = grid.rows[top]
    columns = _match(header, kind, aliases)
    unknown = sorted(header.keys() - columns.keys())
    key = next((index for index, column in columns.items() if column == "id"), 0)
    body = {
        row: cells
        for row, cells in sorted(grid.rows.items())
        if row > top and cells != header and not _COMMENT.match(cells.get(key, ""))
    }
    headings: dict[str, str] = {}
    for index, column in list(columns.items()):
        if column in headings:
            findings.report(Place(grid.name, top, letters(index)), "column.twice", name=column)
            del columns[index]
        headings.setdefault(column, header[index].strip())
    for index in unknown:
        place = Place(grid.name, top, quoted(header[index].strip()))
        _judge_unknown(place, kind, headings, findings)
    rows = []
    for row, cells in body.items():
        for index in sorted(cells.keys() - header.keys())[:1]:
            place = Place(grid.name, row, letters(index))
            findings.report(place, "column.unnamed", value=quoted(cells[index]))
        if known := {columns[index]: text for index, text in cells.items() if index in columns}:
            rows.append((Place(grid.name, row), known))
    return Sheet(grid.name, rows, headings)


def _match(header: Mapping[int, str], kind: type[Row], aliases: Aliases) -> dict[int, str]:
    known = spellings(kind)
    columns = {
        index: known[fold(heading)]
        for index, heading in sorted(header.items())
        if fold(heading) in known and not _COMMENT.match(heading)
    }
    # An alias stands for a column only where that is not there under its own name.
    others = {each: f.name for f in fields_of(kind) for each in aliases.folded(f.name)}
    for index, heading in sorted(header.items()):
        column = None if index in columns or _COMMENT.match(heading) else others.get(fold(heading))
        if column and column not in columns.values():
            columns[index] = column
    # A bare 名前 holds the Japanese name, unless another column does.
    for field in fields_of(kind):
        if field.type is Text and field.headers[1] not in columns.values():
            for index in columns:
                if fold(header[index]) == fold(field.column.heading):
                    columns[index] = field.headers[1]
                    break
    return columns


def _judge_unknown(
    place: Place, kind: type[Row], present: Container[str], findings: Findings
) -> None:
    """An unknown column is left out only when it cannot be one of the table's own."""
    if is_notes(place.column):
        return
    # Packs from before there was a `look` may have a column such as `book` or `loot`.
    known = {heading: column for heading, column in spellings(kind).items() if column != "look"}
    common = {field.name for field in fields_of(Named) if not field.required}
    absent = [
        field.name
        for field in fields_of(kind)
        if field.name not in common and not any(each in present for each in field.headers)
    ]
    if close := nearest(fold(place.column), known, MISSPELT if place.column.isascii() else 0.5):
        findings.report(place, "column.unknown", nearest=known[close] if close.isascii() else close)
    elif absent:
        findings.report(place, "column.unknown", nearest=nearest(place.column, absent))
    else:
        findings.notice(place, "column.skipped")

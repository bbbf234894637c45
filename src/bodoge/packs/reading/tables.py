"""Sorting a pack's files and sheets into its manifest, its tables and its pictures."""

import re
from collections.abc import Container, Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from bodoge.effects.aliases import fold
from bodoge.packs.model.columns import Row
from bodoge.packs.model.problems import Findings, PackError, Place, nearest, quoted, refusal
from bodoge.packs.model.schema import schema_of
from bodoge.packs.model.source import Grid, Sheet
from bodoge.packs.reading import manifest as manifests
from bodoge.packs.reading.decoding import Texts
from bodoge.packs.reading.delimited import read_delimited
from bodoge.packs.reading.files import PICTURES, TEXTS, WORKBOOKS, Files, base_name, suffix
from bodoge.packs.reading.headings import (
    MISSPELT,
    header_row,
    is_notes,
    read_sheet,
    spellings,
)
from bodoge.packs.reading.manifest import Manifest, read_manifest
from bodoge.packs.reading.workbooks import read_workbook

_COPY = re.compile(r"\s*\(\d+\)$")

# Packs that are older than these tables may so name their notes.
_ADDED = ("keywords", "levels", "maps", "twists")


class Reading(NamedTuple):
    """A table that is there but could not be read is in `unread`, and has been reported."""

    manifest: Manifest
    sheets: dict[str, Sheet]
    unread: set[str]
    pictures: Files


class _Page(NamedTuple):
    """A sheet, or a text file whose separator is not known until its table is."""

    name: str
    title: str
    content: Grid | Texts

    def grid(self, headings: Container[str]) -> Grid:
        if isinstance(self.content, Grid):
            return self.content
        return read_delimited(self.name, self.content, headings)


def read_files(name: str, files: Files, findings: Findings, encoding: str = "") -> Reading:
    first, pages = _pages(name, files, findings, encoding)
    manifest = read_manifest(first.grid(manifests.WORDS), findings)
    kinds = schema_of(manifest.game).tables
    aliases = schema_of(manifest.game).vocabulary.aliases
    names = {fold(table): table for table in kinds}
    there = {_table_named(page.title, names) for page in pages}
    names = {each: t for t in kinds if t not in there for each in aliases.folded(t)} | names
    sheets: dict[str, Sheet] = {}
    files_of: dict[str, str] = {}
    for page in pages:
        table = _table_named(page.title, names)
        with findings.gathering():
            if table is None:
                _judge_unknown(page, kinds, findings)
            elif table in _ADDED and not _has_ids(page, kinds[table]):
                findings.notice(Place(quoted(page.name)), "table.skipped")
            elif table in files_of:
                findings.report(Place(page.name), "table.twice", other=files_of[table])
            else:
                files_of[table] = page.name
                sheets[table] = read_sheet(
                    page.grid(spellings(kinds[table])), kinds[table], aliases, findings
                )
    pictures = {path: data for path, data in files.items() if suffix(path) in PICTURES}
    return Reading(manifest, sheets, files_of.keys() - sheets.keys(), pictures)


def _pages(name: str, files: Files, findings: Findings, encoding: str) -> tuple[_Page, list[_Page]]:
    """The manifest that lies least deep, and the other tables in its folder or workbook."""
    paths = sorted(files, key=lambda path: (path.count("/"), path))
    texts = [path for path in paths if suffix(path) in TEXTS]
    books = [path for path in paths if suffix(path) in WORKBOOKS]
    roots = [path for path in texts if _table_named(PurePosixPath(path).stem, manifests.NAMES)]
    if not roots or (books and books[0].count("/") < roots[0].count("/")):
        roots = books
    if not roots:
        raise refusal(Place(name), "manifest.missing")
    root = roots[0]
    if roots[1:] and roots[1].count("/") == root.count("/"):
        raise refusal(Place(name), "manifest.several", all=roots[:2])
    if root in books:
        used = [root]
        grids = read_workbook(root, files[root], findings)
        pages = [_Page(grid.name, grid.name, grid) for grid in grids]
    else:
        used = [path for path in texts if PurePosixPath(path).parent == PurePosixPath(root).parent]
        together = Texts({base_name(path): files[path] for path in used}, encoding)
        findings.notices += together.notices()
        pages = [_Page(base_name(path), PurePosixPath(path).stem, together) for path in used]
    for path in texts + books:
        if path not in used and suffix(path) != ".txt":
            findings.notice(Place(path), "file.skipped", root=root)
    first = next((page for page in pages if _table_named(page.title, manifests.NAMES)), None)
    if first is None:
        raise refusal(Place(root), "manifest.missing")
    return first, [page for page in pages if page is not first]


def _table_named(title: str, names: Mapping[str, str]) -> str | None:
    """Google Sheets saves a sheet as ``Book - cards (1)``, and LibreOffice as ``Book-cards``."""
    parts = _COPY.sub("", title).split("-")
    endings = (fold("".join(parts[start:])) for start in range(len(parts)))
    return next((names[ending] for ending in endings if ending in names), None)


def _has_ids(page: _Page, kind: type[Row]) -> bool:
    known = spellings(kind)
    grid = page.grid(known)
    header = grid.rows.get(header_row(grid, known) or 0, {})
    return not grid.rows or any(known.get(fold(cell)) == "id" for cell in header.values())


def _judge_unknown(page: _Page, kinds: Mapping[str, type[Row]], findings: Findings) -> None:
    """A sheet or file with an unknown name is left out only when it cannot be a table."""
    if is_notes(page.title):
        return
    place, is_prose = Place(quoted(page.name)), suffix(page.name) == ".txt"
    known = {heading for kind in kinds.values() for heading in spellings(kind)}
    header: set[str] = set()
    with suppress(PackError):
        grid = page.grid(known)
        if not grid.rows:
            return
        header = {fold(cell) for cell in grid.rows.get(header_row(grid, known) or 0, {}).values()}
    close = "" if is_prose else nearest(page.title, kinds, MISSPELT)
    if close or "id" in header:
        likest = max(kinds, key=lambda table: len(header & spellings(kinds[table]).keys()))
        findings.report(place, "table.unknown", nearest=close or likest)
    else:
        findings.notice(place, "table.skipped")

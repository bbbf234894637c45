"""Putting together changes that were made apart: in two tabs, two versions or two expansions."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bodoge.language import Text
from bodoge.packs.building.builder import from_source
from bodoge.packs.building.outdated import outdated_rows
from bodoge.packs.building.pictures import picture_name
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.problems import Findings, Place, quoted
from bodoge.packs.model.source import Cells, Source, rows_of

Edits = dict[str, Cells]
"""Each row that was changed, as it was before. One that was added had no cells."""

_Rows = dict[str, tuple[str, Cells]]


def merged(was: Cells, ours: Cells, theirs: Cells) -> tuple[Cells, list[str]]:
    """Each side's changes; and the columns that both changed, in which `theirs` stands."""
    cells, clashes = {}, []
    for column in dict.fromkeys([*theirs, *ours]):
        old, our, their = (each.get(column, "") for each in (was, ours, theirs))
        if text := our if their == old else their:
            cells[column] = text
        if len({old, our, their}) == 3:
            clashes.append(column)
    return cells, clashes


def edits_since(edits: Edits, old: Source, new: Source) -> Edits:
    """`edits`, which led to `old`, with those that led on to `new`."""
    before, after = _cells_of(old), _cells_of(new)
    changed = {i: before.get(i, {}) for i in before | after if before.get(i) != after.get(i)}
    return {i: cells for i, cells in (changed | edits).items() if cells != after.get(i, {})}


def new_version(old: Source, edits: Edits, uploaded: Pack) -> Pack:
    """The upload, with the edits and the pictures of the version that it replaces."""
    findings, pictures = Findings(), dict(uploaded.source.pictures)
    ours, rows = _with_pictures_in(pictures, old), rows_of(uploaded.source)
    for row_id, was in edits.items():
        if row_id not in ours:
            if rows.get(row_id, ("", {}))[1] == was:
                rows.pop(row_id, None)
        elif row_id not in rows:
            rows[row_id] = ours[row_id]
        else:
            cells, clashes = merged(was, ours[row_id][1], rows[row_id][1])
            rows[row_id] = rows[row_id][0], cells
            for column in clashes:
                place, lost = uploaded.places[row_id]._replace(column=column), ours[row_id][1]
                findings.notice(place, "version.clash", value=quoted(lost.get(column, "")))
    for row_id, (table, cells) in rows.items():
        picture = ours.get(row_id, ("", {}))[1].get("picture")
        if picture and "picture" not in cells and ours[row_id][0] == table:
            rows[row_id] = table, cells | {"picture": picture}
    source = _of_rows(uploaded.source, rows, pictures)
    if kept := edits_since({}, uploaded.source, source):
        findings.notice(Place(), "version.kept", n=len(kept), all=list(kept)[:10])
    return from_source(replace(source, about=source.about or old.about), findings=findings)


def together(starter: Pack, packs: Sequence[Pack]) -> Pack:
    """The starter with what each pack adds, changes and removes. Raises `PackError`."""
    findings, pictures = Findings(), dict[str, bytes]()
    plain = _cells_of(starter.source)
    rows, changers = rows_of(starter.source), dict[str, Text]()
    for pack in packs:
        own, name = _with_pictures_in(pictures, pack.source), pack.source.name
        stale = outdated_rows(pack, starter)
        for row_id in own | plain:
            was, (table, cells) = plain.get(row_id, {}), own.get(row_id, ("", {}))
            so_far = rows.get(row_id, ("", {}))
            if cells in (was, so_far[1]) or row_id in stale:
                continue
            if row_id in changers:
                is_a_change = was and cells and so_far[0] == table
                cells, clashes = merged(was, so_far[1], cells)
                if clashes or not is_a_change:
                    findings.report(Place(), "clash", id=row_id, a=changers[row_id], b=name)
            rows[row_id], changers[row_id] = (table, cells), name
    findings.check()
    names = (" + ".join(pack.source.name(lang) for pack in packs) for lang in ("en", "ja"))
    kept = {row_id: row for row_id, row in rows.items() if row[1]}
    return from_source(replace(_of_rows(starter.source, kept, pictures), name=Text(*names)))


def _cells_of(source: Source) -> dict[str, Cells]:
    return {row_id: cells for row_id, (_, cells) in rows_of(source).items()}


def _with_pictures_in(pictures: dict[str, bytes], source: Source) -> _Rows:
    """Adds the source's pictures, under another name where one is taken, and returns its rows."""
    names = {}
    for name, data in source.pictures.items():
        free = name
        while pictures.setdefault(free, data) != data:
            free = picture_name(f"{len(pictures)}-{free[-80:]}")
        names[name] = free
    return {
        row_id: (table, cells | {"picture": names[cells["picture"]]})
        if cells.get("picture") in names
        else (table, cells)
        for row_id, (table, cells) in rows_of(source).items()
    }


def _of_rows(source: Source, rows: _Rows, pictures: Mapping[str, bytes]) -> Source:
    tables: dict[str, list[Cells]] = {table: [] for table in source.tables}
    for table, cells in rows.values():
        tables[table].append(cells)
    return replace(source, tables=tables, pictures=dict(pictures))

"""Small changes to a pack. Each gives a new pack; one with other cards is checked in full."""

from itertools import count
from pathlib import PurePosixPath

from msgspec.structs import replace

from bodoge.effects.aliases import fold
from bodoge.language import Text
from bodoge.packs.building.builder import from_source
from bodoge.packs.building.naming import ids_for
from bodoge.packs.building.pictures import attach_pictures, picture_name, read_picture, titles_of
from bodoge.packs.building.restoring import restored
from bodoge.packs.model.cells import read_name
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.problems import Findings, Place, refusal
from bodoge.packs.model.source import About, Cells, rows_of, sheets_of
from bodoge.packs.reading.files import PICTURES, Files, from_upload, suffix

EDITED = Place("", 1)  # Where the problems of the row given to `with_row` are.


def with_row(
    pack: Pack, table: str, old_id: str, cells: Cells | None, picture: Files | None = None
) -> Pack:
    """Replaces the row that has `old_id`, or adds one if none has. None takes the row out."""
    sheets, pictures = sheets_of(pack.source), dict(pack.source.pictures)
    rows = sheets[table].rows
    at = next((n for n, (_, old) in enumerate(rows) if old["id"] == old_id), len(rows))
    if cells is None:
        del rows[at : at + 1]
    else:
        cells = {name: text for name, text in cells.items() if text.strip()}
        for name, data in (picture or {}).items():
            cells["picture"] = _unused_name(pack, old_id, f"{cells.get('id', '')}{suffix(name)}")
            pictures[cells["picture"]] = read_picture(name, data)
        rows[at : at + 1] = [(EDITED, cells)]
    return from_source(replace(pack.source, pictures=pictures), sheets)


def _unused_name(pack: Pack, row_id: str, name: str) -> str:
    """A copy of a card shares its picture, and must keep it."""
    others = (cells for _, cells in rows_of(pack.source).values() if cells["id"] != row_id)
    taken = {cells.get("picture") for cells in others}
    names = (picture_name(f"{number}-{name}" if number else name) for number in count())
    return next(each for each in names if each not in taken)


def id_for(pack: Pack, cells: Cells) -> str:
    """One made from the row's name. A form that is sent again gets the same."""
    rows = rows_of(pack.source)
    typed = {name: text for name, text in cells.items() if text.strip()}
    return next((i for i in ids_for(cells) if i not in rows or rows[i][1] == typed | {"id": i}), "")


def with_pictures(pack: Pack, given: Files) -> Pack:
    """Gives each picture to the card that it is named after, in place of any it had."""
    for name in given:
        if suffix(name) not in (*PICTURES, ".zip"):
            raise refusal(Place(name), "picture.damaged")
    found = {name: data for name, data in from_upload(given).items() if suffix(name) in PICTURES}
    ids = set(map(fold, pack.rows))
    files = {_with_its_folder(name, ids): data for name, data in found.items()}
    stems = {fold(PurePosixPath(name).stem) for name in files}
    findings, sheets = Findings(), sheets_of(pack.source)
    for sheet in sheets.values():
        for index, (place, cells) in enumerate(sheet.rows):
            if stems.intersection(titles_of(cells)):
                sheet.rows[index] = (place, {k: v for k, v in cells.items() if k != "picture"})
    pictures = {**pack.source.pictures, **attach_pictures(pack.schema, sheets, files, findings)}
    return from_source(replace(pack.source, pictures=pictures), sheets, findings)


def _with_its_folder(name: str, ids: set[str]) -> str:
    """``base/001.jpg`` is the picture of ``base-001``, if no card is called just ``001``."""
    path = PurePosixPath(name)
    if fold(path.stem) not in ids and fold(path.parent.name + path.stem) in ids:
        return f"{path.parent.name}-{path.name}"
    return name


def described(pack: Pack, name: str, about: About | None = None) -> Pack:
    return restored(replace(pack.source, name=Text(read_name(name)), about=about))

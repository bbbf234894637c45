"""Writing a pack to disk."""

from pathlib import Path

from bodoge.language import Language
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.problems import Place, refusal
from bodoge.packs.reading.files import Files
from bodoge.packs.writing.files import csv_files, picture_files, zipped


def export(pack: Pack, path: Path, lang: Language = "en") -> None:
    """Writes a workbook, a zip or a folder, as the path's ending says. Overwrites nothing."""
    kind = path.suffix.lower()
    if kind in (".ods", ".xls", ".csv", ".tsv"):
        raise refusal(Place(str(path)), "export.kind")
    files: Files
    if kind == ".xlsx":
        from bodoge.packs.writing.workbook import workbook

        folder, files = path.parent, {path.name: workbook(pack, lang), **picture_files(pack)}
    elif kind == ".zip":
        folder, files = path.parent, {path.name: zipped(csv_files(pack))}
    else:
        folder, files = path, csv_files(pack)
    try:
        for name in files:
            if (folder / name).exists():
                raise refusal(Place(str(folder / name)), "export.exists")
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise refusal(Place(str(path)), "export.failed", why=error.strerror) from None

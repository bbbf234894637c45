"""Cards' pictures: finding each row's file, and checking that it is a picture."""

import io
import re
import warnings
from collections.abc import Container, Mapping
from pathlib import PurePosixPath

from bodoge.effects.aliases import fold
from bodoge.packs.model.cells import read_word
from bodoge.packs.model.columns import Named
from bodoge.packs.model.limits import MOST_PIXELS
from bodoge.packs.model.problems import Findings, Place, refusal
from bodoge.packs.model.schema import Schema
from bodoge.packs.model.source import Cells, Sheet
from bodoge.packs.reading.files import Files, base_name

LONGEST_SIDE = 1024  # Larger pictures are shrunk, since every save carries its pack.

_SIGNATURES = {
    "image/png": re.compile(rb"\x89PNG\r\n"),
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}


def media_type(data: bytes) -> str | None:
    return next((kind for kind, start in _SIGNATURES.items() if start.match(data)), None)


def picture_name(path: str) -> str:
    """The name under which a picture is kept. It is safe in a URL and on any file system."""
    return re.sub(r"[^\w.-]+", "-", read_word(base_name(path)).lower()).lstrip(".-")[-100:]


def attach_pictures(
    schema: Schema, sheets: Mapping[str, Sheet], files: Files, findings: Findings
) -> Files:
    """Gives each card the file that its cell names, or else the one named after the card."""
    paths: dict[str, str] = {}
    for path in sorted(files):
        other = paths.setdefault(picture_name(path), path)
        if files[other] != files[path]:
            findings.report(Place(path), "picture.twice", other=other)
    stems = {fold(PurePosixPath(name).stem): name for name in paths}
    pictures = {}
    for table, sheet in sheets.items():
        for index, (place, cells) in enumerate(sheet.rows):
            if issubclass(schema.tables[table], Named) and (name := _file_for(cells, paths, stems)):
                sheet.rows[index] = (place, cells | {"picture": name})
                pictures[name] = b""  # A damaged file must not be reported as missing too.
    for name, path in paths.items():
        if name not in pictures:
            findings.notice(Place(path), "picture.unused")
            continue
        with findings.gathering():
            pictures[name] = read_picture(path, files[path])
    return pictures


def _file_for(cells: Cells, names: Container[str], stems: Mapping[str, str]) -> str:
    if "picture" in cells:
        name = picture_name(cells["picture"])
        return name if name in names else stems.get(fold(name), "")
    return next((stems[title] for title in titles_of(cells) if title in stems), "")


def titles_of(cells: Cells) -> list[str]:
    """What a file may be called to belong to a row, folded."""
    return [title for name in ("id", "name", "name_ja") if (title := fold(cells.get(name, "")))]


def read_picture(name: str, data: bytes) -> bytes:
    """The bytes to keep: those given, unless the picture is larger than any card is drawn."""
    from PIL import Image, ImageOps

    too_large = refusal(Place(name), "limit.pixels", most=MOST_PIXELS // 10**6)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            if max(image.size) <= LONGEST_SIDE:
                image.load()
                return data
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            shrunk = io.BytesIO()
            kind = "JPEG" if image.format == "MPO" else image.format  # Phones write MPO.
            ImageOps.exif_transpose(image).save(shrunk, kind, quality=85)
            return shrunk.getvalue()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise refusal(Place(name), "picture.damaged") from None

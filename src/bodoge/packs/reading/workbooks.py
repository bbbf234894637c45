"""A workbook of either kind, told by what it holds."""

from bodoge.packs.model.problems import Findings, Place, refusal
from bodoge.packs.model.source import Grid
from bodoge.packs.reading.files import open_zip

_OFFICE_BINARY = b"\xd0\xcf\x11\xe0"  # An .xls, or any workbook with a password.


def read_workbook(name: str, data: bytes, findings: Findings) -> list[Grid]:
    # Imported here, since every game's starter pack passes this way and needs neither.
    if data.startswith(_OFFICE_BINARY) or name.lower().endswith(".numbers"):
        raise refusal(Place(name), "file.old")
    with open_zip(name, data) as archive:
        if "content.xml" in archive.namelist():
            from bodoge.packs.reading.ods import read_ods

            return read_ods(name, archive, findings)
        from bodoge.packs.reading.xlsx import read_xlsx

        return read_xlsx(name, data, archive)

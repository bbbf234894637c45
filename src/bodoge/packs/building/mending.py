"""An upload whose cells have slips, kept as it was typed until they are mended."""

from collections.abc import Mapping

from msgspec.structs import replace

from bodoge.engine import Record
from bodoge.engine.seal import seal, unseal
from bodoge.packs.building.builder import from_source
from bodoge.packs.model.cells import storable
from bodoge.packs.model.pack import Pack
from bodoge.packs.model.problems import Place
from bodoge.packs.model.source import Sheet, Source

KIND = "unmended pack"


class Unmended(Record):
    """A row that has been taken out has no cells, so that the others keep their indexes."""

    source: Source
    places: dict[str, list[Place]]

    @classmethod
    def of(cls, source: Source, sheets: Mapping[str, Sheet]) -> "Unmended":
        """The source, with those sheets for its tables."""
        tables = {
            table: [{name: storable(text) for name, text in row.items()} for _, row in sheet.rows]
            for table, sheet in sheets.items()
        }
        places = {table: [place for place, _ in sheet.rows] for table, sheet in sheets.items()}
        return cls(replace(source, tables=tables), places)

    @classmethod
    def read(cls, data: bytes) -> "Unmended":
        return unseal(KIND, data, cls)

    @property
    def data(self) -> bytes:
        return seal(KIND, self)

    def pack(self) -> Pack:
        """Raises `PackError` while slips remain."""
        sheets = {
            table: Sheet(
                table, [row for row in zip(self.places[table], rows, strict=True) if row[1]]
            )
            for table, rows in self.source.tables.items()
        }
        return from_source(self.source, sheets)


def unmended_from(pack: Pack) -> Unmended:
    sheets = {
        table: Sheet(table, [(pack.places[cells["id"]], cells) for cells in rows])
        for table, rows in pack.source.tables.items()
    }
    return Unmended.of(pack.source, sheets)

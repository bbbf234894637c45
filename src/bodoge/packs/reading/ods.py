"""LibreOffice workbooks.

They are read here as a stream, since the libraries for them spell out every repeated cell in
memory and read a cell that holds an error as an empty one.
"""

from zipfile import ZipFile

from bodoge.packs.model.limits import MOST_CELL_CHARACTERS
from bodoge.packs.model.problems import Findings, Place, quoted, refusal
from bodoge.packs.model.source import Grid, Spoilt
from bodoge.packs.reading.files import ZIP_FAULTS
from bodoge.packs.reading.grids import Grids, letters
from bodoge.packs.reading.markup import scan_xml

_CELLS = ("table:table-cell", "table:covered-table-cell")
# Comments, shapes of any kind, footnotes and furigana lie in a cell but are not its text.
_ASIDES = ("office:annotation", "draw:", "dr3d:", "text:note", "text:ruby-text")
_SPACES = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}


def read_ods(name: str, archive: ZipFile, findings: Findings) -> list[Grid]:
    try:
        xml = archive.read("content.xml")
    except ZIP_FAULTS:
        raise refusal(Place(name), "file.damaged") from None
    reader = _Reader(Grids(name), findings)
    scan_xml(name, xml, reader.start, reader.text, reader.end)
    return reader.grids.all


class _Reader:
    def __init__(self, grids: Grids, findings: Findings) -> None:
        self.grids = grids
        self.findings = findings
        self.row = self.column = 0
        self.row_repeats = 1
        self.cell: dict[str, str] = {}
        self.shown: list[str] = []
        self.in_paragraph = False
        self.asides = 0
        self.merges: list[tuple[int, int, int]] = []

    def start(self, tag: str, attributes: dict[str, str], line: int) -> None:
        if self.asides or tag.startswith(_ASIDES):
            self.asides += 1
        elif tag == "table:table":
            self.grids.start(attributes.get("table:name", ""))
            self.row, self.merges = 1, []
        elif tag == "table:table-row":
            self.column = 0
            self.row_repeats = int(attributes.get("table:number-rows-repeated", 1))
        elif tag in _CELLS:
            self.cell, self.shown = attributes, []
        elif tag == "text:p":
            self.in_paragraph = True
            self.shown.append("\n" if self.shown else "")
        elif tag in _SPACES:
            count = min(int(attributes.get("text:c", 1)), MOST_CELL_CHARACTERS)
            self.grids.spend(abs(count))
            self.shown.append(_SPACES[tag] * count)

    def text(self, text: str) -> None:
        if self.in_paragraph and not self.asides:
            self.shown.append(text)

    def end(self, tag: str) -> None:
        if self.asides:
            self.asides -= 1
        elif tag == "text:p":
            self.in_paragraph = False
        elif tag in _CELLS:
            self.end_cell()
        elif tag == "table:table-row":
            self.row += self.row_repeats
        elif tag == "table:table":
            for merge in self.merges:
                self.grids.merge_down(*merge)

    def end_cell(self) -> None:
        repeats = int(self.cell.get("table:number-columns-repeated", 1))
        if self.lacks_result():
            place = Place(self.grids.all[-1].name, self.row, letters(self.column))
            formula = self.cell["table:formula"].removeprefix("of:")
            self.findings.notice(place, "cell.formula", value=quoted(formula))
        elif (value := self.value()).strip() and repeats > 0:
            for row in range(self.row, self.row + self.row_repeats):
                for column in range(self.column, self.column + repeats):
                    self.grids.put(row, column, value)
            if (span := int(self.cell.get("table:number-rows-spanned", 1))) > 1:
                self.merges.append((self.row, self.row + span - 1, self.column))
        self.column += max(repeats, 0)

    def lacks_result(self) -> bool:
        """As a script writes a formula. One that gives "" has an empty paragraph."""
        has_value = any(name.startswith("office:") and name.endswith("value") for name in self.cell)
        return "table:formula" in self.cell and not (self.shown or has_value)

    def value(self) -> str:
        shown, kind = "".join(self.shown), self.cell.get("office:value-type")
        if self.cell.get("calcext:value-type") == "error":
            return Spoilt.by("cell.error", shown or "#ERROR!")
        if kind in ("date", "time"):
            return Spoilt.by("cell.date", shown or self.cell.get(f"office:{kind}-value", "?"))
        if kind == "boolean":
            return "yes" if self.cell.get("office:boolean-value") == "true" else "no"
        return self.cell.get("office:value", shown or self.cell.get("office:string-value", ""))

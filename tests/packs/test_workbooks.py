"""What else a workbook holds than typed cells."""

import io
from zipfile import ZipFile

from bodoge.packs.model.problems import Findings
from bodoge.packs.reading.workbooks import read_workbook
from bodoge.packs.writing.files import zipped
from tests.packs.sheets import ods, xlsx


def read(data):
    findings = Findings()
    return read_workbook("book", data, findings)[0].rows, findings.notices


def test_a_formula_with_no_result_is_mentioned_but_one_that_gives_nothing_is_not():
    cell = '<table:table-cell table:formula="of:=1+1"{}</table:table-cell>'.format
    cells = [cell(">"), cell("><text:p/>"), cell(' office:string-value="two">')]
    rows, [notice] = read(ods({"cards": [["id", *cells]]}))
    assert rows == {1: {0: "id", 3: "two"}}
    assert notice == (("cards", 1, "B"), "cell.formula", {"value": "=1+1"})


def test_the_text_of_a_shape_stays_out_of_the_cell_that_anchors_it():
    shapes = "".join(
        f"<draw:{shape}><text:p>Look!</text:p></draw:{shape}>" for shape in ("rect", "line", "g")
    )
    cell = f"<table:table-cell>{shapes}<text:p>Claw</text:p></table:table-cell>"
    assert read(ods({"cards": [[cell]]})) == ({1: {0: "Claw"}}, [])


def test_strict_open_xml_reads_as_the_usual_kind():
    def strict(xml):
        for part in (b"spreadsheetml", b"officeDocument", b"drawingml"):
            usual = b"schemas.openxmlformats.org/%s/2006" % part
            xml = xml.replace(usual, b"purl.oclc.org/ooxml/" + part)
        return xml.replace(b"<workbook ", b'<workbook conformance="strict" ')

    with ZipFile(io.BytesIO(xlsx({"cards": [["id", "cost"], ["claw", 2]]}))) as book:
        data = zipped({name: strict(book.read(name)) for name in book.namelist()})
    assert read(data)[0] == {1: {0: "id", 1: "cost"}, 2: {0: "claw", 1: "2"}}

"""Past a limit, a pack is refused by the limit's name."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

import bodoge
from bodoge.packs import open_pack
from bodoge.packs.model import limits
from bodoge.packs.writing.files import zipped
from tests.packs.sheets import EVOLUTIONS, extension, ods, picture, problems, xlsx


def keys(files):
    return [problem[-1] for problem in problems(files)]


@pytest.mark.parametrize(
    ("table", "key"),
    [
        ("id\n" + "a\n" * (limits.MOST_ROWS + 1), "limit.rows"),
        ("id" + "," * limits.MOST_COLUMNS + "a", "limit.columns"),
        ("id,text\ncurrent," + "a" * (limits.MOST_CELL_CHARACTERS + 1), "limit.cell"),
        ("id,effect\ncurrent," + "(" * 99, "effect.deep"),
        (b"a" * (limits.MOST_TABLE_BYTES + 1), "limit.bytes"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_table_past_a_limit(table, key):
    assert keys(extension(table)) == [key]


def test_a_small_zip_that_unpacks_to_too_much():
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("pack.csv", bytes(limits.MOST_UNPACKED + 1))
    assert keys({"a.zip": data.getvalue()}) == keys({"a.xlsx": data.getvalue()})
    assert keys({"a.zip": data.getvalue()}) == ["limit.unpacked"]


def test_too_many_files():
    files = {f"{n}.png": b"" for n in range(limits.MOST_FILES + 1)}
    assert keys({"a.zip": zipped(files)}) == ["limit.files"]


def test_a_tiny_workbook_with_a_far_or_repeated_cell():
    def far(book):
        book["pack"]["XFD9000"] = "a"

    cell = '<table:table-cell office:value="1"/>'
    row = f'<table:table-row table:number-rows-repeated="999999999">{cell}</table:table-row>'
    assert keys({"a.xlsx": xlsx({"pack": []}, far)}) == ["limit.columns"]
    assert keys({"a.ods": ods({"pack": [row]})}) == ["limit.rows"]


def test_a_picture_with_too_many_pixels():
    data = io.BytesIO()
    Image.new("1", (7000, 7000)).save(data, "PNG")
    assert keys(extension(current_png=data.getvalue())) == ["limit.pixels"]


def test_pictures_that_are_too_large_in_all():
    padded = picture() + bytes(limits.MOST_PICTURE_BYTES)
    assert keys(extension(current_png=padded)) == ["limit.pictures"]


def test_a_flood_of_problems_is_cut_short():
    found = keys(extension(EVOLUTIONS + "".join(f"a{n},A,0,1,fill energy\n" for n in range(900))))
    assert found == ["cell.number"] * limits.MOST_PROBLEMS + ["many"]


def test_a_pack_that_extends_itself(tmp_path):
    (tmp_path / "pack.csv").write_text("game,leviath\nextends,.", encoding="utf-8")
    with pytest.raises(bodoge.PackError, match="never in a circle"):
        open_pack(tmp_path)

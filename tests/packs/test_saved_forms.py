"""Files as people really save them give the same pack as clean ones, in every game."""

import re
import unicodedata

import pytest

from bodoge.effects import Effect
from bodoge.language import Text
from bodoge.packs.model.cells import bare_type
from bodoge.packs.model.columns import Named, fields_of
from bodoge.packs.opening import open_upload
from bodoge.packs.writing.files import table_rows, zipped
from bodoge.packs.writing.reference import columns
from tests.packs.sheets import FULL_WIDTH, GAMES, as_rows, csv_text, exported, ods, starter, xlsx

SAVED = {
    "no BOM": lambda rows: csv_text(rows).encode(),
    "Shift_JIS": lambda rows: csv_text(rows).encode("cp932"),
    "UTF-16 with tabs": lambda rows: csv_text(rows, delimiter="\t").encode("utf-16"),
    "UTF-16 without a BOM": lambda rows: csv_text(rows).encode("utf-16-le"),
    "UTF-16 big-endian": lambda rows: ("\ufeff" + csv_text(rows)).encode("utf-16-be"),
    "separate accents": lambda rows: unicodedata.normalize("NFD", csv_text(rows)).encode(),
    "semicolons": lambda rows: csv_text(rows, delimiter=";").encode(),
    "a sep= line": lambda rows: ("sep=;\n" + csv_text(rows, delimiter=";")).encode(),
    "all quoted": lambda rows: csv_text(rows, quoting=1).encode(),
    "Unix line ends": lambda rows: csv_text(rows, lineterminator="\n").encode(),
    "old Mac line ends": lambda rows: csv_text(rows, lineterminator="\r").encode(),
    "mixed line ends": lambda rows: csv_text(rows).replace("\r\n", "\n", 2).encode(),
    "no last line end": lambda rows: csv_text(rows).rstrip().encode(),
    "a code fence": lambda rows: f"```csv\n{csv_text(rows)}```\n".encode(),
    "spaces after commas": lambda rows: csv_text(rows, quoting=1).replace('","', '", "').encode(),
}


def with_header(change):
    return lambda rows, kind: [[change(heading) for heading in rows[0]], *rows[1:]]


def with_column(heading):
    return lambda rows, kind: [[heading, *rows[0]], *(["see; me, soon", *row] for row in rows[1:])]


def with_cells(types, change):
    def edit(rows, kind):
        chosen = [bare_type(f.type) in types for f in fields_of(kind) for _ in f.headers]
        return [rows[0]] + [
            [
                change(cell) if pick and cell else cell
                for pick, cell in zip(chosen, row, strict=True)
            ]
            for row in rows[1:]
        ]

    return edit


def in_japanese(rows, kind):
    return [[entry.heading for entry in columns(kind, "ja")], *rows[1:]]


def curled(text):
    return re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’")


TYPED = {
    "a title": lambda rows, kind: [["My cards, v2"], ["Name", "Ann"], [], *rows],
    "group names": lambda rows, kind: [["Card", "", "", "Looks"], *rows],
    "empty rows": lambda rows, kind: [rows[0], [], ["  "], *rows[1:], [""] * 9, []],
    "empty columns": lambda rows, kind: [["", row[0], "", *row[1:], ""] for row in rows],
    "the header again": lambda rows, kind: [*rows[:2], rows[0], *rows[2:]],
    "a comment row": lambda rows, kind: [*rows, ["# Total", "12"]],
    "columns reversed": lambda rows, kind: [row[::-1] for row in rows],
    "a notes column": with_column("Designer's notes"),
    "a Japanese notes column": with_column("備考"),
    "a column marked #": with_column("#name"),
    "a column of their own": with_column("Playtested by"),
    "headers in capitals": with_header(str.upper),
    "headers as words": with_header(lambda heading: f" {heading.replace('_', ' ').title()} "),
    "full-width headers": with_header(lambda heading: heading.translate(FULL_WIDTH)),
    "Japanese headers": in_japanese,
    "full-width signs": with_cells((int, bool, Effect), lambda cell: cell.translate(FULL_WIDTH)),
    "3.0": with_cells((int,), "{}.0".format),
    "exponents": with_cells((int,), lambda cell: f"{int(cell):.2E}"),
    "TRUE": with_cells((bool,), lambda cell: str(cell == "yes").upper()),
    "curly quotes": with_cells((Text, str, Effect), curled),
    "stray spaces": with_cells((Text, str, int, Effect), "\xa0{}\u3000 ".format),
    "abilities on lines": with_cells((Effect,), lambda cell: cell.replace(" | ", "\n")),
}


def richest_table(pack):
    def richness(table):
        kind = pack.schema.tables[table]
        types = {bare_type(field.type) for field in fields_of(kind)}
        return issubclass(kind, Named), Effect in types, int in types, len(types)

    return max(pack.schema.tables, key=richness)


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("game", GAMES)
def test_a_table_saved_another_way(game, form):
    pack = starter(game)
    table = richest_table(pack)
    files = exported(game) | {f"{table}.csv": SAVED[form](table_rows(pack, table))}
    assert open_upload(files).digest == pack.digest


@pytest.mark.parametrize("form", TYPED)
@pytest.mark.parametrize("game", GAMES)
def test_a_table_typed_another_way(game, form):
    pack = starter(game)
    table = richest_table(pack)
    rows = TYPED[form](table_rows(pack, table), pack.schema.tables[table])
    assert open_upload(exported(game) | {f"{table}.csv": csv_text(rows).encode()}).source == (
        pack.source
    )


@pytest.mark.parametrize("game", GAMES)
def test_every_table_in_shift_jis_under_japanese_headers(game):
    pack = starter(game)
    files = {"パック.csv": f"項目,値\nゲーム,{game}\n".encode("cp932")}
    for table, kind in pack.schema.tables.items():
        rows = in_japanese(table_rows(pack, table), kind)
        files[f"{table}.csv"] = csv_text(rows).encode("cp932")
    assert open_upload(files).source.tables == pack.source.tables


@pytest.mark.parametrize("game", GAMES)
def test_an_ods_workbook(game):
    pack = starter(game)
    assert open_upload({"mine.ods": ods(as_rows(pack))}).source == pack.source


def test_a_workbook_with_titles_numbers_and_sheets_of_its_own():
    sheets = {
        name.title() + " ": [["Title"], [], *([None, *map(typed, row)] for row in rows)]
        for name, rows in as_rows(starter()).items()
    }
    sheets |= {"Sheet1": [], "Notes": [["id"]], "Shopping": [["dice"]]}
    pack = open_upload({"MINE.XLSX": xlsx(sheets)})
    assert pack.source == starter().source
    assert [(each.place.file, each.key) for each in pack.notices] == [("Shopping", "table.skipped")]


def test_prose_beside_the_tables_is_left_out_with_a_notice():
    pack = open_upload(exported() | {"Licence.txt": b'"As is" and so on', "seas.txt": b"Ideas"})
    assert [each.key for each in pack.notices] == ["table.skipped"] * 2


def typed(cell):
    return float(cell) if cell.isdecimal() else {"yes": True, "no": False}.get(cell, cell)


@pytest.mark.parametrize(
    "name",
    ["my pack/{}.csv", "a\\b\\{}.CSV", "Mine - {} (1).tsv", "mine-{}.csv", "カード/{}.txt"],
)
def test_a_zip_with_a_wrapping_folder_and_litter(name):
    files = {name.format(file.removesuffix(".csv")): data for file, data in exported().items()}
    litter = ["__MACOSX/my pack/._pack.csv", ".DS_Store", "my pack/~$sea.xlsx", "README.txt"]
    pack = open_upload({"mine.zip": zipped(files | dict.fromkeys(litter, b"\x00\x05"))})
    assert (pack.source, pack.notices) == (starter().source, ())

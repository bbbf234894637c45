"""Each slip is reported once, with its place and the nearest valid word."""

import datetime
import pickle
from pathlib import Path

import pytest

from bodoge.packs.model.problems import Findings
from bodoge.packs.opening import open_upload
from bodoge.packs.reading.workbooks import read_workbook
from bodoge.packs.writing.files import csv_files, zipped
from tests.packs.sheets import (
    EVOLUTIONS,
    EXTENSION,
    GAMES,
    exported,
    extension,
    ods,
    problems,
    refused,
    starter,
    xlsx,
)

MANIFEST = [line.split(",") for line in EXTENSION.splitlines()]
HEADER = EVOLUTIONS.strip().split(",")
FANG = ["fang", "Fang", "1", "2", "gain 1 energy"]


def test_all_problems_come_at_once_in_the_order_of_the_file():
    error = refused(
        extension(
            "Title\n\nid,Name,stage,COST,effect,txet\n"
            "a,A,9,1,gain 1 energy\n\n"
            "b,,1,two,gian 1 energy\n"
            "a,C,1,1,gain 1 energy\n"
        )
    )
    assert [(*problem.place[1:], problem.key) for problem in error.problems] == [
        (3, "txet", "column.unknown"),
        (4, "stage", "cell.number"),
        (6, "COST", "cell.number"),
        (6, "effect", "effect.word"),
        (6, "Name", "cell.empty"),
        (7, "id", "id.twice"),
    ]
    assert error.lines("en")[3] == (
        "evolutions.csv, row 6, column effect: "
        "In “gian 1 energy”, “gian” is not a known word. Did you mean “gain”?"
    )
    assert error.lines("ja")[3].startswith("evolutions.csv、6行目、effect列: ")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize(
    ("heading", "meant"), [("efect", "effect"), ("pictrue", "picture"), ("効過", "効果")]
)
def test_a_misspelt_column_is_never_ignored(heading, meant):
    files = exported()
    files["evolutions.csv"] = files["evolutions.csv"].replace(b"\r\n", f",{heading}\n".encode(), 1)
    assert f"Did you mean “{meant}”?" in str(refused(files))


def test_an_unknown_column_is_a_problem_while_one_of_the_tables_own_is_absent():
    error = refused(extension("id,power\ncurrent,gain 1 energy"))
    assert [problem.key for problem in error.problems] == ["column.unknown"]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            "id,name,stage,effect\na,A,1,fill energy\nb,B,1,fill energy",
            (2, "cost", "column.missing"),
        ),
        ("id,cost,Cost\ncurrent,1,2", (1, "C", "column.twice")),
        ("id,name\ncurrent,Slow, then fast", (2, "C", "column.unnamed")),
        ('id,name\ncurrent,"Open\nx,y', (2, "", "file.quote")),
        (EVOLUTIONS + "Total,,,5,", (2, "name", "cell.empties")),
        (EVOLUTIONS + "a b,A,1,1,fill energy", (2, "id", "id.form")),
        ("id,cost\ncurrent,3-Jan", (2, "cost", "cell.date")),
        ("id,cost\ncurrent,1月3日", (2, "cost", "cell.date")),
        ("id,cost\ncurrent,2026/01/03", (2, "cost", "cell.date")),
        ("id,cost\ncurrent,1.000", (2, "cost", "cell.number")),
        ("id,cost\ncurrent,1.5", (2, "cost", "cell.number")),
        ("id,text\ncurrent,#NAME?", (2, "text", "cell.error")),
        ("id,text\ncurrent,\x1b[32mgreen", (2, "text", "cell.character")),
        ("id,text\ncurrent,Caf\ufffd", (2, "text", "cell.character")),
        ("id,name\ncurrent,海流の中\n".encode() + b"\xe9", (0, "", "file.encoding")),
        ("id,name\ncurrent,해류와 파도".encode("cp949"), (0, "", "file.encoding")),
        ("current,Current\n", (0, "", "table.header")),
        ("\n", (0, "", "table.empty")),
        (xlsx({"a": []}), (0, "", "file.renamed")),
    ],
    ids=lambda value: value[2] if isinstance(value, tuple) else "",
)
def test_one_slip_is_one_problem(table, expected):
    assert problems(extension(table)) == [("evolutions.csv", *expected)]


def test_curly_quotes_round_a_cell_hold_it_together():
    pack = open_upload(extension("id,name\ncurrent,“Slow, then fast”\n"))
    assert pack.rows["current"].name.en == "Slow, then fast"


def test_japanese_that_became_question_marks_is_noticed():
    pack = open_upload(extension("id,name_ja\ncurrent,??\n"))
    assert [notice.key for notice in pack.notices] == ["cell.lost"]


@pytest.mark.parametrize(
    ("value", "key"),
    [(datetime.date(2026, 1, 3), "cell.date"), ("#NAME?", "cell.error"), ("=1+1", "cell.formula")],
)
def test_what_excel_did_to_a_cell_is_named(value, key):
    book = xlsx(
        {"pack": MANIFEST, "evolutions": [["id", "text", "notes"], ["current", value, value]]}
    )
    assert problems({"a.xlsx": book}) == [("evolutions", 2, "text", key)]


def test_a_workbook_that_libreoffice_wrote():
    data = Path(__file__).with_name("libreoffice.ods").read_bytes()
    rows = read_workbook("a.ods", data, Findings())[1].rows
    assert rows[1][0] == "id"  # Without its comment.
    assert rows[2] == {0: "current", 1: "Two  spaces\nand a line", 2: "2"}
    assert problems({"a.ods": data}) == [
        ("evolutions", 3, "text", "cell.date"),
        ("evolutions", 3, "cost", "cell.error"),
    ]


def test_a_cell_merged_over_rows_belongs_to_each():
    sheets = {"pack": MANIFEST, "evolutions": [HEADER, FANG, ["claw", "Claw", "1", "", FANG[4]]]}
    excel = xlsx(sheets, lambda book: book["evolutions"].merge_cells("D2:D3"))
    spanned = '<table:table-cell table:number-rows-spanned="2" office:value="2"/>'
    sheets["evolutions"][1] = [*FANG[:3], spanned, FANG[4]]
    for files in ({"a.xlsx": excel}, {"a.ods": ods(sheets)}):
        assert open_upload(files).rows["claw"].cost == 2


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"sea.csv": b"id"}, "There is no pack.csv"),
        ({"cards.pdf": b"%PDF"}, "A pack is a folder or a zip"),
        ({"a.xls": b"\xd0\xcf\x11\xe0"}, "Save it as .xlsx"),
        ({"a.xlsx": zipped({"a": b""})}, "damaged"),
        ({"a.zip": zipped(extension())[:-30]}, "damaged"),
        ({"a.ods": ods({}, '<!DOCTYPE a [<!ENTITY b "c">]>')}, "DOCTYPE"),
        ({"a/pack.csv": b"", "b/pack.csv": b""}, "several packs"),
        (extension(pack_csv="game,leviat"), "Did you mean “leviath”?"),
        (extension(pack_csv="game,leviath\nformat,2"), "from a newer bodoge"),
        (extension(pack_csv=EXTENSION + "extend,x"), "Did you mean “extends”?"),
        (extension(awakenigs_csv="id"), "Did you mean “awakenings”?"),
        (extension(Sheet2_csv=EVOLUTIONS), "Did you mean “evolutions”?"),
        (extension(evolutions_tsv=EVOLUTIONS), "also in evolutions.csv"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_files_themselves_can_be_wrong(files, words):
    assert words in str(refused(files))


@pytest.mark.parametrize(
    ("cells", "ending"),
    [
        ("prisn,,", "is not an id in biomes. Did you mean “prison”?"),
        ("prison,出欠,", "is not one of poison, bleeding, burning, freeze, mark."),
        ("prison,,round 1: deal 1 to character", "The nearest form is “deal 1 to a character”."),
    ],
)
def test_what_is_suggested_would_mend_the_cell(cells, ending):
    files = {
        "pack.csv": b"game,dead-cells\nextends,starter",
        "monsters.csv": f"id,name,biome,immune,effect\nimp,Imp,{cells}".encode(),
    }
    assert str(refused(files)).endswith(ending)


def _with_monsters(rows, header="id,name,biome,immune,health,effect"):
    return {
        "pack.csv": b"game,dead-cells\nextends,starter",
        "monsters.csv": f"{header}\n{rows}".encode(),
    }


def test_names_and_numerals_are_read_as_our_words():
    ours = open_upload(_with_monsters("imp,Imp,prison,bleeding,2,"))
    assert open_upload(_with_monsters("imp,Imp,牢獄,出血,Health II,")).source == ours.source


@pytest.mark.parametrize("health", ["-1", "1 2", "1.5", "2+", "II-III"])
def test_no_sign_is_dropped_to_make_a_number(health):
    assert "not a whole number" in str(refused(_with_monsters(f"imp,Imp,prison,,{health},")))


def test_notices_are_shown_beside_problems():
    files = _with_monsters("imp,Imp,prisn,,2,") | {"shopping.csv": b"milk,eggs"}
    assert [each.key for each in refused(files).notices] == ["table.skipped"]


def test_a_forgotten_file_is_noticed_even_where_the_game_can_do_without():
    files = dict(csv_files(starter("too-many-bones")))
    del files["plans.csv"]
    loot = files["loot.csv"].splitlines(keepends=True)
    files["loot.csv"] = b"".join(row for row in loot if b"thunderclap" not in row)  # A plan.
    notices = open_upload(files).notices
    assert [(each.place.file, each.key) for each in notices] == [("plans.csv", "file.missing")]


@pytest.mark.parametrize("game", GAMES)
def test_a_starter_gives_no_cause_for_a_note(game):
    assert not starter(game).notices

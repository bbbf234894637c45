"""Exporting, and the commands."""

import csv
import io
import json
import subprocess
import sys

import pytest
from msgspec import structs
from openpyxl import load_workbook
from typer.testing import CliRunner

from bodoge.cli import app
from bodoge.engine.seal import seal
from bodoge.kit.testing import pack_with
from bodoge.language import LANGUAGES, Text
from bodoge.packs import open_pack, stored_pack
from bodoge.packs.building.editing import described
from bodoge.packs.model.columns import headers_of
from bodoge.packs.opening import open_upload
from bodoge.packs.writing import reference
from bodoge.packs.writing.export import export
from bodoge.packs.writing.files import csv_files
from bodoge.packs.writing.workbook import workbook
from tests.packs.sheets import GAMES, starter


def run(*words):
    return CliRunner().invoke(app, ["pack", *map(str, words)])


@pytest.mark.parametrize("name", ["folder", "book.xlsx", "all.zip"])
@pytest.mark.parametrize("game", GAMES)
def test_export_then_import_gives_the_same_pack(tmp_path, game, name):
    export(starter(game), tmp_path / name, "ja")
    pack = open_pack(tmp_path / name)
    assert (pack.source, pack.notices) == (starter(game).source, ())


@pytest.mark.parametrize("text", ["=1+1", "+2 speed", "-x", "@home", "1-3", "'=quoted", "'tis"])
def test_text_never_becomes_a_formula_or_a_date(text):
    pack = pack_with("leviath", evolutions=[{"id": "current", "text": text}])
    files, book = csv_files(pack), workbook(pack)
    assert all(data.startswith(b"\xef\xbb\xbf") for data in files.values())
    row = next(csv.DictReader(io.StringIO(files["evolutions.csv"].decode("utf-8-sig"))))
    assert row["text"].startswith("'")
    cells = load_workbook(io.BytesIO(book))["evolutions"][2]
    assert [(c.data_type, c.number_format) for c in cells if c.value == text] == [("s", "@")]
    for saved in (files, {"a.xlsx": book}):
        assert open_upload(saved).rows["current"].text.en == text


def test_a_name_with_control_characters_is_exported_without_them():
    name = "a\x00b\x1bc\uffff"
    stored = stored_pack(seal("pack", structs.replace(starter().source, name=Text(name))))
    assert described(starter(), name).source.name.en == "a b c"
    for files in ({"cards.xlsx": workbook(stored)}, csv_files(stored)):
        assert open_upload(files).source.name.en == "a b c"


def test_the_workbook_explains_its_columns_and_offers_their_values():
    book = load_workbook(io.BytesIO(workbook(starter())))
    sheet = book["actions"]
    assert all(cell.comment.text for cell in sheet[1])
    rules = {rule.promptTitle: rule for rule in sheet.data_validations.dataValidation}
    assert (rules["thinned"].formula1, rules["day1"].type) == ('"yes,no"', "whole")
    assert "fill energy" in [row[1] for row in book["Guide to effects"].values]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_reference_has_every_column_and_word(game, lang):
    pack = starter(game)
    for kind in pack.schema.tables.values():
        entries = reference.columns(kind, lang)
        assert tuple(entry.header for entry in entries) == headers_of(kind)
        assert all(entry.meaning.isascii() is False or lang == "en" for entry in entries)
    sorts = {sort.name: sort.terms for sort in reference.sorts(pack, lang)}
    for sort, terms in pack.schema.vocabulary.terms.items():
        assert len(sorts[sort]) == len(terms)
        assert all(entry.meaning and "{" not in entry.meaning + entry.form for entry in sorts[sort])


def test_check_prints_the_same_json_for_each_form(tmp_path):
    printed = []
    for name in ("folder", "book.xlsx"):
        assert run("export", "leviath", tmp_path / name).exit_code == 0
        printed.append(run("check", tmp_path / name, "--json", "--trials", 1).stdout)
    assert printed[0] == printed[1]
    assert json.loads(printed[0])["tables"]["evolutions"][0]["name"]["ja"] == "海流"
    assert "sound pack for Leviath" in run("check", tmp_path / "folder" / "sea.csv").stdout


def test_check_exits_1_with_every_problem(tmp_path):
    run("export", "leviath", tmp_path)
    (tmp_path / "sea.csv").write_bytes(b"")
    (tmp_path / "land.csv").write_bytes(b"")
    result = run("check", tmp_path, "--json", "--lang", "ja")
    assert (result.exit_code, result.stderr.splitlines()[-1]) == (1, "問題が2件あります。")
    assert [each["file"] for each in json.loads(result.stdout)["problems"]] == [
        "land.csv",
        "sea.csv",
    ]
    assert "no such file" in run("check", tmp_path / "gone").stderr


def test_check_speaks_through_a_pipe_that_cannot_carry_japanese(tmp_path):
    export(starter(), tmp_path)
    words = ["pack", "check", str(tmp_path), "--lang", "ja", "--trials", "0"]
    assert CliRunner(charset="cp1252").invoke(app, words).exit_code == 0


def test_export_overwrites_nothing(tmp_path):
    (tmp_path / "sea.csv").write_bytes(b"mine")
    assert "exists already" in run("export", "leviath", tmp_path).stderr
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"mine"]
    assert "Did you mean 'leviath'?" in run("export", "leviat", tmp_path / "new").stderr


def test_a_starter_pack_needs_no_heavy_library():
    code = "import bodoge, sys; bodoge.new_match('leviath'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"bodoge.packs" in modules.split()
    assert not {b"openpyxl", b"PIL", b"psutil"} & set(modules.split())

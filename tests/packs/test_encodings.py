"""Which encoding a file is read in, what the check says of it, and naming another."""

import json

import pytest
from typer.testing import CliRunner

import bodoge
from bodoge.cli import app
from bodoge.packs.opening import open_upload
from bodoge.packs.reading.decoding import Texts, decode, presumed
from bodoge.packs.reading.files import from_upload
from bodoge.packs.writing.files import zipped
from tests.packs.sheets import EXTENSION, GAMES, exported, extension, problems, refused


def called(name, encoding):
    return f"id,name\ncurrent,{name}\n".encode(encoding)


def read_as(notices):
    return [(each.place.file, each.values["encoding"]) for each in notices]


def written(folder, files):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return str(folder)


@pytest.mark.parametrize("name", ["Plain", "連続敷設", "Café", "a\u200bb", "Ñ¿¡"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"],
)
def test_unicode_is_read_without_remark(name, encoding):
    assert decode("a.csv", called(name, encoding)) == (f"id,name\ncurrent,{name}\n", [])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Hunter’s Café", "Windows-1252"),
        ("Éclair", "Windows-1252"),
        ("“Axe” – ×2", "Windows-1252"),
        ("毒牙", "Shift_JIS"),
        ("海流の中", "Shift_JIS"),
        ("○", "Shift_JIS"),
    ],
)
def test_western_windows_is_told_from_shift_jis_and_the_check_says_which(name, encoding):
    text, (notice,) = decode("a.csv", called(name, encoding))
    assert text.endswith(f",{name}\n")
    assert (notice.place.file, notice.values) == ("a.csv", {"encoding": encoding, "text": name})


@pytest.mark.parametrize("game", GAMES)
def test_an_export_saved_again_by_windows_is_read_as_it_was(game):
    for name, data in exported(game).items():
        text = data.decode("utf-8-sig")
        english = text.encode("ascii", "ignore") + "Hunter’s".encode("cp1252")
        assert decode(name, english).text.endswith("Hunter’s")
        japanese = text.encode("cp932", "ignore")
        assert decode(name, japanese).text.splitlines() == japanese.decode("cp932").splitlines()


def test_a_word_that_is_mistaken_shows_in_the_notice_and_is_right_for_a_reader_of_japanese():
    short = called("遠地津波", "cp932")
    (notice,) = decode("a.csv", short, presumed("", "en")).notices
    assert notice.values == {"encoding": "Windows-1252", "text": "‰“’n’Ã”g"}
    assert decode("a.csv", short, presumed("", "ja")).text.endswith(",遠地津波\n")
    assert decode("a.csv", called("Café", "utf-8"), presumed("", "ja")).text.endswith("Café\n")
    assert decode("a.csv", called("Café", "cp1252"), presumed("cp1252", "ja")).text[-2] == "é"


def test_each_file_is_read_in_its_own_encoding():
    texts = Texts({"a.csv": called("スターター", "cp932"), "b.csv": called("Café", "cp1252")})
    assert read_as(texts.notices()) == [("a.csv", "Shift_JIS"), ("b.csv", "Windows-1252")]


@pytest.mark.parametrize(
    ("name", "saved", "named"), [("Течение", "cp1251", "Windows-1251"), ("牙①", "cp932", "sjis")]
)
def test_a_named_encoding_is_used_for_the_files_that_are_not_utf_8(name, saved, named):
    files = extension(called(name, saved), pack_csv=EXTENSION.replace("Mine", "私の"))
    pack = open_upload(files, encoding=named)
    assert (pack.rows["current"].name.en, pack.source.name.en) == (name, "私の")
    assert [notice.place.file for notice in pack.notices] == ["evolutions.csv"]


def test_named_utf_16_is_not_taken_for_the_utf_8_that_its_bytes_also_are():
    assert decode("a.csv", called("つぎはぎ", "utf-16-le"), "utf-16-le").text.endswith("つぎはぎ\n")


@pytest.mark.parametrize("name", ["klingon", "base64", "unicode_escape", "undefined", "a\0"])
def test_an_unknown_encoding_is_refused(name):
    assert problems(extension(), encoding=name) == [("", 0, "", "file.no_such_encoding")]


def test_bytes_that_do_not_fit_the_named_encoding_are_refused_by_line():
    error = refused(extension(called("毒牙", "cp932")), encoding="utf8")
    assert str(error).startswith("evolutions.csv: Line 2 is not UTF-8.")


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_names_in_a_zip_that_does_not_say_their_encoding(encoding):
    name = "攻城隊長.png".encode(encoding)
    blank = "x" * (len(name) - 4) + ".png"
    archive = zipped({blank: b"", "カード.csv": b""}).replace(blank.encode(), name)
    assert set(from_upload({"a.zip": archive})) == {"攻城隊長.png", "カード.csv"}


def test_the_command_says_how_it_read_a_pack_and_takes_another_encoding(tmp_path):
    check = ["pack", "check", written(tmp_path, extension(called("遠地津波", "cp932")))]
    check += ["--trials", "0", "--json"]
    told = CliRunner().invoke(app, [*check, "--lang", "ja"])
    assert "evolutions.csv: Unicode ではないため、Shift_JIS として読みました" in told.stderr
    named = CliRunner().invoke(app, [*check, "--encoding", "cp1250"])
    assert "read as Windows-1250, giving “‰“’n’Ă”g”" in named.stderr
    assert "Ă" in json.dumps(json.loads(named.stdout)["tables"], ensure_ascii=False)


def test_a_refusal_too_says_how_the_files_were_read(tmp_path):
    folder = written(tmp_path, extension("id,cost\ncurrent,毒牙".encode("cp932")))
    result = CliRunner().invoke(app, ["pack", "check", folder])
    assert (result.exit_code, "read as Shift_JIS" in result.stderr) == (1, True)


def test_a_match_warns_of_how_its_pack_and_the_parent_of_that_were_read(tmp_path):
    written(tmp_path / "parent", extension(called("毒牙", "cp932")))
    child = extension(pack_csv=EXTENSION.replace("starter", "../parent"))
    with pytest.warns(UnicodeWarning, match="parent/evolutions.csv: .* read as Shift_JIS"):
        match = bodoge.new_match("leviath", pack=written(tmp_path / "child", child))
    assert match.pack.rows["current"].name.en == "毒牙"

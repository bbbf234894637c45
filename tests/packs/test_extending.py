"""Extension packs, and cards' pictures."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image

import bodoge
from bodoge.kit.testing import finish
from bodoge.packs import open_pack, stored_pack
from bodoge.packs.building.pictures import LONGEST_SIDE, media_type
from bodoge.packs.opening import open_upload
from bodoge.packs.writing.export import export
from tests.packs.sheets import EVOLUTIONS, extension, picture, problems, refused, starter

FANG = EVOLUTIONS + "Fang,Fang,1,2,gain 1 energy\n"


def test_rows_with_no_column_of_ids_are_new_cards_named_after_their_names():
    rows = "".join(f"{name},1,2,gain 1 energy\n" for name in ("Fang", "Fang", "Current", "牙"))
    pack = open_upload(extension(f"name,stage,cost,effect\n{rows}"))
    assert pack.rows_unlike(starter()) == ["fang", "fang-2", "current-2", "牙"]
    assert [notice.key for notice in pack.notices] == ["id.made"]


def test_an_extension_adds_replaces_and_removes_rows():
    pack = open_upload(
        extension(
            "id,name,stage,cost,effect,remove\n"
            "fang,Fang,1,2,gain 1 energy\ncurrent,Tide,1,3,fill energy\nfull-charge,,,,,yes"
        )
    )
    assert pack.rows.keys() == starter().rows.keys() - {"full-charge"} | {"fang"}
    assert (pack.rows["current"].name.en, pack.rows["current"].cost) == ("Tide", 3)
    assert finish(bodoge.new_match("leviath", seed=1, pack=pack)).outcome


def test_columns_that_a_sheet_lacks_are_kept_and_empty_cells_are_not():
    before = starter().rows["current"]
    after = open_upload(extension("id,cost,icon\ncurrent,5,")).rows["current"]
    assert (after.cost, after.icon) == (5, "")
    assert (after.name, after.effect.source) == (before.name, before.effect.source)


def test_an_id_that_a_later_table_of_the_starter_has_is_blamed_on_your_own_row():
    files = extension(awakenings_csv="id,name,copies,effect\ncurrent,Mine,1,gain 1 energy")
    assert problems(files) == [("awakenings.csv", 2, "id", "id.twice")]


def test_one_language_is_enough():
    pack = open_upload(extension("ID,名前,stage,cost,effect\nfang,牙,1,2,gain 1 energy"))
    assert pack.rows["fang"].name == ("", "牙")
    assert pack.name_of("fang")("en") == "牙"


def test_removing_what_is_not_there_or_changing_a_row_twice():
    assert "Did you mean “current”?" in str(refused(extension("id,remove\ncurent,yes")))
    assert problems(extension("id,cost\ncurrent,1\ncurrent,2")) == [
        ("evolutions.csv", 3, "id", "id.twice")
    ]


def test_an_upload_extends_a_stored_pack_by_name_and_never_a_path(tmp_path):
    parents = {"My Fangs": open_upload(extension(FANG)).data}
    child = extension("id,cost\nfang,4", pack_csv="game,leviath\nextends,my fangs")
    assert open_upload(child, parents).rows["fang"].cost == 4
    export(starter(), tmp_path)
    by_path = extension(pack_csv=f"game,leviath\nextends,{tmp_path}")
    assert problems(by_path) == [("pack.csv", 2, "", "parent.missing")]


def test_a_folder_extends_a_workbook_and_is_stored_whole(tmp_path):
    export(open_upload(extension(FANG)), tmp_path / "base.xlsx")
    (tmp_path / "mine").mkdir()
    for name, data in extension(
        "id,cost\nfang,4", pack_csv="game,leviath\nextends,../base.xlsx"
    ).items():
        (tmp_path / "mine" / name).write_bytes(data)
    data = open_pack(tmp_path / "mine").data
    (tmp_path / "base.xlsx").unlink()
    assert stored_pack(data).rows["fang"].cost == 4


@pytest.mark.parametrize(
    ("table", "file", "kind"),
    [
        (FANG, "art/FANG.png", "PNG"),
        ("id,name\ncurrent,Rip Tide", "rip_tide.jpg", "JPEG"),
        ("id,picture\ncurrent,C:\\Art\\Wave 1.WEBP", "wave 1.webp", "WEBP"),
    ],
)
def test_a_picture_is_found_by_id_name_or_column(table, file, kind):
    pack = open_upload(extension(table) | {file: picture(kind), "spare.png": picture()})
    (row,) = (row for row in pack.rows.values() if getattr(row, "picture", ""))
    assert pack.source.pictures == {row.picture: picture(kind)}
    assert media_type(picture(kind)) == f"image/{kind.lower()}"
    assert [(each.place.file, each.key) for each in pack.notices] == [
        ("spare.png", "picture.unused")
    ]


@pytest.mark.parametrize("name", ["out", "out.zip", "out.xlsx"])
def test_pictures_survive_an_export(tmp_path, name):
    pack = open_upload(extension(current_jpg=picture("JPEG", (3000, 1500))))
    assert Image.open(io.BytesIO(pack.source.pictures["current.jpg"])).width == LONGEST_SIDE
    export(pack, tmp_path / name)
    assert open_pack(tmp_path / name).source == pack.source


def test_pictures_that_are_missing_damaged_or_not_pictures():
    files = extension(
        "id,picture\ncurrent,wav.png\nfull-charge,wave.png",
        wave_png=picture(size=(99, 99))[:-40],
        surge_png=b"<svg onload='alert(1)'/>",
    )
    assert problems(files) == [
        ("surge.png", 0, "", "picture.damaged"),
        ("wave.png", 0, "", "picture.damaged"),
        ("evolutions.csv", 2, "picture", "picture.missing"),
    ]


def test_the_manuals_monster_is_added_as_it_says():
    manual = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
    manifest, monsters = (block.encode() for block in re.findall(r"```csv\n([^`]*)", manual))
    pack = open_upload({"pack.csv": manifest, "monsters.csv": monsters})
    assert finish(bodoge.new_match("dead-cells", seed=1, pack=pack)).outcome
    misspelt = {"pack.csv": manifest, "monsters.csv": monsters.replace(b"burning", b"burnign")}
    assert str(refused(misspelt)) in manual


def buffy_extension(**tables):
    files = {"pack": "game,buffy\nformat,1\nname,Mine\nextends,starter", **tables}
    return open_upload({f"{name}.csv": text.encode() for name, text in files.items()})


def test_a_new_effect_drops_the_inherited_text():
    pack = buffy_extension(items="id,effect\ncrossbow,when holder moves: draw 1")
    assert pack.text_of("crossbow", "en") == "When the holder moves: Draw 1."
    assert buffy_extension(items="id,needs\ncrossbow,witch").rows["crossbow"].text


def test_an_inherited_deck_that_an_extension_breaks_is_left_out_but_its_own_is_refused():
    pack = buffy_extension(items="id,remove\ncrossbow,yes")
    assert "night-shift" not in pack.rows
    assert "study-group" in pack.content.decks
    assert [(each.key, each.values) for each in pack.notices] == [
        ("parent.left_out", {"id": "night-shift"})
    ]
    with pytest.raises(bodoge.PackError, match="crossbow"):
        buffy_extension(items="id,remove\ncrossbow,yes", decks="id,name\nnight-shift,Mine")

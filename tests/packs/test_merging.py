"""Changes made apart: in the browser and in a file, or in two expansions."""

import pytest

from bodoge.kit.testing import pack_with
from bodoge.packs import PackError, stored_pack
from bodoge.packs.building.editing import id_for, with_row
from bodoge.packs.building.merging import edits_since, new_version, together
from bodoge.packs.opening import open_upload
from bodoge.packs.writing.files import csv_files, own_rows_of
from bodoge.packs.writing.workbook import workbook
from tests.packs.sheets import extension, picture, starter

FANG = {"id": "fang", "name": "Fang", "stage": "1", "cost": "2", "effect": "gain 1 energy"}
CLAW = FANG | {"id": "claw", "name": "Claw"}
STARTER = starter("leviath")


def having(*rows):
    return pack_with("leviath", evolutions=rows)


def edited(pack, row_id, cells, picture=None):
    return with_row(pack, "evolutions", row_id, cells, picture)


def replaced(uploaded, here, again):
    return new_version(here.source, edits_since({}, uploaded.source, here.source), again)


def test_a_new_version_keeps_the_edits_and_pictures_made_since_the_last():
    first = having(FANG)
    here = edited(first, "fang", FANG | {"cost": "3"}, {"a.png": picture()})
    here = edited(edited(here, "", CLAW), "current", None)
    pack = replaced(first, here, having(FANG | {"name": "Tusk"}))
    fang = pack.rows["fang"]
    assert (fang.name.en, fang.cost, pack.source.pictures[fang.picture]) == ("Tusk", 3, picture())
    assert ("claw" in pack.rows, "current" in pack.rows) == (True, False)


def test_where_both_changed_a_cell_the_file_wins_and_the_other_is_told():
    first = having(FANG)
    pack = replaced(first, edited(first, "fang", FANG | {"cost": "3"}), having(FANG | {"cost": 4}))
    assert pack.rows["fang"].cost == 4
    assert [(n.place.column, n.values["value"]) for n in pack.notices] == [("cost", "3")]


def test_a_new_picture_leaves_that_of_a_copy_alone():
    pack = edited(having(FANG), "fang", FANG, {"a.png": picture()})
    pack = edited(pack, "", CLAW | {"picture": "fang.png"})
    pack = edited(pack, "fang", FANG, {"b.png": picture() + b"\0"})
    kept = [pack.source.pictures[pack.rows[row].picture] for row in ("claw", "fang")]
    assert kept == [picture(), picture() + b"\0"]


def test_an_id_is_made_from_the_name_and_a_form_sent_twice_makes_one_row():
    pack, typed = having(FANG), {key: text for key, text in FANG.items() if key != "id"}
    assert id_for(pack, typed) == "fang"
    assert id_for(pack, typed | {"cost": "5"}) == "fang-2"
    assert id_for(pack, {"name": "Orca’s Jaw!"}) == "orcas-jaw"
    assert id_for(pack, {"name_ja": "毒の牙"}) == "毒の牙"


def test_expansions_go_together_cell_by_cell():
    one = having(FANG, {"id": "current", "cost": 7})
    other = having(CLAW, FANG, {"id": "current", "name": "Eddy"})
    pack = together(STARTER, [one, other])
    assert sorted(pack.rows_unlike(STARTER)) == ["claw", "current", "fang"]
    assert (pack.rows["current"].cost, pack.rows["current"].name.en) == (7, "Eddy")


@pytest.mark.parametrize("row", [FANG, {"id": "current"}])
def test_expansions_that_disagree_name_the_row(row):
    with pytest.raises(PackError, match=f"each has its own “{row['id']}”"):
        together(STARTER, [having(row | {"cost": 6}), having(row | {"cost": 7})])


def test_own_rows_are_exported_alone_and_give_the_same_pack():
    pack = edited(having(FANG), "current", None)
    extract = own_rows_of(pack, STARTER)
    files = csv_files(extract)
    assert sorted(files) == ["evolutions.csv", "pack.csv"]
    assert len(files["evolutions.csv"].splitlines()) == 3
    for saved in (files, {"a.xlsx": workbook(pack, "en", extract)}):
        assert open_upload(saved).source == pack.source


def test_what_a_pack_says_of_itself_is_stored_and_exported():
    said = "game,leviath\nextends,starter\n作者,Aki\nVersion,1.10\n説明,牙の拡張"
    pack = stored_pack(open_upload(extension("id,cost\ncurrent,2", pack_csv=said)).data)
    about = open_upload(csv_files(pack)).source.about
    assert (about.author, about.version, about.description.ja) == ("Aki", "1.10", "牙の拡張")

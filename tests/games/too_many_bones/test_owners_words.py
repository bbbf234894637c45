"""Rows typed in the box's own words."""

from bodoge.packs import open_pack
from tests.games.too_many_bones.positions import GAME


def test_a_chip_is_read_as_it_is_printed(tmp_path):
    (tmp_path / "pack.csv").write_text(f"key,value\ngame,{GAME}\nname,Box\nextends,starter\n")
    (tmp_path / "baddies.csv").write_text(
        "id,name,type,Pts,Health,Atk,Defense,Ini,Attack form,target,set,skills\n"
        'pit-orc,Pit Orc,Orc,5pt,6,2,1,3,遠距離,2 weakest,Splice & Dice,"Poison 2, Hardy"\n',
        encoding="utf-8",
    )
    chip = open_pack(tmp_path).content.chips["pit-orc"]
    assert (chip.points, chip.hp, chip.attack, chip.defence, chip.initiative) == (5, 6, 2, 1, 3)
    assert (chip.type, chip.form, chip.target) == ("orc", "ranged", "two-weakest")
    assert chip.skills == (("poison", 2, 0), ("hardy", 1, 0))

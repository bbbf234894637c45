"""Levels: the house rules that a table may add."""

import pytest

import bodoge
from bodoge.games.dead_cells.state import Campaign
from bodoge.kit import SetupError
from bodoge.packs import open_pack
from tests.games.dead_cells.positions import GAME, resume, tile

LEVELS = bodoge.new_match(GAME).pack.content.levels


def at(level):
    return lambda state: setattr(state.campaign, "level", level)


def with_sheet(folder, *lines):
    (folder / "pack.csv").write_text(f"key,value\ngame,{GAME}\nname,Ours\nextends,starter\n")
    (folder / "Levels.csv").write_text("\n".join(lines))
    return open_pack(folder)


def level_of(match):
    return match.game.rules.report(match.table).level


def test_the_option_picks_a_level_that_the_pack_has(tmp_path):
    """DC-169"""
    top = len(LEVELS)
    assert level_of(bodoge.new_match(GAME)) == 0
    assert level_of(bodoge.new_match(GAME, options={"level": str(top)})) == top
    for wrong in (-1, top + 1):
        with pytest.raises(SetupError, match=f"must be 0 to {top} with this pack, not {wrong}"):
            bodoge.new_match(GAME, options={"level": wrong})
    bare = with_sheet(tmp_path, "id,remove", *(f"{row.id},yes" for row in LEVELS))
    with pytest.raises(SetupError, match="This pack has no levels"):
        bodoge.new_match(GAME, pack=bare, options={"level": 1})
    assert level_of(resume(Campaign(boss_cell=True), cards=bare)) == 0


def test_a_run_s_level_is_its_own_but_the_boss_cell_stays():
    """DC-152, DC-169"""
    assert level_of(resume(Campaign(level=3))) == 0
    assert level_of(resume(Campaign(boss_cell=True))) == 1


def test_a_sheet_of_notes_called_levels_is_still_skipped(tmp_path):
    pack = with_sheet(tmp_path, "place,idea", "Prison,more rats")
    assert [notice.key for notice in pack.notices] == ["table.skipped"]


@pytest.mark.parametrize(("level", "spaces"), [(0, ["R1", "R2"]), (1, ["L", "R1"])])
def test_level_1_is_the_boss_cell(level, spaces):
    """DC-153"""
    match = tile("meet monster turnkey; meet monster turnkey", before=at(level))
    assert list(match.view(None)["fight"]["enemies"]) == spaces

"""Levels: the house rules that a table may add."""

from html import unescape

import pytest

import bodoge
from bodoge.games.dead_cells.screen.preview import preview
from bodoge.games.dead_cells.state import Campaign
from bodoge.kit import SetupError
from bodoge.kit.testing import asked, play
from bodoge.packs import open_pack
from bodoge.viewing.alone import render_alone
from tests.games.dead_cells.positions import (
    BEN,
    GAME,
    damage,
    fight,
    foe,
    give_to,
    hits,
    resume,
    tile,
)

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


def test_a_run_s_level_is_its_own():
    """DC-169"""
    assert level_of(resume(Campaign(level=3))) == 0


def test_a_sheet_of_notes_called_levels_is_still_skipped(tmp_path):
    pack = with_sheet(tmp_path, "place,idea", "Prison,more rats")
    assert [notice.key for notice in pack.notices] == ["table.skipped"]


@pytest.mark.parametrize(("level", "spaces"), [(0, ["R1", "R2"]), (1, ["L", "R1"])])
def test_level_1_is_the_boss_cell(level, spaces):
    """DC-153"""
    match = tile("meet monster turnkey; meet monster turnkey", before=at(level))
    assert list(match.view(None)["fight"]["enemies"]) == spaces


def test_the_boss_cell_s_level_shields_whoever_is_behind():
    match = fight("round 1: deal 2 to all in L-R1", L=foe(), R1=foe(), before=at(1))
    assert (hits(match, "l"), hits(match, "r1")) == ([1], [2])


def test_bitter_dregs_leaves_a_wound_after_a_potion():
    """DC-169"""
    for level, left in ((1, 0), (2, 1)):

        def before(state, level=level):
            state.campaign.level, state.heroes[1].damage = level, 2
            state.bag.tokens["potion"] = 1

        assert damage(play(fight(R1=foe(), before=before), f"potion:{BEN}")) == [0, left, 0]


def test_hard_shell_shields_every_enemy():
    for level, dealt in ((2, [2]), (3, [1])):
        match = fight("round 1: deal 2 to all in R1-R2", R1=foe(), R2=foe(), before=at(level))
        assert hits(match, "r2") == hits(match, "r1") == dealt


def test_overtime_costs_a_wound_unless_the_board_is_clear():
    kill = "round 3: deal 10 to R1"
    assert asked(fight(R1=foe(), before=at(4))) == (0, "assign")
    assert damage(give_to(fight(R1=foe(), before=at(4)), BEN)) == [0, 1, 0]
    assert asked(fight(kill, R1=foe(), before=at(4))) == (0, "move")
    assert asked(fight(R1=foe(), before=at(3))) == (0, "move")


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_table_names_the_rules_in_force_and_the_forecast_heeds_them(lang):
    match = fight("round 1: deal 2 to R1", R1=foe(), before=at(3), lay=False)
    page = unescape(render_alone(match, 0, lang))
    assert [match.pack.text_of(row.id, lang) in page for row in LEVELS] == [True] * 3 + [False]
    assert preview(match.pack.content, match.view(0), 3, 0, "card-0").dealt == {"R1": 1}

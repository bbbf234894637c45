"""Setting up a battle, and bringing in latecomers."""

from bodoge.engine import Card
from bodoge.kit.testing import logged, offered, play
from tests.games.too_many_bones.positions import baddie, fight, foe, me, meet, start


def muster(*foes, players=1, dice=(6, 5, 4, 3), day=None, party=(), **pack):
    """A battle whose stacks hold just these foes, the first on top."""
    match = start(players, foes, **pack)
    state, stack_of = match.table.state, match.table.content.stack_of
    state.stacks, state.box = {"1": [], "5": [], "20": []}, []
    for chip in (f"foe{n}" for n in range(len(foes), 0, -1)):
        state.stacks.setdefault(stack_of[chip], []).append(Card(chip, stack_of[chip], seen=0))
    return meet(match, "fight", dice, day or len(foes), party=party)


def battle(match):
    return match.view(0)["battle"]


def cells(match):
    return [each["cell"] for each in battle(match)["baddies"]]


def test_the_queue_is_the_day_times_the_party_biggest_first_and_face_down():
    """TMB-78"""
    foes = [foe(points=n) for n in (1, 1, 5, 5, 5, 20)]
    match = muster(
        *foes, players=4, day=8, party=[{"hp": 0}], effect="before battle: +4 baddie points"
    )
    assert [each["id"] for each in battle(match)["baddies"]] == ["foe6", "foe3", "foe4", "foe5"]
    assert battle(match)["queue"] == [{"id": None, "points": 1}]


def test_an_empty_stack_takes_the_defeated_then_the_box_then_nothing():
    """TMB-19, TMB-20"""
    match = start(foes=[foe()] * 3)
    state = match.table.state
    state.stacks["1"], state.defeated, state.box = [], ["foe1", "ridge-bear"], ["foe2"]
    state.tyrant.skill_area = ["foe3"]
    meet(match, "fight", [6], day=3)
    assert [each["id"] for each in battle(match)["baddies"]] == ["foe1", "foe2"]
    assert match.view(0)["defeated"] == ["ridge-bear"]


def test_an_added_baddie_goes_in_by_its_points():
    """TMB-79"""
    queue = ["old-mountain", "ridge-bear", "mist-fang"]
    match = play(fight(foe(), queue=queue, charm="use: add the pack-leader"), "use:charm")
    assert [each["points"] for each in battle(match)["queue"]] == [20, 5, 5, 1]
    assert battle(match)["queue"][2]["id"] == "pack-leader"


def test_a_type_is_sought_in_the_stack_under_scouted_chips_then_among_the_defeated():
    """TMB-79"""
    match = fight(foe(), charm="use: add a 1-point orc; add a 1-point orc; add a 1-point orc")
    state = match.table.state
    state.stacks["1"] = [Card("drum-boy", "1", 0), Card("mossback", "1", 0), Card("mist-fang", "1")]
    state.defeated, state.box = ["orc-slinger"], ["orc-footpad"]
    play(match, "use:charm")
    assert [each["id"] for each in battle(match)["queue"]] == [
        "drum-boy",
        "orc-slinger",
        "orc-footpad",
    ]
    assert match.view(0)["stacks"]["1"] == ["mist-fang", None]


def test_units_start_in_the_rows_of_their_forms():
    """TMB-80, TMB-81"""
    match = muster(foe(form="melee"), foe(), effect="at battle start: guard all gearlocs by 1")
    assert (cells(match), baddie(match)["hp"]) == ([12, 21], 5)
    assert offered(match) == ["cell:13", "cell:23", "cell:33", "cell:43"]
    assert (me(match)["initiative"], me(match)["active"]) == (6, [])
    assert me(play(match, "cell:33"))["active"]
    assert offered(muster(foe(), hero={"form": "ranged"}))[0] == "cell:14"
    assert len(offered(muster(foe(), hero={"form": "melee-ranged"}))) == 8


def test_an_extra_baddies_mark_puts_fives_on_top_of_the_queue():
    """TMB-82"""
    match = muster(foe(extra=2), foe(), foe(points=5), foe(points=5), day=2)
    assert [each["id"] for each in battle(match)["baddies"]] == ["foe1", "foe4", "foe3", "foe2"]


def test_the_meter_runs_high_to_low_and_the_party_breaks_its_own_ties():
    """TMB-83"""
    match = muster(foe(initiative=3), foe(initiative=5), foe(initiative=3), dice=[3])
    assert offered(match) == ["baddie:1", "gearloc:0"]
    play(match, "baddie:1", "gearloc:0")
    assert battle(match)["meter"] == ["b2", "b1", "g0", "b3"]


def test_a_shift_waits_for_the_end_of_the_round():
    """TMB-83"""
    match = play(
        fight(foe(), foe(11), order="b1 b2 g0", charm="use: shift self by +1"), "use:charm"
    )
    assert battle(match)["meter"] == ["b1", "b2", "g0"]
    assert battle(play(match, "end"))["meter"] == ["b1", "g0", "b2"]


def test_latecomers_take_the_lowest_marker_and_join_the_meter_by_their_points():
    """TMB-84, TMB-85"""
    foes = foe(None, points=20), foe(11), foe(None), foe(41), foe(None)
    match = play(fight(*foes, queue=["foe1", "foe3", "foe5"]), "end")
    assert (baddie(match, 1)["cell"], baddie(match, 3)["cell"]) == (21, 31)
    assert battle(match)["meter"] == ["b1", "g0", "b2", "b4", "b3"]
    assert len(battle(match)["queue"]) == 1


def test_krelln_enter_on_special_cells_and_may_be_included_in_the_points():
    """TMB-86, TMB-87"""
    krelln = foe(type="krelln", points=3)
    foes = [krelln, krelln, foe(), foe(), foe(), foe()]
    match = muster(*foes, day=4, dice=[6, 6, 6], effect="before battle: include 2 krelln")
    assert cells(match) == [41, 11]
    match = muster(*foes, day=2, dice=[4, 6], effect="before battle: add 1 krelln")
    assert cells(match) == [43, 21, 31]


def test_a_baddie_with_no_start_cell_waits():
    """TMB-88"""
    closing = "; ".join(f"close cell {lane} {row}" for lane in range(1, 5) for row in (1, 2))
    match = muster(
        foe(), foe(), effect=f"before battle: {closing.removesuffix('; close cell 4 2')}"
    )
    assert (cells(match), len(battle(match)["queue"])) == ([42], 1)


def test_a_surprised_side_goes_last():
    """TMB-88"""
    assert battle(muster(foe(), effect="before battle: gearlocs are surprised"))["meter"][0] == "b1"
    match = muster(foe(initiative=9), effect="before battle: baddies are surprised")
    assert battle(match)["meter"][0] == "g0"


def test_a_knocked_out_gearloc_sits_out_but_is_rewarded():
    """TMB-114"""
    match = muster(foe(), players=2, party=[{"hp": 0}])
    assert battle(match)["meter"] == ["g1", "b1"]
    match = meet(start(reward="+1 training"), "walk", party=[{"hp": 0}])
    assert (me(match)["hp"], me(match)["training_points"]) == (0, 1)
    match = muster(foe(), party=[{"hp": 0}])
    assert logged(match, "battle_lost")
    assert not logged(match, "enters")

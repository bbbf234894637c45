"""A gearloc's turn, damage, and how a battle ends."""

import pytest

from bodoge.engine import IllegalMove
from bodoge.games.too_many_bones.state import Die
from bodoge.kit.testing import keys, logged, offered, play
from tests.games.too_many_bones.positions import (
    BONES,
    baddie,
    bones,
    fight,
    foe,
    guard,
    me,
    points,
    roll,
    start,
)

BRUTE = {"attack": 3, "form": "melee"}


def refused(match, option, rule):
    with pytest.raises(IllegalMove, match=rule):
        match.play(option)


def test_the_fifth_worked_example():
    """TMB-93, TMB-97, TMB-98, TMB-102, TMB-105, TMB-109"""
    ogre = foe(32, {"active": guard(1)}, hp=4, attack=2, defence=1, form="melee")
    match = play(fight(ogre, dice=[2, BONES, 1, 2, 1, 2]), "cell:33")
    play(roll(match, "attack", "attack", "defence"), "all")
    assert (baddie(match)["hp"], baddie(match)["active"]) == (3, [])
    assert (points(me(match)["active"]), points(me(match)["bones"])) == ([1], [1])
    play(match, "end")
    assert (baddie(match)["cell"], points(baddie(match)["active"])) == (32, [2])
    assert (me(match)["hp"], me(match)["active"]) == (3, [])


def test_each_unit_has_one_turn_in_meter_order():
    """TMB-89"""
    match = fight(foe(attack=1), party=[{}, {"hp": 4}], order="g1 b1 g0")
    assert (match.decision.seat, keys(match, "attacks")) == (1, [])
    assert (play(match, "end").decision.seat, keys(match, "attacks")) == (0, ["attacks"])
    assert (play(match, "end").decision.seat, match.view(0)["battle"]["round"]) == (1, 2)


@pytest.mark.parametrize(("first", "hp"), [("poison", None), ("recover", 1)])
def test_the_party_orders_simultaneous_effects(first, hp):
    """TMB-89"""
    troll = foe(22, {"hp": 1, "effects": {"poison": 1}}, skills="recover 1")
    match = play(fight(troll, foe(11), order="b1 g0 b2"), f"first-effect:{first}")
    assert (baddie(match) or {}).get("hp") == hp


def test_fatigue_starts_in_round_six_and_nothing_stops_it():
    """TMB-90"""
    match = fight(foe(skills="thick skin 2"), party=[{"active": guard(2), "buff": 2}], round=4)
    assert me(play(match, "end"))["hp"] == 5
    play(match, "end")
    assert (me(match)["hp"], me(match)["buff_hp"], baddie(match)["hp"]) == (4, 2, 4)


def test_moves_are_orthogonal_cost_dex_and_go_round_units():
    """TMB-91, TMB-94"""
    match = fight(foe(22), foe(13), hero={"dex": 2})
    assert set(offered(match, "cell")) == {f"cell:{n}" for n in (24, 33, 14, 34, 32, 43)}
    refused(match, "cell:21", "TMB-94")
    assert not offered(play(match, "cell:32"), "die")


def test_the_dice_and_three_active_slots():
    """TMB-92"""
    dice = start().table.content.dice
    assert dice == {"attack": (1, 1, 1, 1, 2, BONES), "defence": (1, 1, 1, 2, BONES, BONES)}
    match = roll(fight(foe(), hero={"defence": 4}, dice=[1] * 4), *["defence"] * 4)
    assert offered(play(match, "all")) == ["active:1", "active:2", "active:3", "end"]


def test_moving_comes_before_the_target_and_the_dice():
    """TMB-93"""
    refused(play(fight(foe()), "baddie:1"), "cell:24", "TMB-93")
    refused(play(fight(foe()), "die:defence"), "cell:24", "TMB-93")


def test_atk_and_def_limit_the_tray():
    """TMB-94"""
    match = fight(foe(), party=[{"active": guard(1)}], hero={"dex": 6}, trick="bones")
    play(match, "die:attack", "die:attack", "die:defence")
    assert (offered(match, "die"), offered(match, "skill")) == ([], ["skill:trick"])
    assert match.view(0)["battle"]["turn"]["dex_left"] == 3


def test_range_and_the_one_target():
    """TMB-95"""
    refused(fight(foe(11)), "baddie:1", "TMB-95")
    refused(fight(foe(11)), "die:attack", "TMB-95")
    match = fight(foe(11), foe(41), hero={"form": "ranged"}, trick="deal 2 to target", dice=[1, 0])
    play(roll(match, "attack", "trick"), "baddie:2", "rolled:1", "rolled:1")
    assert (baddie(match, 1)["hp"], baddie(match, 2)["hp"]) == (5, 2)


def test_a_declined_skill_die_stays_ready_and_a_used_one_is_exhausted():
    """TMB-96, TMB-100"""
    match = play(roll(fight(foe(), trick="deal 1 to target"), "trick"), "end")
    assert baddie(match)["hp"] == 5
    refused(play(roll(match, "trick"), "rolled:1"), "skill:trick", "TMB-100")


def test_skill_damage_is_no_attack():
    """TMB-97"""
    match = fight(foe(skills="lashback 1"), trick="deal 1 to target")
    assert me(play(roll(match, "trick"), "rolled:1"))["hp"] == 5


def test_damage_takes_the_def_that_its_owner_picks_then_buff_hp():
    """TMB-98"""
    match = fight(foe(attack=1), party=[{"active": guard(1, 2)}], order="b1 g0", dice=[1])
    assert points(me(play(match, "active:2"))["active"]) == [1, 1]
    match = fight(
        foe(**BRUTE), party=[{"active": guard(1), "buff": 1}], order="b1 g0", dice=[1] * 3
    )
    assert (me(match)["hp"], me(match)["buff_hp"], me(match)["active"]) == (4, 0, [])


def test_true_damage_skips_def_and_healing_stops_at_the_maximum():
    """TMB-99"""
    armoured = foe(22, {"active": guard(2), "buff": 2})
    match = fight(armoured, party=[{"hp": 4}], charm="use: deal 2 true to target; heal self by 3")
    play(match, "use:charm")
    assert (baddie(match)["hp"], points(baddie(match)["active"]), me(match)["hp"]) == (3, [2], 5)


def test_locked_dice_outlast_a_battle_unless_cleared():
    """TMB-101, TMB-113"""
    for answer, kept in (("done", ["trick"]), ("locked:1", [])):
        match = fight(foe(hp=1), trick="locked; block 2", dice=[0, 1, 1])
        play(roll(match, "trick", "defence", "attack"), "rolled:1", "all", answer)
        assert [die["die"] for die in me(match)["locked"]] == me(match)["spent"] == kept


def test_clearing_a_slot_exhausts_its_skill_die():
    """TMB-101"""
    match = play(roll(fight(foe(), trick="active | always: +1 dex"), "trick"), "rolled:1")
    assert me(match)["dex"] == 5
    play(match, "active:1")
    assert (me(match)["dex"], me(match)["spent"]) == (4, ["trick"])


def test_the_backup_plan_keeps_five_dice_and_lowers_no_stat():
    """TMB-102"""
    match = roll(fight(foe(), party=[{"plan": bones(5)}], dice=[BONES]), "attack")
    play(match, "rolled:1", "end")
    assert (len(me(match)["bones"]), me(match)["attack"]) == (5, 2)


def test_a_plan_spends_the_oldest_bones_once_a_turn():
    """TMB-103"""
    stored = {"plan": [Die("trick", 0, 2), *bones(2)], "spent": ["trick"]}
    match = play(fight(foe(), party=[stored], trick="2 bones"), "plan:plan1")
    assert (baddie(match)["hp"], points(me(match)["bones"])) == (4, [1, 1])
    assert me(match)["spent"] == ["trick"]
    refused(match, "plan:plan1", "TMB-103")


def test_six_bones_upgrade_the_innate():
    """TMB-104"""
    innates = {"innate": "always: +1 dex", "innate_plus": "always: +3 dex"}
    match = fight(foe(), party=[{"plan": bones(5)}], hero=innates, dice=[BONES])
    assert me(match)["dex"] == 5
    refused(match, "upgrade", "TMB-103")
    play(roll(match, "attack"), "rolled:1", "upgrade")
    assert (me(match)["dex"], me(match)["bones"]) == (7, [])


@pytest.mark.parametrize(("mode", "locked"), [("adventurer", 1), ("heroic", 0)])
def test_a_knocked_out_gearloc_loses_its_dice_and_may_be_revived(mode, locked):
    """TMB-12, TMB-85, TMB-111"""
    doomed = {"hp": 1, "plan": bones(2), "locked": [Die("drill", 0)], "effects": {"poison": 1}}
    match = fight(
        foe(),
        party=[{"points": 0}, doomed],
        order="g1 g0 b1",
        charm="use: revive a gearloc with 3 hp",
        options={"mode": mode},
    )
    fallen = me(match, 1)
    assert (fallen["cell"], fallen["bones"], len(fallen["locked"])) == (None, [], locked)
    assert play(match, "use:charm").view(0)["battle"]["meter"] == ["g0", "b1"]
    play(match, "end", "cell:43")
    assert (match.view(0)["battle"]["meter"][0], me(match, 1)["hp"]) == ("g1", 3)


def test_a_battle_is_won_only_when_the_queue_is_empty_too():
    """TMB-112"""
    for queue, won in (((), True), (["mossback"], False)):
        match = play(fight(foe(), queue=queue, charm="use: deal 5 to target"), "use:charm")
        assert bool(logged(match, "battle_won")) == won


def test_falling_together_is_a_loss():
    """TMB-112"""
    match = play(fight(foe(hp=1), party=[{"hp": 1}], round=5), "end")
    assert keys(match, "defeated", "battle_won", "battle_lost") == ["defeated", "battle_lost"]


def test_after_a_win_all_that_the_battle_gave_is_cleared():
    """TMB-113"""
    laden = {"active": guard(1), "plan": bones(1), "buff": 2, "spent": ["trick"], "hp": 3}
    match = fight(
        foe(), party=[laden], trick="bones", charm="use: give self stun; deal 5 to target"
    )
    seen = me(play(match, "use:charm"))
    assert not any(seen[key] for key in ("active", "bones", "buff_hp", "effects", "spent", "cell"))
    assert seen["hp"] == 3


def test_after_a_loss_the_undefeated_go_under_their_stacks():
    """TMB-113"""
    match = fight(
        foe(**BRUTE), party=[{"hp": 1}], order="b1 g0", dice=[1] * 3, queue=["ridge-bear"]
    )
    stacks = match.table.state.stacks
    assert (stacks["1"][0].face, stacks["5"][0].face) == ("foe1", "ridge-bear")
    assert match.view(0)["failed"]

"""A baddie's turn, effects and keywords."""

import pytest

from bodoge.games.too_many_bones.state import Die
from bodoge.kit.testing import keys, logged, offered, play
from tests.games.too_many_bones.positions import (
    BONES,
    baddie,
    fight,
    foe,
    guard,
    hp,
    me,
    points,
    roll,
)

FAR = {"cell": 44}


def acts(*foes, party=({},), **more):
    """The first baddie takes its turn, and then the first gearloc starts its own."""
    others = [f"g{n}" for n in range(len(party))] + [f"b{n + 1}" for n in range(1, len(foes))]
    return fight(*foes, party=party, order=" ".join(["b1", *others]), **more)


def hit(match, *faces):
    return play(roll(match, *["attack"] * len(faces)), *["rolled:1"] * len(faces))


def test_a_baddie_moves_strikes_rolls_and_then_uses_bones():
    """TMB-105"""
    skills = "weaken 1 | on 1 bones: deal 1 to target"
    match = acts(foe(21, form="melee", attack=1, defence=2, skills=skills), dice=[1, BONES, 1])
    order = ["approaches", "afflicted_by", "guards", "attacks", "bones_skill"]
    assert keys(match, *order) == order


def test_a_targeted_skill_needs_range():
    """TMB-105"""
    assert me(acts(foe(11, form="melee", skills="bleed"), party=[{"cell": 14}]))["effects"]
    match = play(acts(foe(11, form="melee", skills="bleed"), party=[FAR]), "cell:13")
    assert not me(match)["effects"]


@pytest.mark.parametrize(("target", "victim"), [("weakest", "bob"), ("strongest", "ann")])
def test_a_ranged_baddie_stays_and_goes_by_hp_alone(target, victim):
    """TMB-99, TMB-106"""
    party = [{"hp": 4, "cell": 44}, {"hp": 3, "buff": 5}]
    match = acts(foe(11, attack=1, target=target), party=party, dice=[1])
    assert logged(match, "attacks")[0]["target"] == victim
    assert baddie(match)["cell"] == 11


def test_the_party_breaks_a_tie_between_targets():
    """TMB-106"""
    match = acts(foe(11, attack=1), party=[{}, {}], dice=[2])
    assert hp(play(match, "gearloc:1")) == [5, 3]


def test_a_melee_baddie_beside_a_gearloc_stays():
    """TMB-107"""
    match = acts(foe(form="melee", attack=1), party=[{}, {"hp": 1}], dice=[1])
    assert (baddie(match)["cell"], baddie(match)["why"], hp(match)) == (22, "adjacent", [4, 1])


def test_a_melee_baddie_goes_for_the_nearest_and_then_by_priority():
    """TMB-107"""
    brute = foe(21, form="melee")
    assert baddie(acts(brute, party=[{}, FAR | {"hp": 1}]))["targets"] == ["g0"]
    match = acts(brute, party=[{}, {"cell": 41, "hp": 1}])
    assert (baddie(match)["cell"], baddie(match)["targets"]) == (31, ["g1"])


def test_it_walks_two_cells_by_a_route_that_the_party_picks():
    """TMB-107"""
    match = acts(foe(11, form="melee"), party=[FAR])
    assert set(offered(match)) == {"cell:13", "cell:22", "cell:31"}
    assert baddie(play(match, "cell:22"))["cell"] == 22


def test_with_no_route_it_stays_unless_it_moves_diagonally():
    """TMB-91, TMB-107"""
    walls = foe(12), foe(21)
    assert baddie(acts(foe(11, form="melee"), *walls))["why"] == "no-route"
    assert baddie(acts(foe(11, form="melee", diagonal="yes"), *walls))["cell"] == 22


def test_two_targets_are_rolled_for_separately_but_never_walked_to():
    """TMB-108"""
    party = [{"hp": 4}, {"hp": 5}, {"hp": 3}]
    assert hp(acts(foe(11, attack=1, target="two-weakest"), party=party, dice=[2, 1])) == [3, 5, 1]
    match = acts(foe(form="melee", attack=1, target="two-weakest"), party=party, dice=[1])
    assert (hp(match), baddie(match)["cell"]) == ([3, 5, 3], 22)


def test_it_tops_up_its_def_even_with_no_target():
    """TMB-109"""
    hidden = {"effects": {"untargetable": 1}}
    match = acts(foe(11, {"active": guard(1)}, defence=2, attack=2), party=[hidden], dice=[2])
    assert (points(baddie(match)["active"]), hp(match)) == ([1, 2], [5])


@pytest.mark.parametrize(
    ("dice", "lost"), [([BONES] * 4, 1), ([BONES, 1, BONES, 1], 2), ([1, 1, BONES, 1], 1)]
)
def test_a_bones_skill_fires_once_on_enough_bones(dice, lost):
    """TMB-110"""
    match = acts(foe(attack=2, defence=2, skills="on 2 bones: deal 1 to target"), dice=dice)
    assert hp(match) == [5 - lost]


def test_a_new_effect_replaces_the_old_and_no_number_is_one():
    """TMB-115"""
    match = acts(foe(skills="weaken"), party=[{"effects": {"weaken": 3}}])
    assert me(match)["effects"] == {"weaken": 1}


def test_poison_needs_no_hit_ignores_def_and_wears_off():
    """TMB-116"""
    match = acts(foe(skills="poison 2"), party=[{"active": guard(2)}])
    assert (hp(match), me(match)["effects"]) == ([3], {"poison": 1})


def test_thick_skin_ignores_the_first_damage_of_each_turn_but_not_true_damage():
    """TMB-117"""
    match = fight(foe(skills="thick skin 2"), dice=[1, 2, 2], charm="use: deal 1 true to target")
    assert baddie(hit(match, 1, 2))["hp"] == 4
    assert baddie(hit(play(match, "end", "use:charm"), 2))["hp"] == 3


def test_hardy_loses_one_hp_a_turn():
    """TMB-118"""
    match = fight(foe(skills="hardy"), dice=[2, 2, 2], charm="use: deal 3 true to target")
    assert baddie(hit(play(match, "use:charm"), 2, 2))["hp"] == 4
    assert baddie(hit(match, 2))["hp"] == 3


def test_thick_skin_comes_before_def_and_def_before_hardy():
    """TMB-125"""
    wall = foe(22, {"active": guard(2)}, skills="thick skin 1; hardy")
    seen = baddie(play(fight(wall, charm="use: deal 2 to target"), "use:charm"))
    assert (seen["hp"], points(seen["active"])) == (5, [1])


def test_recover():
    """TMB-119"""
    assert baddie(acts(foe(22, {"hp": 1}, skills="recover 2")))["hp"] == 3


@pytest.mark.parametrize(("first", "attack"), [("rolled:1", 0), ("rolled:2", 1)])
def test_break_exhausts_each_die_that_takes_hp(first, attack):
    """TMB-100, TMB-120, TMB-125"""
    match = roll(fight(foe(22, {"active": guard(1)}, skills="break"), dice=[2, 1]), *["attack"] * 2)
    assert me(play(match, first, "rolled:1"))["attack"] == attack


def test_corrosive_exhausts_the_def_dice_that_are_left():
    """TMB-100, TMB-121"""
    match = acts(foe(attack=1, skills="corrosive"), party=[{"active": guard(1, 1)}], dice=[1])
    assert (me(match)["active"], me(match)["defence"]) == ([], 1)


def test_mischief():
    """TMB-122"""
    match = acts(foe(skills="mischief 2"), party=[{"active": [*guard(1, 2), Die("brace", 0, 3)]}])
    assert points(me(play(match, "active:1", "active:2"))["active"]) == [2]


@pytest.mark.parametrize(("own", "called"), [(5, 1), (20, 5)])
def test_signal_calls_on_its_first_turns(own, called):
    """TMB-123, TMB-125"""
    crowd = foe(11), foe(21), foe(31)
    match = play(acts(foe(points=own, skills="signal 2"), *crowd), "end", "end")
    assert [chip["points"] for chip in match.view(0)["battle"]["queue"]] == [called] * 2


def test_shrouded_is_targeted_only_from_beside_it_but_can_be_hurt():
    """TMB-124"""
    shades = foe(22, skills="shrouded"), foe(11, skills="shrouded")
    match = fight(*shades, hero={"form": "ranged"}, charm="use: deal 1 to all foes")
    assert offered(match, "baddie") == ["baddie:1"]
    assert baddie(play(match, "use:charm"), 2)["hp"] == 4


def test_stun_leaves_only_start_effects():
    """TMB-126"""
    match = acts(foe(22, {"effects": {"stun": 1, "poison": 1}}, attack=2))
    assert (hp(match), baddie(match)["hp"], baddie(match)["effects"]) == ([5], 4, {})


def test_weaken_lasts_one_turn():
    """TMB-126"""
    match = fight(foe(22, {"effects": {"weaken": 2}}, attack=3), party=[{"effects": {"weaken": 3}}])
    assert match.decision.values["dex"] == 1
    assert play(match, "end").decision.values["dex"] == 4
    assert len(logged(match, "attacks")[0]["faces"]) == 1


def test_bleed_lasts_until_healed():
    """TMB-126"""
    match = fight(foe(), party=[{"effects": {"bleed": 1}}], charm="use: heal self by 1")
    assert hp(play(match, "end")) == [3]
    assert hp(play(match, "use:charm", "end")) == [4]


def test_disable_turns_skills_off_through_the_next_turn():
    """TMB-126"""
    match = acts(foe(22, {"effects": {"disable": 1}}, skills="poison 1"))
    assert hp(match) == [5]
    assert hp(play(match, "end")) == [4]


def test_terrify_bars_only_its_source():
    """TMB-126, TMB-127"""
    assert offered(acts(foe(skills="terrify"), foe(13)), "baddie") == ["baddie:2"]


def test_flight_makes_it_untargetable_after_every_other_turn():
    """TMB-126, TMB-127"""
    match = acts(foe(skills="flight"))
    assert not offered(match, "baddie")
    assert offered(play(match, "end"), "baddie")
    assert not offered(play(match, "end"), "baddie")


@pytest.mark.parametrize(("cell", "life", "after"), [(22, 5, 3), (11, 5, 5), (22, 1, 5)])
def test_lashback_needs_an_adjacent_attacker_and_a_survivor(cell, life, after):
    """TMB-127"""
    match = fight(
        foe(cell, hp=life, skills="lashback 2"), foe(41), hero={"form": "ranged"}, dice=[1]
    )
    assert hp(hit(play(match, "baddie:1"), 1)) == [after]


def test_rage_and_raiding():
    """TMB-127"""
    orc = {"type": "orc", "skills": "raiding"}
    ragers = foe(11, skills="rage 2"), foe(21, {"hp": 4}, skills="rage 2")
    match = fight(*ragers, foe(31, **orc), foe(41, type="orc"))
    assert [baddie(match, lane)["attack"] for lane in (1, 2, 3, 4)] == [0, 2, 1, 0]


def test_a_baddie_gives_up_its_smallest_def_die_first():
    """TMB-109"""
    match = roll(fight(foe(now={"active": guard(2, 1)}), dice=[1]), "attack")
    assert points(baddie(play(match, "rolled:1"))["active"]) == [2]


def test_a_stripped_baddie_loses_its_best_def_die():
    """TMB-122"""
    match = fight(foe(now={"active": guard(1, 2, 1)}), charm="use: strip 1 from target")
    assert points(baddie(play(match, "use:charm"))["active"]) == [1, 1]


def test_the_owner_picks_the_def_die_that_blocks():
    """TMB-98"""
    match = acts(foe(attack=1), party=[{}, {"hp": 2, "active": guard(1, 2)}], dice=[1])
    assert (match.decision.seat, match.decision.prompt) == (1, "block")
    assert points(me(play(match, "active:2"), 1)["active"]) == [1, 1]


def test_healing_stops_bleed_even_at_full_hp():
    """TMB-126"""
    party = [{}, {"effects": {"bleed": 1}}]
    match = fight(foe(), party=party, charm="use: heal an ally by 1")
    assert me(play(match, "use:charm"), 1)["effects"] == {}


@pytest.mark.parametrize("skill", ["weaken 1", "give target weaken 1"])
def test_a_bones_skill_hits_the_one_target_that_the_party_picks(skill):
    """TMB-105, TMB-110"""
    twin = foe(target="two-weakest", attack=1, skills=f"on 1 bones: {skill}")
    match = fight(twin, party=[{}, {}], order="b1 g0 g1", dice=[BONES, BONES])
    assert (match.decision.prompt, offered(match)) == ("bones-target", ["gearloc:0", "gearloc:1"])
    play(match, "gearloc:1")
    assert [me(match, seat)["effects"] for seat in (0, 1)] == [{}, {"weaken": 1}]


def test_a_lost_battle_clears_locked_dice_even_for_adventurers():
    """TMB-113"""
    party = [{"hp": 1, "locked": [Die("trick", 0)], "spent": ["trick"]}]
    rest = {"trick": "locked", "options": {"mode": "adventurer"}}
    match = fight(foe(attack=1), party=party, order="b1 g0", dice=[1], **rest)
    assert keys(match, "battle_lost")
    assert (me(match)["locked"], me(match)["spent"]) == ([], [])

"""Cards that were written in prose before the effect words were looked at."""

import pytest

from bodoge.games.too_many_bones.screen.forecast import intents
from bodoge.games.too_many_bones.screen.stage import Stage
from bodoge.games.too_many_bones.state import Die
from bodoge.kit.testing import keys, logged, offered, play
from tests.games.too_many_bones.positions import (
    BONES,
    at,
    baddie,
    board_of,
    bones,
    carrying,
    deployed,
    fight,
    foe,
    foes_hp,
    guard,
    hit,
    hp,
    me,
    meet,
    points,
    roll,
    start,
)
from tests.games.too_many_bones.test_owners_gear import wearing


def planning(effect, cost, *foes, **rest):
    plans = [{"id": "scheme", "gearloc": "ann", "bones": cost, "effect": effect}]
    return fight(*foes, party=[{"plan": bones(cost)}], plans=plans, **rest)


def test_mire_leech():
    """Whenever its attack takes HP from a gearloc, it heals 1."""
    leech = foe(attack=1, now={"hp": 2}, skills="on dealing damage: heal self by 1")
    for active, left in (([], 3), (guard(2), 2)):
        assert foes_hp(fight(leech, party=[{"active": active}], order="b1 g0", dice=[2])) == [left]


def test_goblin_sapper():
    """When it is defeated, every adjacent unit, friend or foe, takes 2 damage."""
    sapper = foe(hp=1, skills="when defeated: deal 2 to every adjacent unit")
    match = hit(fight(sapper, foe(21), foe(41), dice=[1]))
    assert hp(match) + foes_hp(match) == [3, 3, 5]


def test_orc_drummer():
    """At the start of its turn, every other orc gets +1 Atk until the end of the round."""
    drummer = foe(type="orc", skills="at turn start: this round: every other orc has +1 Atk")
    match = fight(drummer, foe(11, type="orc"), foe(41), order="b1 g0 b2 b3")
    assert [baddie(match, lane)["attack"] for lane in (1, 2, 3)] == [0, 1, 0]


def test_ridge_wyrm():
    """Its attack also hits each unit next to its target for 1. 2 bones: stun and push it."""
    skills = "after attacking: deal 1 to every unit next to it | on 2 bones: stun; push target"
    wyrm = foe(21, attack=2, skills=skills)
    match = fight(wyrm, party=[{"hp": 4}, {}], order="b1 g1 g0", dice=[1, 1])
    assert hp(match) == [2, 4]
    match = fight(wyrm | {"cell": 22}, party=[{"hp": 4}, {}], order="b1 g1 g0", dice=[BONES] * 2)
    play(match, "cell:24")
    assert (me(match)["cell"], list(me(match)["effects"])) == (24, ["stun"])


def test_cave_troll_calf():
    """It takes no damage from gearlocs that are not adjacent. At 3 HP or less it flees."""
    skills = (
        "always: self takes no damage from every gearloc except adjacent foes"
        " | at turn end: if self has 3 hp or less: self flees"
    )
    for cell, left in ((41, [5, 5]), (22, [5])):
        match = fight(foe(cell, skills=skills), foe(11), hero={"form": "ranged"}, dice=[2])
        assert foes_hp(hit(match)) == left


def test_smoked_eel():
    """Heal 3 HP; outside battle heal 5 instead."""
    pack = {"charm": "use: if in battle: heal self by 3; else: heal self by 5", "hero": {"hp": 9}}
    camp = at(start(**pack), "recovery", party=[{"hp": 1, "loot": carrying("charm")}])
    battle = fight(foe(), party=[{"hp": 1}], **pack)
    assert hp(play(battle, "use:charm")) + hp(play(camp, "use:charm")) == [4, 6]


def test_tinkers_spring():
    """On your turn, take back one of your exhausted skill dice and gain 1 Dex this turn."""
    charm = "use in battle: ready 1; give self +1 dex this turn"
    match = fight(foe(), party=[{"spent": ["trick"]}], charm=charm, trick="deal 1 to target")
    assert (me(play(match, "use:charm"))["spent"], me(match)["dex"]) == ([], 5)


def test_iron_anvil():
    """Heavy. You may reroll one bones result when you train Atk."""
    anvil = [{"id": "anvil", "heavy": "yes", "effect": "always: reroll 1 when training Atk"}]
    for dice, attack in (([BONES, 1, 1], 3), ([BONES, 1, BONES], 2), ([BONES, BONES, 1, 1], 2)):
        party = [{"loot": carrying("anvil"), "points": 1}]
        match = play(at(start(loot=anvil), "training", dice, party), "train:attack")
        assert me(match)["attack"] == attack
    assert Stage(board_of(match)).odds(me(match), "attack") == 93


def test_mirror_buckler():
    """At the start of each battle, put a Def die showing 2 in an Active slot. Immune to Poison."""
    effect = "at battle start: guard self by 2 | always: self is immune to poison"
    gear = [{"id": "gear", "effect": effect}]
    match = start(loot=gear, effect="before battle: baddies are surprised")
    deployed(meet(match, "fight", party=[{"loot": carrying("gear")}]))
    assert points(me(match)["active"]) == [2]
    assert hp(wearing(effect, foe(skills="poison 2"), order="b1 g0")) == [5]


def test_rope_bridge():
    """Lanes 1 and 4 cannot be entered. The party has surprise."""
    closed = "; ".join(f"close cell {lane} {row}" for lane in (1, 4) for row in (1, 2, 3, 4))
    match = start(effect=f"before battle: {closed}; baddies are surprised")
    battle = deployed(meet(match, "fight", day=4)).view(0)["battle"]
    assert {each["cell"] // 10 for each in [me(match), *battle["baddies"]]} == {2, 3}
    assert battle["meter"][0] == "g0"


def test_toll_of_the_ferryman():
    """Each gearloc either discards a loot or loses 2 HP. Then scout twice."""
    effect = "(as each gearloc: either: self discards a loot; or: self loses 2 hp); scout 2"
    match = meet(start(2, effect=effect), "walk", party=[{}, {"loot": carrying("sledge")}])
    while match.decision.prompt != "recover":
        match.play(offered(match)[0])
    assert (hp(match), me(match, 1)["loot"], len(logged(match, "scouts"))) == ([3, 5], [], 2)


def test_hold_the_gate():
    """+2 baddie points. Win after round 4. After each round add a 1-point goblin to the queue."""
    effect = (
        "before battle: +2 baddie points; win after round 4 | at round end: add a 1-point goblin"
    )
    match = meet(start(effect=effect, hero={"hp": 90}), "fight", day=1)
    while not logged(match, "battle_won"):
        match.play(offered(match)[-1])
    assert (logged(match, "battle")[0]["points"], len(logged(match, "round"))) == (3, 4)
    assert keys(match, "triggered", "enqueued")[-2:] == ["triggered", "enqueued"]


def test_dice_with_a_stranger():
    """Each rolls a d6: on 1-2 it starts the next battle with Poison 2; else it draws a loot."""
    effect = (
        "as each gearloc: test 3: self draws 1 loot; "
        "else: next time at battle start: give self poison 2"
    )
    match = meet(start(2, effect=effect), "walk", dice=[2, 3])
    assert [len(me(match, seat)["loot"]) for seat in (0, 1)] == [0, 1]
    deployed(meet(match, "tyrant-1", encounter="tyrant"))
    assert [each["unit"] for each in logged(match, "afflicted_by")][:1] == ["ann"]


def test_spilled_serum():
    """The tyrant begins its battle with 3 buff HP, and gearlocs cannot heal in its first round."""
    effect = (
        "at the tyrant battle: give the tyrant 3 buff hp"
        " | always: if against the tyrant and round 1: gearlocs cannot heal"
    )
    match = start(persistents=[{"id": "serum", "effect": effect}], hero={"hp": 40})
    party = [{"hp": 30, "loot": carrying("trail-mix")}]
    deployed(meet(match, "tyrant-1", encounter="tyrant", persistents=["serum"], party=party))
    assert [each["n"] for each in logged(match, "buffed")] == [1, 4]
    for round in (1, 2):
        while len(logged(match, "round")) < round or match.decision.prompt != "act":
            match.play(offered(match)[-1])
        if "use:trail-mix" in offered(match):
            match.play("use:trail-mix")
        assert len(logged(match, "healed")) == round - 1


def test_shield_slam():
    """Deal damage to the target equal to the Def in your Active slots, then remove those dice."""
    trick = "deal def points to target; strip all Def from self"
    party = [{"active": [*guard(2, 1), Die("iron-hide", 0)]}]
    match = play(roll(fight(foe(), party=party, trick=trick, dice=[0]), "trick"), "rolled:1")
    assert (foes_hp(match), [die["die"] for die in me(match)["active"]]) == ([2], ["iron-hide"])


def test_field_dressing():
    """Ally's Active: at the start of that gearloc's turn, it heals 1."""
    trick = "ally's active | at turn start: heal self by 1"
    match = roll(fight(foe(), party=[{}, {"hp": 2}], trick=trick, dice=[0]), "trick")
    assert hp(play(match, "rolled:1", "gearloc:1")) == [5, 3]


def test_scatter_bomb():
    """Costs 1 counter: 2 damage to the target and 1 to each unit next to it, gearlocs too."""
    trick = "pay spend 1 counter: deal 2 to target; deal 1 to every unit next to target"
    match = fight(foe(), foe(21), foe(41), party=[{"counters": 1}], trick=trick, dice=[0])
    play(roll(play(match, "baddie:1"), "trick"), "rolled:1")
    assert (hp(match) + foes_hp(match), me(match)["counters"]) == ([4, 3, 4, 5], 0)


def test_taunt():
    """Active: baddies adjacent to you must target you, until the start of your next turn."""
    trick = "active | always: adjacent foes must target self | at turn start: exhaust this"
    party = [{"active": [Die("trick", 0)]}, {"hp": 2}]
    foes = foe(attack=1), foe(41, attack=1)
    match = fight(*foes, party=party, trick=trick, order="b1 b2 g0 g1", dice=[2, 1])
    assert (hp(match), me(match)["active"]) == ([3, 1], [])
    party[0]["active"] = [Die("trick", 0)]
    foreseen = intents(Stage(board_of(fight(*foes, party=party, trick=trick, order="g1 b1 b2 g0"))))
    assert [each.targets[0]["key"] for each in foreseen] == ["g0", "g1"]


def test_second_wind():
    """2 bones: reroll any of the dice that you rolled this turn, and move 2 up the meter."""
    match = planning("reroll 9; shift self by +2", 2, foe(), dice=[1, 1, 2, 2])
    play(roll(match, "attack", "attack"), "plan:scheme", "rolled:1", "rolled:1", "all")
    assert (foes_hp(match), len(logged(match, "shifted"))) == ([1], 1)


def test_giant_killer():
    """5 bones: defeat an adjacent baddie of 5 points or fewer; a bigger one takes 3 true damage."""
    effect = (
        "choose an adjacent baddie: "
        "if the points of it is 5 or less: defeat it; else: deal 3 true to it"
    )
    for worth, left in ((5, [5]), (20, [2, 5])):
        match = planning(effect, 5, foe(points=worth), foe(41))
        assert foes_hp(play(match, "plan:scheme")) == left
    assert match.table.content.tyrant_chip(match.table.state.tyrant).points > 5


@pytest.mark.parametrize("many", ["any", "3"])
def test_whetstone(many):
    """Reroll any number of your Atk dice just rolled, or up to three."""
    match = fight(foe(), charm=f"use after rolling: reroll {many} Atk dice", dice=[1, 1, 1, 2, 2])
    roll(play(match, "baddie:1"), "attack", "attack", "defence")
    assert offered(play(match, "use:charm")) == ["rolled:1", "rolled:2"]
    play(match, "rolled:1", "rolled:1")
    assert [die["face"] for die in match.view(0)["battle"]["turn"]["rolled"]] == [1, 2, 2]


def test_lead_boots():
    """+1 Def. Your initiative is 1 lower."""
    match = start(charm="always: +1 Def; -1 Ini")
    meet(match, "fight", dice=[4], party=[{"loot": carrying("charm")}])
    assert (me(match)["defence"], me(match)["initiative"]) == (3, 3)


def test_skeleton_key():
    """During Recovery, open one lock on any trove loot without rolling."""
    chest = {"id": "chest", "locks": "3,3,3", "effect": "always: +1 dex"}
    (shut,) = carrying("chest")
    shut.locks = [3, 3, 3]
    match = start(2, charm="use in recovery: as a gearloc: open a lock", loot=[chest])
    at(match, "prepare", party=[{"loot": carrying("charm")}, {"loot": [shut]}])
    assert match.decision.prompt == "recover"  # It was not offered before the encounter.
    play(match, "use:charm", "gearloc:1")
    assert [each["seat"] for each in logged(match, "lock_opened")] == [1]

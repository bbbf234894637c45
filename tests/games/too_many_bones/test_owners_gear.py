"""Loot and skills as an owner's box might word them: each in prose, as a row, and in play."""

from bodoge.games.too_many_bones.state import Die
from bodoge.kit.testing import keys, logged, offered, play
from tests.games.too_many_bones.positions import (
    BONES,
    bones,
    carrying,
    fight,
    foe,
    foes_hp,
    guard,
    hit,
    hp,
    me,
    roll,
)


def wearing(effect, *foes, me=None, **rest):
    """With permanent loot."""
    party = [{"loot": carrying("gear")} | (me or {})]
    return fight(*foes, party=party, loot=[{"id": "gear", "effect": effect}], **rest)


def test_lucky_button():
    """Permanent. Once per battle, reroll any one of your dice."""
    effect = "use after rolling: once per battle: reroll 1"
    match = roll(wearing(effect, foe(), dice=[BONES, 2, BONES]), "attack")
    assert foes_hp(play(match, "use:gear", "rolled:1")) == [3]
    assert "use:gear" not in offered(roll(match, "attack"))


def test_blood_tonic():
    """Lose up to 3 HP. Deal that much damage to your target."""
    charm = "use in battle: pick a number up to 3: pay self loses x hp: deal x to target"
    match = play(fight(foe(), party=[{"hp": 3}], charm=charm), "use:charm")
    assert offered(match) == ["number:0", "number:1", "number:2"]
    assert hp(play(match, "number:2")) + foes_hp(match) == [1, 3]


def test_ghost_cloak():
    """Until the end of the round you take no damage."""
    charm = "use in battle: until the end of the round, you take no damage"
    match = fight(foe(attack=1), charm=charm, dice=[2, 2])
    assert hp(play(match, "use:charm", "end")) == [5]
    assert hp(play(match, "end")) == [3]


def test_second_breakfast():
    """Take another turn after this one."""
    match = fight(foe(attack=1), charm="use in battle: you take another turn", dice=[1])
    assert keys(play(match, "use:charm", "end", "end"), "turn", "attacks")[:3] == [
        "turn",
        "turn",
        "attacks",
    ]


def test_slow_fuse():
    """At the start of your next turn, deal 3 damage to every baddie next to you."""
    charm = "use in battle: next time at turn start: deal 3 to every baddie next to you"
    match = play(fight(foe(), foe(41), charm=charm), "use:charm")
    assert [foes_hp(match), *(foes_hp(play(match, "end")) for _ in "12")] == [
        [5, 5],
        [2, 5],
        [2, 5],
    ]


def test_trophy_belt():
    """Each time you defeat a baddie, put a notch on this card. Spend 2 notches to heal 3."""
    effect = (
        "on defeating a foe: put 1 notch counter on this "
        "| use: pay remove 2 notch counters from this: heal self by 3"
    )
    foes = foe(hp=1), foe(13, hp=1), foe(41)
    match = hit(wearing(effect, *foes, me={"hp": 1}, dice=[1, 1]))
    assert "use:gear" not in offered(match)
    assert hp(play(hit(match, 2), "use:gear")) == [4]


def test_antivenom_charm():
    """Permanent. You cannot be poisoned."""
    match = wearing(
        "always: you are immune to poison", foe(skills="poison 2; bleed"), order="b1 g0"
    )
    assert me(match)["effects"] == {"bleed": 1}


def test_smelling_salts():
    """When you would be KO'd, discard this and stay at 1 HP instead."""
    effect = "when about to fall: discard this; heal self by 1"
    match = wearing(effect, foe(attack=1), me={"hp": 2}, order="b1 g0", dice=[2, 1])
    assert (hp(match), me(match)["loot"], keys(match, "knocked_out")) == ([1], [], [])
    assert keys(play(match, "end"), "knocked_out")


def test_shield_slam():
    """Deal damage equal to your active Def to the target, then remove those dice."""
    trick = "deal your active def to target; strip all from self"
    match = fight(foe(), party=[{"active": guard(1, 2)}], trick=trick)
    play(roll(match, "trick"), "rolled:1")
    assert (foes_hp(match), me(match)["active"]) == ([2], [])


def test_taunt():
    """Active: baddies must target you if they can."""
    party = [{"active": [Die("trick", 0)]}, {"hp": 2}]
    trick = "active | always: self must be targeted"
    assert hp(fight(foe(attack=1), party=party, trick=trick, order="b1 g0 g1", dice=[1])) == [4, 2]


def test_execution():
    """Backup plan: defeat an adjacent 1-point baddie, or any baddie with 2 HP or less."""
    effect = "either: defeat an adjacent 1-point baddie; or: defeat a baddie with 2 hp or less"
    plans = [{"id": "end-it", "gearloc": "ann", "bones": 1, "effect": effect}]
    foes = foe(), foe(13, points=5), foe(41, points=5, hp=2)
    for branch, fallen in ((0, "foe1"), (1, "foe3")):
        match = fight(*foes, party=[{"plan": bones(1)}], plans=plans)
        assert (
            logged(play(match, "plan:end-it", f"branch:{branch}"), "defeated")[0]["card"] == fallen
        )


def test_opportunist():
    """The first time each round that you damage a stunned or poisoned baddie, gain a bone."""
    innate = "on dealing damage: once per round: if it is stunned or poisoned: gain 1 bone"
    for effects, gained in (({"poison": 1}, 1), ({}, 0)):
        match = fight(foe(now={"effects": effects}), hero={"innate": innate}, dice=[1, 1])
        assert len(me(hit(match, dice=2))["bones"]) == gained

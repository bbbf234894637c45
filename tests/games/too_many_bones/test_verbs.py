"""Each word of the effect language does what it says."""

import pytest

from bodoge.games.too_many_bones.state import Die
from bodoge.kit.testing import logged, offered, play
from tests.games.too_many_bones.positions import (
    BONES,
    baddie,
    carrying,
    fight,
    foe,
    guard,
    me,
    meet,
    points,
    roll,
    start,
    tyrant,
)


def use(effect, *answers, **mine):
    """Ann, on 23 with 3 HP, uses the effect on the first baddie; Bob is beside her on 33."""
    foes = foe(22, {"active": guard(1)}), foe(21, hp=6, type="orc"), foe(44, hp=4)
    party = [{"hp": 3} | mine, {"hp": 4}]
    return play(fight(*foes, party=party, charm=f"use: {effect}"), "use:charm", *answers)


def hp(match):
    view = match.view(0)
    return [unit["hp"] for unit in view["party"] + view["battle"]["baddies"]]


@pytest.mark.parametrize(
    ("who", "answers", "hurt"),
    [
        ("self", [], "10000"),
        ("target", [], "00100"),
        ("the target area", [], "00110"),
        ("a foe", ["baddie:3"], "00001"),
        ("an ally", ["gearloc:1"], "01000"),
        ("a gearloc", ["gearloc:0"], "10000"),
        ("adjacent foes", [], "00100"),
        ("adjacent allies", [], "01000"),
        ("all foes", [], "00111"),
        ("all baddies", [], "00111"),
        ("all allies", [], "11000"),
        ("all gearlocs", [], "11000"),
        ("the weakest gearloc", [], "10000"),
        ("the strongest gearloc", [], "01000"),
        ("the weakest baddie", [], "00001"),
        ("the strongest baddie", [], "00010"),
        ("every orc", [], "00010"),
        ("units in lane 2", [], "10110"),
        ("units in row 3", [], "11000"),
    ],
)
def test_selectors(who, answers, hurt):
    after = hp(use(f"deal 1 true to {who}", *answers))
    assert "".join(str(a - b) for a, b in zip([3, 4, 5, 6, 4], after, strict=True)) == hurt


@pytest.mark.parametrize(
    ("effect", "answers", "key", "value"),
    [
        ("heal self by 1", [], "hp", 4),
        ("heal self by party size", [], "hp", 5),
        ("give self counters buff hp", [], "buff_hp", 2),
        ("guard self by 2; give self def points buff hp", [], "buff_hp", 2),
        ("give self poison 2", [], "effects", {"terrify": 1, "poison": 2}),
        ("give self bleed; remove terrify from self", [], "effects", {"bleed": 1}),
        ("give self bleed; cure self", [], "effects", {}),
        ("give self +2 dex this battle", [], "dex", 6),
        ("exhaust 1 attack of self", [], "attack", 1),
        ("move 2", ["cell:14"], "cell", 14),
        ("swap with an ally", [], "cell", 33),
        ("gain 9 counters", [], "counters", 6),
        ("pay spend 1 counter: heal self by 1", [], "counters", 1),
        ("lose all counters", [], "counters", 0),
        ("gain 2 bones", [], "bones", [{"die": "bones", "face": 0, "points": 1}] * 2),
        ("ready 1", [], "spent", []),
        ("+1 training", [], "training_points", 1),
        ("train self in dex", [], "trained", {"hp": 0, "dex": 1, "attack": 0, "defence": 0}),
    ],
)
def test_verbs_on_oneself(effect, answers, key, value):
    mine = {"counters": 2, "effects": {"terrify": 1}, "skills": ["trick"], "spent": ["trick"]}
    assert me(use(effect, *answers, **mine))[key] == value


@pytest.mark.parametrize(
    ("effect", "answers", "key", "value"),
    [
        ("deal 3 to target", [], "hp", 3),
        ("strip 1 from target", [], "active", []),
        ("push target", ["cell:12"], "cell", 12),
        ("poison 2", [], "effects", {"poison": 2}),
        ("stun", [], "effects", {"stun": 1}),
    ],
)
def test_verbs_on_the_target(effect, answers, key, value):
    assert baddie(use(effect, *answers))[key] == value


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("party of 2 or more", "party of 3 or more"),
        ("day 2 or later", "day 3 or later"),
        ("round 1 or later", "round 2 or later"),
        ("2 counters or more", "3 counters or more"),
        ("self has 3 hp or less", "self has 2 hp or less"),
        ("self has terrify", "self has stun"),
        ("target is troll", "target is orc"),
    ],
)
def test_conditions(true, false):
    effect = f"(if {true}: give self 1 buff hp); if {false}: give self 2 buff hp"
    assert me(use(effect, counters=2, effects={"terrify": 1}))["buff_hp"] == 1


def test_a_boost_for_the_turn_ends_with_it():
    match = use("give self +2 dex this turn")
    assert match.decision.values["dex"] == 6
    assert me(play(match, "end"))["dex"] == 4


@pytest.mark.parametrize(
    ("effect", "answers", "faces"),
    [
        ("roll 1 more attack", [], [BONES, 1, 2]),
        ("reroll 2", ["rolled:1", "pass"], [1, 2]),
        ("turn one attack to 2", ["rolled:2"], [BONES, 2]),
    ],
)
def test_verbs_on_a_roll(effect, answers, faces):
    match = fight(foe(), charm=f"use after rolling: {effect}", dice=[BONES, 1, 2])
    assert not offered(match, "use")
    play(roll(match, "attack", "attack"), "use:charm", *answers)
    assert [die["face"] for die in match.view(0)["battle"]["turn"]["rolled"]] == faces


def test_placements():
    def placed(face, *answers):
        return play(roll(fight(foe(), party=[{}, {}], trick=face), "trick"), "rolled:1", *answers)

    assert points(me(placed("active; block 3"))["active"]) == [3]
    assert points(me(placed("ally's active; block 2", "gearloc:1"), 1)["active"]) == [2]
    assert points(me(placed("2 bones"))["bones"]) == [2]
    assert [me(placed("counter 2"))[key] for key in ("counters", "spent")] == [2, []]
    assert me(placed("active | at turn end: exhaust this"))["active"] == []
    match = play(placed("locked | use: deal 2 to a foe"), "use:trick")
    assert (baddie(match)["hp"], me(match)["locked"]) == (3, [])


def test_consumables_are_gained_once():
    brom = {"options": {"party": "brom"}}
    match = play(
        fight(foe(), charm="use: gain the hardtack die; gain a consumable", **brom), "use:charm"
    )
    assert me(match)["skills"] == ["brace", "hardtack", "caltrops"]


def test_standing_bonuses():
    always = "always: attack 1 counts as 3; backup plan thunderclap; +2 hp; thick skin 1"
    match = roll(fight(foe(attack=1), charm=always, dice=[1, 2]), "attack")
    assert (me(match)["plans"][-1], me(match)["max_hp"]) == ("thunderclap", 7)
    assert hp(play(match, "rolled:1")) == [4, 2]


def test_help_with_locks():
    match = start(effect="pick locks 6 1 1: +1 progress; else: fail")
    party = [{"loot": carrying("master-key", "bent-hairpin")}]
    meet(match, "walk", ["2l", "1t", "1t", "save", "1t", "1t", "save", "2f", "save"], party=party)
    assert match.decision.values["n"] == 4
    play(match, "use:bent-hairpin", "open:1", "open:2", "open:3")
    assert match.view(0)["progress"] == 1


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ("at turn start", 2),
        ("at turn start: once per battle", 1),
        ("at turn end", 1),
        ("at round start", 1),
        ("at round end", 1),
        ("after attacking", 1),
        ("when attacked", 1),
        ("when damaged", 1),
        ("when a baddie falls", 1),
        ("when a baddie enters", 1),
    ],
)
def test_triggers_in_battle(trigger, times):
    foes = foe(hp=1), foe(11, attack=1), foe(None)
    match = fight(*foes, queue=["foe3"], dice=[1, 1], hero={"innate": f"{trigger}: gain 1 counter"})
    assert me(play(roll(match, "attack"), "rolled:1"))["counters"] == times


def test_it_is_the_other_unit_of_a_trigger():
    match = fight(foe(attack=1), order="b1 g0", hero={"innate": "when attacked: deal 2 to it"})
    assert baddie(match)["hp"] == 3


def test_triggers_after_a_battle():
    innate = "at battle end: gain 1 counter | in recovery: gain 2 counters"
    match = play(fight(foe(), hero={"innate": innate}, charm="use: deal 5 to target"), "use:charm")
    assert me(match)["counters"] == 3


@pytest.mark.parametrize(("rule", "ending"), [("win", "battle_won"), ("lose", "battle_lost")])
def test_a_round_limit(rule, ending):
    match = play(fight(foe(), charm=f"use: {rule} after round 2"), "use:charm", "end")
    assert not logged(match, ending)
    assert logged(play(match, "end"), ending)


def test_points_per_gearloc_and_added_baddies():
    match = start(2, effect="before battle: +2 baddie points per gearloc; add 2 1-point baddies")
    meet(match, "fight")
    assert (logged(match, "battle")[0]["points"], len(logged(match, "enqueued"))) == (8, 2)


def walk(effect, *answers, **fields):
    return play(meet(start(effect=effect), "walk", **fields), *answers)


def test_verbs_of_the_road():
    assert me(walk("a gearloc discards a loot", party=[{"loot": carrying("sledge")}]))["loot"] == []
    assert walk("scout 1", dice=[1]).decision.prompt == "scouted"
    assert walk("skip recovery").view(0)["day"] == 3
    assert walk("fail | on failure: keep weak-seam").view(0)["persistents"] == ["weak-seam"]
    assert not walk("fail; succeed").view(0)["failed"]
    seen = tyrant(walk("tyrant +20 hp; tyrant +2 on form; tyrant -1 on target"))
    assert (seen["hp"], seen["form"], seen["pegs"]["target"]) == (12, "ranged", 0)


def test_a_reshuffled_card_goes_below_the_specials():
    deck = [card.face for card in walk("reshuffle this", met=["field"]).table.state.deck]
    assert "field" in deck[:-2]


def test_a_slotted_die_blocks_from_a_locked_slot():
    held = {"locked": [Die("keepsake-plate", 0, 2)]}
    match = fight(foe(attack=1), party=[held], order="b1 g0", dice=[1])
    assert (points(me(match)["locked"]), me(match)["hp"]) == ([1], 5)

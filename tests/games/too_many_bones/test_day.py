"""Encounters, rewards, training and recovery."""

import pytest

from bodoge.engine import Card, IllegalMove
from bodoge.games.too_many_bones.state import Item
from bodoge.kit.testing import logged, offered, play
from tests.games.too_many_bones.positions import (
    BONES,
    at,
    carrying,
    fight,
    foe,
    me,
    meet,
    start,
)


def training(dice=(), points=1, **changes):
    return at(start(), "training", dice, [{"points": points} | changes])


def recovery(*party, dice=(), **pack):
    return at(start(max(1, len(party)), **pack), "recovery", dice, party)


def trove(*locks):
    return Item(Card("star-iron-edge", "2-4-3", seen=0), locks=list(locks))


def picking(locks, *dice, loot=()):
    return play(recovery({"loot": [trove(*locks), *loot]}, dice=dice), "pick-lock:0>0")


def test_the_party_reads_the_card_and_picks_a_choice():
    """TMB-30"""
    match = start()
    card = match.view(0)["encounter"]
    assert offered(match) == [f"choice:{card}-1", f"choice:{card}-2"]
    match.play(f"choice:{card}-2")
    assert match.view(0)["progress"] == 1


def test_a_failed_test_brings_no_reward_but_recovery_follows():
    """TMB-30, TMB-31"""
    ways = {"effect": "test 4: succeed; else: fail", "reward": "+1 progress"}
    assert meet(start(**ways), "walk", dice=[4]).view(0)["progress"] == 1
    view = meet(start(**ways), "walk", dice=[3]).view(0)
    assert (view["progress"], view["phase"]) == (0, "recovery")


def test_an_empty_deck_is_refilled_from_unused_cards():
    """TMB-31"""
    match = start()
    unused = {card.face for card in match.table.state.unused if not card.back.startswith("day")}
    view = at(match, "encounter", deck=[]).view(0)
    assert view["encounter"] in unused
    assert view["encounters_left"] == len(unused) - 1


def test_success_brings_the_rewards_of_the_choice_and_the_card():
    """TMB-58"""
    card = {"id": "field", "reward": "+1 progress; +2 training"}
    match = start(2, reward="1 loot each; 1 trove loot to share", encounters=[card])
    play(meet(match, "walk"), "gearloc:1")
    assert [len(me(match, seat)["loot"]) for seat in (0, 1)] == [1, 2]
    assert [me(match, seat)["training_points"] for seat in (0, 1)] == [2, 2]
    assert (match.view(0)["progress"], match.decision.prompt) == (1, "train")


def test_a_stat_rises_six_times_at_most():
    """TMB-59"""
    match = training(points=7)
    play(match, *["train:dex"] * 6)
    assert me(match)["dex"] == 10
    with pytest.raises(IllegalMove, match="TMB-59"):
        match.play("train:dex")


def test_training_hp_heals_too():
    """TMB-60"""
    seen = me(play(training(hp=2), "train:hp"))
    assert (seen["hp"], seen["max_hp"], seen["training_points"]) == (3, 6, 0)


def test_training_atk_fails_on_bones_and_the_point_must_go_elsewhere():
    """TMB-61, TMB-63"""
    assert me(play(training([1, 2]), "train:attack"))["attack"] == 3
    match = play(training([1, BONES], points=2), "train:attack")
    assert (me(match)["attack"], me(match)["training_points"]) == (2, 2)
    assert "train:attack" not in offered(match)
    assert "train:attack" in offered(play(match, "train:hp"))


def test_training_def_rerolls_bones_once():
    """TMB-62"""
    assert me(play(training([1, BONES, 2]), "train:defence"))["defence"] == 3
    assert me(play(training([1, BONES, BONES]), "train:defence"))["defence"] == 2


def test_skills_follow_their_tree_and_consumables_are_not_trained():
    """TMB-64"""
    match = at(start(options={"party": "brom"}), "training", party=[{"points": 3}])
    assert {"learn:hammer-drop", "learn:hardtack", "learn:brace"}.isdisjoint(offered(match))
    play(match, "learn:shield-bash", "learn:spiked-rim")
    assert {"learn:hammer-drop", "learn:keepsake-plate"} <= set(offered(match))


def test_a_consumable_is_lost_on_use():
    """TMB-64"""
    match = fight(foe(), party=[{"hp": 1, "skills": ["hardtack"]}], dice=[0])
    play(match, "skill:hardtack", "roll", "rolled:1")
    assert (me(match)["hp"], me(match)["skills"]) == (4, [])


def test_recovery_has_trades_one_lock_and_one_action():
    """TMB-65, TMB-66"""
    misses = ["1t", "1t", "1t", "save"] * 2
    match = recovery(
        {"hp": 1, "loot": carrying("sledge")}, {"hp": 2, "loot": [trove(9)]}, dice=misses
    )
    play(match, "rest")
    assert offered(match) == ["pick-lock:1>0", "trade", "done"]
    play(match, "pick-lock:1>0", "retry", "done", "trade")
    assert [item["id"] for item in me(match, 1)["loot"]] == [None, "sledge"]
    play(match, "done")
    assert (match.view(0)["day"], me(match)["hp"], me(match, 1)["hp"]) == (2, 5, 2)


def test_searching_turns_up_one_loot_for_each_bones():
    """TMB-67"""
    match = recovery({"loot": carrying("sledge")}, dice=[1, BONES, 1, BONES, 2, 1])
    found = play(match, "search").view(0)["revealed"]
    assert len(found) == 2
    play(match, f"loot:{found[1]}")
    assert [item["id"] for item in me(match)["loot"]] == found[1:]
    assert [card.face for card in match.table.state.loot.discards] == ["sledge", found[0]]


def test_scouting():
    """TMB-68"""
    assert play(recovery(dice=[3]), "scout").decision.prompt == "scouted"
    assert offered(play(recovery(dice=[5]), "scout")) == ["stack:1", "stack:5"]
    for answer, place in (("yes", 0), ("no", -1)):
        match = play(recovery(dice=[6]), "scout", "stack:20")
        chip = match.decision.values["card"]
        stack = play(match, answer).view(0)["stacks"]["20"]
        assert (stack[place], stack.count(None)) == (chip, len(stack) - 1)


def test_loot_beyond_four_slots_is_discarded():
    """TMB-69"""
    heavy = Item(Card("sledge", "1-1-1", seen=0), locks=[1])
    match = meet(start(reward="1 loot each"), "walk", party=[{"loot": [heavy, trove(1), trove(1)]}])
    assert match.decision.prompt == "recover"
    match = meet(
        start(reward="1 loot each"), "walk", party=[{"loot": [*carrying("sledge"), heavy]}]
    )
    assert match.decision.prompt == "excess"
    assert len(me(play(match, "trove:1"))["loot"]) == 2


def test_loot_has_its_uses_and_its_times():
    """TMB-70"""
    match = recovery({"hp": 1, "loot": carrying("trail-mix", "barrel-lid")})
    assert offered(match, "use") == ["use:trail-mix"]
    play(match, *["use:trail-mix"] * 3)
    assert (me(match)["hp"], [item["id"] for item in me(match)["loot"]]) == (4, ["barrel-lid"])
    assert not offered(recovery({"hp": 0, "loot": carrying("trail-mix")}), "use")
    hurt = {"hp": 1, "loot": carrying("moss-salve", "hot-stew")}
    match = fight(foe(), party=[{}, hurt])
    assert not offered(match, "use")
    assert offered(play(match, "end"), "use") == ["use:moss-salve"]
    assert offered(meet(start(), "fight", party=[hurt])) == [
        "use:moss-salve",
        "use:hot-stew",
        "done",
    ]


def test_locks_open_in_order_stay_open_and_reveal_the_card():
    """TMB-71, TMB-72, TMB-74"""
    match = picking([2, 4, 3], "2l", "1t", "1t", "save", "3f", "2f", "save")
    play(match, "open:1")
    assert match.view(0)["lockpicking"]["dice"] == [None, "3f", "2f"]
    assert offered(match) == ["done"]
    play(match, "done")
    assert me(match)["loot"] == [{"id": None, "used": 0, "locks": [4, 3]}]
    assert me(match)["attack"] == 2
    match = play(picking([3], "1f", "1t", "2f", "reroll"), "open:13")
    assert (me(match)["loot"][0]["id"], me(match)["attack"]) == ("star-iron-edge", 3)


def test_convert_and_save_spend_the_intuition_die():
    """TMB-73, TMB-76"""
    match = play(picking([3, 1, 1], "3t", "1t", "1t", "convert"), "convert:1", "open:1")
    assert match.view(0)["lockpicking"]["intuition"] is None
    match = picking([3, 1, 1], "2l", "1t", "1t", "save")
    assert offered(match) == ["save:1", "retry"]
    assert all(play(match, "save:1", "open:1").view(0)["lockpicking"]["dice"])


def test_reroll_takes_one_action_die_and_the_intuition_die():
    """TMB-73"""
    match = play(picking([3, 1, 1], "1t", "1t", "1t", "reroll", "3l", "save"), "reroll:2")
    attempt = match.view(0)["lockpicking"]
    assert (attempt["dice"], attempt["intuition"]) == (["1t", "3l", "1t"], "save")


def test_the_first_lock_allows_one_fresh_roll():
    """TMB-74"""
    match = picking([3], *["1t", "1t", "1t", "save"] * 2)
    assert offered(match) == ["retry"]
    assert offered(play(match, "retry")) == ["done"]


def test_the_lockpicking_dice():
    """TMB-75, TMB-76"""
    content = start().table.content
    assert [" ".join(die) for die in content.action_dice] == [
        "1f 2f 3f 1t 3t 2l",
        "1l 2l 3l 1f 3f 1t",
        "1t 2t 3t 1l 3l 2f",
    ]
    assert sorted(content.intuition_die) == sorted(["convert", "save", "reroll"] * 2)


def test_a_sample_changes_the_face_of_locked_trove_loot_but_not_its_locks():
    match = meet(start(reward="1 trove loot each"), "walk")
    held = [match.sample(seed).table.state.party[0].loot[0] for seed in range(20)]
    assert len({item.card.face for item in held}) > 1
    assert all(list(match.table.content.loot[i.card.face].locks) == i.locks for i in held)


def test_an_empty_loot_deck_is_refilled_from_its_discards():
    """TMB-77"""
    match = start(reward="1 loot each")
    deck = match.table.state.loot
    deck.cards, deck.discards = [], [Card("sledge", "loot")]
    assert logged(meet(match, "walk"), "loot")[0]["card"] == "sledge"


def test_trove_loot_that_is_discarded_locked_is_never_named():
    """TMB-69, TMB-71"""
    locked = Item(Card("master-key", "3-2-2"), locks=[3, 2, 2])
    match = play(at(start(), "recovery", [1] * 6, [{"loot": [locked]}]), "search")
    assert logged(match, "discards_trove") == [{"seat": 0}]
    assert "master-key" not in str(match.log(0))

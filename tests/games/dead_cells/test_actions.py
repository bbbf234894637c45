import pytest

from bodoge.kit.testing import logged, offered, play
from tests.games.dead_cells.positions import (
    ANN,
    BEN,
    CY,
    bag,
    damage,
    fight,
    foe,
    give_to,
    hits,
    killed,
    lay_cards,
    state_of,
    story,
    tile,
)


def test_a_hit_is_never_split_but_two_hits_can_be():
    """DC-69, DC-70"""
    match = fight(R1=foe(9, "round 1: deal 2 to a character; deal 1 to a character"))
    assert damage(give_to(match, BEN, CY)) == [0, 2, 1]
    pair = give_to(fight(R1=foe(9, "round 1: deal 1 to two characters")), BEN)
    assert offered(pair) == [f"hero:{ANN}", f"hero:{CY}"]


def test_shields_stack_and_stop_a_point_each_but_no_status():
    """DC-71"""
    enemy = foe(9, "round 2: inflict mark on first player | round 1: deal 3 to first player")
    match = fight("round 1: block; block | round 2: block", R1=enemy)
    assert (damage(match)[0], len(logged(match, "afflicted"))) == (1, 1)


def test_blocked_damage_sets_off_nothing_that_needs_damage():
    """DC-72"""
    gear = {"bell": "on damaged: gain 1 cell | on blocked: gain 1 tooth | on attacked: gain 1 key"}
    enemy = foe(9, "round 1: deal 1 to first player")
    assert bag(fight("round 1: block", gear=gear, R1=enemy)) == {"tooth": 1, "key": 1}
    assert bag(fight(gear=gear, R1=enemy)) == {"cell": 1, "key": 1}


def test_reactions_do_not_answer_each_other():
    match = fight(
        "round 1: deal 1 to R1",
        gear={"thorns": "on attacked: deal 1 to it"},
        R1=foe(9, "on attacked: deal 1 to it"),
    )
    assert story(match, "hit") == [("hit", "r1", 1), ("hit", ANN, 1)]


def test_a_golden_shield_stops_damage_or_a_status():
    """DC-73"""
    enemy = foe(9, "round 0: golden block; golden block")
    match = fight("round 1: inflict poison on R1; deal 2 to R1", R1=enemy)
    assert story(match, "warded", "hit", "poisoned") == [("warded", "r1"), ("hit", "r1", 1)]


def test_ordinary_shields_and_immunity_go_first_and_poison_passes_all():
    """DC-74"""
    enemy = foe(9, "round 0: golden block; block", immune="mark")
    line = "round 1: deal 1 to R1; inflict mark on R1; inflict burning on R1"
    events = story(fight(line, R1=enemy), "blocked", "immune", "warded")
    assert [key for key, *_ in events] == ["blocked", "immune", "warded"]
    match = fight("round 3: inflict poison on R1", R1=foe(9, "round 0: block"))
    assert story(match, "poisoned", "blocked") == [("poisoned", "r1", 1)]


def test_loot_takes_one_kind_or_spends_a_potion():
    """DC-75, DC-76"""

    def before(state):
        state.bag.tokens = {"potion": 1}

    match = fight(
        "round 2: loot",
        "round 2: loot",
        L=foe(9, "round 1: deal 2 to first player"),
        loot={"tooth": 3, "survival": 1, "tactics": 1},
        before=before,
    )
    assert offered(match) == ["loot:tooth", "loot:survival", "loot:tactics", f"potion:{ANN}"]
    play(match, "loot:tooth", f"potion:{ANN}")
    assert (bag(match), damage(match)) == ({"tooth": 3}, [0, 0, 0])


def test_a_track_skill_works_once_a_round_and_others_repeat():
    """DC-77, DC-101"""

    def before(state):
        state.heroes[0].levels = [0, 1, 0]
        state.campaign.mutations = ["headbutt"]

    gear = {"purse": "skill: gain 1 cell"}
    match = fight(
        "round 1: skill; skill; skill | round 2: skill", gear=gear, R1=foe(), before=before
    )
    assert offered(match) == ["step:tactics>1", "use:purse", "use:headbutt", "pass"]
    assert "step:tactics>1" not in offered(play(match, "step:tactics>1"))
    assert "step:tactics>1" in offered(play(match, "use:purse", "use:purse"))
    assert bag(match) == {"cell": 2}


def test_healing_removes_damage():
    """DC-78"""
    match = fight("round 2: heal 1 on self", L=foe(9, "round 1: deal 2 to first player"))
    assert damage(match) == [1, 0, 0]


def test_both_sides_inflict_statuses():
    """DC-79"""
    match = fight("round 1: inflict mark on R1", R1=foe(9, "round 1: inflict mark on a character"))
    assert story(give_to(match, CY), "afflicted") == [("afflicted", "r1"), ("afflicted", CY)]


def test_an_invisible_enemy_is_no_target_all_round_but_its_poison_works():
    """DC-80, DC-81, DC-82"""
    match = fight(
        "round 1: inflict poison on R1 | round 2: deal 1 to R1; deal 1 to all in L-R3",
        "round 2: inflict freeze on R1 | round 3: deal 2 to R1",
        R1=foe(9, "round 2: vanish"),
    )
    assert (hits(match, "r1"), len(logged(match, "poisoned"))) == ([2], 3)


def test_an_earlier_freeze_cancels_invisibility():
    """DC-81"""
    line = "round 1: inflict freeze on R1 | round 2: deal 1 to R1"
    assert hits(fight(line, R1=foe(9, "round 2: vanish")), "r1") == [1]


def test_poison_tokens_add_up():
    """DC-83"""
    match = fight("round 1: inflict poison on R1 | round 2: inflict poison on R1", R1=foe())
    assert [n for *_, n in story(match, "poisoned")] == [1, 2, 2]


def test_killing_what_made_you_bleed_saves_you():
    """DC-84, DC-85"""
    cutter = foe(
        1, "round 1: inflict bleeding on first player | on death: cure bleeding on all characters"
    )
    assert fight(R1=cutter).outcome.reason == "death"
    assert fight("round 3: deal 1 to R1", R1=cutter).outcome is None


def test_the_second_burning_token_kills():
    """DC-86"""
    burn = "round 1: inflict burning on R1"
    assert (killed(fight(burn, R1=foe())), killed(fight(burn, burn, R1=foe()))) == ([], ["r1"])


def test_freezes_take_the_lines_still_to_come():
    """DC-87, DC-88"""
    enemy = foe(9, " | ".join(f"round {n}: deal 1 to first player" for n in (1, 3, 4)))
    match = fight(*["round 1: inflict freeze on R1"] * 3, R1=enemy)
    assert [each["round"] for each in logged(match, "frozen")] == [1, 3]
    assert (len(logged(match, "thawed")), damage(match)[0]) == (1, 1)


def test_a_frozen_line_takes_only_always_on_equipment():
    """DC-88"""
    gear = {"knife": "extra in round 2: deal 2 to R1", "wasp": "round 2: deal 3 to R1"}
    enemy = foe(9, "round 1: inflict freeze on first player")
    assert hits(fight("round 2: deal 1 to R1", gear=gear, R1=enemy), "r1") == [3]


@pytest.mark.parametrize(
    ("shields", "attack", "dealt"),
    [(0, "deal 1", [3]), (1, "deal 1", []), (1, "deal 2", [3]), (2, "deal 1 unblockable", [3])],
)
def test_marks_add_to_what_gets_through(shields, attack, dealt):
    """DC-89, DC-90, DC-91"""
    marks = "round 1: inflict mark on R1; inflict mark on R1"
    enemy = foe(9, f"round 0: repeat {shields}: block")
    assert hits(fight(marks, f"round 3: {attack} to R1", R1=enemy), "r1") == dealt


def test_a_round_s_poison_is_one_hit():
    """DC-91"""
    line = "round 3: inflict mark on R1; inflict poison on R1; inflict poison on R1"
    assert story(fight(line, R1=foe()), "poisoned") == [("poisoned", "r1", 3)]


def test_a_status_can_be_wasted_on_the_immune():
    """DC-92, DC-93"""
    enemy = foe(9, "round 1: inflict poison on a character")
    match = give_to(fight(gear={"mask": "always: immune to poison"}, R1=enemy), ANN)
    assert story(match, "immune", "poisoned") == [("immune", ANN)]


@pytest.mark.parametrize(
    ("condition", "dealt"),
    [
        ("it has mark", [1, 3]),
        ("it is in R2-R3", [1, 2]),
        ("it is in L-R1", [2, 3]),
        ("it is round 1", [2, 2]),
        ("it is a monster", [2, 3]),
        ("it is an elite", [1, 2]),
        ("hurt", [1, 2]),
        ("tactics is at least 1", [1, 2]),
        ("tactics is at least 0", [2, 3]),
        ("body-count is at least 1", [1, 2]),
        ("body-count is at least 0", [2, 3]),
    ],
)
def test_standing_bonuses_depend_on_their_condition(condition, dealt):
    line = "round 1: deal 1 to R1; inflict mark on R1 | round 2: deal 1 to R1"
    match = fight(line, gear={"lens": f"always: if {condition}: +1 damage"}, R1=foe())
    assert hits(match, "r1") == dealt


def constrained(constraint, *lines, **more):
    def before(state):
        state.fight.constraint, state.bag.tokens = constraint, {"potion": 1}
        state.heroes[1].damage = int(constraint == "no potions")

    return fight(*lines, before=before, **more)


def test_the_constraints_of_a_key_fight():
    """DC-168"""
    assert constrained("no potions", "round 1: loot").decision.prompt == "move"
    skilled = constrained("no skills", "round 1: skill", gear={"purse": "skill: gain 1 cell"})
    assert "cell" not in bag(skilled)
    enemy = foe(9, "round 1: deal 2 to first player")
    assert damage(constrained("brittle shields", "round 1: block; block; block", R1=enemy))[0] == 1
    slow = constrained("slow start", "round 1: deal 1 to R1 | round 2: deal 2 to R1", R1=foe())
    assert hits(slow, "r1") == [2]


def test_surviving_a_key_fight_wins_its_key():
    """DC-168"""
    match = tile("fight with no skills | on combat end: gain 1 key")
    assert (state_of(match).fight.constraint, bag(match)) == ("no skills", {})
    assert bag(lay_cards(match)) == {"key": 1}

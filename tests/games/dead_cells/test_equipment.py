from bodoge.kit.testing import offered, play
from tests.games.dead_cells.positions import (
    ANN,
    BEN,
    CY,
    accepting,
    bag,
    damage,
    fight,
    foe,
    hits,
    state_of,
    story,
    tile,
)

PET = {"pet": {"effect": "round 1: deal 1 to R1", "health": 2}}


def finding(*mutations):
    def before(state):
        for hero, card in zip(state.heroes, ("sling", "pliers", "pot-lid"), strict=True):
            hero.equipment = [card]
        state.equipment, state.campaign.mutations = ["rapier"], list(mutations)

    return tile("gain 1 equipment", before=before)


def test_with_full_slots_new_equipment_replaces_or_is_discarded():
    """DC-94, DC-95"""
    drops = [f"drop:{ANN}>sling", f"drop:{BEN}>pliers", f"drop:{CY}>pot-lid"]
    assert offered(finding()) == [*drops, "pass"]
    state = state_of(play(finding(), drops[0]))
    assert (state.heroes[0].equipment, state.equipment_discards) == (["rapier"], ["sling"])
    assert state_of(play(finding(), "pass")).equipment_discards == ["rapier"]
    roomy = play(finding("spare-strap"), f"equip:{ANN}")
    assert state_of(roomy).heroes[0].equipment == ["sling", "rapier"]


def test_equipment_acts_with_its_owner():
    """DC-96"""
    lines = ("round 1: deal 1 to R1", "round 1: deal 3 to R1")
    assert hits(fight(*lines, gear={"wasp": "round 1: deal 2 to R1"}, R1=foe()), "r1") == [1, 2, 3]


def test_timed_equipment_adds_to_a_line_or_replaces_all_of_it():
    """DC-97, DC-100"""
    line = "round 1: deal 1 to R1; deal 1 to R1"
    assert hits(fight(line, gear={"a": "extra in round 1: deal 3 to R1"}, R1=foe()), "r1") == [
        1,
        1,
        3,
    ]
    match = fight(line, gear={"a": "instead in round 1: deal 3 to R1"}, R1=foe())
    assert hits(play(match.clone(), "use:a"), "r1") == [3]
    assert hits(play(match, "pass"), "r1") == [1, 1]


def test_an_extra_with_a_drawback_can_be_declined():
    """DC-100"""
    match = fight(gear={"a": "extra in round 1: deal 3 to R1; deal 1 to self"}, R1=foe())
    assert not story(play(match, "pass"), "hit")


def test_a_lone_skill_or_extra_may_be_left_unused():
    """DC-59, DC-100"""
    gear = {"a": "skill: deal 2 to R1", "b": "extra in round 1: deal 3 to R1"}
    match = fight("round 1: skill", gear=gear, R1=foe(), lay=False)
    play(match, "lay:card-0", "announce:skill>1", "lay:card-1", "pass", "lay:card-2")
    assert offered(match) == ["use:a", "pass"]
    assert offered(play(match, "pass")) == ["use:b", "pass"]
    assert not hits(play(match, "pass"), "r1")


def test_a_skill_is_offered_for_whatever_part_of_it_can_be_done():
    """DC-59"""
    gear = {"a": "skill: heal 1 on self; deal 2 to R1; inflict mark on it"}
    assert hits(fight("round 1: skill", gear=gear, R1=foe()), "r1") == [2]
    assert not story(fight("round 1: skill", gear=gear), "used")


def test_one_timed_equipment_a_card_and_one_card_an_equipment():
    """DC-98"""
    gear = {"a": "extra in round 1: deal 2 to R1", "b": "extra in round 1: deal 3 to R1"}
    assert hits(play(fight(gear=gear, R1=foe()), "use:b"), "r1") == [3]
    assert hits(accepting(fight(players=2, gear=gear, R1=foe()), "use:b"), "r1") == [3, 2]
    assert hits(fight(players=2, gear={"a": gear["a"]}, R1=foe()), "r1") == [2]


def test_both_timed_kinds_work_on_a_blank_line():
    """DC-99"""
    gear = {"a": "instead in round 1: deal 2 to R1", "b": "extra in round 2: deal 3 to R1"}
    assert hits(fight(gear=gear, R1=foe()), "r1") == [2, 3]


def test_always_on_equipment_fires_every_time():
    """DC-101"""
    gear = {"a": "on kill: gain 1 tooth | on loot: gain 1 key | on combat end: gain 1 potion"}
    line = "round 1: deal 1 to all in R1-R2; loot"
    match = fight(line, gear=gear, R1=foe(1), R2=foe(1), loot={"cell": 1})
    assert bag(match) == {"tooth": 2, "cell": 1, "key": 1, "potion": 1}


def test_a_companion_takes_hits_until_it_falls_and_the_run_goes_on():
    """DC-102, DC-103, DC-104"""
    enemy = foe(9, "round 1: deal 1 to a character | round 3: deal 1 to a character")
    match = fight("round 1: block | round 2: heal 1 on a character", gear=PET, R1=enemy)
    match.play(f"companion:{ANN}>pet")
    assert match.view(0)["heroes"][0]["equipment"] == [{"id": "pet", "damage": 1}]
    match.play(f"companion:{ANN}>pet")
    assert (state_of(match).equipment_discards, hits(match, "r1")) == (["pet"], [1])
    assert (match.outcome, damage(match)) == (None, [0, 0, 0])


def test_a_companion_gets_no_status_and_is_not_among_all():
    """DC-70, DC-102"""
    enemy = foe(9, "round 1: deal 1 to all characters; inflict mark on a character")
    match = fight(gear=PET, R1=enemy)
    assert not offered(match, "companion")
    assert not state_of(match).heroes[0].wounds


def test_the_passer_s_companion_stays_out():
    """DC-104"""

    def before(state):
        state.heroes[3].equipment = ["tame-mouse"]

    match = fight(players=4, R1=foe(9, "round 4: deal 1 to a character"), before=before)
    assert (hits(match, "r1"), offered(match, "companion")) == ([], [])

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
    state_of,
    story,
)

JAB = "deal 1 to first player"


def hurt_with_potions(state):
    state.heroes[0].damage = state.heroes[1].damage = 2
    state.bag.tokens = {"potion": 2}


def test_worked_example_1_a_plain_fight():
    """DC-60, DC-64, DC-68, DC-69, DC-71, DC-111"""
    match = fight(
        "round 1: deal 2 to R1 | round 3: loot",
        "round 1: deal 1 to R1 | round 2: deal 2 to R1",
        "round 2: block | round 3: deal 1 to R1",
        loot={"tooth": 2, "cell": 1},
        R1=foe(2, "round 2: deal 1 to a character | on death: gain 1 cell"),
        R2=foe(
            3, "round 1: block | round 3: deal 1 to a character | round 4: deal 1 to a character"
        ),
    )
    give_to(play(match, "loot:tooth"), CY, BEN)
    assert (bag(match), damage(match)) == ({"cell": 1, "tooth": 2}, [0, 1, 0])
    assert (hits(match, "r2"), len(logged(match, "missed"))) == ([1, 1], 1)
    assert state_of(match).monster_discards == ["r1", "r2"]


def test_worked_example_2_from_behind():
    """DC-83, DC-87, DC-107"""
    z = "round 1: deal 1 to a character | round 3: deal 2 to a character | on death: gain 2 teeth"
    match = fight("round 1: inflict poison on L", "round 1: inflict freeze on L", L=foe(3, z))
    give_to(match, ANN)
    assert logged(match, "frozen")[0]["round"] == 3
    assert (damage(match), bag(match)) == ([1, 0, 0], {"tooth": 2})


def test_a_round_runs_left_to_right_from_the_first_player():
    """DC-56"""
    blocker = foe(9, "round 1: block")
    match = fight(
        *["round 1: block"] * 3,
        L=blocker,
        R1=blocker,
        R3=blocker,
        before=lambda state: setattr(state, "first", 1),
    )
    assert [who for _, who in story(match, "shielded")] == ["l", BEN, CY, ANN, "r1", "r3"]


def test_round_0_has_its_effects_and_any_number_of_potions():
    """DC-57, DC-58"""
    match = fight(L=foe(9, "round 0: block"), R1=foe(9, "round 0: block"), before=hurt_with_potions)
    assert story(match, "shielded") == [("shielded", "l")]
    assert offered(match) == ["pass", f"potion:{ANN}", f"potion:{BEN}"]
    play(match, f"potion:{ANN}", f"potion:{BEN}")
    assert (damage(match), bag(match)) == ([0, 0, 0], {})


def test_the_passer_cannot_be_healed():
    """DC-58"""

    def before(state):
        hurt_with_potions(state)
        state.heroes[3].damage = 2

    assert len(offered(fight(players=4, before=before), "potion")) == 2


def test_actions_are_compulsory_but_a_skill_is_not():
    """DC-59"""
    spiteful = foe(1, f"on death: {JAB}")
    assert damage(fight("round 1: block | round 2: deal 1 to R1", R1=spiteful)) == [0, 0, 0]
    assert damage(fight("round 1: loot | round 2: deal 1 to R1", R1=spiteful)) == [1, 0, 0]
    match = fight("round 1: skill", gear={"dart": "skill: deal 1 to R1"}, R1=spiteful)
    assert not killed(play(match, "pass"))


def test_the_actor_picks_each_target_in_range_as_it_comes():
    """DC-60, DC-61"""
    match = fight("", "round 1: deal 2 to L or R2; deal 1 to R1-R2", L=foe(), R1=foe(), R2=foe(2))
    assert (match.decision.seat, offered(match)) == (1, ["enemy:L", "enemy:R2"])
    assert [why.key for why in match.refusals().values()] == ["out_of_range"]
    assert story(play(match, "enemy:R2"), "hit") == [("hit", "r2", 2), ("hit", "r1", 1)]


def test_an_action_may_reach_two_or_all():
    """DC-60"""
    board = {"R1": foe(), "R2": foe(), "R3": foe()}
    match = play(fight("round 1: deal 1 to two in R1-R3", **board), "enemy:R3")
    assert offered(match) == ["enemy:R1", "enemy:R2"]
    assert len(story(fight("round 1: deal 1 to all in R2-R3", **board), "hit")) == 2


def test_a_kill_midway_ends_the_line_but_not_the_action():
    """DC-62"""
    enemy = foe(1, f"round 1: deal 1 to all characters; {JAB}")
    match = fight(gear={"thorns": "on attacked: deal 1 to it"}, R1=enemy)
    assert (killed(match), damage(match)) == (["r1"], [1, 1, 1])


def test_an_enemy_moved_along_the_board_acts_again():
    """DC-63"""
    match = fight("round 1: move L to R1", L=foe(9, f"round 1: {JAB}"))
    assert damage(match) == [2, 0, 0]


def test_monsters_on_the_right_close_up_after_poison():
    """DC-64"""
    match = fight(
        "round 1: inflict poison on R1 | round 2: deal 1 to R1", L=foe(), R1=foe(1), R3=foe()
    )
    assert [(each["who"], each["space"]) for each in logged(match, "moved")] == [("r3", "R1")]
    assert hits(match, "r3") == [1]


def test_round_iii_ends_with_poison_then_bleeding_then_round_iv():
    """DC-65, DC-67, DC-84"""
    late = f"round 4: {JAB}"
    match = fight(
        "round 3: inflict bleeding on R2; inflict bleeding on L; inflict poison on R3",
        L=foe(9, late),
        R1=foe(9, late),
        R2=foe(9, late),
        R3=foe(1, late),
    )
    assert (killed(match), damage(match)) == (["r3", "l", "r2"], [1, 0, 0])


def test_the_fight_goes_on_without_monsters():
    """DC-66"""
    enemy = foe(1, "round 1: inflict poison on first player")
    match = fight("round 3: loot", "round 1: deal 1 to L", L=enemy, loot={"cell": 2})
    assert story(match, "poisoned") == [("poisoned", ANN, 1)] * 3
    assert logged(match, "looted")[0]["n"] == 2


def test_a_killed_monster_pays_and_leaves_a_gap():
    """DC-105"""
    bomb = foe(1, "on death: gain 2 teeth; deal 1 to a character")
    match = give_to(fight("round 1: deal 1 to R1", "round 1: deal 1 to R1", R1=bomb, R2=foe()), CY)
    assert (bag(match), damage(match), hits(match, "r2")) == ({"tooth": 2}, [0, 0, 1], [])


def test_self_destruction_pays_unless_it_is_frozen():
    """DC-106"""
    bomb = foe(5, "round 2: self-destruct | on death: gain 1 cell")
    assert bag(fight(R1=bomb)) == {"cell": 1}
    assert not killed(fight("round 1: inflict freeze on R1", R1=bomb))


def test_scrolls_and_equipment_wait_in_the_bag_until_cleanup():
    """DC-107, DC-110"""
    match = fight(
        "round 1: deal 1 to R1 | round 2: loot",
        R1=foe(1, "on death: gain 1 survival scroll; gain 1 equipment; gain 1 blueprint"),
        loot={"tooth": 1, "cell": 1},
        before=lambda state: state.equipment.append("sling"),
    )
    assert (bag(match), match.view(0)["bag"]["equipment"]) == ({"survival": 1}, ["sling"])
    play(match, "loot:tooth", f"scroll:{CY}>survival", f"equip:{BEN}")
    heroes = state_of(match).heroes
    assert (heroes[2].levels[0], heroes[1].equipment) == (1, ["sling"])
    assert match.view(0)["collector"] == ["warders-baton"]


def test_a_death_is_played_out_and_then_loses_the_run():
    """DC-108, DC-109"""
    match = fight(
        "round 2: deal 1 to L",
        "round 2: heal 1 on a character | round 3: deal 2 to L",
        L=foe(9, "round 1: deal 3 to first player | round 2: deal 1 to a character"),
    )
    assert offered(match) == [f"hero:{BEN}", f"hero:{CY}"]
    give_to(match, CY)
    assert story(match, "healed") == [("healed", CY, 1)]
    assert (hits(match, "l"), match.outcome.reason) == ([2], "death")


def test_what_is_left_lying_is_discarded_or_returned():
    """DC-111"""

    def before(state):
        state.fight.loot.equipment, state.fight.loot.blueprints = ["sling"], ["cell-door"]
        state.campaign.opened = ["cell-door"]

    state = state_of(fight(before=before))
    assert (state.equipment_discards, state.campaign.returned) == (["sling"], ["cell-door"])


def test_cleanup_keeps_only_damage():
    """DC-112"""
    enemy = foe(9, f"round 1: {JAB}; inflict mark on first player")
    me = fight("round 3: block", R1=enemy).view(0)["heroes"][0]
    assert (me["damage"], me["tokens"], me["laid"]) == (1, {}, [])
    assert (me["discards"], len(me["hand"])) == (["card-0"], 3)

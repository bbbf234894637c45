"""The terms that no owner's card in the other tests happens to use."""

from bodoge.kit.testing import logged, play
from bodoge.viewing.alone import render_alone
from tests.games.dead_cells.box import answering, at_the_fork, card, fight, hurt, turned
from tests.games.dead_cells.positions import ANN, BEN, bag, damage, hits, state_of, story

card("keywords", "dazed", "always: -1 damage", lasts="fight", name="Dazed")
card("cards", "daze", "round 1: give R2 the dazed condition; put 2 omen counters on R2")
card("monsters", "sniper", "round 3: deal 1 plus omen counters on you to FP")
card("monsters", "rust-cloud", "always: all characters cannot use equipment")
card("monsters", "gag", "always: all characters cannot use combat cards")
card("monsters", "decoy", "always: must be targeted")
card("monsters", "shade", "always: cannot be targeted; cannot move")
card(
    "monsters", "ironclad-ox", "always: -1 damage taken; immune to all statuses; at most 1 shields"
)
card("monsters", "anyones-bite", "round 1: deal 1 to a character")
card("cards", "wide-poke", "round 1: deal 1 to L-R3")
card("cards", "drain", "round 1: deal 3 to R1; heal half damage dealt on self; inflict mark on it")
card(
    "cards",
    "haul-in",
    "round 1: pull R3 closer; give 2 shields to an enemy; cure all statuses on self",
)
card("equipment", "keen-edge", "always: +1 damage")
card("equipment", "deep-pockets", "always: +1 hand size | on equip: gain 1 key")
card("equipment", "one-shot", "extra in round 1: gain 1 key; purge this")
card(
    "equipment",
    "tithe-box",
    "on market: gain 1 key | on potion: gain 1 cell | on skill: gain 1 tooth",
)
card("tiles", "cache", "find deep-pockets; draw 1 card; make another character first player")
card("tiles", "ambush", "meet monster Grub")


def test_a_condition_and_counters_follow_an_enemy_as_it_slides():
    match = fight("daze", R2="sniper", R3="anyones-bite")
    assert 'class="trace"' in render_alone(match, 0, "ja")
    play(match, f"hero:{BEN}")
    assert (hits(match, ANN), "traces" in match.view(0)) == ([2], False)


def test_an_aura_can_forbid_equipment_or_combat_cards():
    assert hits(fight("poke", gear=["keen-edge"], R1="rust-cloud"), "rust-cloud") == [1]
    assert not hits(fight("poke", R1="gag"), "gag")


def test_a_taunt_draws_a_blow_that_the_untargetable_are_spared():
    assert hits(fight("wide-poke", R1="dummy", R2="decoy"), "decoy") == [1]
    match = fight("wide-poke", L="dummy", R3="shade")
    assert (hits(match, "dummy"), logged(match, "moved")) == ([1], [])


def test_armour_lessens_each_hit_and_damage_dealt_is_what_got_through():
    match = fight("drain", R1="ironclad-ox", before=hurt(2))
    assert story(match, "hit", "healed", "immune") == [
        ("hit", "ironclad-ox", 2),
        ("healed", ANN, 1),
        ("immune", "ironclad-ox"),
    ]


def test_a_pull_a_cap_on_shields_and_a_cure():
    def poisoned(state):
        state.heroes[0].tokens = {"poison": 1, "mark": 1}

    match = fight("haul-in", R3="ironclad-ox", before=poisoned)
    assert (logged(match, "moved")[0]["space"], len(logged(match, "shielded"))) == ("R2", 1)
    assert damage(match)[0] == 0


def test_named_equipment_is_found_and_fills_a_larger_hand():
    match = turned("cache", lambda state: state.equipment.append("deep-pockets"))
    play(match, f"equip:{BEN}", f"hero:{BEN}")
    assert (bag(match), state_of(match).first) == ({"key": 1}, 1)
    assert [len(hero.hand) for hero in state_of(fight(match=match)).heroes] == [3, 4, 3]


def test_equipment_that_purges_itself_leaves_the_campaign():
    state = state_of(play(fight(gear=["one-shot"]), "use:one-shot"))
    assert (state.campaign.purged, state.equipment_discards) == (["one-shot"], [])


def test_a_potion_a_skill_and_the_market_are_answered():
    def before(state):
        state.heroes[0].damage, state.heroes[0].levels[1] = 1, 1

    match = fight("knack", gear=["tithe-box"], before=before, match=at_the_fork(potion=1))
    answering(match, f"potion:{ANN}", "step:tactics>1", "move:gate")
    assert bag(match) == {"cell": 1, "tooth": 1, "key": 1}


def test_a_tile_can_name_its_monster():
    assert turned("ambush").view(0)["fight"]["enemies"]["R1"]["id"] == "grub"

"""Dungeon cards, gear and conditions."""

import pytest

import bodoge
from bodoge.kit.testing import offered, play
from tests.games.warhammer_quest.positions import (
    AID,
    EXPLORE,
    FURY,
    MISS,
    PLAIN,
    PRIEST,
    REST,
    gear,
    hero,
    pack,
    ready,
    scene,
    seen,
    stack,
    wounds,
)

LEGENDS = PLAIN.content.legendary[PRIEST]


def claiming(*top, worn=(), limit=1, **fields):
    """The Priest has just drawn a treasure, with these on top of the gear deck."""
    with scene(dice=MISS) as (match, state):
        stack(state.dungeon_deck, "iron-chest")
        stack(state.gear_deck, *top)
        state.heroes[0].gear, state.heroes[0].gear_limit = list(worn), limit
        for name, value in fields.items():
            setattr(state.heroes[0], name, value)
    return play(match, EXPLORE)


def drawing(card, dice=MISS, **fields):
    with scene(dice=dice, **fields) as (match, state):
        stack(state.dungeon_deck, card)
    return play(match, EXPLORE)


def discards(match, deck):
    return seen(match, "decks")[deck]["discards"]


def test_an_event_is_discarded_and_an_item_kept_until_its_free_use():
    """WQ-84"""
    match = drawing("rusty-snare")
    assert (hero(match)["conditions"], discards(match, "dungeon")) == (
        ["bleeding"],
        ["rusty-snare"],
    )
    match = drawing("chalk-map")
    assert (seen(match, "progress"), hero(match)["items"]) == (0, ["chalk-map"])
    play(match, "use:chalk-map")
    assert (seen(match, "progress"), discards(match, "dungeon")) == (3, ["chalk-map"])
    assert offered(match) == [FURY, REST, AID]


def test_a_choice_needs_a_side_that_can_be_done_in_full():
    """WQ-5"""
    assert offered(drawing("loose-stones", progress=2)) == ["branch:0", "branch:1"]
    match = drawing("loose-stones", progress=1)
    assert (wounds(match)[0], seen(match, "progress")) == (2, 1)
    either = "either: remove 2 progress; or: discard 1 token"
    cards = pack(
        dungeon=[{"id": "d", "effect": either}, {"id": "e", "effect": "remove 2 progress"}]
    )
    assert seen(drawing("d", cards=cards, progress=1), "progress") == 1
    assert seen(drawing("e", cards=cards, progress=1), "progress") == 0


@pytest.mark.parametrize(("pile", "progress"), [(["fallen-delver"], 1), ([], 0)])
def test_an_empty_deck_is_made_of_its_discards_if_it_has_any(pile, progress):
    """WQ-6"""
    with scene(dice=MISS) as (match, state):
        state.dungeon_deck.cards, state.dungeon_deck.discards = [], list(pile)
    assert seen(play(match, EXPLORE), "progress") == progress


def test_a_treasure_offers_the_top_gear_card():
    """WQ-85, WQ-86"""
    match = claiming("ring-mail")
    assert gear(play(match.clone(), "equip")) == ["ring-mail"]
    assert (gear(play(match, "discard")), discards(match, "gear")) == ([], ["ring-mail"])


def test_at_the_limit_something_must_go():
    """WQ-86, WQ-88"""
    match = claiming("ring-mail", worn=["storm-lantern"])
    assert offered(match) == ["replace:storm-lantern", "discard"]
    play(match, "replace:storm-lantern")
    assert (gear(match), discards(match, "gear")) == (["ring-mail"], ["storm-lantern"])


def test_two_weapons_and_one_armour_at_most():
    """WQ-87"""
    worn = ["notched-sword", "boar-spear", "padded-coat"]
    weapons = ["replace:notched-sword", "replace:boar-spear", "discard"]
    assert offered(claiming("silver-mace", worn=worn, limit=4)) == weapons
    assert offered(claiming("ring-mail", worn=worn, limit=4)) == ["replace:padded-coat", "discard"]
    trinkets = ["wool-bedroll", "signal-horn", "troll-tooth"]
    assert "equip" in offered(claiming("war-paint", worn=trinkets, limit=4))


def test_used_gear_is_depleted():
    """WQ-89"""
    with scene(["z"]) as (match, state):
        state.heroes[0].gear = ["heavy-crossbow"]
    play(match, "use:heavy-crossbow")
    assert hero(match)["gear"] == [{"card": "heavy-crossbow", "depleted": True}]
    with pytest.raises(bodoge.IllegalMove, match="WQ-89"):
        match.play("use:heavy-crossbow")


def test_depleted_and_vital_gear_stays_on():
    """WQ-89"""
    health = PLAIN.content.heroes[PRIEST].health[0]
    worn = {"worn": ["herb-pouch", "padded-coat", "wool-bedroll"], "limit": 3}
    match = claiming("boar-spear", **worn, depleted=["herb-pouch"], wounds=health)
    assert offered(match) == ["replace:wool-bedroll", "discard"]
    assert "replace:padded-coat" in offered(claiming("boar-spear", **worn, wounds=health - 1))


def test_a_fortune_brings_a_legendary_card_that_the_hero_lacks():
    """WQ-90, WQ-91"""
    match = claiming("millers-thanks", worn=LEGENDS[:2], limit=2)
    assert match.decision.values["card"] == LEGENDS[2]
    play(match, f"replace:{LEGENDS[0]}")
    assert (gear(match), discards(match, "gear")) == (LEGENDS[1:], [])


def test_a_hero_with_every_legendary_card_draws_again():
    """WQ-91"""
    match = claiming("millers-thanks", "boar-spear", worn=LEGENDS, limit=4)
    assert match.decision.values["card"] == "boar-spear"


def with_conditions(*conditions, zone=(), **given):
    with scene(zone, turns=[0, 0, 0, 1], **given) as (match, state):
        state.heroes[0].conditions = list(conditions)
        stack(state.dungeon_deck, "rusty-snare" if "bleeding" in conditions else "nothing")
    return match


def test_inspiration_lasts_for_one_action():
    """WQ-93"""
    dice = ["axe", "axe", "claw"] * 2
    match = play(with_conditions("inspired", zone=["x"], dice=dice), EXPLORE)
    assert (seen(match, "progress"), wounds(match)[0], ready(match)[1]) == (3, 1, True)
    play(match, EXPLORE)
    assert (seen(match, "progress"), wounds(match)[0], ready(match)[1]) == (5, 3, False)


def test_bleeding_is_held_once_and_wounds_after_each_activation_until_a_rest():
    """WQ-92, WQ-94"""
    match = play(with_conditions("bleeding", dice=MISS * 2), EXPLORE)
    assert (hero(match)["conditions"], wounds(match)[0]) == (["bleeding"], 1)
    play(match, REST)
    assert (hero(match)["conditions"], wounds(match)[0]) == ([], 1)


def test_a_fever_costs_a_die_but_never_the_last_and_ends_before_a_rests_roll():
    """WQ-94"""
    match = with_conditions("fevered")
    assert len(seen(play(match, EXPLORE), "roll")["white"]) == 1
    assert len(seen(play(match, REST), "roll")["white"]) == 2
    webbed = with_conditions("fevered", zone=["web-weaver"], dice=["axe", "blank"])
    assert seen(play(webbed, EXPLORE), "roll")["white"] == [["axe"]]


def test_depleted_gear_does_nothing_more():
    """WQ-89"""
    with scene(dice=MISS) as (match, state):
        state.heroes[0].gear, state.heroes[0].depleted = ["storm-lantern"], ["storm-lantern"]
    assert seen(play(match, EXPLORE), "progress") == 0


@pytest.mark.parametrize(("defeated", "progress"), [(False, 2), (True, 0)])
def test_a_fallen_heros_gear_does_nothing(defeated, progress):
    """WQ-59"""
    with scene(phase="location", progress=8) as (match, state):
        state.heroes[1].gear, state.heroes[1].defeated = ["climbing-rope"], defeated
    assert seen(play(match, "travel"), "progress") == progress

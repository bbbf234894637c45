"""Engagement, rolling, the four actions, and defeat."""

import pytest

import bodoge
from bodoge.kit.testing import keys, logged, offered, play
from tests.games.warhammer_quest.positions import (
    AID,
    EXPLORE,
    FURY,
    MISS,
    PLAIN,
    PRIEST,
    REST,
    SCOUT,
    WARDEN,
    WITCH,
    enemy,
    engaged,
    foe,
    pack,
    scene,
    seen,
    shadows,
    stack,
    staged,
    tokens,
    wounds,
)

SHOT = "action:snap-shot"
SHOOTERS = (SCOUT, PRIEST)
LAST_WOUND = PLAIN.content.heroes[PRIEST].health[0] - 1


def test_an_engaged_hero_may_take_an_enemy_from_anywhere_as_it_is():
    """WQ-27, WQ-28, WQ-31, WQ-32"""
    with scene(["x"], ["y"], shadows=["w"], hidden=["z"]) as (match, state):
        state.enemies[1].wounds, state.enemies[1].ready = 2, False
    assert shadows(match) == ["w", None]
    play(match, FURY)
    assert offered(match) == ["enemy:1>y", "enemy:2>w", "hidden:3", "pass"]
    assert engaged(play(match.clone(), "hidden:3")) == ["x", "z"]
    play(match, "enemy:1>y")
    assert (engaged(match), engaged(match, 1)) == (["x", "y"], [])
    assert (enemy(match, 1)["wounds"], enemy(match, 1)["ready"]) == (2, False)


def test_a_face_down_enemy_has_no_text():
    """WQ-32"""
    assert enemy(staged(["goblin-cutter"], hidden=["goblin-drummer"]))["attack"] == 2
    assert enemy(staged(["goblin-cutter"], shadows=["goblin-drummer"]))["attack"] == 3


def test_a_full_zone_takes_no_more():
    """WQ-29, WQ-30"""
    assert play(staged(["x", "y", "w"], shadows=["z"]), FURY).decision.prompt == "may"
    match = staged(["x", "y", "w"], ["pack-mother"], phase="enemy")
    while match.decision.prompt == "activate":
        play(match, offered(match)[0])
    assert engaged(match, 1) == ["pack-mother"]
    with scene(["x", "y", "w"], dice=[*MISS, "blank", "blank", "blank"]) as (match, state):
        stack(state.dungeon_deck, "ambush")
        stack(state.enemy_deck, "z")
    assert shadows(play(match, EXPLORE)) == ["z"]


def test_no_black_die_without_a_ready_engaged_enemy():
    """WQ-36"""
    with scene(["x"], ["y"], shadows=["z"]) as (match, state):
        state.enemies[0].ready = False
    assert seen(play(match, EXPLORE), "roll")["black"] == []


def test_shields_stop_only_the_claws_of_their_roll():
    """WQ-45"""
    cards = pack(quest={"demon": "take 1 wound"})
    dice = [*MISS, "demon", "axe", "axe", "claw"]
    match = play(staged(["x"], dice=dice, cards=cards, lair=[], turns=[0, 0, 1]), EXPLORE)
    assert wounds(match)[0] == 1
    assert wounds(play(match, FURY))[0] == 3


def test_demons_bring_the_sheets_effect_once_then_each_face_up_nemesis():
    """WQ-46, WQ-47, WQ-76"""
    match = staged(
        ["x", "y"],
        shadows=["pale-courier"],
        hidden=["cinder-king"],
        dice=["axe", "axe", "demon", "demon"],
        cards=pack(quest={"demon": "take 3 wounds"}),
    )
    play(match, EXPLORE)
    assert offered(match) == ["nemesis:old-gnash", "nemesis:pale-courier"]
    play(match, "nemesis:pale-courier")
    order = ["progress", "wounded_by", "progress_lost", "condition"]
    assert keys(match, *order) == order
    assert wounds(match)[0] == 3 + 1  # The sheet, and then Bleeding.


def test_tokens_are_spent_only_from_the_card_in_use_and_only_as_many_as_chosen():
    """WQ-48, WQ-63"""
    with scene(dice=["axe", "shield"]) as (match, state):
        state.heroes[0].tokens = [2, 2, 0, 0]
    assert offered(play(match, EXPLORE)) == ["spend:0", "spend:1", "spend:2"]
    play(match, "spend:1")
    assert (seen(match, "progress"), tokens(match)) == (2, [2, 1, 0, 0])


def test_a_normal_attack_needs_an_engaged_enemy():
    """WQ-51"""
    match = play(staged(shadows=["x"], dice=["axe", "axe", "blank"]), FURY)
    assert not logged(play(match.clone(), "pass"), "rolled")
    assert enemy(play(match, "enemy:0>x"))["wounds"] == 2
    match = play(staged(["x", "y"], ["z"]), FURY, "pass", "no")
    with pytest.raises(bodoge.IllegalMove, match="WQ-51"):
        match.play("enemy:2>z")


def test_a_ranged_attack_reaches_any_one_enemy():
    """WQ-52, WQ-75"""
    match = staged([], ["x"], shadows=["y"], hidden=["z"], heroes=SHOOTERS, dice=["axe"] * 3)
    assert offered(play(match, SHOT)) == ["enemy:0>x", "enemy:1>y", "hidden:2"]
    play(match, "hidden:2")
    assert (shadows(match), enemy(match, 2)["wounds"]) == (["y", "z"], 3 + 1)


def test_cannot_outranks_a_card():
    """WQ-1"""
    match = play(staged(["x"], shadows=["bog-lurker", "y"], heroes=SHOOTERS), SHOT)
    assert offered(match) == ["enemy:0>x", "enemy:2>y"]
    with scene(["wailing-shade"], dice=["axe", "axe", "blank"]) as (match, state):
        state.heroes[0].wounds = 4
    assert wounds(play(match, REST))[0] == 4


def test_successes_are_split_freely_or_finish_every_target_at_once():
    """WQ-54"""
    dice = ["two-axes", "two-axes", "blank", "blank"]
    match = staged(["cellar-rat", "goblin-cutter"], heroes=(WARDEN, PRIEST), dice=dice)
    play(match, "action:wide-swing")
    assert engaged(play(match.clone(), "finish")) == []
    play(match, *["enemy:0>cellar-rat"] * 2)
    assert "finish" in offered(match)
    play(match, "enemy:0>cellar-rat")
    assert "finish" not in offered(match)
    play(match, "enemy:0>cellar-rat")
    assert (engaged(match), enemy(match, 1)["wounds"]) == (["goblin-cutter"], 0)


def test_resilience_does_not_stop_other_wounds():
    """WQ-55"""
    with scene(["bone-walker"]) as (match, state):
        state.heroes[0].items = ["fire-pot"]
    assert engaged(play(match, "use:fire-pot")) == []


def test_a_hero_who_falls_while_attacking_still_strikes():
    """WQ-60"""
    with scene(["giant-wolf"], dice=["two-axes", "axe", "claw"]) as (match, state):
        state.heroes[0].wounds = LAST_WOUND
    play(match, FURY)
    assert keys(match, "hero_defeated", "enemy_defeated") == ["hero_defeated", "enemy_defeated"]


def test_otherwise_a_fall_drops_the_rest_of_the_action():
    """WQ-60"""
    with scene(["x"], dice=["axe", "axe", "claw"]) as (match, state):
        state.heroes[0].wounds = LAST_WOUND
    assert not logged(play(match, EXPLORE), "drew")
    with scene(shadows=["x"], heroes=(WITCH, PRIEST)) as (match, state):
        state.heroes[0].wounds = PLAIN.content.heroes[WITCH].health[0] - 1
    assert not logged(play(match, "action:cinder-spray", "yes"), "rolled")


def test_the_quest_is_lost_with_the_last_hero_unless_the_sheet_says_otherwise():
    """WQ-62"""
    sheet = {"track": "red", "red": "deal 30 to each hero"}
    match = staged(cards=pack(quest=sheet), phase="peril")
    assert (match.outcome.winners, match.outcome.reason) == ((), "defeated")
    cards = pack(quest=sheet | {"ending": "if every hero is defeated: win"})
    assert staged(cards=cards, phase="peril").outcome.winners == (0, 1)


def test_aid_names_a_hero_who_places_the_tokens():
    """WQ-65, WQ-66"""
    with scene(dice=["two-axes", "axe"], players=3) as (match, state):
        state.heroes[2].ready[0] = False
    assert offered(play(match, AID)) == [f"hero:{WARDEN}", f"hero:{SCOUT}"]
    assert not logged(match, "rolled")
    play(match, f"hero:{SCOUT}")
    assert match.decision.seat == 2
    assert SHOT not in offered(play(match, SHOT, SHOT))
    assert tokens(play(match, "action:slip-away"), 2) == [2, 0, 1, 0]


def test_tokens_that_do_not_fit_are_lost():
    """WQ-66"""
    with scene(dice=["two-axes", "axe"]) as (match, state):
        state.heroes[1].tokens = [2, 2, 1, 2]
    assert tokens(play(match, AID), 1) == [2] * 4


def test_a_last_hero_who_aids_is_still_threatened():
    """WQ-37"""
    with scene(["x"], dice=["axe", "axe", "claw"]) as (match, state):
        state.heroes[1].defeated = True
    assert wounds(play(match, AID))[0] == 2


def test_each_point_of_resilience_takes_a_success():
    """WQ-55"""
    cards = pack(enemies=[foe("tough", resilience=2)])
    match = staged(["tough"], cards=cards, heroes=SHOOTERS, dice=("two-axes", "two-axes", "blank"))
    assert enemy(play(match, SHOT))["wounds"] == 4 + 1 - 2


def test_a_fallen_hero_cannot_be_aided():
    """WQ-59, WQ-65"""
    with scene(players=4) as (match, state):
        state.heroes[2].defeated = True
    assert offered(play(match, AID)) == [f"hero:{WARDEN}", f"hero:{WITCH}"]


def test_the_sheet_has_the_last_word():
    """WQ-1"""
    mail = {"id": "own", "effect": "on roll: set the counter to 1"}
    cards = pack(gear=[mail], quest={"effect": "on roll: set the counter to 2"})
    with scene(cards=cards, dice=MISS) as (match, state):
        state.heroes[0].gear = ["own"]
    assert [line["n"] for line in logged(play(match, EXPLORE), "counter")] == [1, 2]

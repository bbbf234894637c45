"""The Enemy, Location and Peril phases, the nemesis, and how a quest ends."""

import pytest

import bodoge
from bodoge.kit.testing import keys, logged, offered, pack_with, play
from tests.games.warhammer_quest.positions import (
    FURY,
    GAME,
    PLAIN,
    enemy,
    engaged,
    foe,
    pack,
    scene,
    seen,
    shadows,
    stack,
    staged,
    wounds,
)


def room(effect):
    row = {"id": "room", "name": "Room", "tier": 9, "final": "yes", "exploration": 8}
    return pack(locations=[row | {"effect": effect}])


def test_a_hidden_enemy_turns_up_advances_and_inflicts():
    """WQ-68, WQ-69"""
    match = staged(["y"], hidden=["cellar-rat"], phase="enemy", progress=3)
    order = ["revealed", "engaged", "wounded_by", "progress_lost"]
    assert keys(match, *order)[1:] == order
    assert (engaged(match, 1), wounds(match)) == (["cellar-rat"], [1, 1])


def test_own_enemies_are_activated_before_the_shadows():
    """WQ-67"""
    match = staged(["x", "y"], shadows=["z"], phase="enemy")
    with pytest.raises(bodoge.IllegalMove, match="own ready enemies"):
        match.play("enemy:2>z")


def test_keywords_hit_whoever_the_enemy_is_on_at_that_moment():
    """WQ-70, WQ-72, WQ-73"""
    bar = "inflict; prey on the most wounded hero; inflict; inflict; retreat; inflict"
    with scene(["v"], cards=pack([foe("v", bar=bar)]), phase="enemy") as (match, state):
        state.heroes[1].wounds = 5
    assert (wounds(match), shadows(match)) == ([2, 7], ["v"])


def test_an_enemy_spawned_in_the_enemy_phase_waits_a_round():
    """WQ-34"""
    with scene(["v"], cards=pack([foe("v", bar="spawn 1 engaged")]), phase="enemy") as staging:
        match, state = staging
        stack(state.enemy_deck, "z")
    assert (engaged(match), wounds(match)) == (["v", "z"], [0, 0])
    assert enemy(match, 1)["ready"]


def test_the_nemesis_spawns_only_from_the_lair():
    """WQ-75"""
    twice = "spawn the nemesis in the shadows; spawn the nemesis engaged"
    match = staged(cards=room(twice), phase="location")
    assert (shadows(match), engaged(match), seen(match, "lair")) == (["old-gnash"], [], [])


def slay_old_gnash(**given):
    with scene(["old-gnash"], dice=["axe", "axe", "blank"], lair=[], **given) as (match, state):
        state.enemies[0].wounds = PLAIN.content.enemies["old-gnash"].health - 1
        state.location = "root-cellar"
    return play(match, FURY)


def test_a_defeated_nemesis_is_set_aside_and_the_sheet_is_checked_at_once():
    """WQ-77, WQ-83"""
    match = slay_old_gnash()
    assert (seen(match, "slain"), seen(match, "decks")["enemy"]["discards"]) == (["old-gnash"], [])
    assert (match.outcome.winners, match.outcome.reason) == ((0, 1), "won")


def test_the_first_quests_nemesis_flees_once():
    """WQ-1, WQ-77"""
    starter = pack_with(
        GAME, locations=[], dungeon=[{"id": "nothing", "name": "N", "kind": "event"}]
    )
    match = slay_old_gnash(cards=starter)
    assert (match.outcome, seen(match, "lair"), seen(match, "slain")) == (None, ["old-gnash"], [])
    assert slay_old_gnash(cards=starter, counter=1).outcome.reason == "won"


def test_the_locations_text_comes_before_the_choice_to_travel():
    """WQ-63, WQ-78"""
    assert staged(phase="location", progress=7).decision.prompt == "action"
    match = staged(cards=room("add 1 progress"), phase="location", progress=7, leader=1)
    assert (match.decision.seat, offered(match)) == (1, ["travel", "stay"])
    assert seen(play(match, "stay"), "location") == "room"


def test_travel_leaves_the_shadows_but_not_a_nemesis_or_engaged_enemies():
    """WQ-79, WQ-80"""
    lurking = ["pack-mother", "bell-thief"]
    match = staged(["x"], shadows=lurking, hidden=["z"], phase="location", progress=11)
    play(match, "travel")
    assert seen(match, "decks")["enemy"]["discards"] == ["pack-mother", "z"]
    assert (engaged(match)[0], shadows(match)[0]) == ("x", "bell-thief")
    assert not logged(match, "enemy_defeated")
    assert (seen(match, "progress"), seen(match, "visited")) == (0, ["room"])
    arrived = match.pack.rows[seen(match, "location")]
    assert len(logged(match, "spawned")) == arrived.face_up
    assert shadows(match).count(None) == arrived.face_down


def test_there_is_no_travel_from_the_last_location():
    """WQ-80"""
    match = staged(phase="location", progress=8, visited=["root-cellar"] * 3)
    assert match.decision.prompt == "action"


def test_a_peril_space_has_the_effect_of_its_colour():
    """WQ-81"""
    sheet = {"track": "plain, plain, blue, green, red", "blue": "take 1 wound"}
    cards = pack(quest=sheet | {"green": "take 5 wounds"})
    taken = [wounds(staged(cards=cards, phase="peril", peril=space)) for space in range(4)]
    assert taken == [[0, 0], [1, 0], [5, 0], [2, 2]]


def test_an_ending_is_noticed_between_two_enemies():
    """WQ-83"""
    cards = pack([foe("v", bar="lose")])
    match = staged(["v"], ["x"], cards=cards, phase="enemy")
    assert (match.outcome.reason, wounds(match)) == ("failed", [0, 0])


@pytest.mark.parametrize("ending", ["win | lose", "lose | win"])
def test_a_win_outranks_a_loss(ending):
    """WQ-83"""
    lines = " | ".join(f"if the counter is 1: {verb}" for verb in ending.split(" | "))
    assert staged(cards=pack(quest={"ending": lines}), phase="peril", counter=1).outcome.winners


def test_a_goal_that_an_item_meets_needs_no_action_after_it():
    """WQ-83"""
    key = {"id": "key", "name": "K", "kind": "item", "effect": "use: add 1 to the counter"}
    cards = pack(dungeon=[key], quest={"ending": "if the counter is 1: win"})
    with scene(cards=cards) as (match, state):
        state.heroes[0].items = ["key"]
    assert play(match, "use:key").outcome.reason == "won"


def test_conceding_loses_for_everyone():
    """WQ-83"""
    match = staged()
    match.concede(1)
    assert (match.outcome.winners, match.outcome.reason) == ((), "conceded")


def test_a_face_down_enemy_can_be_shot_at_whatever_its_text():
    """WQ-32"""
    match = staged(hidden=["bog-lurker"], heroes=("fen-scout", "gate-warden"))
    assert logged(play(match, "action:snap-shot"), "revealed") == [{"card": "bog-lurker"}]


def test_enemies_are_dealt_from_the_leader():
    """WQ-33"""
    with scene(cards=room("spawn 1 among the heroes"), phase="location", leader=1) as (
        match,
        state,
    ):
        stack(state.enemy_deck, "x")
    assert (engaged(match, 0), engaged(match, 1)) == ([], ["x"])

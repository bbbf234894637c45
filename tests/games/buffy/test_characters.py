from bodoge.kit.testing import logged, offered, pack_with, play
from tests.games.buffy.positions import (
    FILLER,
    act,
    action,
    fight_out,
    hand,
    held,
    player,
    points,
    position,
    reach,
    reach_turn,
    refused,
    talents,
    unanswered,
    who,
)

FIVE_HEROES = "bree@A1, coach@A1, ida@A1, wren@A1, tomas@A1"


def shown(match, person):
    return next(each for each in match.view(None)["characters"] if each["person"] == person)


def test_the_discard_pile_is_reshuffled_only_to_finish_a_draw():
    """BV-37, BV-38, BV-39"""
    setting = {"hands": ["test"], "decks": ["pia"], "discards": ["hank moss"]}
    match = play(position("end", pack=action("draw 1"), **setting), "play:test")
    assert player(match).discard == ["hank", "moss", "test"]
    match = position("end", pack=action("draw 5"), **setting)
    player(match).crypt.append("sunrise")
    play(match, "play:test")
    assert (hand(match), player(match).crypt) == (["hank", "moss", "pia"], ["sunrise"])
    assert match.outcome is None


def test_a_card_goes_to_its_owners_pile():
    """BV-40, BV-55"""
    pack = action("kill each opposing character")
    match = position("resource", "mara@A1", "crane@B1+tyre-iron", hands=["jinx test"], pack=pack)
    unanswered(play(act(match, "attach:jinx"), "play:test"))
    assert player(match).discard == ["jinx", "test"]
    assert player(match, 1).discard == ["tyre-iron", "crane"]


def test_a_main_companion_is_a_hero_and_a_main_minion_a_villain():
    """BV-41, BV-42, BV-43"""
    match = position("end", "juno@A1, theo@A1", "grub@B1", mains=("juno", "grub"))
    assert [shown(match, each)["attribute"] for each in ("juno", "theo", "grub")] == [
        "hero",
        "companion",
        "villain",
    ]
    assert shown(match, "theo")["talents"] == {
        "butt-kicking": 0,
        "smarts": 2,
        "weirdness": 1,
        "charm": 1,
    }


def test_each_player_has_a_person_once():
    """BV-44"""
    match = position("resource", "hank@A1", "pia@B1", hands=["hank pia"])
    assert refused(match, "place:hank") == "BV-44"
    assert offered(match, "place") == ["place:pia"]


def test_nobody_supports_with_anothers_main_character_even_while_it_is_away():
    """BV-45, BV-46"""
    match = position("resource", "mara@A1", "", hands=["owen"], mains=("mara", "owen"))
    assert refused(match, "place:owen") == "BV-45"


def test_five_supporting_heroes_are_the_limit_for_placing_but_not_for_levelling():
    """BV-47, BV-48"""
    cards = ["lenore pia theo-2 bree-2 mara"]
    match = position("resource", f"{FIVE_HEROES}, theo@A1", hands=cards, destiny=(5, 0))
    assert refused(match, "place:lenore") == "BV-47"
    assert offered(match, "place") + offered(match, "level") == [
        "place:mara",
        "place:pia",
        "level:bree-2",
        "level:theo-2",
    ]


def test_an_effect_may_exceed_the_limit_on_heroes():
    """BV-48"""
    pack = action("this turn: make each companion a hero")
    match = play(position("end", f"{FIVE_HEROES}, theo@A1", hands=["test"], pack=pack), "play:test")
    assert [each["attribute"] for each in match.view(None)["characters"]] == ["hero"] * 6


def test_a_new_character_is_level_1_arrives_at_home_and_can_act():
    """BV-49, BV-91"""
    match = position("resource", "", "crane@A3", hands=["bree bree-2"], destiny=(4, 0))
    assert offered(match, "place") + offered(match, "level") == ["place:bree"]
    assert offered(play(match, "place:bree")) == [f"space:A{n}" for n in (1, 2, 3, 4)]
    reach(play(match, "space:A3"), "conflict")
    assert (offered(match, "fight"), points(match)) == (["fight:bree"], [4, 0])


def test_fatigue_lowers_each_talent():
    """BV-50"""
    assert talents(position("end", "~mara@A1"), "mara") == [2, 0, -1, 1]


def test_a_fatigued_character_can_do_little_but_be_attacked():
    """BV-51"""
    teams = ("~nell@park, ~hank@park", "crane@park")
    assert refused(position("movement", *teams), "move:nell") == "BV-51"
    assert refused(position("resource", *teams, hands=["brawling"]), "attach:brawling") == "BV-51"
    match = position("conflict", *teams, challenges=["exam-week@park"])
    assert not offered(match, "fight") + offered(match, "face") + offered(match, "use")
    play(match, "pass", "fight:crane", "who:0>hank", "pass")
    assert not offered(match, "double")


def test_an_attached_card_fatigues_apart_from_its_holder():
    """BV-52, BV-87"""
    match = position("conflict", "mara@park", "~sharp@park+crossbow")
    play(reach(play(match, "fight:mara"), "battle", 1), "use:crossbow>0>sharp")
    assert who(match, "sharp", 1).attached[0].fatigued
    match = position("conflict", "mara@park+crossbow", "clerk@park")
    play(reach(play(match, "fight:mara"), "battle"), "use:crossbow>0>mara")
    assert not who(match, "mara").fatigued
    reach(match, "movement")
    assert not who(match, "mara").attached[0].fatigued


def test_a_beaten_main_character_loses_every_level_and_a_point():
    """BV-53"""
    match = position("conflict", "mara-2@park", "crane-2@park", destiny=(0, 3))
    fight_out(play(match, "fight:mara"))
    assert points(match) == [1, 2]
    assert player(match, 1).discard[:2] == ["crane", "crane-2"]


def test_only_killing_a_main_character_costs_a_point():
    """BV-54"""
    for effect, left in (
        ("kill each opposing character", 2),
        ("discard each opposing character", 3),
        ("return each opposing character to hand", 3),
    ):
        match = position("end", "", "crane@B1", hands=["test"], destiny=(0, 3), pack=action(effect))
        assert points(unanswered(play(match, "play:test"))) == [0, left]
        assert who(match, "crane", 1) is None


def test_a_main_character_respawns_once_a_turn():
    """BV-56"""
    pack = action("discard your main")
    match = position("resource", hands=["test"], discards=["mara mara-2 hank"], pack=pack)
    assert offered(match, "respawn") == ["respawn:mara"]
    act(match, "respawn:mara", "space:A2")
    assert who(match, "mara").main
    assert not offered(act(match, "play:test"), "respawn")
    assert offered(reach(reach_turn(match, 2), "resource"), "respawn")


def test_without_a_card_in_the_discard_pile_it_returns_only_from_hand():
    """BV-57"""
    match = position("resource", hands=["mara"], discards=["mara-2"])
    assert not offered(match, "respawn")
    assert who(play(match, "place:mara", "space:A1"), "mara").main
    pack = action("this turn: forbid you to play any character")
    match = position("resource", hands=["test mara"], discards=["mara"], pack=pack)
    assert not offered(act(match, "play:test"), "respawn") + offered(match, "place")


def test_levelling_up_needs_points_but_spends_none():
    """BV-58, BV-59"""
    cards = ["mara-2 mara-3 test"]
    pack = action("lose 7 destiny")
    match = position("resource", "mara@A1", hands=cards, destiny=(3, 0), pack=pack)
    assert refused(match, "level:mara-2") == "BV-58"
    match = position("resource", "mara@A1", hands=cards, destiny=(7, 0), pack=pack)
    assert offered(match, "level") == ["level:mara-2"]
    assert points(act(match, "level:mara-2")) == [7, 0]
    assert talents(act(match, "play:test"), "mara") == [4, 2, 1, 2]


def test_only_the_top_cards_text_counts():
    """BV-59"""
    match = position(
        "resource", "grub-2@A1, gnaw@A1", hands=["grub-3"], destiny=(6, 0), mains=("grub", "crane")
    )
    assert talents(play(match, "level:grub-3"), "grub")[0] == 4 + 1


def test_one_level_a_turn_keeping_attachments_and_fatigue():
    """BV-60, BV-61"""
    match = position("resource", "~mara@A1+moped", hands=["mara-2 mara-3"], destiny=(7, 0))
    assert refused(act(match, "level:mara-2"), "level:mara-3") == "BV-60"
    assert (held(match, "mara"), who(match, "mara").fatigued) == (["moped"], True)
    assert offered(reach(reach_turn(match, 2), "resource"), "level") == ["level:mara-3"]


def test_an_unused_move_does_not_carry_over():
    """BV-61"""
    match = reach(reach_turn(position("movement", "mara@A1"), 2), "movement")
    assert refused(act(match, "move:mara", "space:A2"), "move:mara") == "BV-89"


def test_a_tie_kills_both_and_the_main_character_comes_back():
    """BV-56, BV-107: worked example 4."""
    match = position(
        "conflict",
        "mara-2@park+small-talk+tyre-iron",
        "warden@park+fire-axe",
        hands=["mara-2"],
        destiny=(5, 1),
        pack=pack_with("buffy", characters=[{"id": "mara-2", "effect": ""}]),
    )
    fight_out(play(match, "fight:mara"))
    assert [tie["n"] for tie in logged(match, "fight_tied")] == [5]
    assert points(match) == [4, 1]
    assert {*player(match).discard} - {FILLER} == {"mara", "mara-2", "small-talk", "tyre-iron"}
    assert "warden" in player(match, 1).discard
    act(reach(match, "resource"), "respawn:mara", "space:A1")
    assert who(play(match, "level:mara-2"), "mara").card == "mara-2"


def test_a_reused_discard_pile_is_shuffled():
    """BV-39"""
    discards = "bree coach hank ida moss nell pia theo"
    match = position("end", hands=["test"], decks=[""], discards=[discards], pack=action("draw 1"))
    deck = [card.face for card in player(play(match, "play:test")).deck]
    assert len(deck) == 7
    assert deck != sorted(deck)

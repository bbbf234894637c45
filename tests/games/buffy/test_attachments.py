from bodoge.kit.testing import offered, pack_with, play
from tests.games.buffy.positions import (
    act,
    action,
    held,
    item,
    player,
    position,
    reach,
    reach_turn,
    refused,
    talents,
    who,
)


def test_a_skill_fatigues_comes_one_a_turn_and_is_never_handed_over():
    """BV-62"""
    team = "mara@park+small-talk+second-sight, hank@park"
    match = position(
        "resource", team, hands=["brawling night-classes test"], pack=action("refresh your main")
    )
    act(match, "attach:brawling", "who:0>mara")
    assert who(match, "mara").fatigued
    assert not offered(act(match, "play:test"), "give")
    play(match, "attach:night-classes")
    assert (len(held(match, "mara")), held(match, "hank")) == (3, ["night-classes"])


def test_items_attach_anywhere_without_fatigue_and_a_third_pushes_one_out():
    """BV-63, BV-64, BV-65"""
    match = position("resource", "mara@B3+moped", hands=["tyre-iron field-notes"])
    act(match, "attach:tyre-iron")
    assert not who(match, "mara").fatigued
    assert not offered(match, "discard") + offered(match, "held")
    assert offered(play(match, "attach:field-notes")) == [
        "held:moped>0>mara",
        "held:tyre-iron>0>mara",
    ]
    play(match, "held:moped>0>mara")
    assert (held(match, "mara"), player(match).discard) == (["tyre-iron", "field-notes"], ["moped"])


def test_an_item_is_handed_over_in_one_space_once_a_turn():
    """BV-64, BV-66, BV-67"""
    match = position("resource", "~mara@A1+tyre-iron, ~hank@A1, pia@A2", "crane@A1")
    play(match, "give:tyre-iron>mara")
    assert match.decision.seat == 1
    assert (talents(match, "mara")[0], talents(match, "hank")[0]) == (2, 2)
    assert not offered(play(match, "pass"), "give")
    assert offered(reach(reach_turn(match, 2), "resource"), "give") == ["give:tyre-iron>hank"]


def test_the_receiver_needs_the_requirement_and_room():
    """BV-67, BV-68"""
    assert not offered(position("resource", "mara@A1+fire-axe, hank@A1"), "give")
    match = position("resource", "hank@A1+moped, mara@A1+fire-axe+crossbow")
    assert not offered(match, "give")


def test_two_characters_with_full_slots_may_swap_items():
    """BV-68"""
    match = position("resource", "mara@A1+moped+flashlight, hank@A1+thermos+tyre-iron")
    act(match, "give:moped>mara", "held:thermos>0>hank")
    assert held(match, "mara") == ["flashlight", "thermos"]
    assert held(match, "hank") == ["tyre-iron", "moped"]
    assert offered(match, "give") == ["give:flashlight>mara", "give:tyre-iron>hank"]


def test_no_effect_transfers_a_card_for_one_person_only():
    """BV-74"""
    pack = action("transfer one skill from your main to one friendly character")
    for skill, is_offered in (("brawling", True), ("tireless", False)):
        match = position("end", f"mara@A1+{skill}, hank@A1", hands=["test"], pack=pack)
        assert ("play:test" in offered(match)) == is_offered


def test_a_fatigued_character_may_do_what_an_effect_makes_tireless():
    """BV-51"""
    acts = ("take skills", "stunt double", "move")
    pack = item("always: " + "; ".join(f"let holder {each} without fatiguing" for each in acts))
    teams = "~hank@park+test, mara@park", "crane@park"
    match = position("resource", *teams, hands=["brawling"], pack=pack)
    assert "who:0>hank" in offered(play(match, "attach:brawling"))
    match = position("conflict", *teams, pack=pack, watch=1)
    assert offered(play(match, "fight:crane", "who:0>mara", "pass"), "double") == ["double:hank"]
    assert offered(position("movement", *teams, pack=pack), "move") == ["move:mara"]


def test_losing_a_raised_limit_discards_down_to_it():
    """BV-69"""
    team = "mara@A1+pack-rat+moped+thermos+tyre-iron"
    match = position("end", team, hands=["test"], pack=action("discard one skill from your main"))
    play(match, "play:test", "held:thermos>0>mara")
    assert held(match, "mara") == ["moped", "tyre-iron"]


def test_one_character_meets_a_requirement_with_its_current_values():
    """BV-70, BV-71"""
    for team, may in (
        ("hank@A1, biscuit@A1", False),
        ("~mara@A1", False),
        ("hank@A1+brawling", True),
    ):
        assert bool(offered(position("resource", team, hands=["fire-axe"]), "attach")) == may
    match = position("resource", "mara@A1, hank@A1", hands=["crossbow"])
    assert held(play(match, "attach:crossbow"), "mara") == ["crossbow"]


def test_a_requirement_is_checked_only_on_attaching_and_before_the_fatigue():
    """BV-71, BV-72"""
    match = position("resource", "owen@A1", hands=["research"])
    assert talents(play(match, "attach:research"), "owen")[1] == 3 + 2 - 1
    assert talents(position("end", "pia@A1+fire-axe+fire-axe"), "pia")[0] == 1 + 2 + 2


def test_stacks_do_not_meet_a_requirement():
    """BV-70"""
    match = position("conflict", "mara@park", "crane@park", hands=["uppercut tyre-iron"])
    act(reach(play(match, "fight:mara"), "battle"), "stack:tyre-iron>butt-kicking")
    assert refused(match, "play:uppercut") == "BV-73"


def test_who_may_meet_an_actions_requirement():
    """BV-73"""
    assert offered(position("resource", "pia@A1, owen@B2", hands=["cram"]), "play")
    match = position("conflict", "pia@park, owen@park", "crane@park", hands=["outwit"])
    assert refused(reach(play(match, "fight:pia"), "battle"), "play:outwit") == "BV-73"
    pack = pack_with("buffy", actions=[{"id": "complication", "needs": "smarts 2"}])
    match = position(
        "conflict",
        "pia@park",
        "crane@B1",
        hands=["", "complication"],
        challenges=["exam-week@park"],
        pack=pack,
    )
    assert offered(reach(play(match, "face:exam-week"), "battle", 1), "play")


def test_a_card_for_one_person_needs_that_essence_and_stays_put():
    """BV-74"""
    pack = pack_with("buffy", items=[{"id": "moped", "only": "mara"}])
    setting = {"hands": ["moped"], "pack": pack}
    match = position("resource", "hank@A1", "crane@A1", mains=("owen", "crane"), **setting)
    assert refused(match, "attach:moped") == "BV-74"
    assert offered(reach(play(reach(match, "conflict"), "fight:hank"), "battle"), "stack")
    match = position("resource", "mara@A1, hank@A1", **setting)
    assert not offered(act(match, "attach:moped", "who:0>hank"), "give")

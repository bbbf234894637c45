"""Episodes, and how effects meet each other."""

import pytest
from msgspec.structs import replace

from bodoge.kit.testing import asked, logged, offered, pack_with, play
from bodoge.packs import PackError
from bodoge.packs.building.restoring import restored
from tests.games.buffy.positions import (
    act,
    action,
    fight_out,
    item,
    player,
    points,
    position,
    reach,
    reach_turn,
    refused,
    talents,
    who,
)


def episodes(match, seat=0):
    return match.view(None)["players"][seat]["episodes"]


def test_a_new_part_1_displaces_the_old():
    """BV-119, BV-120"""
    match = position(
        "resource", "mara@A1", "crane@A1", hands=["overdue long-night"], locations="gym@A1"
    )
    assert talents(act(match, "play:overdue"), "crane", 1)[2] == 2
    act(match, "play:long-night")
    assert (episodes(match), player(match).crypt) == (["long-night"], ["overdue"])
    assert talents(match, "crane", 1)[2] == 1


def test_anyones_cards_meet_a_target_at_once_for_its_owner():
    """BV-121, BV-122"""
    match = position(
        "resource",
        "",
        "",
        hands=["overdue long-night", "owen"],
        locations="library@B1",
        mains=("mara", "owen"),
    )
    play(match, "play:overdue", "place:owen", "space:B1")
    assert (episodes(match), episodes(match, 1), player(match).crypt) == (
        ["overdue-2"],
        [],
        ["overdue"],
    )
    assert (asked(match), points(match)) == ((0, "resource"), [1, 0])
    assert episodes(play(match, "play:long-night")) == ["overdue-2", "long-night"]


def test_a_part_2_is_cancelled():
    """BV-123"""
    match = position("resource", "owen@B1", hands=["overdue", "clerk"], locations="library@B1")
    assert episodes(play(match, "play:overdue")) == ["overdue-2"]
    play(match, "place:clerk", "space:B1")
    assert (episodes(match), player(match).crypt) == ([], ["overdue", "overdue-2"])


def test_players_may_share_an_episode_and_have_several_part_2s():
    """BV-124"""
    match = position(
        "resource",
        "owen@A1, mara@park",
        "clerk@park",
        hands=["overdue long-night", "overdue"],
        locations="library@A1",
    )
    play(match, "play:overdue", "play:overdue", "play:long-night")
    fight_out(play(reach(match, "conflict"), "fight:mara"))
    assert (episodes(match), episodes(match, 1)) == (["overdue-2", "long-night-2"], ["overdue-2"])


def test_a_fetched_character_still_obeys_the_rules_for_placing():
    """BV-126"""
    setting = {"hands": ["test"], "discards": ["moss hank bree-2"]}
    pack = action("place one character from your discard pile")
    match = position("resource", "moss@park", pack=pack, **setting)
    assert offered(play(match, "play:test")) == ["card:hank", "done"]
    assert offered(play(match, "card:hank")) == [f"space:A{n}" for n in (1, 2, 3, 4)]


def test_an_act_is_finished_before_anything_reacts():
    """BV-127"""
    pack = pack_with(
        "buffy",
        actions=[{"id": "cram", "effect": "draw 1; gain 1 destiny"}],
        items=[{"id": "moped", "effect": "when each opponent plays action: draw 1"}],
    )
    match = play(
        position("resource", "owen@A1", "crane@B1+moped", hands=["cram"], pack=pack), "play:cram"
    )
    assert [entry["key"] for entry in match.log(None)[-5:]] == [
        "played",
        "drew",
        "gained",
        "triggered",
        "drew",
    ]


def test_the_beaten_are_gone_before_their_defeat_sets_anything_off():
    """BV-128"""
    pack = item("when holder wins a fight: gain the count of opposing character destiny")
    match = position("conflict", "mara@park+test", "clerk@park, crane@B1", pack=pack)
    assert points(fight_out(play(match, "fight:mara"))) == [1 + 1, 0]


def test_triggers_resolve_from_the_active_player_in_each_owners_order():
    """BV-129"""
    effect = "when one character moves: draw 1"
    pack = pack_with(
        "buffy", items=[{"id": card, "effect": effect} for card in ("moped", "thermos")]
    )
    match = position("movement", "mara@A1+moped+thermos", "crane@B1+moped", active=1, pack=pack)
    play(match, "move:mara", "space:A2", "card:thermos")
    order = [(each["seat"], each["card"]) for each in logged(match, "triggered")]
    assert order == [(1, "moped"), (0, "thermos"), (0, "moped")]
    assert asked(match) == (1, "movement")


def test_set_comes_before_additions_and_the_latest_wins():
    """BV-130"""
    pack = action("this turn: set the smarts of your main to 9; set the smarts of your main to 4")
    match = position("end", "~mara@A1+research", hands=["test"], pack=pack)
    assert talents(play(match, "play:test"), "mara")[1] == 4 + 2 - 1
    causes = [part["cause"] for part in match.view(1)["characters"][0]["breakdown"]]
    assert causes == ["printed", "set", "set", "bonus", "fatigue"]


def test_cannot_beats_may():
    """BV-130"""
    pack = item("always: forbid holder to move; give holder +3 moves")
    match = position("movement", "mara@A1+test", hands=["shortcut"], pack=pack)
    assert refused(match, "move:mara") == "BV-126"
    assert not offered(match, "play")


@pytest.mark.parametrize(
    ("limit", "again", "next_turn"),
    [("", False, True), ("without limit:", True, True), ("once per game:", False, False)],
)
def test_a_power_is_used_once_a_turn_unless_it_says_otherwise(limit, again, next_turn):
    """BV-130"""
    match = position("end", "mara@A1+test", pack=item(f"use in end: {limit} draw 1"))
    assert bool(offered(act(match, "use:test>0>mara"), "use")) == again
    assert bool(offered(reach(reach_turn(match, 2), "end"), "use")) == next_turn


def test_anyone_at_a_location_may_use_it():
    match = position("resource", "mara@B1", "crane@B2", locations="diner@B1")
    assert who(play(match, "use:diner>0>B1"), "mara").fatigued
    assert logged(match, "drew") == [{"seat": 0, "n": 1}]
    assert not offered(match, "use")


def test_effects_that_read_each_other_do_not_loop():
    pack = item(
        "always: give holder extra smarts equal to the smarts of holder; make each student a witch"
    )
    assert talents(position("end", "owen@A1+test", pack=pack), "owen")[1] == 6


@pytest.mark.parametrize(
    ("tables", "key"),
    [
        ({"items": [{"id": "moped", "effect": "always: draw 1"}]}, "effect.not_standing"),
        ({"items": [{"id": "moped", "effect": "give holder +1 charm"}]}, "effect.standing"),
        (
            {"items": [{"id": "moped", "effect": "always: give one hero +1 charm"}]},
            "standing_choice",
        ),
        (
            {"items": [{"id": "moped", "effect": "give it +1 charm; this turn: give it +1 charm"}]},
            "effect.standing",
        ),
        ({"items": [{"id": "moped", "needs": "smrts 2"}]}, "talent"),
        ({"items": [{"id": "moped", "only": "marra"}]}, "person"),
        ({"events": [{"id": "sunrise", "effect": "when one hero dies: draw 1"}]}, "never_in_play"),
        ({"actions": [{"id": "cram", "effect": "use in end: draw 1"}]}, "no_reaction"),
        ({"actions": [{"id": "cram", "effect": "always: give you +1 hand limit"}]}, "no_reaction"),
        ({"actions": [{"id": "cram", "effect": "Draw 1. When one hero dies, draw 1."}]}, "delayed"),
        ({"actions": [{"id": "cram", "timing": ""}]}, "cell.empty"),
        ({"actions": [{"id": "cram", "effect": "refresh holder; kill holder"}]}, "no_host"),
        ({"actions": [{"id": "cram", "effect": "begin part 2"}]}, "no_part_1"),
        ({"challenges": [{"id": "exam-week", "smarts": ""}]}, "no_goal"),
        ({"challenges": [{"id": "exam-week", "where": "prak"}]}, "place"),
        ({"episodes": [{"id": "overdue", "sequel": "long-night"}]}, "no_sequel"),
        ({"decks": [{"id": "night-shift", "cards": "3 marra"}]}, "deck_card"),
        ({"decks": [{"id": "night-shift", "cards": "3 mara"}]}, "illegal_deck"),
    ],
)
def test_a_pack_that_the_rules_could_not_play_is_refused(tables, key):
    with pytest.raises(PackError) as raised:
        pack_with("buffy", **tables)
    assert {problem.key for problem in raised.value.problems} == {key}
    lines = raised.value.lines("en")
    assert len(lines) == len(set(lines))


def test_a_location_is_not_used_through_anothers_character():
    """BV-79"""
    pack = pack_with("buffy", locations=[{"id": "diner", "effect": "use in end: draw 1"}])
    match = position("end", "mara@A2", "crane@A1", locations="diner@A1", pack=pack)
    assert not offered(match, "use")
    assert offered(play(match, "pass"), "use") == ["use:diner>0>A1"]


def test_a_stored_pack_plays_without_what_an_author_would_be_told_of():
    source = item("always: give holder +1 charm").source
    *items, last = source.tables["items"]
    slips = {"needs": "smrts 2", "effect": "always: draw 1; give holder +1 charm"}
    decks = [deck | {"cards": deck["cards"] + ", 3 marra"} for deck in source.tables["decks"]]
    tables = source.tables | {"items": [*items, last | slips], "decks": decks}
    match = position(
        "resource", "mara@A1", hands=["test"], pack=restored(replace(source, tables=tables))
    )
    assert talents(play(match, "attach:test"), "mara")[3] == 3

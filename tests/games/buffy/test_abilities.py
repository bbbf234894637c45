"""The grammar that all games share: standing effects under conditions, limits and costs."""

import pytest

from bodoge.games.buffy.position import standing
from bodoge.games.buffy.rules.powers import switch_on
from bodoge.kit.testing import arrange, logged, offered, pack_with, play
from tests.games.buffy.positions import (
    ANY_TIME,
    act,
    fight_out,
    held,
    item,
    points,
    position,
    reach,
    reach_turn,
    refused,
    talents,
    who,
)


def mara(match):
    return match.view(None)["characters"][0]


# Each standing verb, and how to see that it is in force.
STANDING = {
    "give holder +5 charm": lambda m: mara(m)["talents"]["charm"] == 7,
    "set the charm of holder to 9": lambda m: mara(m)["talents"]["charm"] == 9,
    "make holder a witch": lambda m: "witch" in mara(m)["traits"],
    "give holder +2 moves": lambda m: mara(m)["moves_left"] == 3,
    "give you +1 hand limit": lambda m: m.view(None)["players"][0]["hand_limit"] == 6,
    "forbid holder to move": lambda m: not offered(m, "move"),
    "forbid you to play any action": lambda m: not offered(m, "play"),
    "let holder move to any space": lambda m: "space:B2" in offered(play(m, "move:mara")),
    "count holder as in the park": lambda m: standing.holds_park(m.table, who(m, "mara")),
}
NESTED = "always: give holder +1 smarts; if night: if you are active: {}"
OTHERWISE = "always: if day: give holder +1 smarts; else: if not you are active: {}"
ANY_ROW = "always: if night: give each hero +1 charm; else: give each hero -1 charm"

EFFECTS = {
    "items": [
        *(NESTED.format(verb) for verb in STANDING),
        *(OTHERWISE.format(verb) for verb in STANDING),
        "always: if the charm of holder is 2 or less: give holder +3 charm",
        "always: if holder is a hunter: make holder no hunter; else: make holder a vampire",
        "always: if day: give holder +1 item limit",
        "when holder moves: once per turn: gain 1 destiny | always: give holder +1 moves",
        "when holder moves: once per game: gain 1 destiny | always: give holder +1 moves",
        "use in battle: once per conflict: draw 1",
        "use in conflict: draw 1",
        "use in end: if night: draw 1",
        "use in end: pay lose 2 destiny: draw 1",
        "instead of holder dying: gain 1 destiny",
        "instead of holder dying: gain 2 destiny",
    ],
    "actions": [
        "once per turn: gain 1 destiny",
        "once per game: gain 1 destiny",
        "pay discard 1 card: gain 1 destiny",
        "kill your main",
        "(this turn: give your main +1 charm); (this game: give your main +1 charm)",
        "if night: (this turn: give your main +2 charm); else: this turn: give your main +2 charm",
    ],
}
IDS = {effect: f"t{n}" for n, effect in enumerate(EFFECTS["items"] + EFFECTS["actions"])}
ROWS = {
    "essences": "hollow-essence",
    "characters": "hank",
    "skills": "jinx",
    "events": "hunting-season",
    "episodes": "overdue",
    "challenges": "cold-spot",
    "locations": "gym",
}
PACK = pack_with(
    "buffy",
    items=[{"id": IDS[e], "name": "Test", "effect": e} for e in EFFECTS["items"]],
    actions=[
        {"id": IDS[e], "name": "Test", "timing": ANY_TIME, "effect": e} for e in EFFECTS["actions"]
    ],
    **{table: [{"id": card, "effect": ANY_ROW}] for table, card in ROWS.items()},
)


def card(start):
    (found,) = (IDS[effect] for effect in IDS if effect.startswith(start))
    return found


def holding(start, step, copies=1, **setting):
    team = "mara@A1" + f"+{card(start)}" * copies
    return position(step, team, "crane@B1", pack=PACK, **setting)


@pytest.mark.parametrize("verb", STANDING)
def test_a_standing_verb_is_in_force_while_each_if_and_else_above_it_goes_its_way(verb):
    for effect, when in (
        (NESTED.format(verb), (True, 0)),
        (OTHERWISE.format(verb), (True, 1)),
    ):
        for night, active in ((False, 0), (False, 1), (True, 0), (True, 1)):
            setting = {"night": night, "active": active, "hands": ["shortcut pia"]}
            match = holding(effect, "movement", **setting)
            assert STANDING[verb](match) == ((night, active) == when)


@pytest.mark.parametrize("row", ROWS.values())
def test_any_kind_of_card_in_play_can_stand_under_a_condition(row):
    match = position("end", "mara@A1", pack=PACK)
    with arrange(match) as state:
        switch_on(match.table, row, 0, state.new_serial())
    assert talents(match, "mara")[3] == 2 - 1
    assert talents(reach_turn(match, 2), "mara")[3] == 2 + 1


def test_a_condition_on_what_it_changes_reads_the_printed_card():
    """BV-130"""
    assert talents(holding("always: if the charm", "end"), "mara")[3] == 2 + 3
    assert mara(holding("always: if holder is a hunter", "end"))["traits"] == ["student"]


def test_items_are_shed_when_a_condition_lowers_their_limit():
    """BV-69"""
    bag = card("always: if day: give holder +1 item")
    match = position("end", f"mara@A1+{bag}+moped+thermos", pack=PACK)
    play(reach(match, "shed"), "held:moped>0>mara")
    assert (match.view(0)["time"], held(match, "mara")) == ("night", [bag, "thermos"])


@pytest.mark.parametrize(
    ("span", "copies", "gains"),
    [("turn", 1, [1, 2]), ("turn", 2, [2, 4]), ("game", 1, [1, 1]), ("game", 2, [1, 1])],
)
def test_a_trigger_is_limited_for_each_copy_but_a_games_one_use_is_the_players(span, copies, gains):
    """BV-130"""
    match = holding(f"when holder moves: once per {span}", "movement", copies=copies)
    for turn, total in enumerate(gains, 1):
        reach(reach_turn(match, turn), "movement")
        act(act(match, "move:mara", "space:A2"), "move:mara", "space:A1")
        assert points(match)[0] == total


def test_the_end_of_a_conflict_frees_its_limits_and_not_the_turns():
    """BV-130"""
    battle, step = card("use in battle"), card("use in conflict")
    match = position(
        "conflict",
        f"mara@park+{battle}+{step}, bree@park",
        "~clerk@park, ~roadie@park",
        pack=PACK,
    )
    act(match, f"use:{step}>0>mara")
    reach(play(match, "fight:mara", "who:1>clerk"), "battle")
    assert not offered(act(match, f"use:{battle}>0>mara"), "use")
    assert not offered(reach(fight_out(match), "conflict"), "use")
    assert offered(reach(play(match, "fight:bree"), "battle"), "use") == [f"use:{battle}>0>mara"]


@pytest.mark.parametrize(("span", "next_turn"), [("turn", True), ("game", False)])
def test_the_copies_of_an_action_share_its_limit(span, next_turn):
    """BV-125, BV-130"""
    action = card(f"once per {span}")
    match = act(position("end", hands=[f"{action} {action}"], pack=PACK), f"play:{action}")
    assert (points(match)[0], refused(match, f"play:{action}")) == (1, "BV-125")
    assert bool(offered(reach(reach_turn(match, 2), "end"), "play")) == next_turn


def test_a_power_is_offered_only_if_its_condition_holds_and_its_cost_can_be_paid():
    """BV-5, BV-79"""
    for night in (False, True):
        assert bool(offered(holding("use in end: if", "end", night=night), "use")) == night
    for destiny in (1, 2):
        match = holding("use in end: pay", "end", destiny=(destiny, 0))
        assert bool(offered(match, "use")) == (destiny == 2)


def test_an_action_is_not_its_own_cost():
    """BV-125"""
    action = card("pay discard")
    assert refused(position("end", hands=[action], pack=PACK), f"play:{action}") == "BV-125"
    assert offered(position("end", hands=[f"{action} pia"], pack=PACK), "play")


@pytest.mark.parametrize(("start", "later"), [("(this turn", 1), ("if night", 0)])
def test_the_same_standing_verb_under_two_durations_counts_once_for_each(start, later):
    """BV-130"""
    match = position("movement", "mara@A1", hands=[card(start)], pack=PACK)
    act(match, f"play:{card(start)}")
    assert talents(match, "mara")[3] == 2 + 2
    assert talents(reach_turn(match, 2), "mara")[3] == 2 + later


def test_of_two_replacements_the_latest_wins():
    """BV-130"""
    older, newer = (card(f"instead of holder dying: gain {n}") for n in (1, 2))
    match = position("end", f"mara@A1+{older}+{newer}", hands=[card("kill")], pack=PACK)
    play(match, f"play:{card('kill')}")
    assert logged(match, "triggered") == [{"seat": 0, "card": newer}]


@pytest.mark.parametrize(
    ("kind", "reached"),
    [
        ("vampire", "mara lenore"),
        ("non vampire", "pia crane"),
        ("friendly character at the park", "mara"),
        ("opposing non vampire at the park", "crane"),
        ("hunter or vampire", "mara lenore"),
    ],
)
def test_a_standing_effect_reaches_all_that_its_words_mean(kind, reached):
    pack = item(f"always: make holder a vampire; give each {kind} +9 charm")
    match = position("end", "mara@park+test, pia@A1", "crane@park, lenore@B1", pack=pack)
    everyone = match.table.state.characters.values()
    charming = [each.person for each in everyone if talents(match, each.person, each.seat)[3] >= 9]
    assert charming == reached.split()

"""The draft, filling the lab, and the splice."""

import pytest

from bodoge.games.too_many_bones.splice import draft_order
from bodoge.kit.testing import logged, offered, play
from tests.games.too_many_bones.positions import at, fight, foe, meet, roll, start, tyrant

STATS = ("hp", "attack", "defence", "initiative")


def chip(stats="1/0/0/1", **more):
    return foe(
        **dict(zip(STATS, map(int, stats.split("/")), strict=True)), **{"form": "melee"} | more
    )


def splice(dice, *chips, stats="6/3/2/5", failed=False, **held):
    """Splices these chips, with None for an empty slot. Unnamed dice are Extra."""
    match = start(foes=[each or chip() for each in chips])
    state = match.table.state
    state.tyrant.stats = dict(zip(STATS, map(int, stats.split("/")), strict=True))
    state.tyrant.pegs |= held.pop("pegs", {})
    for name, value in held.items():
        setattr(state.tyrant, name.removeprefix("held_"), value)
    slots = [f"foe{n}" if each else "" for n, each in enumerate(chips, 1)]
    state.lab.slots = [*slots, "", "", "", ""][:4]
    state.lab.dice = [*dice.split(), "extra", "extra", "extra"][:4]
    return at(match, "splice", day=2, fought=True, failed=failed)


def stats_of(match):
    return "/".join(str(tyrant(match)[stat]) for stat in STATS)


def results(match):
    return [finding["result"] for finding in match.view(0)["lab"]["findings"]]


def draft(match):
    while match.view(0)["phase"] == "new-day":
        match.play(match.decision.options[0])


def test_the_fourth_worked_example():
    """TMB-26, TMB-27, TMB-28"""
    match = at(start(3), "new-day")
    draft(match)
    assert [pick["seat"] for pick in logged(match, "lab_placed")] == [1, 2, 0, 1]
    assert match.view(0)["lab"]["bag"] == 2
    match.table.state.lab.dice = [""] * 4
    draft(at(match, "new-day"))
    assert [pick["seat"] for pick in logged(match, "lab_placed")[4:]] == [0, 1, 2, 0]
    assert [draft_order(0, 3, day) for day in (2, 3)] == [[1, 2, 0, 1], [0, 1, 2, 0]]


def test_dice_keep_their_faces_and_go_into_empty_slots():
    """TMB-28"""
    match = at(start(), "new-day")
    rolled = match.view(0)["lab"]["rolled"]
    play(match, f"lab-die:{rolled[0]}", "lab-slot:C")
    if match.decision.prompt == "lab-die":
        match.play(match.decision.options[0])
    assert offered(match) == ["lab-slot:A", "lab-slot:B", "lab-slot:D"]
    draft(match)
    assert match.view(0)["lab"]["dice"][2] == rolled[0]
    assert sorted(match.view(0)["lab"]["dice"]) == sorted(rolled)


def test_the_lab_dice():
    """TMB-23"""
    stat = ("hp", "hp", "attack", "attack", "defence", "initiative")
    trait = ("extra", "target", "form", "tyrant-die", "skill", "skill")
    assert start().table.content.lab_dice == [stat] * 4 + [trait] * 4


def test_nobody_talks_during_the_draft():
    """TMB-29"""
    match = at(start(2), "new-day")
    assert not any(match.game.rules.may_talk(match.table, seat) for seat in (0, 1, None))
    draft(match)
    assert match.game.rules.may_talk(match.table, 0)


def test_a_lone_player_may_have_a_hint_during_the_draft():
    """TMB-29"""
    match = at(start(1), "new-day")
    assert (match.table.state.stage, match.game.rules.may_talk(match.table, 0)) == ("draft", True)


def test_the_first_four_defeated_fill_the_slots_and_the_fifth_does_not():
    """TMB-32"""
    match = fight(foe(hp=1), foe(13, hp=1), foe(11), dice=[1, 1])
    play(roll(play(match, "baddie:2"), "attack"), "rolled:1")
    assert match.view(0)["lab"]["slots"] == ["foe2", None, None, None]
    match.table.state.lab.slots[1:] = ["foe3"] * 3
    play(roll(match, "attack"), "rolled:1")
    assert match.view(0)["defeated"] == ["foe1"]


def test_the_party_orders_those_that_fall_together_and_survivors_fill_no_slot():
    """TMB-33"""
    match = fight(foe(hp=1), foe(11, hp=1), foe(41), charm="use: deal 1 to all foes")
    match.table.state.battle.last_round, match.table.state.battle.outlast = 1, True
    play(match, "use:charm")
    assert offered(match) == ["baddie:1", "baddie:2"]
    play(match, "baddie:2", "end")
    assert match.view(0)["lab"]["spliced"] == ["foe2", "foe1", None, None]


def test_a_peaceful_day_deals_a_plain_queue_into_the_slots():
    """TMB-34, TMB-35"""
    match = start(3, effect="before battle: +9 baddie points")
    ones = len(match.view(0)["stacks"]["1"])
    third = match.table.state.stacks["1"][-3]
    meet(match, "walk", day=6)
    chips = match.table.content.chips
    assert [chips[each].points for each in match.view(0)["lab"]["spliced"]] == [5, 5, 5, 1]
    assert len(match.view(0)["stacks"]["1"]) == ones - 1
    assert match.table.state.stacks["1"][0] is third
    assert not logged(match, "enqueued")


def test_day_one_fills_and_clears_the_slots_with_no_effect():
    """TMB-36"""
    match = start(2)
    before = tyrant(match)
    meet(match, "walk", day=1)
    assert len(match.view(0)["defeated"]) == 2
    assert (tyrant(match), results(match)) == (before, [])


def test_the_second_worked_example():
    """TMB-22, TMB-37, TMB-40, TMB-41, TMB-42, TMB-47, TMB-49"""
    chips = chip("3/1/0/6"), chip("5/2/1/3"), chip("2/1/1/4", form="ranged")
    match = splice("hp attack form initiative", *chips)
    assert stats_of(match) == "7/3/2/6"
    assert (tyrant(match)["pegs"]["form"], tyrant(match)["form"]) == (1, "melee")
    assert [each["sum"] for each in logged(match, "splice.stat-grown")] == [
        "3 + 5 = 8 > 6",
        "6 > 5",
    ]
    assert logged(match, "splice.stat-short")[0]["sum"] == "2 + 1 = 3 ≤ 3"


def test_the_third_worked_example():
    """TMB-46, TMB-51, TMB-53, TMB-55, TMB-57, TMB-135"""
    bog = chip(type="bog", points=5, target="strongest", skills="poison 2")
    chips = chip(points=5), bog, chip(type="beast"), chip()
    held = {"held_dice": ["troll"], "skill_area": ["fen-leech"]}
    match = splice("target skill tyrant-die extra", *chips, **held)
    seen = tyrant(match)
    assert (seen["target"], seen["dice"], seen["extra"]) == ("strongest", ["troll", "beast"], 0)
    assert seen["skills"] == [{"name": "poison", "value": 2, "bones": 0}]
    assert match.view(0)["defeated"] == ["foe1", "foe3", "foe4"]
    assert match.view(0)["lab"]["slots"] == match.view(0)["lab"]["dice"] == [None] * 4


def test_a_failure_is_spliced_too_and_each_die_sees_the_last():
    """TMB-38, TMB-43"""
    match = splice(
        "defence defence", chip("1/0/1/1"), chip("1/0/2/1"), chip("1/0/1/1"), failed=True
    )
    assert (stats_of(match), results(match)[:2]) == ("6/3/3/5", ["grown", "short"])


def test_a_die_with_no_neighbour_is_not_resolved():
    """TMB-39"""
    match = splice("attack attack attack attack", chip("1/9/0/1"))
    assert results(match) == ["grown", "alone", "alone", "grown"]


def test_initiative_is_not_added_up():
    """TMB-40"""
    assert stats_of(splice("initiative", chip("1/0/0/5"), chip("1/0/0/5"))) == "6/3/2/5"


def test_the_caps():
    """TMB-44"""
    giants = [chip("12/12/6/9")] * 4
    assert stats_of(splice(" ".join(STATS), *giants, stats="11/11/5/5")) == "12/12/6/6"
    assert results(splice(" ".join(STATS), *giants, stats="12/12/6/6")) == ["capped"] * 4


@pytest.mark.parametrize(
    ("track", "settings"),
    [
        ("extra", [0, 1, 1, 2]),
        ("form", ["melee", "melee", "ranged"]),
        ("target", ["weakest", *["strongest"] * 2, *["two-weakest"] * 2, "two-strongest"]),
    ],
)
def test_a_die_moves_a_peg_one_step_until_the_track_ends(track, settings):
    """TMB-24, TMB-45, TMB-48, TMB-49, TMB-50"""
    marked = chip(extra=2, form="ranged", target="two-strongest")
    for peg in range(len(settings)):
        seen = tyrant(splice(f"{track} hp hp hp", marked, marked, pegs={track: peg}))
        reached = min(peg + 1, len(settings) - 1)
        assert (seen["pegs"][track], seen[track]) == (reached, settings[reached])


@pytest.mark.parametrize(("target", "peg"), [("weakest", 2), ("strongest", 2), ("two-weakest", 3)])
def test_a_target_is_compared_with_the_setting(target, peg):
    """TMB-46, TMB-50"""
    assert (
        tyrant(splice("target", chip(target=target), pegs={"target": 2}))["pegs"]["target"] == peg
    )


def test_a_fourth_tyrant_die_replaces_one_which_can_come_back():
    """TMB-52, TMB-56"""
    chips = chip(type="bog"), chip(type="beast"), chip(type="orc")
    match = splice("tyrant-die tyrant-die", *chips, held_dice=["orc", "troll", "goblin"])
    assert offered(match) == ["tyrant-die:bog", "tyrant-die:beast"]
    play(match, "tyrant-die:beast")
    assert offered(match) == ["tyrant-die:orc", "tyrant-die:troll", "tyrant-die:goblin"]
    play(match, "tyrant-die:orc", "tyrant-die:troll")
    assert tyrant(match)["dice"] == ["goblin", "beast", "orc"]


def test_krelln_have_no_tyrant_die():
    """TMB-56"""
    assert tyrant(splice("tyrant-die", chip(type="krelln", points=3)))["dice"] == []


def test_a_fourth_skill_baddie_replaces_one_and_leaves_its_slot_empty():
    """TMB-53, TMB-54, TMB-55"""
    area = ["fen-leech", "mossback", "quill-hog"]
    match = splice("skill hp", chip(), chip("9/0/0/1"), skill_area=list(area))
    assert offered(match) == ["chip:foe1", "chip:foe2"]
    play(match, "chip:foe2")
    assert offered(match) == [f"chip:{each}" for each in area]
    play(match, "chip:mossback")
    assert tyrant(match)["skill_area"] == ["fen-leech", "quill-hog", "foe2"]
    assert results(match)[1] == "alone"
    assert match.view(0)["defeated"] == ["foe1", "mossback"]

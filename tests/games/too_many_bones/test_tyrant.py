"""The challenge, and fighting the tyrant that the lab built."""

import pytest

from bodoge.kit.testing import keys, logged, offered, play
from tests.games.too_many_bones.positions import BONES, at, baddie, carrying, foe, me, start, tyrant

STATS = {"hp": 7, "attack": 2, "defence": 1, "initiative": 3}
RANGED = {"form": 2}


def challenge(*area, players=1, rolls=(6,), stats=None, pegs=None, held=(), state=None, **pack):
    match = start(players, area, **pack)
    mat = match.table.state.tyrant
    mat.stats, mat.dice = STATS | (stats or {}), list(held)
    mat.pegs |= pegs or {}
    mat.skill_area = [f"foe{n}" for n in range(1, len(area) + 1)]
    match.table.state.lab.dice = ["hp"] * 4
    party = [{"loot": carrying("charm")}] if "charm" in pack else ()
    fields = {"day": 7, "progress": 6, "encounter": "", "choice": ""} | (state or {})
    return play(at(match, "encounter", rolls, party, **fields), "challenge")


def test_the_challenge_needs_progress_and_can_wait():
    """TMB-128, TMB-129"""
    assert at(start(), "encounter", progress=5).decision.prompt == "choice"
    match = at(start(), "encounter", progress=6, day=7)
    assert offered(match) == ["challenge", "travel"]
    left = match.view(0)["encounters_left"]
    assert play(match.clone(), "travel").view(0)["encounters_left"] == left - 1
    assert play(match, "challenge").view(0)["encounters_left"] == left


def test_felling_the_tyrant_wins_whatever_baddies_remain():
    """TMB-1, TMB-129"""
    match = challenge(pegs={"extra": 3}, rolls=[6], charm="use in battle: deal 20 to the tyrant")
    while "use:charm" not in offered(match):
        match.play(offered(match, "gearloc")[0] if offered(match, "gearloc") else offered(match)[0])
    assert len(match.view(0)["battle"]["baddies"]) > 1
    outcome = play(match, "use:charm").outcome
    assert (outcome.winners, outcome.reason) == ((0,), "tyrant")


def test_falling_with_the_tyrant_is_a_loss():
    """TMB-129"""
    match = challenge(charm="use in battle: deal 20 to units in lane 1")
    play(match, "cell:13", "use:charm")
    assert (match.outcome, match.view(0)["failed"]) == (None, True)


def test_it_fights_as_its_mat_says():
    """TMB-130"""
    match = challenge(stats={"initiative": 1}, pegs={"form": 2, "target": 4, "extra": 2}, rolls=[1])
    seen = baddie(match)
    assert [seen[stat] for stat in STATS] == [7, 2, 1, 1]
    assert (seen["form"], seen["target"], seen["cell"]) == ("ranged", "two-weakest", 11)
    assert match.table.content.chips[baddie(match, 2)["id"]].points == 5


def test_persistent_effects_apply():
    """TMB-131"""
    match = challenge(state={"persistents": ["tainted-feed", "back-door"]}, rolls=[1])
    assert match.view(0)["battle"]["meter"] == ["g0", "b1"]
    assert baddie(play(match, "cell:43"))["effects"] == {"poison": 2}


def test_it_comes_alone_to_one_gearloc_and_on_top_of_a_queue_to_more():
    """TMB-132"""
    assert [each["card"] for each in logged(challenge(), "enters")] == ["tyrant"]
    match = challenge(players=2, rolls=[6, 5])
    assert (logged(match, "battle")[0]["points"], baddie(match)["id"]) == (14, "tyrant")
    match = challenge(players=4, rolls=[6, 5, 4, 3])
    assert [each["points"] for each in logged(match, "enqueued")][:2] == [5, 20]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_larger_party_meets_a_tougher_tyrant_with_its_dex_whole(players):
    """TMB-132"""
    match = challenge(players=players, rolls=[6, 5, 4, 3][:players])
    while not logged(match, "round"):
        match.play(offered(match)[0])
    told = keys(match)
    assert told[told.index("triggered", told.index("deploys")) :][1:3] == ["buffed", "round"]
    assert logged(match, "buffed")[0]["n"] == {1: 1, 2: 3, 3: 7, 4: 14}[players]


def test_it_rolls_each_tyrant_die_once_and_resolves_them_in_the_order_gained():
    """TMB-133, TMB-136"""
    match = challenge(pegs=RANGED, held=["orc", "bog"], rolls=[1, 1, 1, BONES, 0, 0])
    play(match, "cell:43")
    assert [each["card"] for each in logged(match, "tyrant_die")] == ["orc", "bog"]
    assert keys(match, "attacks", "tyrant_die")[0] == "attacks"
    assert [each["n"] for each in logged(match, "damage")] == [1, 2]


def test_it_has_the_skills_of_its_skill_area_once_each():
    """TMB-134, TMB-135, TMB-136"""
    area = (
        foe(skills="poison 1 | on 2 bones: weaken 1 | at turn end: deal 1 to target", attack=9),
        foe(skills="poison 2 | on 1 bones: weaken 1 | at turn end: deal 1 to target", extra=2),
    )
    match = play(challenge(*area, pegs=RANGED, rolls=[1, 1, 1, BONES]), "cell:43")
    assert [(e["effect"], e["n"]) for e in logged(match, "afflicted_by")] == [
        ("poison", 2),
        ("weaken", 1),
    ]
    assert (me(match)["hp"], len(match.view(0)["battle"]["baddies"])) == (1, 1)


def test_after_a_loss_the_fallen_are_spliced_and_the_tyrant_is_whole_again():
    """TMB-137"""
    blast = (
        "use in battle: deal 2 true to the tyrant; deal 9 true to units in lane 2; deal 9 to self"
    )
    match = challenge(stats={"hp": 3}, pegs={"extra": 1}, charm=blast)
    match.table.state.battle.meter = ["g0", "b1", "b2"]
    while "use:charm" not in offered(match):
        match.play((offered(match, "gearloc") or offered(match))[0])
    play(match, "use:charm")
    assert tyrant(match)["hp"] > 3
    play(match, "rest")
    assert match.view(0)["phase"] == "new-day"
    while match.view(0)["battle"] is None:
        match.play(offered(match)[0])
    assert baddie(match)["hp"] == tyrant(match)["hp"]

import pytest

from bodoge.kit.testing import arrange, finish, logged, offered, play
from tests.games.dead_cells.positions import (
    ANN,
    BEN,
    CAST,
    CY,
    DI,
    bag,
    carried,
    damage,
    duel,
    hits,
    killed,
    lay_cards,
    row,
    standing,
    state_of,
    story,
    turns,
)


def boss(match):
    return match.view(0)["fight"]["enemies"]["R2"]


def test_a_boss_shows_its_action_first_and_adds_it_to_its_lines():
    """DC-123, DC-40"""
    match = duel(form="round 1: block", action="round 1: deal 1 to all characters")
    assert (boss(match)["action"], match.decision.prompt) == ("deed", "lay")
    assert damage(turns(match, 2)) == [2, 2, 2]
    assert boss(match)["tokens"] == {"shield": 2}


def test_a_boss_is_no_monster_and_does_not_slide():
    """DC-124"""

    def before(state):
        state.heroes[0].equipment = ["lens"]

    lens = row("lens", "always: (if it is a monster: +1 damage); (if it is a boss: +2 damage)")
    match = turns(duel("round 2: deal 1 to R2", before=before, equipment=[lens]), 1)
    assert hits(match, "one") == [3]


def test_round_0_comes_only_at_the_start_or_when_called():
    """DC-125"""
    assert boss(turns(duel(form="round 0: block"), 3))["tokens"] == {"shield": 1}
    called = duel(form="round 0: block", action="on turn start: call round 0")
    assert boss(turns(called, 3))["tokens"] == {"shield": 3}


def test_between_turns():
    """DC-126, DC-127, DC-128"""
    line = "round 1: block; inflict freeze on boss; inflict mark on boss"
    match = turns(duel(line, form="round 3: block"), 1)
    view = match.view(0)
    me = view["heroes"][0]
    assert (view["first_player"], match.decision.seat) == (1, 1)
    assert (me["discards"], len(me["hand"]), me["tokens"]) == (["card-0"], 3, {"shield": 1})
    assert (boss(match)["frozen"], boss(match)["tokens"]) == ([], {"mark": 1})


def test_four_players_pass_in_turn():
    """DC-129, DC-130"""
    match = duel(players=4)
    lay_cards(play(match, f"hero:{BEN}"))
    assert offered(match) == [f"hero:{who}" for who in (ANN, CY, DI)]
    turns(play(match, f"hero:{ANN}"), 3)
    assert [each["who"] for each in logged(match, "passed")] == [BEN, ANN, DI, CY]
    assert offered(match) == [f"hero:{BEN}", f"hero:{DI}"]
    assert not logged(match, "turned")


def test_the_next_first_player_must_pass_on_the_third_turn():
    """DC-130: on the fourth they could not, though another has yet to pass too."""
    match = duel(players=4)
    lay_cards(play(match, f"hero:{BEN}"))
    lay_cards(play(match, f"hero:{CY}"))
    assert [each["who"] for each in logged(match, "passed")] == [BEN, CY, DI]


def test_a_hazard_is_no_kill_for_a_feat():
    """DC-124, DC-143"""

    def before(state):
        state.campaign.feats = ["goal"]

    goal = row("goal", "after 9 kills: gain 1 cell", deck="well", kind="feat")
    cards = [
        row("spark", "", boss="chief", kind="hazard"),
        row("imp", "", boss="chief", kind="minion"),
    ]
    match = duel(
        "round 1: deal 1 to all in L-R3",
        setup="summon spark; summon imp",
        before=before,
        upgrades=[goal],
        boss_cards=cards,
    )
    assert killed(turns(match, 1)) == ["spark", "imp"]
    assert state_of(match).campaign.progress == {"goal": 1}


def test_a_passer_s_statuses_are_dormant():
    """DC-130"""
    match = duel(players=4, action="round 4: inflict poison on first player")
    lay_cards(play(turns(match, 1), f"hero:{ANN}"))
    assert (damage(match)[0], state_of(match).heroes[0].tokens) == (0, {"poison": 1})


def test_a_form_change_ends_the_turn_and_clears_the_tokens():
    """DC-131, DC-132, DC-133"""
    line = "round 1: block; inflict mark on boss | round 2: deal 20 to boss | round 3: gain 1 key"
    match = duel(line, form="round 1: stack 1 shuriken", action="on turn start: summon hot-urn")
    view = turns(match, 1).view(0)
    assert (view["fight"]["round"], view["first_player"], bag(match)) == (0, 1, {})
    (risen,) = [enemy for enemy in view["fight"]["enemies"].values() if enemy["id"] == "two"]
    assert (risen["damage"], risen["tokens"], risen["shuriken"]) == (0, {}, 1)
    assert (view["heroes"][0]["tokens"], view["heroes"][0]["discards"]) == ({}, ["card-0"])
    assert len(view["fight"]["enemies"]) == 3


def test_the_last_form_s_death_wins_at_once_with_the_reward():
    """DC-134, DC-136"""
    match = turns(duel("round 1: deal 9 to boss", form="round 1: deal 9 to all characters"), 2)
    assert (match.decision.prompt, bag(match)) == ("spend", {"cell": 7})
    assert (play(match, "pass").outcome.reason, match.outcome.winners) == ("victory", (0, 1, 2))
    assert carried(match).bosses == ["chief"]


def test_a_death_loses_at_the_end_of_the_turn():
    """DC-134"""
    match = turns(duel(form="round 1: deal 3 to first player | round 4: block"), 1)
    assert (match.outcome.reason, story(match, "shielded")) == ("death", [("shielded", "one")])


@pytest.mark.parametrize("form", [0, 1])
def test_no_form_is_beaten_with_a_character_dead(form):
    """DC-133, DC-135"""
    match = duel("round 2: deal 9 to boss", form="round 1: deal 3 to a character")
    with arrange(match) as state:
        state.fight.boss.form = form
    play(lay_cards(match), f"hero:{CY}")
    assert (match.outcome.reason, carried(match).bosses) == ("death", [])


def test_guards_shield_the_boss_and_are_limited_by_their_copies():
    line = "round 1: deal 1 to boss | round 2: deal 3 to all in L-R3 | round 3: deal 4 to boss"
    match = duel(line, setup="repeat 3: summon ivory-pawn")
    assert len(match.view(0)["fight"]["enemies"]) == 3
    assert (hits(turns(match, 1), "one"), len(logged(match, "guarded"))) == ([4], 2)


def test_every_third_shuriken_hits_everyone():
    match = turns(duel(form="round 1: stack 2 shuriken"), 2)
    assert (damage(match), boss(match)["shuriken"]) == ([1, 1, 1], 1)


@pytest.mark.parametrize(
    ("number", "sheet"), list(enumerate(("kiln-ogre", "paper-duellist", "ivory-marshal"), 1))
)
def test_each_starter_boss_is_a_milestone(number, sheet):
    """DC-152, DC-153"""
    giant = {"health": 99, "effect": "round 1: deal 30 to all in L-R3; deal 30 to boss"}
    match = standing(
        spaces=[{"id": "lair", "leads": sheet}], characters=[{"id": who} | giant for who in CAST]
    )
    finish(play(match, "move:lair"), "quick")
    report = match.game.rules.report(match.table)
    assert (report.milestone, report.place) == (f"boss-{number}", sheet)
    assert report.campaign_over == carried(match).boss_cell == (number == 3)


def test_a_boss_that_a_pack_adds_does_not_move_the_campaign_s_end():
    """DC-153"""
    match = duel()
    for beaten, is_over in (("chief", False), ("ivory-marshal", True)):
        state_of(match).campaign.bosses = [beaten]
        assert match.game.rules.report(match.table).campaign_over is is_over


def test_a_boss_summons_a_minion_while_it_has_one_left():
    imp = row("imp", "", boss="chief", kind="minion", health=1)
    match = turns(duel(action="round 2: summon a minion", boss_cards=[imp]), 2)
    assert [each.id for each in state_of(match).fight.spaces if each] == ["imp", "one"]


def test_a_boss_that_calls_on_the_monster_deck_is_noted():
    notices = duel(action="round 2: meet 1 monster").pack.notices
    assert "no_monster_deck" in [notice.key for notice in notices]

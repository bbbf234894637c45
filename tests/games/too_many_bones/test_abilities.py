"""The shared grammar in this game: conditions on standing effects, limits, and what is offered."""

from copy import deepcopy

import pytest

from bodoge.effects.terms import NUMBER
from bodoge.games.too_many_bones.kits import BONUS
from bodoge.games.too_many_bones.skill_names import spelling
from bodoge.games.too_many_bones.state import Die
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.verbs import VOCABULARY
from bodoge.kit.testing import logged, offered, play
from bodoge.viewing.alone import render_alone
from tests.games.too_many_bones.positions import (
    BONES,
    at,
    baddie,
    bones,
    carrying,
    fight,
    foe,
    me,
    meet,
    roll,
    start,
)

# How the first release spelt each term that a baddie may use.
RELEASED = """
counters party_size def_points party_of day_or_later round_or_later has_counters hp_at_most
has_effect is_of_type all_gearlocs all_baddies all_allies all_foes itself target it a_gearloc
an_ally a_foe adjacent_allies adjacent_foes beside_target weakest_gearloc strongest_gearloc
weakest_baddie strongest_baddie the_tyrant every_of_type in_lane in_row more_points more_points_each
add_baddies add_of_type add_named add_special include_special surprise close_cell win_after
lose_after succeed fail help_with_lock progress train train_stat loot_each loot_to_share
discard_loot scout skip_recovery reshuffle keep tyrant_stat tyrant_peg exhaust_this gain_counters
spend_counters lose_counters gain_bones roll_more reroll turn_die ready exhaust gain_any_consumable
gain_consumable deal deal_true heal buff revive afflict_by afflict cure remove_effect guard strip
boost shift push move swap numbered_keyword keyword d6_test lock_test
"""
COUNTING = {"innate": "use: gain 1 counter"}


def with_and_without_a_counter(standing, *foes, dice=(), **more):
    charm = f"always: if 1 counter or more: {standing}"
    return [
        fight(*foes or [foe()], charm=charm, dice=dice, party=[{"counters": n} | more])
        for n in (1, 0)
    ]


@pytest.mark.parametrize("row", ["loot", "innate", "die"])
def test_a_standing_effect_follows_its_conditions(row):
    always = (
        "always: +1 dex; (if 1 counter or more: +1 attack; "
        "(if round 2 or later: +2 defence; else: -1 defence); else: +3 dex)"
    )
    pack = {
        "loot": {"charm": always, "hero": COUNTING},
        "innate": {"hero": {"innate": f"{always} | {COUNTING['innate']}"}},
        "die": {"trick": f"locked | {always}", "hero": COUNTING},
    }[row]
    match = fight(foe(), party=[{"locked": [Die("trick", 0)] * (row == "die")}], **pack)

    def stats():
        return [me(match)[stat] for stat in ("dex", "attack", "defence")]

    assert stats() == [8, 2, 2]
    play(match, "use:ann")
    assert stats() == [5, 3, 1]
    play(match, "end")
    assert stats() == [5, 3, 4]


def test_faces_plans_and_locks_can_be_conditional():
    matches = with_and_without_a_counter("attack 1 counts as 3", dice=[1])
    assert [baddie(play(roll(each, "attack"), "rolled:1"))["hp"] for each in matches] == [2, 4]
    matches = with_and_without_a_counter("backup plan thunderclap", plan=bones(5))
    assert ["plan:thunderclap" in offered(each) for each in matches] == [True, False]
    match = start(effect="pick locks 6 1 1: fail", charm="always: if day 3 or later: +2 on locks")
    for day, needed in ((2, 6), (3, 4)):
        meet(match, "walk", day=day, party=[{"loot": carrying("charm")}])
        assert match.decision.values["n"] == needed


@pytest.mark.parametrize(
    ("keyword", "held", "lapsed"),
    [
        ("thick skin 1", (3, 5, 2), (2, 5, 2)),
        ("hardy", (3, 5, 2), (2, 5, 2)),
        ("recover 1", (4, 5, 2), (2, 5, 2)),
        ("shrouded", (4, 5, 2), (2, 5, 2)),
        ("lashback 1", (2, 4, 2), (2, 5, 2)),
        ("rage 2", (2, 5, 4), (2, 5, 2)),
    ],
)
def test_keywords_can_be_conditional(keyword, held, lapsed):
    enemy = foe(11 if keyword == "shrouded" else 22, attack=1)
    matches = with_and_without_a_counter(keyword, enemy, dice=[2], hp=4)
    ended = [play(match, "end") for match in matches]
    assert [(me(m)["hp"], baddie(m)["hp"], me(m)["attack"]) for m in ended] == [held, lapsed]


def test_hp_falls_with_a_maximum_whose_condition_ends():
    """TMB-99"""
    charm = "always: if 1 counter or more: +3 hp"
    hero = {"innate": "use: lose all counters; deal 1 to a foe"}
    match = fight(foe(), foe(11), charm=charm, hero=hero, party=[{"counters": 1, "hp": 8}])
    assert (me(match)["hp"], me(match)["max_hp"]) == (8, 8)
    assert (me(play(match, "use:ann"))["hp"], me(match)["max_hp"]) == (5, 5)
    match = start(charm="always: if not day 2 or later: +3 hp")
    at(match, "new-day", party=[{"hp": 8, "loot": carrying("charm")}])
    assert (me(match)["hp"], me(match)["max_hp"]) == (5, 5)


def test_a_condition_may_read_the_stat_that_it_changes():
    charm = "always: if self has 3 hp or less: +4 hp"
    match = fight(foe(), charm=charm, hero={"innate": "use: heal self by 9"}, party=[{"hp": 3}])
    assert me(match)["max_hp"] == 9
    assert (me(play(match, "use:ann"))["hp"], me(match)["max_hp"]) == (5, 5)
    shy = foe(11, skills="shrouded")
    match = fight(shy, charm="always: if a foe has 5 hp or less: shrouded; else: +1 dex")
    assert me(match)["dex"] == 5


@pytest.mark.parametrize(
    ("span", "times"),
    [
        ("turn", [2, 4, 6, 8]),
        ("round", [1, 2, 3, 4]),
        ("battle", [1, 1, 2, 3]),
        ("day", [1, 1, 1, 2]),
        ("game", [1, 1, 1, 1]),
    ],
)
def test_a_limit_is_refreshed_when_its_span_ends(span, times):
    """Two baddies each hurt it twice a round: for two rounds, in a new battle, and a day later."""
    foes = [foe(cell, skills="at turn end: repeat 2: deal 1 to all foes") for cell in (11, 21)]
    hero = {"hp": 40, "innate": f"when damaged: once per {span}: gain 1 counter"}
    match = fight(*foes, hero=hero)
    fresh = match.clone().table.state.battle

    def count_after_a_round():
        return len(logged(play(match, "end"), "counters"))

    def fight_again(*stages):
        match.table.state.battle.step, match.table.state.battle.turn = "over", None
        match.table.state.battle.waiting.clear()
        for stage in ("battle", *stages):
            at(match, stage)
        at(match, "battle", party=[{"cell": 23, "counters": 0}], battle=deepcopy(fresh))

    counts = [count_after_a_round(), count_after_a_round()]
    fight_again()
    counts.append(count_after_a_round())
    fight_again("new-day")
    assert [*counts, count_after_a_round()] == times


def test_limits_hold_on_loot_plans_and_faces():
    gain = "once per game: gain 1 counter"
    rows = {"loot": [{"id": "horn", "uses": 3, "effect": f"use: {gain}"}]}
    rows["plans"] = [{"id": "breathe", "gearloc": "ann", "bones": 1, "effect": gain}]
    party = [{"loot": carrying("horn"), "plan": bones(3)}]
    match = fight(foe(), party=party, trick="once per game: counter 1", **rows)
    play(roll(play(match, "use:horn", "plan:breathe"), "trick"), "rolled:1")
    assert (me(match)["counters"], match.view(0)["battle"]["round"]) == (3, 2)
    assert not {"use:horn", "plan:breathe"} & set(offered(match))
    assert "plan:plan1" in offered(match)
    assert not offered(roll(match, "trick"), "rolled")


def test_a_limit_is_not_used_up_by_doing_nothing():
    innate = "at turn start: once per battle: if round 2 or later: gain 1 counter"
    match = fight(foe(), hero={"innate": innate})
    assert [me(play(match, "end"))["counters"] for _ in range(2)] == [1, 1]
    assert match.table.state.battle.limits == ["g0 ann turn start"]


def test_a_baddies_skill_keeps_its_own_limit():
    skill = "at turn end: {}deal 1 to all foes"
    foes = foe(11, skills=skill.format("once per battle: ")), foe(21, skills=skill.format(""))
    match = fight(*foes)
    assert [me(play(match, "end"))["hp"] for _ in range(2)] == [3, 2]
    biter = foe(attack=1, skills="on 1 bones: once per battle: poison 1")
    match = play(fight(biter, dice=[BONES, BONES]), "end", "end")
    assert len(logged(match, "bones_skill")) == len(logged(match, "afflicted_by")) == 1
    assert "Once per battle" in render_alone(match, 0, "en")


@pytest.mark.parametrize("span", ["battle", "day"])
def test_a_baddie_does_not_inherit_the_limit_of_the_last_in_its_lane(span):
    twin = foe(hp=1, skills=f"at turn end: once per {span}: deal 1 to all foes")
    match = fight(twin, order="b1 g0", queue=["foe1"], dice=[1])
    play(roll(match, "attack"), "rolled:1", "end")
    assert me(match)["hp"] == 3


@pytest.mark.parametrize("opening", ["if 1 counter or more", "pay spend 1 counter"])
def test_what_would_do_nothing_is_not_offered(opening):
    effect = f"{opening}: deal 1 to target"
    plans = [{"id": "jab", "gearloc": "ann", "bones": 1, "effect": effect}]
    for counters in (0, 1):
        party = [{"counters": counters, "plan": bones(1)}]
        match = fight(foe(), party=party, charm=f"use: {effect}", trick=effect, plans=plans)
        found = {"use:charm", "plan:jab"} & set(offered(match))
        assert (len(found), len(offered(roll(match, "trick"), "rolled"))) == (
            2 * counters,
            counters,
        )


def test_written_skills_keep_their_released_names():
    skills = (
        "at turn end: once per battle: if not day 2 or later and self has stun: "
        "(test 4: heal self by 1; else: may poison 2) | on 2 bones: deal party size true to a foe"
    )
    assert [skill["name"] for skill in baddie(fight(foe(skills=skills)))["skills"]] == [
        "turn end:If(and(not(day_or_later(2)),has_effect(itself(),stun)),"
        "Block(d6_test(4),heal(itself(),number(1)),May(numbered_keyword(poison,2))))",
        "bones:deal_true(party_size(),a_foe())",
    ]


def test_no_two_terms_are_spelt_alike_and_no_released_spelling_is_lost():
    spelt = [
        # What is in the holes is spelt too, and a group never stands where a selector does.
        (spelling(term.pattern), (sort == "each", *(of for _, of in term.holes)))
        for sort in ("verb", "block", "condition", "units", "amount", "each", "kind", "place")
        for term in VOCABULARY.terms[sort]
        if term is not NUMBER and term.stands != BONUS and Tag.ON_FACE not in term.tags
    ]
    assert len(spelt) == len(set(spelt))
    assert set(RELEASED.split()) <= {name for name, _ in spelt}

"""The grammar that all games share: conditions over standing effects, limits and readiness."""

import pytest

from bodoge.games.dead_cells.state import Fight
from bodoge.kit.testing import arrange, asked, logged, offered, play
from bodoge.viewing.alone import render_alone
from tests.games.dead_cells.positions import (
    ANN,
    bag,
    duel,
    fight,
    foe,
    hits,
    killed,
    lay_cards,
    row,
    standing,
    story,
    tile,
    turns,
)


def every_round(steps):
    return " | ".join(f"round {n}: {steps}" for n in (1, 2, 3))


# Standing effects

SWAYED = (
    "always: +1 health; if hurt: ((+1 slots; -1 healer price); if tactics is at least 1: +2 health;"
    " else: +1 health); else: +2 healer stock"
)


@pytest.mark.parametrize("holder", ["character", "equipment", "mutation", "rune"])
def test_conditions_nest_over_health_slots_and_prices(holder):
    rows = {
        "character": {"characters": [{"id": ANN, "effect": SWAYED}]},
        "equipment": {"equipment": [row("charm", SWAYED)]},
        "mutation": {"upgrades": [row("charm", SWAYED, deck="well", kind="mutation")]},
        "rune": {"runes": [row("charm", SWAYED)]},
    }
    match = standing(**rows[holder])

    def seen(hurt, tactics):
        with arrange(match) as state:
            ann, campaign = state.heroes[0], state.campaign
            ann.damage, ann.levels[1] = hurt, tactics
            places = {"equipment": ann.equipment, "mutation": campaign.mutations}
            (places | {"rune": campaign.runes}).get(holder, [])[:] = ["charm"]
        view = match.view(0)
        healer, ann = view["market"]["healer"], view["heroes"][0]
        return ann["health"], ann["slots"], healer["price"], healer["stock"]

    assert [seen(0, 1), seen(1, 0), seen(1, 1)] == [(4, 1, 2, 5), (5, 2, 1, 3), (6, 2, 1, 3)]


def test_serenade_s_track_may_stand_under_a_condition():
    def before(state):
        state.heroes[1].levels[0] = state.heroes[1].damage = 1

    side = {"id": "serenade", "track": "always: if hurt: +3 health"}
    assert standing(1, before=before, serenade=[side]).view(0)["heroes"][1]["health"] == 7


def test_an_immunity_holds_while_its_condition_does():
    """DC-92"""
    ward = "always: if it is round 2: immune to mark"
    match = fight(
        every_round("inflict mark on R1"),
        gear={"ward": ward},
        R1=foe(9, f"{ward} | " + every_round("inflict mark on first player")),
    )
    assert [key for key, _ in story(match, "afflicted", "immune")] == [
        *["afflicted"] * 2,
        *["immune"] * 2,
        *["afflicted"] * 2,
    ]


def test_an_enemy_s_damage_may_stand_under_a_condition():
    rage = "always: if hurt: +1 damage; else: -1 damage"
    lines = "round 1: deal 1 to first player | round 2: deal 1 to first player"
    match = fight("round 2: deal 1 to R1", R1=foe(9, f"{rage} | {lines}"))
    assert hits(match, ANN) == [2]


def test_a_guard_holds_while_its_condition_does():
    """DC-123"""
    line = "round 1: deal 1 to boss | round 2: deal 2 to boss"
    match = turns(duel(line, action="always: if it is round 1: guard the boss"), 1)
    assert story(match, "guarded", "hit") == [("guarded", "one"), ("hit", "one", 2)]


def test_an_enemy_vanishes_only_if_its_condition_holds():
    """DC-80"""
    match = fight(every_round("deal 1 to R1"), R1=foe(9, every_round("if hurt: vanish")))
    assert hits(match, "r1") == [1]


def test_health_that_a_wound_takes_away_does_not_save_from_it():
    """DC-108"""
    gear = {"glass": "always: if not hurt: +2 health"}
    match = fight(gear=gear, R1=foe(9, "round 1: deal 3 to first player"))
    assert story(match, "died") == [("died", ANN)]


def test_whoever_s_health_lapses_dies_as_the_round_begins():
    """DC-68, DC-108"""
    early = "always: if it is round 1: +5 health"
    match = fight(
        "round 1: deal 4 to R1 | round 2: gain 1 tooth",
        gear={"brew": early},
        R1=foe(2, f"{early} | round 1: deal 4 to first player | on death: gain 1 cell"),
    )
    told = [key for key, *_ in story(match, "round", "hit", "died", "killed", "gained")]
    assert told[:7] == ["round", "hit", "hit", "round", "died", "killed", "gained"]
    assert bag(match) == {"cell": 1}


def test_health_that_lapses_with_the_fight_ends_the_run():
    """DC-14"""

    def before(state):
        state.fight.terrain, state.heroes[0].damage = "wall", 3

    gear = {"cover": "always: if there is a wall: +1 health"}
    match = fight(gear=gear, before=before, R1=foe())
    assert (len(logged(match, "fight_over")), story(match, "died")) == (1, [("died", ANN)])
    assert match.outcome.reason == "death"


# Limits


@pytest.mark.parametrize(("span", "uses"), [("round", 4), ("turn", 2), ("fight", 1), ("run", 1)])
def test_a_reaction_s_limit_is_freed_when_its_span_ends(span, uses):
    blows = "deal 1 to boss; deal 1 to boss"
    match = duel(
        f"round 1: {blows} | round 3: {blows}",
        form=f"on attacked: once per {span}: gain 1 cell",
        health=20,
    )
    assert bag(turns(match, 2)) == {"cell": uses}


@pytest.mark.parametrize(
    ("span", "teeth"), [("fight", [1, 2, 3]), ("biome", [1, 1, 2]), ("run", [1, 1, 1])]
)
def test_longer_limits_outlast_a_fight(span, teeth):
    match = fight(gear={"purse": f"on combat end: once per {span}: gain 1 tooth"})
    found = [bag(match)["tooth"]]
    for leaves in (False, True):
        if leaves:
            play(match, "move:gate")
        with arrange(match) as state:
            state.biome, state.path, state.tiles = "yard", ["way-in", "spot"], {"spot": "tile"}
            state.fight, state.phase = Fight(), "cleanup"
        found.append(bag(match)["tooth"])
    assert found == teeth


def test_a_spent_skill_is_not_offered_but_a_second_copy_is():
    """DC-77"""

    def before(state):
        state.heroes[0].equipment *= 2

    gear = {"flask": "skill: once per fight: gain 1 tooth"}
    match = fight(every_round("skill"), gear=gear, before=before)
    play(match, "use:flask", "use:flask")
    assert (len(logged(match, "used")), bag(match)) == (2, {"tooth": 2})


def test_a_mutation_s_limit_is_each_character_s_or_else_the_group_s():
    effect = "skill: once per fight: gain 1 key | round 1: once per fight: gain 1 tooth"

    def before(state):
        state.campaign.mutations = ["gift"]

    gift = row("gift", effect, deck="well", kind="mutation")
    match = fight("round 1: skill; skill", "round 1: skill", before=before, upgrades=[gift])
    assert bag(play(match, "use:gift", "use:gift")) == {"tooth": 1, "key": 2}
    match = duel(before=before, upgrades=[gift])
    assert bag(turns(match, 2)) == {"tooth": 1}


def test_each_step_of_a_board_has_its_own_limit():
    step = "on combat end: once per run: gain 1 tooth"

    def before(state):
        state.heroes[0].levels[1] = 2

    ann = {"id": ANN, "effect": step, "tactics": f"{step} | {step}"}
    assert bag(fight(before=before, characters=[ann])) == {"tooth": 3}


def test_a_line_may_have_a_limit():
    """DC-59"""
    match = duel(
        "round 1: once per fight: gain 1 tooth | round 1: gain 1 key",
        action="round 2: once per fight: gain 1 cell",
    )
    assert "Round 1, once per fight: Gain 1 gold tooth." in render_alone(match, 0, "en")
    assert bag(turns(match, 2)) == {"tooth": 1, "key": 2, "cell": 1}


def test_a_limited_vanishing_lasts_its_whole_round_once():
    """DC-81: the boss's own line has been played by the time the second blow comes."""

    def before(state):
        state.heroes[0].equipment = ["hook"]

    match = duel(
        "round 2: deal 1 to boss",
        form="round 2: once per fight: vanish",
        before=before,
        equipment=[row("hook", "round 1: move boss to L")],
    )
    assert hits(turns(match, 1), "one") == []
    assert hits(turns(match, 1), "one") == [1]


def test_each_copy_of_a_monster_has_its_own_limit():
    effect = "round 1: once per fight: gain 1 tooth"
    twin = row("twin", effect, biome="prison")

    def before(state):
        state.monsters = ["twin", "twin"]

    match = lay_cards(tile("meet 2 monsters", before=before, monsters=[twin]))
    assert bag(match) == {"tooth": 2}


def test_a_boss_is_set_up_once_but_each_form_may_bring_something():
    """DC-131"""
    match = turns(duel("round 1: deal 9 to boss", "on enter: gain 1 key", setup="gain 1 tooth"), 1)
    assert (killed(match), bag(match)) == (["one"], {"tooth": 1, "key": 2})


def test_a_limit_is_not_used_up_by_doing_nothing():
    gear = {"thorn": "on attacked: once per fight: if it is round 2: gain 1 tooth"}
    match = fight(
        gear=gear, R1=foe(9, "round 1: deal 1 to first player | round 2: deal 1 to first player")
    )
    assert bag(match) == {"tooth": 1}


def test_a_limited_check_that_fails_has_its_else():
    """DC-34"""
    match = tile("once per run: hand check tactics: gain 1 cell; else: gain 1 tooth")
    assert bag(match) == {"tooth": 1}


# Readiness


@pytest.mark.parametrize("idle", ["if there is a wall: block", "pay lose 1 key: block"])
def test_what_would_do_nothing_is_not_offered(idle):
    """DC-77, DC-97"""
    gear = {"dud": f"skill: {idle} | instead in round 1: {idle}", "bell": "skill: lose all cells"}
    match = fight("round 1: skill", gear=gear)
    assert (asked(match), offered(match)) == ((0, "skill"), ["use:bell", "pass"])

import pytest

import bodoge
from bodoge.games.dead_cells import quick
from bodoge.kit.testing import finish, play, positions, quick_choice
from tests.games.dead_cells.positions import ANN, BEN, GAME, fight, foe, known, state_of


def test_it_lays_the_card_that_kills_before_the_enemy_strikes():
    def before(state):
        state.heroes[0].hand = known(["rockfall", "barb", "forage"])

    enemy = foe(2, "round 1: deal 2 to a character")
    assert quick_choice(fight(R1=enemy, before=before, lay=False)) == "lay:barb"


def test_it_leaves_the_loot_to_whoever_announced_it():
    def before(state):
        state.heroes[0].hand = known(["pickpocket"] * 3)
        state.heroes[1].hand = known(["windfall", "crosswind", "crosswind"], 1)

    def after(announcement):
        enemy = foe(1, "round 1: deal 1 to a character")
        match = fight(R3=enemy, loot={"potion": 2}, before=before, lay=False)
        return quick_choice(play(match, "lay:pickpocket", f"announce:{announcement}"))

    assert (after("block>1"), after("loot>2")) == ("lay:windfall", "lay:crosswind")


def test_it_gives_a_hit_to_a_shield_and_never_to_the_dying():
    enemy = foe(9, "round 1: deal 1 to a character")
    assert quick_choice(fight("", "round 1: block", R1=enemy)) == f"hero:{BEN}"
    match = fight(R1=enemy)
    state_of(match).heroes[0].damage = 2
    assert quick.choose(match.table, match.decision, None).id != f"hero:{ANN}"


def test_it_gets_further_than_random_play():
    def reached(bot):
        runs = (finish(bodoge.new_match(GAME, 3, seed=seed), bot, seed) for seed in range(12))
        return sum(state_of(run).biomes_entered + bool(state_of(run).boss) for run in runs)

    assert reached("quick") > reached("random") + 6


def test_its_clock_never_falls_and_its_estimates_are_chances():
    time = 0
    for match in positions(bodoge.new_match(GAME, 4, seed=2), "quick"):
        assert time <= (time := quick.clock(match.table))
        assert 0 <= quick.evaluate(match.table, 0) <= 1


def first_of(*lines, **board):
    """Which of these lines it lays, holding a card of each."""

    def before(state):
        state.heroes[0].hand = known([f"card-{n}" for n in range(len(lines))])

    return lines[int(quick_choice(fight(*lines, before=before, lay=False, **board))[-1])]


TAPS, BLOW = "round 1: deal 1 to R1; deal 1 to R1; deal 1 to R1", "round 1: deal 2 to R1"
BITE = "round 2: deal 2 to all characters"


@pytest.mark.parametrize(
    ("enemy", "best"),
    [
        (foe(9, BITE), TAPS),
        (foe(1, f"always: -1 damage taken | {BITE}"), BLOW),
        (foe(2, f"on damaged: deal 1 to it | {BITE}"), BLOW),
        (foe(9, "round 2: deal damage on you to a character"), BLOW),
    ],
)
def test_it_foresees_armour_thorns_and_counted_blows(enemy, best):
    assert first_of(TAPS, BLOW, R1=enemy) == best


@pytest.mark.parametrize(
    ("right", "best"),
    [
        ("round 2: deal 2 to a character", "R2"),
        ("round 2: deal 2 to a character | on damaged: deal 1 to it", "R1"),
        ("round 2: deal 2 to a character | always: -1 damage taken", "R1"),
        ("round 2: if you have no damage: deal 1 to a character", "R2"),
        ("round 2: if hurt: deal 3 to a character", "R1"),
    ],
)
def test_it_picks_the_target_that_a_scratch_does_most_to(right, best):
    left = foe(4, "round 2: deal 1 to a character")
    match = fight("round 1: deal 1 to R1-R2", R1=left, R2=foe(4, right))
    assert quick_choice(match) == f"enemy:{best}"


@pytest.mark.parametrize(("n", "choice"), [(1, "pass"), (3, "use:bomb")])
def test_it_keeps_what_is_used_up_for_a_bad_fight(n, choice):
    gear = {"bomb": "skill: pay discard this: deal 5 to R1"}
    enemy = foe(5, f"round 2: deal {n} to all characters")
    assert quick_choice(fight("round 1: skill", gear=gear, R1=enemy)) == choice

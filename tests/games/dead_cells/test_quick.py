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

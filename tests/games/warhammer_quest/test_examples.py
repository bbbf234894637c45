"""The rulebook's worked examples, die for die."""

from fractions import Fraction

from bodoge.games.warhammer_quest.dice import exactly, mean
from bodoge.kit.testing import keys, logged, offered, play
from tests.games.warhammer_quest.positions import (
    AID,
    FURY,
    PLAIN,
    PRIEST,
    REST,
    SCOUT,
    WARDEN,
    enemy,
    engaged,
    foe,
    pack,
    ready,
    scene,
    seen,
    staged,
    wounds,
)


def test_the_warrior_priest_against_the_giant_wolf():
    """WQ-21, WQ-35, WQ-36, WQ-40, WQ-41, WQ-44, WQ-53, WQ-56, WQ-57, WQ-58"""
    match = staged(["giant-wolf"], shadows=["y"], dice=["spark", "shield", "claw", "two-axes"])
    assert (enemy(match)["attack"], enemy(match)["health"], enemy(match)["resilience"]) == (2, 3, 0)
    play(match, FURY)
    assert offered(match) == ["enemy:1>y", "pass"]
    play(match, "pass")
    assert match.decision.prompt == "action"  # No second target was offered.
    assert logged(match, "rolled") == [
        {"hero": PRIEST, "faces": ["spark", "shield", "claw"], "bonus": 0}
    ]
    roll = seen(match, "roll")
    assert (roll["white"], roll["successes"]) == ([["spark", "two-axes"], ["shield"]], 3)
    assert logged(match, "clawed") == [{"enemies": ["giant-wolf"], "damage": 2, "shields": 1}]
    assert keys(match, "wounded", "enemy_wounded") == ["wounded", "enemy_wounded"]
    assert wounds(match) == [1, 0]
    assert engaged(match) == []
    assert seen(match, "decks")["enemy"]["discards"] == ["giant-wolf"]
    assert ready(match) == [False, True, True, True]


def test_one_white_die():
    """WQ-38, WQ-39"""
    dice = PLAIN.content.dice
    assert (mean(dice.successes), mean(dice.shields)) == (Fraction(6, 5), Fraction(2, 5))
    chances = [exactly(dice.successes, 1, count) for count in range(3)]
    assert chances == [Fraction(1, 6), Fraction(19, 36), Fraction(55, 216)]
    assert sorted(PLAIN.content.black) == ["blank", "blank", "claw", "claw", "claw", "demon"]


def several_enemies(*black):
    cards = pack([foe("a", 3, 4, resilience=1), foe("b", 2, 2), foe("c", 4)])
    dice = ["two-axes", "axe-shield", *black]
    with scene(["b", "a", "c"], dice=dice, cards=cards) as (match, state):
        state.enemies[2].ready = False
    return play(match, FURY, "yes", AID, "enemy:1>a", "enemy:0>b")


def test_several_enemies():
    """WQ-42, WQ-43, WQ-50, WQ-54, WQ-55, WQ-56"""
    match = several_enemies("claw", "claw")
    assert wounds(match)[0] == 4
    assert match.decision.values["n"] == 4
    play(match, "enemy:1>a", "enemy:0>b", "enemy:1>a", "enemy:0>b")
    assert engaged(match) == ["a", "c"]
    assert enemy(match, 1)["wounds"] == 1
    assert ready(match) == [False, True, True, False]
    assert wounds(several_enemies("blank", "claw"))[0] == 2


def test_resting_under_attack():
    """WQ-25, WQ-37, WQ-48, WQ-49, WQ-64"""
    with scene(["x"], dice=["axe", "spark", "claw", "spark", "axe"]) as (match, state):
        hero = state.heroes[0]
        hero.wounds, hero.ready, hero.tokens[2] = 3, [False, False, True, False], 1
    assert offered(match) == [REST]
    play(match, REST, "spend:1")
    assert seen(match, "roll")["successes"] == 5
    assert logged(match, "healed") == [{"hero": PRIEST, "n": 3}]
    assert wounds(match)[0] == 2
    assert ready(match) == [True] * 4


def test_a_three_hero_round():
    """WQ-18, WQ-19, WQ-67, WQ-71, WQ-73, WQ-74, WQ-81, WQ-82"""
    cards = pack(quest={"track": "plain," * 7 + "red", "red": "if the counter is 9: lose"})
    with scene(["x", "y"], [], ["z"], shadows=["w"], players=3, cards=cards, peril=6) as staging:
        match, state = staging
        assert state.turns == [0, 0, 1, 2]
        state.enemies[2].ready, state.turns = False, []
    assert offered(match) == ["enemy:0>x", "enemy:1>y"]
    play(match, "enemy:0>x")
    activated = [(each["hero"], each["card"]) for each in logged(match, "activated")]
    assert activated == [(PRIEST, "x"), (WARDEN, "w"), (PRIEST, "y")]
    assert wounds(match) == [3, 1, 0]
    assert all(enemy(match, slot)["ready"] for slot in range(4))
    assert logged(match, "peril_struck") == [{"space": 8}]
    assert (seen(match, "active"), seen(match, "turns")) == (1, [1, 2, 0])
    while seen(match, "round") == 2:
        play(match, offered(match)[-1])
    assert logged(match, "peril_struck") == [{"space": 8}] * 2
    assert logged(match, "leader")[-1] == {"hero": SCOUT}

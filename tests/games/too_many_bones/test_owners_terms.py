"""Terms that no prose card needed, what is left to the players, and what cannot matter."""

import pytest

import bodoge
from bodoge.games.too_many_bones.state import Item
from bodoge.kit import Card
from bodoge.kit.testing import arrange, keys, logged, offered, pack_with, play
from bodoge.packs import PackError
from bodoge.viewing.alone import render_alone
from tests.games.too_many_bones.positions import (
    GAME,
    baddie,
    bones,
    carrying,
    fight,
    foe,
    foes_hp,
    guard,
    hp,
    me,
    points,
    tyrant,
)

COUNTED = {
    "your hp": 3,
    "your max hp": 5,
    "your unused dex": 4,
    "your defence": 2,
    "your active dice": 2,
    "your poison": 2,
    "your effects": 1,
    "your loot": 2,
    "your spent dice": 1,
    "the points of all baddies": 6,
    "the buff hp of a baddie": 2,
    "the day": 2,
    "the progress": 3,
    "baddies in the queue": 1,
    "the tyrant's defence": 4,
    "1 per wounded unit": 1,
    "1 per unhurt unit in lane 4": 1,
    "1 per baddie with hardy": 1,
    "1 per unit in the lane of self": 2,
    "1 per unit in the row of target": 1,
    "1 per unit with 5 hp or more": 2,
}
DONE = {
    "roll 2 attack dice against target": lambda match: foes_hp(match) == [3, 5],
    "heal self fully": lambda match: hp(match) == [5],
    "place target beside self": lambda match: baddie(match)["cell"] == 13,
    "remove the top of the queue": lambda match: not match.view(0)["battle"]["queue"],
    "the next baddie enters": lambda match: baddie(match, 3)["id"] == "mossback",
    "lose the battle": lambda match: keys(match, "battle_lost"),
    "upgrade your innate": lambda match: me(match)["upgraded"],
    "open a lock": lambda match: me(match)["loot"][1]["locks"] == [3],
    "self finds the moss-salve": lambda match: me(match)["loot"][-1]["id"] == "moss-salve",
    "exhaust 1 skill dice of self": lambda match: me(match)["spent"] == ["brace", "drill"],
    "meet field next": lambda match: match.table.state.deck[-1].face == "field",
    "if weak-seam persists: end weak-seam": lambda match: not match.view(0)["persistents"],
    "tyrant gains the orc die": lambda match: tyrant(match)["dice"] == ["bog", "orc"],
    "tyrant loses a die": lambda match: not tyrant(match)["dice"],
    "tyrant loses a skill": lambda match: match.view(0)["defeated"] == ["mist-fang"],
    "this turn: self deals true damage": lambda match: struck(match) == 2,
    "this turn: self deals -2 damage": lambda match: (struck(match), guarded(match)) == (5, []),
    "this turn: target takes +2 damage": lambda match: struck(match) == 1,
    "this turn: self cannot heal": lambda match: (
        "die:attack" in offered(match) and not mends(match)
    ),
    "this turn: you cannot roll skill dice": lambda match: not offered(match, "skill"),
    "this turn: you cannot attack": lambda match: offered(match, "die") == [],
    "this day: you attack at range": lambda match: len(offered(match, "baddie")) == 2,
    "(this round: target cannot be moved); push target": lambda match: baddie(match)["cell"] == 22,
    "deal 1 to self and the target": lambda match: (
        (points(me(match)["active"]), guarded(match)) == ([1], [])
    ),
    "heal wounded allies by 1; deal 2 to adjacent enemies": lambda m: (
        hp(m) + foes_hp(m) == [4, 4, 5]
    ),
    "deal 3 true to all Trolls in row 2": lambda match: foes_hp(match) == [2, 5],
}
EFFECTS = [*(f"give self {amount} buff hp" for amount in COUNTED), *DONE]
CARDS = [{"id": f"card{n}", "effect": f"use: {effect}"} for n, effect in enumerate(EFFECTS)]


def struck(match):
    """The HP left to the first baddie, which has Def 1, after Atk dice that come to 3."""
    return foes_hp(play(match, "die:attack", "die:attack", "roll", "all"))[0]


def guarded(match):
    return points(baddie(match)["active"])


def mends(match):
    with arrange(match) as state:
        state.party[0].loot = carrying("moss-salve")
    return hp(play(match, "use:moss-salve")) != [3]


@pytest.fixture(scope="module")
def position():
    ann = {"hp": 3, "active": guard(1, 1), "effects": {"poison": 2}, "plan": bones(1)}
    ann |= {"skills": ["brace", "drill"], "spent": ["brace"]}
    foes = foe(now={"active": guard(1)}), foe(41, now={"buff": 2}, points=5, skills="hardy")
    match = fight(*foes, queue=["mossback"], loot=CARDS)
    with arrange(match, dice=[1, 2]) as state:
        for name, value in ann.items():
            setattr(state.party[0], name, value)
        state.progress, state.persistents = 3, ["weak-seam"]
        state.tyrant.stats["defence"] = 4
        state.tyrant.dice, state.tyrant.skill_area = ["bog"], ["mist-fang"]
    return match


def after(position, effect):
    match, card = position.clone(), f"card{EFFECTS.index(effect)}"
    with arrange(match, dice=[1, 2]) as state:
        state.party[0].loot = [*carrying(card), Item(Card("charm", "1-2-3"), locks=[2, 3])]
    play(match, f"use:{card}")
    return play(match, "cell:13") if match.decision.prompt == "place" else match


@pytest.mark.parametrize(("amount", "n"), COUNTED.items())
def test_amounts(position, amount, n):
    assert me(after(position, f"give self {amount} buff hp"))["buff_hp"] == n


@pytest.mark.parametrize("effect", DONE)
def test_verbs(position, effect):
    assert DONE[effect](after(position, effect))


def test_a_limit_may_allow_several_uses_in_a_battle():
    match = fight(foe(hp=9), hero={"innate": "at turn end: twice per battle: deal 1 to a foe"})
    assert foes_hp(play(match, "end", "end", "end")) == [7]


def test_a_baddie_that_cannot_move_is_foretold_and_marked_until_the_round_ends():
    charm = "use: choose a foe: this round: it cannot move"
    match = play(fight(foe(41, form="melee"), charm=charm), "use:charm")
    page = render_alone(match, 0, "en")
    assert "Has nobody to go for" in page
    assert "this round, that unit cannot move" in page
    assert baddie(play(match, "end"))["cell"] == 41
    assert play(match, "end").decision.prompt == "route"


def test_a_chip_with_only_a_text_stops_the_game_for_its_own_text():
    foes = foe(text="It attacks twice."), foe(41, text="It sings.")
    match = fight(*foes, order="b1 b2 g0")
    assert match.decision.values["card"] == "foe1"
    assert "It sings." in render_alone(play(match, "done"), 0, "en")
    assert [each["about"] for each in logged(match, "unenforced")] == ["foe1", "foe2"]
    assert offered(play(match, "done"))[-1] == "by_hand"
    assert "by_hand" not in offered(fight(foe()))


def test_a_change_by_hand_has_an_amount_and_a_duration_and_is_saved_and_undone():
    match = fight(foe(), options={"by_hand": True})
    change = "change:choose _units: this _period: it has _signed_count _stat"
    play(match, "by_hand", change, "fill:a baddie", "fill:round", "fill:+2", "fill:attack")
    assert baddie(bodoge.load(match.save()))["attack"] == 2
    assert match.view(0)["traces"]["granted"][0]["bearer"]["key"] == "b1"
    assert baddie(play(match.clone(), "end"))["attack"] == 0
    match.undo()
    assert baddie(match)["attack"] == 0


def test_options_are_named_for_their_units_and_dice():
    match = fight(foe(name="Rat"), foe(13, name="Rat"), foe(33, name="Bat"), dice=[2, 0])
    page = render_alone(match, 0, "en")
    assert all(f"Target {name}" in page for name in ("Rat 1", "Rat 2", "Bat"))
    page = render_alone(play(match, "baddie:3", "die:attack", "die:attack", "roll"), 0, "en")
    assert "Use Atk 2" in page
    assert "Rolled die" not in page


def test_what_cannot_matter_is_noted():
    peaceful = {
        "at round end: deal 1 to all gearlocs": "peaceful",
        "heal self by 1": "no_unit",
        "gain 1 counter": "no_gearloc",
        "give all gearlocs poison 1": "no_battle",
        "on failure: take the other choice": "too_late",
        "always: gearlocs attack 2 times": "one_attack",
    }
    ways = [{"encounter": "town-gate", "effect": effect} for effect in peaceful]
    ways.append({"encounter": "town-gate", "text": "Sing.", "reward": "+1 training"})
    pack = pack_with(
        GAME,
        choices=[{"id": f"way{n}", "name": "Way"} | way for n, way in enumerate(ways)],
        persistents=[{"id": "lost", "name": "Lost", "effect": "at round start: +1 baddie point"}],
        loot=[{"id": "ring", "name": "Ring", "uses": 1, "effect": "always: +1 dex"}],
    )
    expected = [*peaceful.values(), "text", "muster", "never_kept", "uses"]
    assert sorted(each.key for each in pack.notices) == sorted(f"idle.{key}" for key in expected)
    assert not pack_with(GAME).notices


def test_a_lasting_rule_cannot_ask_whom_it_is_for():
    with pytest.raises(PackError, match="Choose first"):
        pack_with(GAME, loot=[{"id": "sledge", "effect": "use: this round: a baddie cannot move"}])


def test_what_is_on_offer_follows_the_dex_that_each_die_uses():
    match = fight(foe(), charm="use: if your unused dex is 3 or less: deal 1 to target")
    assert "use:charm" not in offered(match)
    assert "use:charm" in offered(play(match, "die:attack"))

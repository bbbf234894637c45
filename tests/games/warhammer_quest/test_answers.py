"""The odds on each answer, and the answers that the table gives for a player."""

import json
from fractions import Fraction
from itertools import product

import pytest

import bodoge
from bodoge.games.warhammer_quest.screen import SCREEN
from bodoge.games.warhammer_quest.screen.prospects import prospects_of
from bodoge.kit import NOTABLE, QUIET
from bodoge.kit.testing import asked, logged, play, positions
from tests.games.warhammer_quest.positions import (
    AID,
    EXPLORE,
    FURY,
    GAME,
    PRIEST,
    REST,
    WARDEN,
    WITCH,
    board_of,
    engaged,
    foe,
    gear,
    pack,
    scene,
    stack,
    staged,
    tokens,
)
from tests.viewing.person import Person

# The successes and shields on each side of a white die. The last is the spark.
WHITE = [(1, 0), (1, 0), (1, 1), (2, 0), (0, 1), (1, 0)]
CARDS = pack([foe("small", 1, 2), foe("big", 3, 3), foe("tough", 3, 4, resilience=1)])


def throws(dice, sparks=9):
    """The chance of each total of successes and shields, side by side and spark after spark."""
    die, totals = [], {(0, 0): Fraction(1)}
    for again in range(sparks):
        die += [
            (axes + again, shields, Fraction(1, 6 ** (again + 1))) for axes, shields in WHITE[:5]
        ]
    for _ in range(dice):
        before, totals = totals, {}
        for ((axes, shields), chance), (more, guard, side) in product(before.items(), die):
            total = (axes + more, shields + guard)
            totals[total] = totals.get(total, 0) + chance * side
    return totals


def at_least(dice, successes):
    return f"{float(sum(p for (axes, _), p in throws(dice).items() if axes >= successes)):.0%}"


def clawed(dice, *attacks):
    expected = 0
    for claws in product((0, 1), repeat=len(attacks)):  # Half of a black die's sides are claws.
        damage = sum(attacks[: sum(claws)])
        expected += sum(p * max(0, damage - shields) for (_, shields), p in throws(dice).items())
    return f"you take ≈{float(expected / 2 ** len(attacks)):.1f}"


def notes(match):
    return SCREEN.notes(board_of(match))


def plans(person):
    return {each["aria-label"]: each for each in person.controls("plan")}


def test_each_number_of_tokens_has_its_own_odds():
    with scene(["tough"], cards=CARDS) as (match, state):
        state.heroes[0].tokens = [2, 0, 0, 0]
    assert notes(play(match, FURY)) == {
        f"spend:{n}": f"Kill {at_least(2, 5 - n)} · {clawed(2, 3)}" for n in range(3)
    }


def test_yes_and_no_each_have_their_own_odds():
    match = play(staged(["tough"], cards=CARDS, heroes=(WITCH, PRIEST)), "action:cinder-spray")
    assert notes(match) == {
        "yes": f"Kill {at_least(4, 5)} · {clawed(4, 3)}",
        "no": f"Kill {at_least(2, 5)} · {clawed(2, 3)}",
    }
    both = f"Kill one {at_least(2, 1)}, all {at_least(2, 4)}"
    assert notes(play(staged(["small", "big"], cards=CARDS), FURY)) == {
        "yes": f"{both} · {clawed(2, 3, 1)}",
        "no": f"Kill {at_least(2, 2)} · {clawed(2, 3, 1)}",
    }


def test_each_enemy_to_engage_or_target_has_its_own_odds():
    match = play(staged(["small"], shadows=["big"], hidden=["z"], cards=CARDS), FURY)
    assert notes(match) == {
        "pass": f"Kill {at_least(2, 2)} · {clawed(2, 1)}",
        "enemy:1>big": f"Kill {at_least(2, 3)} · {clawed(2, 3, 1)}",
    }
    assert notes(play(match, "enemy:1>big", "no")) == {
        "enemy:0>small": f"Kill {at_least(2, 2)} · {clawed(2, 3, 1)}",
        "enemy:1>big": f"Kill {at_least(2, 3)} · {clawed(2, 3, 1)}",
    }


def test_declining_to_prevent_wounds_says_how_many_they_are():
    with scene(["tough"], cards=CARDS, heroes=(WITCH, PRIEST)) as (match, state):
        state.heroes[0].gear.append("dented-plate")
    assert notes(play(match, "action:cinder-spray", "yes")) == {"no": "1 wound is about to land."}


@pytest.mark.parametrize(
    ("wolves", "note"),
    [(1, "Giant Wolf is dealing 2."), (3, "The claws of 3 enemies are dealing 6.")],
)
def test_declining_to_prevent_wounds_says_whose_they_are(wolves, note):
    with scene(["giant-wolf"] * wolves, dice=("axe", "axe", *["claw"] * wolves)) as (match, state):
        state.heroes[0].gear = ["dented-plate"]
    assert notes(play(match, EXPLORE)) == {"no": note}


def test_healing_counts_only_the_wounds_that_there_are():
    with scene() as (match, state):
        state.heroes[0].tokens, state.heroes[0].wounds = [0, 0, 1, 0], 3
    for n, note in enumerate(notes(play(match, REST)).values()):
        healed = sum(p * min(3, axes + n) for (axes, _), p in throws(2).items())
        assert note == f"Heal ≈{float(healed):.1f} · no claws"


@pytest.mark.parametrize(("players", "mode"), [(1, "delve"), (4, "campaign")])
def test_every_listed_way_leads_to_the_roll_that_its_odds_suppose(players, mode):
    match, tried = bodoge.new_match(GAME, players, seed=4, options={"mode": mode}), 0
    for _ in positions(match, "quick"):
        board = board_of(match)
        for option in board.options("action") if board.prompt == "action" else ():
            for way in prospects_of(board, option.arg):
                after, odds = play(match.clone(), *way.answers()), way.odds
                if odds["open"] or not odds["rolls"]:
                    continue
                since = after.log(None, len(board.log))
                told = {entry["key"]: entry["values"] for entry in reversed(since)}
                assert len(told["rolled"]["faces"]) == odds["white"] + len(odds["threats"])
                assert told["rolled"]["bonus"] == odds["bonus"] + way.spent
                targets = told.get("targeted", {}).get("enemies", ())
                assert len(targets) == len(way.aimed) + len(way.blind)
                assert told.get("aided", {}).get("other", "") == way.friend
                tried += 1
    assert tried > 50


def test_ways_that_differ_only_in_tokens_are_named_by_them():
    with scene() as (match, state):
        state.heroes[0].tokens = [0, 2, 0, 0]
    names = [label.partition(" Explore")[0] for label in plans(Person(match))]
    assert names[:3] == ["Explore with 2 tokens", "Explore with 1 token", "Explore"]


def test_one_press_engages_targets_spends_and_rolls():
    with scene(shadows=["big"], cards=CARDS, dice=("axe", "shield", "blank")) as (match, state):
        state.heroes[0].tokens = [2, 0, 0, 0]
    person = Person(match)
    label = f"Engage and attack big Kill {at_least(2, 1)} · {clawed(2, 3)} · 2 tokens"
    person.press(plans(person)[label])
    assert len(logged(match, "enemy_defeated")) == person.answers.total() == 1


@pytest.mark.parametrize(
    ("ready", "progress", "card", "asks"),
    [
        ([True] * 4, 0, "Benediction", False),
        ([True] * 4, 8, "Light the Way", False),
        ([True, False, True, False], 0, "Quiet Vigil", True),
    ],
)
def test_one_press_pays_with_the_action_that_it_names(ready, progress, card, asks):
    with scene(["small", "big", "x"], cards=CARDS, progress=progress) as (match, state):
        state.heroes[0].ready = ready
    person = Person(match)
    plan = next(each for label, each in plans(person).items() if f"cost: exhaust {card}" in label)
    assert bool(plan.get("data-loss")) == asks
    person.press(plan)
    (paid,) = logged(match, "action_exhausted")
    assert board_of(match).row(paid["action"]).name.en == card
    assert logged(match, "rolled")


def test_a_choice_of_a_condition_says_what_it_does():
    with scene() as (match, state):
        stack(state.dungeon_deck, "needle-lock")
    fever = "One white die fewer, until the hero starts a Rest."
    assert notes(play(match, EXPLORE)) == {"branch:0": fever}


def test_one_press_makes_both_visits():
    person = Person(staged(phase="settlement", turns=[0, 1]), seats=(0, 1))
    person.press(plans(person)["This, then Smith"])
    assert len(logged(person.match, "trained")) == len(logged(person.match, "smith")) == 1


@pytest.mark.parametrize(("orders", "travels"), [(None, 0), (["travel"], 1)])
def test_the_party_travels_unasked_only_on_request(orders, travels):
    match = Person(staged(phase="location", turns=[], progress=20), orders=orders).match
    assert len(logged(match, "travelled")) == travels


def swing(*faces):
    dice = (*faces, "blank", "blank")
    return play(
        staged(["small", "big"], cards=CARDS, heroes=(WARDEN, PRIEST), dice=dice),
        "action:wide-swing",
    )


def test_successes_are_shared_by_one_press_and_by_none_if_all_die():
    person = Person(swing("two-axes", "two-axes"))
    person.press(plans(person)["Best split"])
    assert engaged(person.match) == ["small"]
    assert [each["n"] for each in logged(person.match, "enemy_wounded")] == [1, 3]
    person = Person(swing("two-axes", "two-axes"))
    person.press(plans(person)["Give it 2 and defeat it"])
    assert (engaged(person.match), asked(person.match)[1]) == (["big"], "action")
    assert engaged(Person(swing("spark", "two-axes", "blank", "blank", "two-axes")).match) == []


def test_tokens_are_placed_together():
    person = Person(play(staged(dice=("two-axes", "axe")), AID), seats=(0, 1))
    person.press(next(c for c in person.controls("follow") if c["data-follow"] == "tokens"))
    assert tokens(person.match, 1) == [2, 1, 0, 0]
    person = Person(play(staged(dice=("axe", "axe")), AID), seats=(0, 1))
    both = [json.loads(each["data-plan"]) for each in person.controls("plan")]
    assert ["action:dig-in"] * 2 in both


def test_tokens_are_always_spent_only_on_request_and_never_wasted():
    def exploring(orders):
        with scene(progress=7) as (match, state):
            state.heroes[0].tokens = [0, 2, 0, 0]
        return Person(play(match, EXPLORE), orders=orders).match

    assert asked(exploring(None)) == (0, "spend")
    assert tokens(exploring(["spend"])) == [0, 1, 0, 0]


def test_a_lone_action_and_gear_with_room_are_not_asked_about():
    with scene() as (match, state):
        state.heroes[0].ready, state.turns = [False, True, False, False], [0, 1]
        stack(state.dungeon_deck, "iron-chest")
        stack(state.gear_deck, "ring-mail")
    assert gear(Person(match, seats=(0, 1)).match) == ["ring-mail"]


@pytest.mark.parametrize(("other", "prompt"), [("y", "action"), ("blood-bat", "activate")])
def test_the_order_of_enemies_is_asked_only_where_one_picks_its_prey(other, prompt):
    match = staged(["x", other], phase="enemy", turns=[])
    assert asked(Person(match, seats=(0, 1)).match)[1] == prompt


def test_one_press_goes_past_the_question_of_armour():
    with scene(["small", "big", "x"], cards=CARDS, heroes=(WITCH, PRIEST)) as (match, state):
        state.heroes[0].gear = ["dented-plate"]
    paying = [way for way in prospects_of(board_of(match), "cinder-spray") if not way.is_free]
    assert paying[0].answers()[1:3] == ["yes", "no"]
    assert logged(play(match, *paying[0].answers()), "rolled")


def test_all_that_one_blow_slays_share_a_line_of_the_recap():
    board = board_of(play(swing("spark", "two-axes", "blank", "blank", "two-axes"), "finish"))
    cues = [SCREEN.cue(board, each) for each in board.log if each["key"] == "enemy_defeated"]
    assert [cue.weight for cue in cues] == [QUIET, NOTABLE]
    assert "small" in cues[1].says
    assert "big" in cues[1].says

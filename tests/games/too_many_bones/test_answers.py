"""What a person is asked at the table, what is answered for them, and what they are warned of."""

import json

import pytest

import bodoge
from bodoge.games.too_many_bones.screen import SCREEN, road
from bodoge.kit.testing import offered, positions
from tests.games.too_many_bones.positions import (
    BONES,
    GAME,
    at,
    baddie,
    board_of,
    carrying,
    fight,
    foe,
    guard,
    me,
    meet,
    roll,
    start,
)
from tests.viewing.person import Person

BUFF = "give the tyrant {} buff HP"


def ticked(person):
    return [pick for pick in person.controls("pick") if pick["aria-pressed"] == "true"]


def round_of(match):
    return match.view(0)["battle"]["round"]


def test_a_turn_with_a_skill_die_takes_two_answers():
    match = fight(foe(hp=9), trick="deal 3 to target", dice=[1, 2, 1, 0])
    person = Person(match)
    dice = [json.loads(pick["data-pick"])[0] for pick in ticked(person)]
    assert dice == ["die:attack", "die:attack", "die:defence", "skill:trick"]
    person.press(person.controls("commit")[0], ticked(person))
    person.press(person.controls("follow")[0])
    assert (baddie(match)["hp"], round_of(match), person.answers.total()) == (3, 2, 2)


def test_no_die_is_ticked_that_could_not_be_used():
    match = fight(foe(11), trick="deal 3 to target", party=[{"active": guard(1)}])
    assert [pick["aria-label"] for pick in ticked(Person(match))] == ["Def"]


def test_use_all_leaves_the_bones_of_a_strong_skill_die():
    faces = {f"face{n}": "deal 4 to target" for n in range(2, 7)} | {"face1": "bones"}
    die = {"id": "smash", "gearloc": "ann", "number": 2, "kind": "known"} | faces
    match = roll(fight(foe(hp=9), skills=[die], dice=[1, 0]), "attack", "smash")
    person = Person(match)
    person.press(person.controls("follow")[0])
    assert (baddie(match)["hp"], offered(match)) == (8, ["rolled:1", "end"])
    assert not SCREEN.losses(board_of(match))


def test_a_turn_does_not_end_itself_while_bones_can_be_spent():
    match = roll(fight(foe(), dice=[BONES]), "attack")
    Person(match).press("rolled:1")
    assert offered(match) == ["plan:plan1", "end"]


def test_equal_routes_are_asked_only_of_one_who_wants_them():
    def walk():
        return fight(foe(12, form="melee"), order="b1 g0")

    assert Person(walk(), orders=[]).match.decision.prompt == "route"
    assert Person(walk()).match.decision.prompt == "act"


def test_a_baddie_with_a_tie_goes_for_the_best_guarded():
    match = fight(foe(attack=1), party=[{}, {"active": guard(2)}], order="b1 g0 g1", dice=[1])
    assert baddie(Person(match).match)["targets"] == ["g1"]


@pytest.mark.parametrize(("kind", "answers"), [("plan", 3), ("follow", 1)])
def test_a_solo_draft(kind, answers):
    match = bodoge.new_match(GAME, 1, seed=0)
    next(m for m in positions(match, "quick") if m.decision.prompt == "lab-die")
    person = Person(match)
    while match.decision.prompt.startswith("lab-"):
        person.press([*person.controls(kind), offered(match)[0]][0])  # Twin dice need only a slot.
    assert person.answers.total() == answers


def test_ending_a_turn_on_a_roll_asks_first():
    match = roll(fight(foe(), dice=[1, 2]), "attack", "attack")
    assert "2 rolled dice" in SCREEN.losses(board_of(match))["end"]


def test_a_night_without_rest_asks_first_and_rest_is_the_main_button():
    board = board_of(at(start(), "recovery", party=[{"hp": 0}]))
    assert SCREEN.buttons(board)[0].label == "Rest"
    assert all("0 HP" in SCREEN.losses(board)[option] for option in ("done", "scout"))
    assert not SCREEN.losses(board_of(at(start(), "recovery")))


def test_no_piece_discards_an_active_die_or_loot_by_one_press():
    def pieces(match, kind):
        controls = Person(match).controls("option")
        return {each["class"] for each in controls if each["data-option"].startswith(kind)}

    assert pieces(fight(foe(), party=[{"active": guard(1)}]), "active") == {"lesser"}
    match = at(start(), "recovery", party=[{"loot": carrying(*["charm"] * 4, "hot-stew")}])
    match.play("done")
    assert pieces(match, "loot") == {"choice"}
    assert "You carry a weight of 5, and may keep 4" in Person(match).page()


@pytest.mark.parametrize(
    ("day", "progress", "outlook"),
    [
        (2, 1, "in-time"),
        (7, 5, "no-slack"),
        (7, 4, "behind"),
        (7, 3, "hopeless"),
        (8, 5, "hopeless"),
        (7, 6, "ready"),
        (8, 6, "last-chance"),
    ],
)
def test_the_board_says_whether_the_days_suffice(day, progress, outlook):
    match = at(start(), "encounter", day=day, progress=progress)
    assert road.outlook(board_of(match)) == outlook
    assert ("defeat the tyrant today" in Person(match).page()) == (outlook == "last-chance")


def test_a_reward_that_is_still_being_shared_counts_as_a_day_to_come():
    match = meet(start(2, reward="1 trove loot to share"), "walk", day=2, progress=0)
    assert match.decision.prompt.startswith("share")
    assert road.outlook(board_of(match)) == "no-slack"


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("persistents", [[], ["freed-captives", "alarm-raised"]])
def test_the_challenge_foretells_its_queue_and_its_penalties(players, persistents):
    match = at(start(players), "encounter", day=7, progress=6, persistents=list(persistents))
    muster = road.muster(board_of(match), "tyrant-1")
    assert muster.terms[-1:] == [BUFF.format({1: 1, 2: 3, 4: 14}[players])]
    match.play("challenge")
    battle, chips = match.view(0)["battle"], match.pack.content.chips
    entered = [chips[each["id"]] for each in battle["baddies"] if each["id"] in chips]
    points = [chip.points for chip in entered] + [each["points"] for each in battle["queue"]]
    assert sorted(points) == sorted(muster.queue + [5] * sum(chip.extra for chip in entered))


def test_freed_captives_help_a_lone_gearloc():
    match = at(start(), "encounter", day=7, progress=6, persistents=["freed-captives"])
    match.play("challenge")
    next(m for m in positions(match, "quick") if m.decision.prompt == "act")
    buffed = [entry["values"] for entry in match.log(0) if entry["key"] == "buffed"]
    assert buffed[-1] == {"cause": "freed-captives", "unit": "ann", "n": 2}
    assert me(match)["hp"]


@pytest.mark.parametrize(
    ("trick", "said"),
    [
        ("2 bones", "Store 2 bones for the backup plan"),
        ("heal self by 1", "It would do nothing just now."),
        ("pay spend 2 counters: deal 1 to target", "That takes 2 counters, and you have 0."),
    ],
)
def test_a_rolled_skill_die_says_what_using_it_does_or_why_it_cannot(trick, said):
    match = roll(fight(foe(), trick=trick, dice=[1, 0]), "attack", "trick")
    assert said in Person(match).page()

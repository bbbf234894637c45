"""The board as markup: every prompt is drawn, on pieces, and the lesson plays as it tells."""

import re
from itertools import chain, islice

import pytest

import bodoge
from bodoge.engine import Card
from bodoge.games.too_many_bones.lesson import LESSON
from bodoge.games.too_many_bones.screen import SCREEN
from bodoge.games.too_many_bones.state import Die, Item
from bodoge.kit.testing import arrange, offered, play, positions
from bodoge.ui.faces import Faces
from bodoge.viewing.alone import render_alone
from tests.games.too_many_bones.invariants import census
from tests.games.too_many_bones.positions import (
    GAME,
    at,
    board_of,
    carrying,
    fight,
    foe,
    guard,
    me,
    meet,
    start,
    tyrant,
)

# The options that have no piece to click.
BUTTONS = {"yes", "no", "pass", "branch", "first", "first-effect"}


@pytest.mark.parametrize(("players", "lang", "bot"), [(2, "ja", "random"), (4, "en", "quick")])
def test_options_are_drawn_on_their_pieces(players, lang, bot):
    seen = set()
    for seed in range(3):
        match = bodoge.new_match(GAME, players, seed=seed, options={"cards": "both"})
        for _ in positions(match, bot, seed):
            kinds = (match.decision.prompt, *sorted({o.kind for o in match.decision.options}))
            if kinds not in seen:
                seen.add(kinds)
                page = render_alone(match, match.decision.seat, lang)
                buttons = re.findall(r'class="answer" data-option="([a-z-]+)', page)
                assert set(buttons) <= BUTTONS or kinds[0] in ("tie", "whom"), kinds


def test_the_table_waits_for_a_gearloc_by_its_name():
    match = bodoge.new_match(GAME, 2, options={"party": "brom,sorrel"})
    assert "Waiting for Brom" in render_alone(match, 1, "en")
    assert "Waiting for Player 1" in render_alone(bodoge.new_match(GAME, 2), 1, "en")


def rare_prompts():
    """Positions that games on the starter pack seldom reach."""
    innate = (
        "at turn start: may heal self by 1; (either: push all foes; or: push a foe); "
        "strip 1 from self; deal 1 to self; 1 loot to share; 2 trove loot each; "
        "self discards a loot; ready 1; gain a consumable "
        "| use after rolling: reroll 1; turn one attack to 3; deal 9 to all foes"
    )
    pack = {"hero": {"innate": innate, "form": "ranged"}}
    pack["skills"] = [
        {"id": id, "gearloc": "ann", "number": 2, "kind": "consumable"} for id in "xy"
    ]
    pack["charm"] = "at turn start: gain 1 counter"
    ann = {"hp": 3, "active": guard(1, 2, 3), "locked": [Die("drill", 0)]}
    ann |= {"skills": ["brace", "shield-bash"], "spent": ["brace", "shield-bash"]}
    match = fight(foe(hp=9), foe(21, hp=9), party=[ann, {}], dice=[1, 2, 1], **pack)
    for _ in range(40):
        yield match
        liked = [move for move in ("die:attack", "roll", "use:ann") if move in offered(match)]
        match.play([*liked, *offered(match)][0])
    twin = foe(target="two-weakest", attack=1, skills="on 1 bones: stun")
    yield fight(twin, party=[{}, {}], order="b1 g0 g1", dice=[0, 0])
    asking = (
        "pick a number up to 2: place self anywhere; exhaust 1 skill dice of self; open a lock; "
        "tyrant loses a die; tyrant loses a skill; by hand"
    )
    ann = {"skills": ["brace", "shield-bash"], "loot": carrying("odd")}
    ann["loot"] += [Item(Card("moss-salve", "1-1-1"), locks=[1, 1]) for _ in "ab"]
    odd = {"id": "odd", "text": "Odd.", "effect": f"use: {asking}"}
    match = fight(foe(), party=[ann], loot=[odd])
    with arrange(match) as state:
        state.tyrant.dice, state.tyrant.skill_area = ["troll", "orc"], ["mossback", "mist-fang"]
    match.play("use:odd")
    while match.decision.prompt != "manual":
        yield match
        match.play(offered(match)[1])
    yield match
    yield play(match, "change:deal _count to _units")
    yield meet(start(2, effect="pick locks 1 1 1: succeed"), "walk")
    match = start(foes=[foe(type="bog"), foe(type="beast")])
    match.table.state.tyrant.dice = ["troll", "orc", "goblin"]
    match.table.state.tyrant.skill_area = ["mossback", "mist-fang", "tinder-thief"]
    match.table.state.lab.slots = ["foe1", "foe2", "", ""]
    match.table.state.lab.dice = ["tyrant-die", "skill", "extra", "extra"]
    yield from islice(positions(at(match, "splice", day=2, fought=True)), 3)
    yield at(start(), "encounter", progress=6)
    yield meet(start(reward="5 loot each"), "walk")


def test_the_page_is_drawn_after_conceding_at_any_prompt():
    games = (positions(bodoge.new_match(GAME, 1 + n, seed=n), seed=n) for n in range(4))
    seen = set()
    for match in chain(rare_prompts(), *games):
        moment = match.decision.prompt, len(match.table.state.lab.rolled)
        if moment not in seen:
            seen.add(moment)
            conceded = match.clone()
            conceded.concede(0)
            page = render_alone(conceded, 0, "en")
            assert 'data-outcome="conceded"' in page
            assert SCREEN.ending(board_of(conceded)).cause or moment[0] == "hero"
            for seat in (match.decision.seat, None):
                assert ("data-option" in render_alone(match, seat, "ja")) == (seat is not None)
    prompts = {key.split(".")[1] for key in match.game.messages.texts if key.startswith("prompt.")}
    assert {prompt for prompt, _ in seen} == prompts


def test_every_row_has_a_face():
    match = bodoge.new_match(GAME)
    faces = Faces(match.game, match.pack, "ja")
    for row in match.pack.rows.values():
        assert not hasattr(row, "name") or row.name.ja in faces.face(row.id)


def test_the_lesson_goes_as_its_words_say():
    match = LESSON.at(len(LESSON.steps))
    assert census(match) == census(bodoge.new_match(GAME))
    assert (me(match)["hp"], me(match)["attack"], match.view(0)["progress"]) == (6, 2, 2)
    assert (tyrant(match)["initiative"], tyrant(match)["pegs"]["form"]) == (6, 1)
    assert [finding["result"] for finding in match.view(0)["lab"]["findings"]] == [
        "grown",
        "short",
        "alone",
        "grown",
    ]


def test_the_lesson_logs_what_its_board_shows_and_a_baddie_walks():
    match = LESSON.at([step.key for step in LESSON.steps].index("lab_die"))
    told = {entry["key"]: entry["values"] for entry in match.log(0)}
    assert told["foundation"]["chips"] == tyrant(match)["foundation"]
    assert told["lab_roll"]["symbols"] == match.view(0)["lab"]["rolled"]
    assert "approaches" in [entry["key"] for entry in LESSON.at(len(LESSON.steps)).log(0)]


def test_nobody_may_set_a_mark():
    """TMB-29: a mark would be a way to talk during the draft."""
    match = at(start(2), "new-day")
    for seat in (None, 0, 1):
        assert not SCREEN.may_mark(board_of(match, seat), "lab-slot", "A")

"""Lasting effects and changes by hand are public, and must keep the kaiju's cell to itself."""

import ast
import re
from html import unescape
from pathlib import Path

import pytest

import bodoge
from bodoge.engine import EVERYONE, new_cards
from bodoge.kit.testing import asked, assert_twins, keys, offered, pack_with, play, positions
from bodoge.packs import PackError
from bodoge.viewing.alone import render_alone
from tests.games.leviath import invariants
from tests.games.leviath.positions import (
    action,
    evolution,
    idle,
    playing,
    position,
    public,
    with_action,
    with_evolution,
)


def by_hand(phase, kaiju=27, **how):
    return play(position(phase, kaiju, by_hand=True, **how), "by_hand")


def test_a_swim_by_hand_tells_only_how_far():
    """LV-67"""
    one, other = (
        play(by_hand("kaiju", kaiju), "change:swim up to _count steps", "fill:2", f"go:{cell}")
        for kaiju, cell in ((27, 20), (7, 7))
    )
    assert_twins(one, other, 1)
    assert "swam" in keys(one)


def test_a_change_that_the_kaijus_cell_rules_out_is_not_announced():
    """LV-67"""
    change = "change:eat up to _count ships within _count"
    match = play(by_hand("kaiju"), change, "fill:1", "fill:1", "done")
    assert_twins(match, position("kaiju", by_hand=True), 1)


@pytest.mark.parametrize(
    "change", ["find the cell", "send a tsunami", "reveal the evolution cards"]
)
def test_a_human_needs_the_kaijus_leave_to_pry_by_hand(change):
    """LV-67"""
    one, other = (play(by_hand("card", cell), f"change:{change}") for cell in (27, 7))
    assert asked(one) == (0, "leave")
    assert_twins(play(one, "no"), play(other, "no"), 1)


def test_with_leave_the_question_is_answered():
    match = play(by_hand("card"), "change:find the cell", "yes")
    assert (public(match, "possible"), asked(match)) == ([27], (1, "card"))


def test_a_card_with_only_a_text_is_carried_out_by_hand():
    pack = pack_with("leviath", actions=[{"id": "own", "name": "Own", "day4": 1, "text": "Zap."}])
    match = play(
        playing("own", pack=pack), "by_hand", "change:lose _count energy", "fill:2", "done"
    )
    assert (public(match, "energy"), offered(match)) == (0, ["silence", "by_hand"])


def test_a_held_evolution_does_nothing_until_it_is_used():
    pack = with_evolution("always: move cost is 0")
    match = position("kaiju", energy=0, evolutions=["own"], pack=pack)
    assert "move" not in offered(match)
    assert "traces" not in match.view(1)
    assert "move" in offered(idle(play(match, "evolve:own")))


def test_a_card_is_on_offer_whatever_is_near_the_kaiju():
    """LV-67"""
    pack = with_action("remove up to 1 mine near the kaiju")
    one, other = (position("card", cell, hand=["own"], mines=[19], pack=pack) for cell in (27, 7))
    assert_twins(one, other, 1)
    assert asked(play(one, "play:own")) == (0, "crush")


@pytest.mark.parametrize(
    ("effect", "problem"),
    [
        ("lay a mine near the kaiju", "would tell where"),
        ("lose 1 per ship near the kaiju energy", "would tell where"),
        ("if there is a mine next to the kaiju: build a levee", "would tell where"),
        ("this day: ships near the kaiju cannot be eaten", "would tell where"),
        ("swim up to 1 step", "follows “the kaiju:”"),
        ("this day: silence costs 1 more", "no cost"),
        ("once per day: build a levee", "needs a trigger"),
        ("", "an effect, or a text"),
    ],
)
def test_what_cannot_be_played_is_refused(effect, problem):
    with pytest.raises(PackError, match=problem):
        with_action(effect)


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        ({"effect": "lay a mine there"}, "no_choice"),
        ({"effect": "if found: build a levee"}, "no_answer"),
        ({"effect": "lay a mine in zone 12"}, "no_such_zone"),
        ({"effect": "lay a mine near cell 40"}, "no_such_cell"),
        ({"day4": 0}, "no_copies"),
    ],
)
def test_what_cannot_matter_is_mentioned(row, warning):
    pack = pack_with("leviath", actions=[{"id": "ping", **row}])
    assert [notice.key.removeprefix("problem.") for notice in pack.notices] == [warning]


def test_a_condition_of_the_packs_own_lasts_its_span():
    stunned = {"id": "stunned", "name": "Stunned", "lasts": "round"}
    pack = pack_with(
        "leviath",
        keywords=[{**stunned, "effect": "always: the kaiju cannot use move"}],
        actions=[{"id": "ping", "effect": "give the kaiju the stunned condition"}],
    )
    match = playing("ping", pack=pack)
    assert offered(match) == ["silence"]
    assert "move" in offered(idle(play(match, "silence")))


@pytest.mark.parametrize(
    ("effect", "moves", "expected"),
    [
        ("move crosses mines", ["move"], "go:29"),
        ("predation range +3", ["predation"], "eat:10"),
        ("tsunami ignores levees", ["tsunami", "wave:A"], "flooded"),
        ("energy limit is at most 5", ["silence"], "energy 5"),
    ],
)
def test_a_rule_can_be_changed_for_a_time(effect, moves, expected):
    match = evolution(f"this game: {effect}", mines=[28, 19], built=["A"], ships=[10])
    play(idle(match), *moves)
    seen = [*offered(match), *keys(match), f"energy {public(match, 'energy')}"]
    assert expected in seen


def test_ships_can_be_sheltered_and_the_kaiju_flee_further():
    match = action("this day: ships on a mine cannot be eaten", ships=[19, 28], mines=[19])
    assert offered(play(match, "predation")) == ["eat:28"]
    match = action("(this turn: flight range +1); lay a mine anywhere")
    assert "go:20" in offered(play(match, "mine:27"))


def test_cards_move_between_hands_decks_and_the_box():
    spare = new_cards(["levee"], "day1", EVERYONE)
    effect = (
        "look at 1 card of the deck; reveal the hand; play a card; return 1 discard to the deck"
    )
    match = action(effect, hand=["own", "patrol"], deck=["mine", "ping"], discards=spare)
    told = {entry["key"]: entry["values"] for entry in match.log(1)}
    assert (told["peeked"]["cards"], told["hand_shown"]["cards"]) == (["mine"], ["patrol"])
    assert "peeked" not in keys(match)
    assert public(play(match, "play:patrol", "take:levee"), "deck") == 2
    match = play(evolution("gain an evolution card; awaken the kaiju", awakenings=["surge"]))
    assert (len(public(match, "evolutions")), public(match, "energy")) == (1, 7)
    match = play(action("discard an evolution card", evolutions=["storm"]), "discard:storm")
    assert public(match, "spent") == ["storm"]


def owners_effects():
    """Each effect of the owners' cards, by the helper that its test gives it to."""
    for path in sorted(Path(__file__).parent.glob("test_*owners_cards.py")):
        for test in ast.parse(path.read_text(encoding="utf-8")).body:
            nodes = list(ast.walk(test))
            named = [n.value for n in nodes if isinstance(n, ast.Assign)][:1]
            for call in (n for n in nodes if isinstance(n, ast.Call)):
                if (kind := getattr(call.func, "id", "")) in ("action", "awakening", "evolution"):
                    source = named[0] if isinstance(call.args[0], ast.Name) else call.args[0]
                    if isinstance(source, ast.Constant):
                        yield kind, source.value


def owners_pack():
    columns = {
        "action": lambda n: {f"day{1 + n % 4}": 1},
        "awakening": lambda n: {"copies": 2},
        "evolution": lambda n: {"stage": 1 + n % 3, "cost": 1},
    }
    tables = {f"{kind}s": [] for kind in columns}
    for n, (kind, effect) in enumerate(dict.fromkeys(owners_effects())):
        row = {"id": f"own-{n}", "name": f"Own {n}", "effect": effect, **columns[kind](n)}
        tables[f"{kind}s"].append(row)
    assert sum(map(len, tables.values())) > 55
    return pack_with("leviath", **tables)


def test_bots_play_all_the_owners_cards_together_and_each_prompt_has_its_page():
    pack, drawn = owners_pack(), set()
    for seed in range(6):
        start = bodoge.new_match("leviath", 2 + seed % 4, seed=seed, pack=pack)
        for match in positions(start, ("quick", "random")[seed % 2], seed):
            invariants.check(match)
            if match.steps % 10 == 0:
                invariants.check(match.sample(seed))
            if match.decision and match.decision.prompt not in drawn:
                drawn.add(match.decision.prompt)
                page = render_alone(match, match.decision.seat, "ja")
                shown = map(unescape, re.findall('data-option="(.*?)"', page))
                assert set(shown) == set(offered(match))

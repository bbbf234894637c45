"""Cards with a text and no effect, and the manual controls."""

import pytest

import bodoge
from bodoge.games.dead_cells import timings
from bodoge.kit import Text
from bodoge.kit.testing import arrange, asked, finish, logged, offered, play
from bodoge.viewing.alone import render_alone
from bodoge.viewing.orders import answer_by
from tests.games.dead_cells import box
from tests.games.dead_cells.positions import ANN, GAME, bag, damage, hits, standing, state_of


def written(id, text, **cells):
    return {"id": id, "name": id, "text": text, **cells}


CARDS = {
    "equipment": [written("net", "Round II: tangle an enemy."), written("charm", "Luck is yours.")],
    "monsters": [
        written("ghoul", "II: it howls. When it dies, it bursts.", biome="prison", health=2),
        {"id": "dummy", "name": "Dummy", "health": 9},
    ],
    "tiles": [written("well", "Make a wish.", biome="prison", shape="teleporter")],
    "upgrades": [written("vow", "Dance, for 3 cells.", deck="well", kind="feat")],
}


def at_the_fork():
    return standing(**CARDS)


def change(match, draft, *fills):
    return play(match, "by_hand", f"change:{draft}", *(f"fill:{fill}" for fill in fills))


@pytest.mark.parametrize(
    ("timing", "text", "triggers"),
    [
        (timings.equipment, "Round III, instead: a big blow.", ["instead in round 3"]),
        (timings.equipment, "スキル：敵を眠らせる。", ["skill"]),
        (timings.equipment, "Your 2 hands are free.", ["always"]),
        (timings.combat_card, "Ⅰ：攻撃。ラウンド３に回復。", ["round 1", "round 3"]),
        (timings.foe, "It bites.", ["round 1", "round 2", "round 3"]),
        (timings.foe, "IV: it bursts when killed.", ["round 4", "on death"]),
    ],
)
def test_a_text_comes_up_when_it_says(timing, text, triggers):
    assert timing({"text": Text(text)}) == " | ".join(f"{each}: by hand" for each in triggers)


def test_equipment_with_only_a_text_stops_the_fight_in_its_round():
    match = box.fight(gear=["net"], R1="dummy", match=at_the_fork())
    assert (asked(match), match.view(0)["fight"]["round"]) == ((0, "carry_out"), 2)
    assert "[By hand] Round II: tangle an enemy." in render_alone(match, 0, "en")
    change(match, "deal _count to _targets", 3, "an enemy")
    assert hits(play(match, "done"), "dummy") == [3]
    assert asked(match)[1] == "move"


def test_a_text_that_always_applies_is_shown_in_each_of_its_owner_s_rounds():
    match = play(box.fight(gear=["charm"], match=at_the_fork()), "done", "done", "done")
    assert [each["about"] for each in logged(match, "unenforced")] == ["charm"] * 3


def test_a_monster_s_text_is_carried_out_as_its_own():
    match = box.fight(R1="ghoul", match=at_the_fork())
    change(match, "deal _count to _targets", 1, "all characters")
    change(match, "kill _targets", "an enemy")
    assert (damage(match), len(logged(match, "unenforced"))) == ([1, 1, 1], 2)


def test_a_tile_s_text_can_start_a_fight():
    match = box.turned("well", lambda state: state.monsters.extend(["turnkey"] * 2), at_the_fork())
    play(match, "move:spot")
    play(change(match, "meet _count monsters", 2), "done")
    assert (asked(match)[1], len(match.view(0)["fight"]["enemies"])) == ("lay", 2)


def test_a_feat_s_goal_is_marked_by_hand():
    match = standing(before=lambda state: state.campaign.feats.append("vow"), **CARDS)
    change(match, "advance __upgrades by _count", "vow", 1)
    assert bag(play(change(match, "gain _count _item", 3, "cells"), "done")) == {"cell": 3}


def test_a_change_lasts_as_long_as_was_said_and_is_undone_and_saved_like_a_move():
    match = box.fight(match=at_the_fork())
    with arrange(match) as state:
        state.heroes[0].damage = 2
    change(
        match,
        "for _targets: this _period: _signed_count health",
        "a character",
        "biome",
        "+2",
    )
    play(match, f"hero:{ANN}")
    assert bodoge.load(match.save()).view(0)["heroes"][0]["health"] == 5
    assert 'class="trace"' in render_alone(match, 0, "ja")
    match.undo()
    assert match.view(0)["heroes"][0]["health"] == 3


def test_a_boss_can_be_felled_by_hand_before_the_cards_are_laid():
    match = play(at_the_fork(), "move:lair", "pass")
    change(match, "kill _targets", "all enemies")
    assert (asked(match)[1], match.view(0)["fight"]["boss"]["form"]) == ("lay", 2)


def test_only_a_table_that_needs_or_wants_the_controls_has_them():
    assert "by_hand" not in offered(standing())
    assert offered(at_the_fork())[-1] == "by_hand"
    assert state_of(bodoge.new_match(GAME, options={"by_hand": True})).by_hand


def test_bots_play_such_cards_by_their_numbers():
    match = finish(box.fight(gear=["charm"], R1="ghoul", match=at_the_fork()), "quick")
    assert logged(match, "unenforced")
    assert not logged(match, "by_hand")


def test_a_lone_corridor_is_taken_unasked_unless_a_card_may_need_the_controls():
    def answer(*gear):
        match = box.turned(
            "well", lambda state: state.heroes[0].equipment.extend(gear), at_the_fork()
        )
        return answer_by(match, ["only"], frozenset())

    assert (answer(), answer("charm")) == ("move:spot", None)

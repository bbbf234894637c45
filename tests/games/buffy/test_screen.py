"""What the page says, short of a browser."""

import pytest

from bodoge.engine import PASS, story
from bodoge.games.buffy import town
from bodoge.games.buffy.lesson import LESSON
from bodoge.games.buffy.screen import SCREEN, streets_of
from bodoge.kit.testing import play
from bodoge.ui.board import Board
from bodoge.ui.table_page import render_table
from bodoge.ui.templating import environment
from bodoge.viewing.alone import render_alone
from bodoge.viewing.sights import sight_of
from tests.games.buffy.positions import position, reach


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_ring_is_drawn_in_order_with_the_viewers_home_at_the_bottom(players):
    for viewer in range(players):
        top, (left, _, right), bottom = streets_of(players, viewer)
        low, high = ([space for (space,) in street] for street in (bottom, top))
        drawn = [*low, *right[::-1], *high[::-1], *left]
        first = drawn.index("A1")
        assert tuple(drawn[first:] + drawn[:first]) == town.ring(players)
        assert set(town.HOMES[viewer][1:]) <= set(low)


def test_a_group_is_shown_its_sum_against_the_goal():
    match = LESSON.at([step.key for step in LESSON.steps].index("group_more"))
    assert "So far: Butt-Kicking 5 of 7." in render_alone(match, 0, "en")


def test_a_lesson_does_not_call_a_card_unstackable_because_its_step_lights_another():
    match = LESSON.at([step.key for step in LESSON.steps].index("battle"))
    sight = sight_of(match, 0).offering([PASS])
    page = render_table(environment(), "table.html", Board(match.game, match.pack, "en", sight))
    assert "Uppercut" in page
    assert "cannot be stacked" not in page


def test_copies_in_hand_share_one_card():
    page = render_alone(position("end", "mara@A1", "crane@B1", hands=["pia pia hank"]), 0, "en")
    assert (page.count('class="grip'), page.count("×2")) == (2, 1)


def test_the_end_of_a_fight_is_a_beat_with_both_fighters_still_standing():
    match = position("conflict", "mara@park+tyre-iron", "crane@park")
    reach(play(match, "fight:mara"), "battle")
    beats = []
    while not beats and match.view(0)["conflict"]:
        beats = story.play(match, "pass", SCREEN.beats)
    (beat,) = beats
    view = match.game.rules.view(beat.table(match), 0)
    assert (view["conflict"]["attackers"], view["conflict"]["defenders"]) == (["mara"], ["crane"])


def board_of(match, seat):
    return Board(match.game, match.pack, "en", sight_of(match, seat))


@pytest.mark.parametrize(("attacker", "leader"), [("mara", 0), ("pia", 1)])
def test_the_verdict_names_whoever_is_winning_the_fight(attacker, leader):
    """BV-106"""
    match = play(position("conflict", f"{attacker}@park", "crane@park"), f"fight:{attacker}")
    board = board_of(match, None)
    verdict = SCREEN.present(board)["verdict"]
    assert [board.plain.name(seat) in verdict for seat in (0, 1)] == [leader == 0, leader == 1]


def test_rivals_share_no_marks_and_no_prompts():
    assert not SCREEN.may_mark(board_of(position("end"), 0), "plan", "park")
    assert not SCREEN.open_prompts

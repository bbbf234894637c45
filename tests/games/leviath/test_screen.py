"""What the board shows, without a browser."""

import re

import pytest

from bodoge.games.leviath.chart import cells
from bodoge.games.leviath.screen import SCREEN
from bodoge.kit.testing import positions
from bodoge.ui.board import Board
from bodoge.viewing.alone import render_alone
from bodoge.viewing.sights import sight_of
from tests.games.leviath.positions import position, started


def board_of(match, seat, **table):
    sight = sight_of(match, seat)
    for name, value in table.items():
        setattr(sight, name, value)
    return Board(match.game, match.pack, "en", sight)


def guess_on(board):
    [marker] = [piece for piece in SCREEN.present(board)["sea"].pieces if piece.kind == "guess"]
    return marker.cell


def test_the_guess_marker_is_always_on_the_map_and_is_not_the_kaiju():
    """LV-21"""
    for seat in (0, 1, None):
        assert guess_on(board_of(started(lair=27), seat)) == 29
        assert guess_on(board_of(started(lair=27), seat, marks={"guess": "5"})) == 5
    assert "piece-kaiju" in render_alone(started(), 0, "en")
    assert "piece-kaiju" not in render_alone(started(), 1, "en")


@pytest.mark.parametrize(
    ("seat", "place", "allowed"),
    [
        (2, "36", True),
        (2, "19-20-21-27-28-29", True),
        (2, "1-36", False),
        (2, "A", False),
        (0, "36", False),
        (None, "36", False),
    ],
)
def test_any_human_may_move_the_marker_to_a_cell_or_a_corner(seat, place, allowed):
    """LV-22"""
    assert SCREEN.may_mark(board_of(started(3), seat), "guess", place) == allowed


def test_bots_keep_the_marker_amid_the_possible_cells():
    """LV-22"""
    match = position("kaiju", 9, players=3, possible=cells([8, 9, 10, 18]))
    assert guess_on(board_of(match, 0, bots=frozenset({1, 2}))) == 9
    assert guess_on(board_of(match, 0, bots=frozenset({1}))) == 29


@pytest.mark.parametrize("seat", [0, 1])
def test_both_sides_have_the_summary_and_the_list_of_cards(seat):
    """LV-24"""
    page = render_alone(started(), seat, "en")
    assert "Up to 2 steps in all." in page
    assert re.search(r'data-faces="[^"]*ids=sonar%2Cping', page)


def test_a_table_without_the_aid_draws_no_possible_cells():
    assert 'class="possible"' in render_alone(started(), 1, "en")
    assert 'class="possible"' not in render_alone(started(options={"aid": False}), 1, "en")


def test_there_is_no_mark_but_the_guess():
    """LV-22"""
    assert not SCREEN.may_mark(board_of(started(), 1), "kaiju", "36")


def test_nobody_is_shown_the_options_of_the_kaiju_a_hand_or_a_levee():
    """LV-46, LV-67"""
    private = set()
    for seed in range(12):
        for match in positions(started(3, seed=seed), seed=seed):
            decision = match.decision
            if decision and (decision.seat == 0 or decision.prompt in ("card", "levee")):
                private.add(decision.prompt)
    assert private >= {"action", "swim", "flee", "wave", "eat", "card", "levee"}
    assert private.isdisjoint(SCREEN.open_prompts)

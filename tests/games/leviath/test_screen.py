"""What the board shows, without a browser."""

import re

import pytest

from bodoge.games.leviath.chart import cells, numbers
from bodoge.games.leviath.screen import SCREEN
from bodoge.games.leviath.screen.clues import clues_of
from bodoge.kit.testing import play, positions
from bodoge.ui.board import Board
from bodoge.viewing.alone import render_alone
from bodoge.viewing.sights import sight_of
from tests.games.leviath.positions import evolving, playing, position, started, with_evolution
from tests.viewing.person import Person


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
    assert 'class="possible aided"' in render_alone(started(), 1, "en")
    assert 'class="possible aided"' not in render_alone(started(options={"aid": False}), 1, "en")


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


def lifts(match, option):
    """Whether a finger's first tap on that option's piece only reads it."""
    person = Person(match, [match.decision.seat])
    return "data-lift" in next(c for c in person.controls("option") if c["data-option"] == option)


def test_a_tap_plays_at_once_only_while_the_same_seat_is_asked_again():
    assert not lifts(started(), "ship:10>9")
    assert not lifts(playing("sonar"), "zone:7")
    assert lifts(play(playing("sonar"), "zone:7"), "zone:8")
    assert lifts(playing("mine"), "mine:9")
    assert lifts(playing("levee"), "levee:A")
    discarded = play(position("card", hand=["mine"]), "discard:mine")
    assert not lifts(discarded, "ship:10>9")
    assert lifts(play(discarded, "ship:10>9"), "ship:9>8")
    assert lifts(position("kaiju"), "silence")
    assert lifts(play(position("kaiju"), "move"), "go:28")


def test_a_mine_says_where_it_would_capture():
    notes = SCREEN.notes(board_of(playing("mine", 36, ships=[29], mines=[23]), 1))
    assert notes["mine:30"] == "You win if the kaiju is on 31"
    assert "win" not in notes["mine:28"]


def test_a_wasted_levee_or_mine_and_a_flight_into_a_dead_end_are_asked_about():
    assert list(SCREEN.losses(board_of(playing("levee", floods=["B"]), 1))) == ["levee:B"]
    assert list(SCREEN.losses(board_of(play(playing("twin-mines"), "mine:9"), 1))) == ["done"]
    hit = play(playing("air-drop", 30, mines=[23]), "mine:30")
    assert list(SCREEN.losses(board_of(hit, 0))) == ["go:31"]


def plans(person):
    return {control["data-plan"]: control for control in person.controls("plan")}


def test_the_kaiju_is_offered_each_action_with_its_target_as_one_answer():
    def start():
        return position("kaiju", 29, ships=[20, 30], mines=[21, 28], energy=3)

    expected = {
        f'["{action}","{option.id}"]'
        for action in ("predation", "move", "tsunami")
        for option in play(start(), action).decision.options
    }
    assert set(plans(Person(start(), [0]))) == expected


def test_a_card_that_has_a_use_can_be_played_before_the_ships_have_finished():
    person = Person(position("ships", hand=["mine", "helicopter"]), [1])
    [plan] = plans(person).values()
    person.press(plan)
    assert person.match.decision.prompt == "mine"


def clues(match):
    return [(clue.kind, numbers(clue.area)) for clue in clues_of(board_of(match, 1))]


def test_answers_stay_on_the_map_until_the_kaiju_may_have_moved():
    def asked():
        return play(playing("sonar", deck=["mine"] * 4), "zone:7", "zone:8")

    seven, eight = (25, 26, 27, 32), (28, 33, 34, 35)
    assert clues(play(asked(), "silence")) == [("no", eight), ("yes", seven)]
    assert clues(play(asked(), "move", "go:27")) == [("was", seven)]


def test_no_clue_is_ever_untrue():
    icons = set()
    for seed in range(12):
        for match in positions(started(seed=seed), "quick", seed):
            for clue in clues_of(board_of(match, None)):
                icons.add(clue.icon)
                is_within = match.view(0)["kaiju"] in numbers(clue.area)
                assert clue.kind in ("was", "yes" if is_within else "no")
    assert icons >= {"check", "cross", "marked", "mine", "fangs", "wave"}


def test_a_wave_from_anywhere_or_before_a_swim_is_no_clue():
    assert clues(play(evolving("far-wave"), "wave:C")) == []
    pack = with_evolution("send a tsunami; swim up to 3 steps")
    assert clues(play(evolving("own", pack=pack), "wave:A", "go:26")) == []


def test_three_lines_pass_through_a_cell():
    """LV-8"""
    row, rising, falling = range(7, 16), (1, 2, 7, 8, 16), (7, 16, 17, 25, 26, 32, 33)
    chart = started().table.content.chart
    assert set(numbers(chart.lines_through(7))) == {*row, *rising, *falling}


@pytest.mark.parametrize(("card", "says"), [("levee", True), ("sonar", False)])
def test_a_card_that_builds_a_levee_says_what_one_does(card, says):
    dock = render_alone(position("ships", hand=[card]), 1, "en")
    assert ('<span class="muted">Once built, it stops one tsunami' in dock) == says

"""The recap and the end sheet."""

import pytest

import bodoge
from bodoge.games.leviath.screen import SCREEN
from bodoge.games.leviath.screen.cues import CUES
from bodoge.kit import BIG, QUIET
from bodoge.kit.testing import play, positions
from bodoge.ui.telling import brief
from bodoge.viewing.alone import render_alone
from tests.games.leviath.positions import awakened, playing, position, started
from tests.games.leviath.test_screen import board_of

DECK = ["patrol"] * 4


def recap(match, seat, least=QUIET + 1):
    """Its lines, after the one that says that the kaiju has hidden."""
    board = board_of(match, seat)
    cues = [(e, SCREEN.cue(board, e)) for e in board.log if e["key"] not in ("turn", "hidden")]
    return [brief(board, entry, cue).striptags() for entry, cue in cues if cue.weight >= least]


def test_every_event_has_a_cue():
    messages = bodoge.catalog()["leviath"].messages
    assert all(f"log.{key}" in messages for key in CUES)
    for seed in range(6):
        for match in positions(started(seed=seed), "quick", seed):
            assert {entry["key"] for entry in match.log(0)[-6:]} <= {*CUES, "turn"}


def test_a_turn_is_told_in_a_line_for_each_deed():
    match = position("ships", hand=["sonar"], deck=DECK)
    play(match, "ship:10>11", "ship:11>20", "play:sonar", "zone:7", "zone:8", "silence")
    assert recap(match, 1) == [
        "You: ship 10→11→20",
        "Your Sonar: zone 7 yes, zone 8 no",
        "You draw Patrol.",
        "Kaiju keeps Silence: energy 2→4",
    ]
    assert recap(match, 0)[1:] == [
        "Human 1's Sonar: zone 7 yes, zone 8 no",
        "Kaiju keeps Silence: energy 2→4",
    ]


def test_a_hit_a_tsunami_and_an_awakening_get_banners():
    match = play(playing("air-drop", deck=DECK, energy=3), "mine:27", "go:28", "tsunami", "wave:E")
    assert recap(match, None, BIG) == [
        "Human 1's Air Drop: hit on 27, it flees",
        "Tsunami: E floods, 1 of 4",
    ]
    assert recap(play(awakened("dive"), "go:28"), 1, BIG) == ["Kaiju wakes, Dive: moves 0–2 cells"]


def test_an_awakening_that_does_nothing_says_so_once_it_is_over():
    assert recap(awakened("crush"), 1, BIG) == ["Kaiju wakes, Crush: no effect"]
    assert recap(awakened("crush", mines=[9, 20]), 1, BIG) == ["Kaiju wakes, Crush"]


def test_predation_tells_the_energy_that_it_gave():
    match = play(position("kaiju", 19, ships=(4, 20)), "predation", "eat:20")
    assert recap(match, 1, BIG) == ["Predation: eats the ship on 20, energy 2→5"]


def test_the_ending_has_its_cause_the_figures_and_the_last_mine():
    match = position("ships", 31, mines=[23], hand=["air-drop"])
    play(match, "ship:14>13", "ship:13>22", "play:air-drop", "mine:30")
    ending = SCREEN.ending(board_of(match, 1))
    assert ending.cause.startswith("Mines on 23")
    assert ending.cause.endswith("closed every way out of 31.")
    assert [player.values for player in ending.players] == [[0, 0, 0, 0], [1, 0, 0, 0]]
    (moment,) = ending.moments
    assert (moment.title, moment.good) == ("The mine on 30 walls the kaiju in", True)
    assert ending.curve == [2]
    assert not any(figure.honour for figure in ending.figures)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_page_is_drawn_after_a_concession_at_every_kind_of_prompt(lang):
    seen = set()
    for seed in range(10):
        for match in positions(bodoge.new_match("leviath", 3, seed=seed), seed=seed):
            if match.decision.prompt not in seen:
                seen.add(match.decision.prompt)
                conceded = match.clone()
                for seat in (0, 1, 2, None):
                    assert 'class="map"' in render_alone(conceded, seat, lang)
                conceded.concede(match.decision.seat)
                for seat in (0, 1, None):
                    assert 'data-outcome="conceded"' in render_alone(conceded, seat, lang)
    assert len(seen) >= 17

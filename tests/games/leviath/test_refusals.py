"""What is not on offer says why."""

import pytest

from bodoge.games.leviath.chart import numbers
from bodoge.kit import Board
from bodoge.viewing.sights import sight_of
from tests.games.leviath.positions import evolving, playing, position
from tests.viewing.person import Person

REFUSED = [
    (lambda: playing("levee", built=["A"]), "levee:A", "this one is built"),
    (lambda: playing("levee", scrapped=["B"]), "levee:B", "was scrapped"),
    (
        lambda: position("card", hand=["levee"], built=[*"ABC"], scrapped=[*"DE"]),
        "play:levee",
        "Levee needs a levee in stock",
    ),
    (lambda: position("card", hand=["helicopter"]), "play:helicopter", "needs a mine on the map"),
    (
        lambda: position("card", hand=["set-sail"], ships=(4, 10, 14, 20)),
        "play:set-sail",
        "needs a ship in port",
    ),
    (lambda: playing("set-sail", ships=(20,)), "launch:36", "cannot be launched"),
    (lambda: playing("helicopter", mines=(4, 5)), "lift:4 mine:5", "holds a mine"),
    (lambda: position("kaiju", evolutions=["lunge"], ships=(1,)), "evolve:lunge", "ship in range"),
    (lambda: position("kaiju", energy=5, floods=["A"]), "wave:A", "already flooded"),
    (lambda: evolving("current", mines=(28,)), "lift:28 mine:27", "onto yourself"),
]


def why(match, option):
    return Board(match.game, match.pack, "en", sight_of(match, match.decision.seat)).why(option)


@pytest.mark.parametrize(("arranged", "moves", "reason"), REFUSED)
def test_the_page_says_why(arranged, moves, reason):
    match, (*before, refused) = arranged(), moves.split()
    for move in before:
        match.play(move)
    assert reason in why(match, refused)
    assert reason in Person(match, [match.decision.seat]).page()


def test_a_cell_that_mines_close_in_is_refused_as_a_trap():
    chart = position("kaiju").table.content.chart
    match = evolving("abyss", mines=numbers(chart.neighbours[10]))
    assert "you would be captured" in why(match, "go:10")

"""The end sheet that each game fills."""

import pytest

import bodoge
from bodoge.kit.testing import finish, positions
from bodoge.ui.board import Board
from bodoge.ui.end_sheet import end_sheet, pins_of
from bodoge.ui.endings import Moment
from bodoge.ui.screen import screen_of
from bodoge.viewing.sights import sight_of

every_game = pytest.mark.parametrize("game", bodoge.catalog().values(), ids=lambda game: game.id)


@pytest.mark.parametrize(
    ("places", "xs"),
    [((0, 1, 2), [0, 140, 280]), ((0, 0, 0), [0, 24, 48]), ((2, 2, 9), [232, 256, 280])],
)
def test_moments_of_one_turn_are_marked_side_by_side(places, xs):
    moments = [Moment(0, "", point=place) for place in places]
    pins = pins_of(moments, [(0, 96), (140, 50), (280, 0)])
    assert [pins[at][0] for at in range(3)] == xs


def sheet_of(match, seat, lang):
    board = Board(match.game, match.pack, lang, sight_of(match, seat))
    return end_sheet(board, screen_of(match.game))


@every_game
@pytest.mark.parametrize(("seat", "lang"), [(None, "en"), (1, "ja")])
def test_a_whole_game_has_its_cause_figures_and_three_moments(game, seat, lang):
    match = finish(bodoge.new_match(game.id, 2, seed=4), "quick", seed=4)
    ending = sheet_of(match, seat, lang).ending
    assert ending.cause
    assert {player.seat for player in ending.players} == {0, 1}
    assert {len(player.values) for player in ending.players} == {len(ending.figures)}
    assert len({moment.entry for moment in ending.moments}) == 3
    assert ending.moments[-1].entry < len(match.log(seat))


@every_game
def test_conceding_at_any_kind_of_prompt_leaves_a_sheet(game):
    seen = set()
    for match in positions(bodoge.new_match(game.id, 2, seed=5), "quick", 5):
        if match.decision.prompt not in seen:
            seen.add(match.decision.prompt)
            given_up = match.clone()
            given_up.concede(match.decision.seat)
            sheet = sheet_of(given_up, 0, "en")
            assert len(sheet.best) == len(sheet.ending.figures)
    assert len(seen) > 3

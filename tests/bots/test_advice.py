import pickle

import pytest

import bodoge
from bodoge.bots.hints import hints
from bodoge.bots.review import review
from bodoge.engine import new_cards, only, replay
from bodoge.games.leviath.chart import cells
from bodoge.kit.testing import arrange, finish, play
from bodoge.language import LANGUAGES
from bodoge.ui.speaker import Speaker
from tests.bots.test_honesty import choices
from tests.test_every_game import every_game


def cornered():
    """The humans know that the kaiju is on 31, and one mine on 30 would capture it."""
    match = play(bodoge.new_match("leviath", seed=1), "go:31")
    with arrange(match) as state:
        state.possible, state.mines, state.ships = cells([31]), cells([23]), [29, 4, 10, 0]
        state.hands[1][:] = new_cards(["mine", "sonar"], "day1", only(1))
        state.phase = "card"
    return play(match, "play:mine")


def test_a_hint_finds_the_winning_move_and_says_what_follows():
    best, second, third = pickle.loads(pickle.dumps(hints(cornered().save())))
    assert (best.option, best.chance) == ("mine:30", 1)
    assert 1 > second.chance >= third.chance
    assert best.leads_to[0].share == 1


@every_game
def test_hints_are_on_offer_and_can_be_said(game):
    for match in choices(game, 2):
        found = hints(match.save(), simulations=24)
        assert 1 <= len({hint.option for hint in found}) == len(found) <= 3
        assert {hint.option for hint in found} <= {option.id for option in match.decision.options}
        assert sorted(found, key=lambda hint: -hint.chance) == found
        for prospect in (prospect for hint in found for prospect in hint.leads_to):
            assert all(Speaker(match, lang).line(prospect.entry) for lang in LANGUAGES)


def test_the_review_finds_a_missed_capture():
    match = cornered()
    step = match.steps
    play(match, "mine:28")
    match.concede(1)
    progress = []
    found = review(match.save(), 1, lambda done, total: progress.append(done / total))
    worst = found.mistakes[0]
    assert (worst.step, worst.played, worst.better) == (step, "mine:28", "mine:30")
    assert worst.better_chance == pytest.approx(1)
    assert found.chances[-1] == (match.steps, 0)
    assert progress == sorted(progress)
    assert progress[-1] == 1


@every_game
def test_a_review_covers_one_seats_choices(game):
    match, bot = bodoge.new_match(game.id, 2, seed=2), bodoge.bot("random", 2)
    while match.decision is not None and match.steps < 40:
        match.play(bot.choose(match))
    if match.decision is not None:
        match.concede(1)
    found = review(finish(match).save(), 1, simulations=4)
    assert len(found.chances) > 1
    assert all(0 <= moment.chance <= 1 for moment in found.chances)
    assert all(replay.at(match, step).decision.seat == 1 for step, _ in found.chances[:-1])
    assert len(found.mistakes) <= 3
    assert all(mistake.cost > 0 for mistake in found.mistakes)


def test_only_a_finished_game_and_a_real_seat_are_reviewed():
    match = bodoge.new_match("leviath", seed=1)
    with pytest.raises(bodoge.IllegalMove, match="finished"):
        review(match.save(), 0)
    with pytest.raises(bodoge.IllegalMove, match="no seat 7"):
        review(finish(match).save(), 7)

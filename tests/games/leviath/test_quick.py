from collections import Counter
from random import Random

import pytest

import bodoge
from bodoge.engine.playout import Playout
from bodoge.games.leviath import quick
from bodoge.games.leviath.chart import cells
from tests.games.leviath.positions import ending, position


def play_out_the_turn(match):
    bot, seat = bodoge.bot("quick", 1), match.decision.seat
    while match.decision and match.decision.seat == seat:
        match.play(bot.choose(match))
    return match


@pytest.mark.parametrize(
    ("card", "mines"), [("mine", [23]), ("twin-mines", []), ("helicopter", [1, 23])]
)
def test_humans_sail_in_and_close_the_trap(card, mines):
    how = {"ships": (1, 22, 14), "hand": [card, "levee"], "possible": cells([31])}
    match = position("ships", 31, mines=mines, **how)
    assert ending(play_out_the_turn(match)) == ((1,), "capture")


@pytest.mark.parametrize(
    ("how", "reason"), [({"floods": list("BCE")}, "flood"), ({"ships": [28]}, "wipeout")]
)
def test_the_kaiju_takes_a_win(how, reason):
    assert ending(play_out_the_turn(position("kaiju", energy=3, **how))) == ((0,), reason)


def test_the_kaiju_leaves_a_trap():
    match = position("kaiju", 31, mines=[23], ships=[21, 4, 1], possible=cells([31]))
    assert play_out_the_turn(match).view(0)["kaiju"] != 31


def test_quick_games_reach_every_ending_and_use_every_card():
    endings, used = Counter(), set()
    for seed in range(400):
        playout = Playout(bodoge.new_match("leviath", 2 + seed % 4, seed=seed))
        table, random = playout.table, Random(seed)
        while decision := playout.decision:
            option = quick.choose(table, decision, random)
            used |= {option.arg} if option.kind == "play" else set()
            playout.play(option)
        endings[table.outcome.reason] += 1
        used |= {card.face for card in table.state.spent}
        cards = table.content.cards.keys() - table.content.on_draw.keys()
        if len(endings) == 4 and used >= cards:
            break
    assert set(endings) == {"capture", "flood", "wipeout", "time"}
    assert used >= cards


def test_quick_humans_catch_a_random_kaiju():
    caught = 0
    for seed in range(60):
        playout, random = Playout(bodoge.new_match("leviath", 3, seed=seed)), Random(seed)
        while decision := playout.decision:
            by_rule = quick.choose(playout.table, decision, random)
            playout.play(by_rule if decision.seat else random.choice(decision.options))
        caught += playout.table.outcome.reason == "capture"
    assert caught >= 54


@pytest.mark.parametrize(
    "better_for_the_kaiju", [{"floods": ["A"]}, {"energy": 6}, {"ships": [4]}, {"mines": []}]
)
def test_the_outlook_follows_progress(better_for_the_kaiju):
    plain = position("ships", mines=[19]).table
    better = position("ships", **{"mines": [19]} | better_for_the_kaiju).table
    assert quick.evaluate(better, 0) > quick.evaluate(plain, 0)
    assert quick.evaluate(better, 0) + quick.evaluate(better, 1) == pytest.approx(1)


@pytest.mark.parametrize(("card", "players", "mines"), [("patrol", 4, [23]), ("air-drop", 5, [])])
def test_a_crew_knows_what_its_cards_do_for_its_size(card, players, mines):
    how = {"ships": (1, 22, 14), "hand": [card, "levee"], "possible": cells([31])}
    match = position("ships", 31, players=players, mines=mines, **how)
    assert ending(play_out_the_turn(match))[1] == "capture"

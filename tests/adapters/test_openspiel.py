import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import bodoge.adapters.openspiel
from tests.adapters.test_encodings import every_game


def load(game, **params):
    return pyspiel.load_game(f"bodoge_{game.replace('-', '_')}", params)


def dealt(game, seed=0):
    state, chance = game.new_initial_state(), Random(seed)
    while state.is_chance_node():
        state.apply_action(chance.choice(state.legal_actions()))
    return state


@every_game
def test_openspiels_own_test_passes(game):
    spiel = load(game.id, players=2, max_decisions=40)
    pyspiel.random_sim_test(spiel, num_sims=1, serialize=True, verbose=False)


def test_whole_games_pass_at_any_player_count():
    for players in (2, 5):
        spiel = load("leviath", players=players)
        pyspiel.random_sim_test(spiel, num_sims=1, serialize=False, verbose=False)


@every_game
def test_ismcts_plays(game):
    spiel, chance = load(game.id, players=2, max_decisions=25), np.random.RandomState(1)
    bot = ISMCTSBot(spiel, RandomRolloutEvaluator(1, chance), 1.4, 6, random_state=chance)
    state = dealt(spiel)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert state.match.steps == 25 or state.match.outcome


def test_resampling_moves_the_kaiju_and_keeps_what_the_humans_know():
    game = load("leviath")
    state = dealt(game)
    state.apply_action(game.action_for("go:27"))
    sampler = pyspiel.UniformProbabilitySampler(7, 0.0, 1.0)
    samples = [state.resample_from_infostate(1, sampler) for _ in range(30)]
    assert {sample.match.view(0)["kaiju"] for sample in samples} == {27, 29, 31}
    assert {s.information_state_string(1) for s in samples} == {state.information_state_string(1)}
    with pytest.raises(bodoge.IllegalMove, match="player to move"):
        state.resample_from_infostate(0, sampler)


def test_a_history_or_a_pickle_rebuilds_its_state():
    game, chance = load("leviath", players=3), Random(2)
    state = dealt(game)
    while not state.is_terminal():
        state.apply_action(chance.choice(state.legal_actions()))
    again = pickle.loads(pickle.dumps(game)).new_initial_state()
    for action in state.history():
        again.apply_action(action)
    assert str(again) == str(state) == str(pickle.loads(pickle.dumps(state)))
    assert state.returns() in ([1, -1, -1], [-1, 1, 1])

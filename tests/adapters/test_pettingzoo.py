import pickle

import pytest
from pettingzoo.test import api_test, seed_test

import bodoge
from bodoge.adapters.pettingzoo import env
from bodoge.kit.testing import pack_with
from tests.adapters.test_encodings import every_game


def play_out(table, bot="random"):
    """Each agent's last reward, termination and truncation."""
    player, ends = bodoge.bot(bot, seed=1), {}
    for agent in table.agent_iter():
        _, reward, over, cut, _ = table.last(observe=False)
        if over or cut:
            ends[agent] = (reward, over, cut)
            table.step(None)
        else:
            assert reward == 0
            table.step(table.action_for(player.choose(table.match)))
    return ends


@every_game
def test_pettingzoos_own_tests_pass(game):
    for players in (game.players[0], game.players[-1]):
        api_test(env(game.id, players=players), num_cycles=600 // players)
    seed_test(lambda: env(game.id), num_cycles=100)


@every_game
def test_winners_get_1_and_losers_minus_1(game):
    table = env(game.id, players=2)
    table.reset(seed=3)
    ends = play_out(table, "quick")
    winners = table.match.outcome.winners
    assert winners or game.cooperative
    assert ends == {f"player_{n}": (1 if n in winners else -1, True, False) for n in range(2)}


def test_a_long_game_is_truncated_without_reward():
    table = env("leviath", max_decisions=5)
    table.reset(seed=0)
    assert set(play_out(table).values()) == {(0, False, True)}
    assert table.match.steps == 5


def test_the_mask_is_the_options_of_the_seat_asked():
    table = env("leviath")
    table.reset(seed=0)
    assert table.metadata["name"] == "bodoge_leviath_v1"
    mask = table.observe("player_0")["action_mask"]
    assert [table.actions[n] for n in mask.nonzero()[0]] == ["go:27", "go:29", "go:31"]
    assert not table.observe("player_1")["action_mask"].any()


@pytest.mark.parametrize("action", [0, -1, 10**6, None, "go:27", 1.5])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env("leviath")
    table.reset(seed=0)
    before = table.match.save()
    with pytest.raises(bodoge.IllegalMove):
        table.step(action)
    assert table.match.save() == before


def test_a_packs_own_cards_get_numbers():
    starter = bodoge.new_match("leviath").pack.source.tables["actions"]
    card = next(row for row in starter if row["id"] == "ping") | {"id": "big-ping"}
    table = env("leviath", pack=pack_with("leviath", actions=[card]))
    assert "play:big-ping" in table.actions
    assert table.fingerprint != env("leviath").fingerprint


def test_an_environment_pickles_in_mid_game():
    table = env("leviath", render_mode="ansi")
    table.reset(seed=2)
    table.step(table.action_for("go:29"))
    twin = pickle.loads(pickle.dumps(table))
    assert twin.render() == table.render()
    assert play_out(twin) == play_out(table)

"""From a model to a rating and a seat."""

import base64
import json
import pickle
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from typer.testing import CliRunner

import bodoge
from bodoge.adapters import decode, encode, gymnasium, pettingzoo
from bodoge.bots.seated import guests_choice
from bodoge.cli import app
from bodoge.engine import journal
from bodoge.kit.testing import positions
from bodoge.simulation.batch import plan
from bodoge.simulation.tournament import Tournament
from tests.packs.sheets import extension
from tests.server import Server, bodoge_with, eventually
from tests.simulation.commands import totals

EXAMPLES = Path(__file__).parents[2] / "examples"
BAD_BOTS = """
import os, time
class Crasher:
    def choose(self, match): os._exit(1)
class Sleeper:
    def choose(self, match): time.sleep(999)
class Liar:
    def choose(self, match): return "nonsense"
class Picker:
    def __init__(self, nth): self.nth = nth
    def choose(self, match): return match.decision.options[self.nth]
"""


def test_advice_is_ordered_and_rests_on_what_the_seat_knows():
    played = positions(bodoge.new_match("leviath", seed=3), "quick")
    match = next(m for m in played if m.decision.seat == 1 and len(m.decision.options) > 3)
    one, other = match.sample(1), match.sample(2)
    advice = bodoge.advise(one, simulations=24, seed=1)
    assert advice == bodoge.advise(other, simulations=24, seed=1)
    assert 0 < bodoge.estimate(one) == bodoge.estimate(other) < 1
    chances = [each.chance for each in advice]
    assert (len(advice) > 2, chances) == (True, sorted(chances, reverse=True))
    assert bodoge.advise(match, simulations=1)[0].option in match.decision.options
    assert len(bodoge.history(match)) == match.steps


def test_a_bots_arguments_are_written_in_its_name():
    assert bodoge.bot("search:simulations=3:seconds=0.5").budget().simulations == 3
    with pytest.raises(bodoge.SetupError, match="Did you mean 'simulations'"):
        bodoge.bot("search:simulation=3")


def test_a_match_is_encoded_as_pettingzoo_does():
    table = pettingzoo.env("leviath")
    table.reset(seed=1)
    seen, (row, mask) = table.last()[0], encode(table.match)
    assert np.array_equal(row, seen["observation"])
    ids = {decode(table.match, action) for action in mask.nonzero()[0]}
    assert ids == {option.id for option in table.match.decision.options}


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize("game", bodoge.catalog())
def test_one_seat_is_a_gymnasium_environment(game):
    table = gymnasium.env(game, seat=1, opponents="random", players=2, max_decisions=150)
    check_env(table)
    table.reset(seed=1)
    is_over = False
    while not is_over:
        assert table.match.decision.seat == 1
        _, reward, ended, cut, info = table.step(table.action_masks().argmax())
        is_over = ended or cut
        assert (info["illegal"], reward != 0) == (False, ended)


def test_recorded_games_replay_from_their_arrays(tmp_path):
    totals("leviath", "--games", 2, "--jobs", 1, "--record", tmp_path)
    match = bodoge.load((tmp_path / "000001-1.bodoge").read_bytes())
    arrays = np.load(tmp_path / "000001-1.npz")
    assert [decode(match, action) for action in arrays["action"]] == bodoge.history(match)
    assert arrays["mask"][np.arange(match.steps), arrays["action"]].all()
    assert set(arrays["seat"][arrays["result"] > 0]) == set(match.outcome.winners)


def test_a_trained_model_is_rated_above_random(tmp_path, monkeypatch):
    np.save(tmp_path / "model.npy", runpy.run_path(str(EXAMPLES / "imitator.py"))["train"](15))
    monkeypatch.chdir(EXAMPLES)
    monkeypatch.setattr(sys, "path", list(sys.path))
    model = f"imitator:Imitator:model={tmp_path / 'model.npy'}"
    flags = ["--bots", f"random,{model},quick", "--games", "60", "--jobs", "1", "--json"]
    done = CliRunner().invoke(app, ["tournament", "leviath", *flags], catch_exceptions=False)
    best, _, worst = ratings = json.loads(done.stdout)["ratings"]
    assert [each["bot"] for each in ratings] == ["quick", model, "random"]
    assert worst["rating"] < worst["high"] < best["low"] < best["rating"]


def test_the_same_games_give_the_same_ratings():
    batch, wins = plan("leviath", bots=["quick", "random"]), [(0, 1)] * 5 + [(1, 0)]
    one, other = (Tournament(wins=each).ratings(batch) for each in (wins, wins[::-1]))
    assert one == other


def test_a_hosts_bot_takes_a_seat_and_a_bad_one_cannot_hang_it(tmp_path):
    (tmp_path / "bad_bots.py").write_text(BAD_BOTS, encoding="utf-8")
    flags = ["--bot=Last=bad_bots:Picker:nth=-1"]
    flags += (f"--bot={name}=bad_bots:{name}" for name in ("Crasher", "Sleeper", "Liar"))
    command = bodoge_with("bodoge.hosting.rooms.guests", SECONDS_TO_CHOOSE=2)
    command[-1] = f"import sys; sys.path.append({str(tmp_path)!r}); {command[-1]}"
    with Server(tmp_path / "data", *flags, command=command) as server:
        names = ("Last", "Crasher", "Sleeper", "Liar")
        people = {name: server.table("leviath", [name, "human"])[1] for name in names}
        for name in names[1:]:
            assert people[name].my_turn()["decision"]["key"]
            eventually(lambda name=name: f"bad_bots:{name} failed" in server.log)
        people["Last"].my_turn()
        assert "Picker" not in server.log
        assert "took over 2 s" in server.log and "'nonsense', which is not one of" in server.log
        assert '<option value="Last"' in server.http.get("/games/buffy/new").text
        for seat in ("bad_bots:Liar", "search:simulations=99999"):
            asked = {"game": "leviath", "seats": [seat, "human"]}
            assert server.http.post("/api/v1/tables", json=asked).status_code == 422

        files = extension("id,cost\ncurrent,99").items()
        pack = {name: base64.b64encode(data).decode() for name, data in files}
        refused = server.http.post("/api/v1/tables", json=asked | {"pack": pack})
        assert "evolutions.csv, row 2" in refused.json()["error"]["message"]


def test_a_bots_author_is_told_the_line_at_which_it_failed(tmp_path, monkeypatch):
    source = "class Divider:\n    def choose(self, match): return 1 / 0"
    (tmp_path / "divider.py").write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    match = bodoge.new_match("leviath", seed=1)
    with pytest.raises(RuntimeError, match=r'(?s)divider.py", line 2.*ZeroDivisionError'):
        guests_choice("divider:Divider", "table", journal.head(match), match.pack.bare_data)


def test_an_openspiel_state_is_stored_whatever_its_parameters_hold():
    import pyspiel

    import bodoge.adapters.openspiel  # noqa: F401

    game = pyspiel.load_game("bodoge_too_many_bones", {"players": 2, "party": "brom,sorrel"})
    state = game.new_initial_state()
    for _ in range(8):
        state.apply_action(state.legal_actions()[0])
    assert str(pickle.loads(pickle.dumps(state))) == str(state)

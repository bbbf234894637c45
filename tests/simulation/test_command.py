import csv
import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import bodoge
from bodoge.simulation import playing
from bodoge.simulation.batch import Played, Run, plan
from bodoge.simulation.rows import Rows
from tests.server import BODOGE, eventually
from tests.simulation.commands import simulate, totals
from tests.simulation.saboteurs import Peeker

RANDOM = ("leviath", "--bots", "random")
SABOTEURS = "tests.simulation.saboteurs"


def test_results_depend_on_the_seed_and_not_on_the_jobs(tmp_path):
    batch = (*RANDOM, "--games", 30, "--players", "2,3")
    alone = totals(*batch, "--jobs", 1, "--out", tmp_path / "1.jsonl")
    assert totals(*batch, "--jobs", 2, "--out", tmp_path / "2.jsonl") == alone
    assert (tmp_path / "1.jsonl").read_bytes() == (tmp_path / "2.jsonl").read_bytes()
    assert totals(*batch, "--jobs", 1, "--seed", 1) != alone
    assert alone["games"] == sum(alone["reasons"].values()) == sum(alone["wins"][:2]) == 30
    assert len(alone["wins"]) == 3


def test_the_rows_add_up_to_the_totals(tmp_path):
    found = totals(*RANDOM, "--games", 10, "--jobs", 1, "--out", tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [int(row["game"]) for row in rows] == list(range(10))
    assert sum(int(row["decisions"]) for row in rows) == found["decisions"]
    assert sum(row["winners"] == "0" for row in rows) == found["wins"][0]


def test_no_cell_is_a_formula(tmp_path):
    rows = Rows(tmp_path / "games.csv", plan("leviath"))
    rows.add(Played(0, [Run(1, 2, place="=1+1")]))
    rows.close()
    assert ",'=1+1," in (tmp_path / "games.csv").read_text(encoding="utf-8")


def test_the_summary_gives_wins_with_intervals_and_endings():
    text = simulate(*RANDOM, "--games", 10, "--jobs", 1).stdout
    assert "Wins, with 95% intervals\n  seat 0 (random)" in text
    assert "Endings" in text


def test_an_option_can_come_from_a_file(tmp_path):
    (tmp_path / "aid.txt").write_text("perhaps", encoding="utf-8")
    assert "not 'perhaps'" in simulate(*RANDOM, "--option", f"aid=@{tmp_path / 'aid.txt'}").stderr


def test_an_empty_file_or_a_forgotten_at_sign_is_no_deck(tmp_path):
    (file := tmp_path / "mine.txt").write_text("\n", encoding="utf-8")
    assert "mine.txt is empty" in simulate("buffy", "--option", f"deck0=@{file}").stderr
    assert f"deck0=@{file}" in simulate("buffy", "--option", f"deck0={file}").stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["leviathan"], "Did you mean 'leviath'"),
        (["leviath", "--players", "9"], "2 to 5 players"),
        (["leviath", "--players", "two"], "--players takes a number"),
        (["leviath", "--bots", "quack"], "Did you mean 'quick'"),
        (["leviath", "--bots", "quick,quick,quick"], "3 bots are named for 2 seats"),
        (["leviath", "--bots", "nowhere:Bot"], "No module named 'nowhere'"),
        (["leviath", "--bots", "json:JSONDecoder"], "a method choose"),
        (["leviath", "--simulations", "5"], "Only the bot 'search'"),
        (["leviath", "--option", "aid"], "NAME=VALUE"),
        (["leviath", "--option", "aid=@no-such-file"], "no-such-file"),
        (["leviath", "--seed", 10**30], "too large"),
        (["leviath", "--campaign"], "has no campaign"),
        (["leviath", "--pack", "no-such-pack"], "no-such-pack"),
        (["leviath", "--out", "games.txt"], ".csv or .jsonl"),
        (["leviath", "--report", "no-such-folder/a.html"], "existing folder"),
        (["leviath", "--resume"], "nothing to resume"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause, tmp_path):
    result = simulate(*arguments, "--saves", tmp_path)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_crash_leaves_a_save_and_the_batch_goes_on(tmp_path):
    bots = f"{SABOTEURS}:Crasher,random"
    found = totals("leviath", "--bots", bots, "--games", 12, "--jobs", 1, "--saves", tmp_path)
    assert 0 < found["failed"] < 12
    assert found["failed"] + sum(found["wins"]) == found["games"] == 12
    failure = found["failures"][0]
    assert "ZeroDivisionError: no more ideas" in failure["error"]
    assert bodoge.load(Path(failure["save"]).read_bytes()).decision.seat == 0


def test_a_game_that_never_ends_is_cut_short(tmp_path, monkeypatch):
    monkeypatch.setattr(playing, "MOST_DECISIONS", 7)
    result = simulate(*RANDOM, "--games", 2, "--jobs", 1, "--saves", tmp_path, "--json")
    failure, _ = json.loads(result.stdout)["failures"]
    assert result.exit_code == 1
    assert "still running after 7 decisions" in failure["error"]
    assert bodoge.load(Path(failure["save"]).read_bytes()).steps == 7


def test_a_dead_worker_costs_no_game(tmp_path, monkeypatch):
    fuse = tmp_path / "fuse"
    monkeypatch.setenv("KILLER_FUSE", str(fuse))
    batch = ("leviath", "--bots", f"{SABOTEURS}:Killer,random", "--games", 6)
    undisturbed = totals(*batch, "--jobs", 1)
    fuse.touch()
    assert totals(*batch, "--jobs", 2) == undisturbed
    assert not fuse.exists()


def test_a_guest_bot_is_handed_a_sample():
    Peeker.seen = ()
    found = totals("leviath", "--bots", f"random,{SABOTEURS}:Peeker", "--games", 1, "--jobs", 1)
    assert found["failed"] == 0
    assert "conceded" not in found["reasons"]
    assert len(set(Peeker.seen[:2] + Peeker.seen[-20:])) > 1


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_ctrl_c_keeps_what_is_finished_and_resume_completes_it(tmp_path):
    out = tmp_path / "stopped.jsonl"
    batch = (*RANDOM, "--games", 400, "--saves", tmp_path)
    command = [*BODOGE, "simulate", *map(str, (*batch, "--jobs", 2, "--out", out, "--json"))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        eventually(lambda: out.exists() and out.stat().st_size, 90)
        process.send_signal(signal.SIGINT)
        printed, advice = process.communicate(timeout=60)
    assert process.returncode == 130
    assert 0 < json.loads(printed)["games"] == len(out.read_bytes().splitlines()) < 400
    assert b"--resume" in advice
    assert "Add --resume" in simulate(*batch, "--out", out).stderr
    with out.open("ab") as file:
        file.write(b'{"half a row')
    resumed = totals(*batch, "--jobs", 1, "--out", out, "--resume")
    assert resumed == totals(*batch, "--jobs", 1, "--out", tmp_path / "whole.jsonl")
    assert out.read_bytes() == (tmp_path / "whole.jsonl").read_bytes()
    assert not list(tmp_path.glob("*.progress"))

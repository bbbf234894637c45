import shutil
from contextlib import closing
from importlib.resources import files

import psutil
import pytest
from distributed import LocalCluster
from typer.testing import CliRunner

from bodoge.cli import app
from bodoge.simulation import cluster
from bodoge.simulation.batch import plan
from bodoge.simulation.playing import play_game
from bodoge.simulation.running import run
from tests.packs.sheets import starter
from tests.server import free_port
from tests.simulation.commands import simulate, totals


@pytest.fixture(scope="module")
def two_workers():
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as local:
        yield local


def test_a_cluster_gets_the_pack_and_survives_a_killed_worker(two_workers, tmp_path):
    folder = shutil.copytree(files("bodoge.games.leviath") / "pack", tmp_path / "pack")
    cards = folder / "actions.csv"
    edited = cards.read_text(encoding="utf-8").replace("near a ship", "anywhere")
    cards.write_text(edited, encoding="utf-8")
    batch = plan("leviath", games=150, bots=["random"], pack=str(folder))
    shutil.rmtree(folder)
    found = []
    with closing(cluster.Cluster(two_workers.scheduler_address)) as crew:
        for played in crew.results(play_game, batch, range(batch.games)):
            found.append(played)
            if played.number == 5:
                psutil.Process(two_workers.workers[0].pid).kill()
    assert found == list(run(batch))
    assert found[:3] != list(run(plan("leviath", games=3, bots=["random"])))


def test_the_command_takes_a_scheduler(two_workers):
    batch = ("leviath", "--games", 4, "--jobs", 1)
    assert totals(*batch, "--scheduler", two_workers.scheduler_address) == totals(*batch)


def test_decks_rank_alike_on_a_cluster(two_workers):
    decks = list(starter("buffy").content.decks)[:2]
    command = ["deck", "rank", "buffy", *decks, "--games", "2", "--jobs", "1", "--json"]
    there = CliRunner().invoke(app, [*command, "--scheduler", two_workers.scheduler_address])
    assert (there.exit_code, there.stdout) == (0, CliRunner().invoke(app, command).stdout)


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    address = f"tcp://127.0.0.1:{free_port()}"
    result = simulate("leviath", "--scheduler", address)
    assert result.exit_code == 1
    assert f"No Dask scheduler answers at {address}" in result.stderr

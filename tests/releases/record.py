"""Writes a release's fixtures, with whichever bodoge is imported. Run it once for each release:

    python -m tests.releases.record tests/fixtures/releases/NUMBER

What it wrote is never changed afterwards.
"""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import bodoge
from tests.releases.record_server import record_server
from tests.releases.recording import (
    RealPlay,
    Recording,
    answers_in_scene,
    next_run,
    position,
    shortest,
    undos,
)
from tests.server import BODOGE


def mid_scene(match):
    return answers_in_scene(match) >= 2


def undo_within_the_scene(match):
    return 0 < undos(match) <= answers_in_scene(match)


def undo_into_the_scene_before(match):
    return undos(match) > answers_in_scene(match)


def undo_from_mid_scene_into_the_one_before(match):
    return undos(match) > answers_in_scene(match) > 0


def record_saves(into, game, counts):
    into.save(f"{game}-fewest-undo", position(game, counts[0], undo_within_the_scene))
    into.save(f"{game}-most", position(game, counts[-1], mid_scene, after=70))
    pack = into.folder / f"packs/{game}-csv.zip"
    into.save(f"{game}-own-pack", position(game, 2, mid_scene, after=45, pack=pack))
    try:
        across = position(game, 2, undo_from_mid_scene_into_the_one_before)
    except LookupError:  # In some games one seat never ends a scene and begins the next.
        across = position(game, 2, undo_into_the_scene_before)
    into.save(f"{game}-undo-across", across)
    play = shortest(bodoge.new_match(game, seed=1))
    into.save(f"{game}-finished", play.match, play)


def record_concession(into, game):
    start = bodoge.new_match(game, 3, seed=1)
    play = RealPlay(start, "quick", 1, concede_after=30)
    into.save(f"{game}-conceded", play.match, play)


def record_campaign(into, game):
    campaign = None
    for run in range(2):
        start = bodoge.new_match(game, 2, seed=run, campaign=campaign)
        campaign = RealPlay(start, "quick", run).match.campaign
    into.write(name := f"campaigns/{game}.campaign", campaign)
    into.note("campaigns", name, {"game": game, "next_run": next_run(game, campaign)})


def record_batch(into, game="leviath", games=40):
    """A simulation, stopped with Ctrl+C as soon as its progress bar has moved."""
    pack, saves = f"packs/{game}-csv.zip", into.folder / "batch"
    flags = [game, "--games", str(games), "--players", "2,3", "--seed", "5", "--jobs", "1"]
    command = [*BODOGE, "simulate", *flags, "--json", "--pack", into.folder / pack]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    env = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm"}
    with subprocess.Popen([*command, "--saves", saves], env=env, **pipes) as batch:
        bar = b""
        while batch.poll() is None and not re.search(rb"[1-9]\d*/%d" % games, bar):
            bar += batch.stderr.read1()
        batch.send_signal(signal.SIGINT)
        so_far = json.loads(batch.communicate()[0])
    assert 0 < so_far["games"] < games, "The batch was not stopped midway."
    facts = {"flags": flags, "pack": pack, "games": games, "so_far": so_far}
    into.note("batches", "batch", facts)


def record(folder):
    into = Recording(folder)
    with TemporaryDirectory() as scratch:
        record_server(into, Path(scratch))
    for game, info in bodoge.catalog().items():
        record_saves(into, game, info.players)
    record_concession(into, "buffy")
    for game in ("dead-cells", "warhammer-quest"):
        record_campaign(into, game)
    record_batch(into)
    into.close()


if __name__ == "__main__":
    record(Path(sys.argv[1]))
